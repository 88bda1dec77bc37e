"""Answering an interaction: acknowledge first, then work, then show the result or the reason why not."""

import logging
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import Enum, auto
from typing import TYPE_CHECKING

import aiohttp
import discord
from discord import app_commands

from bot.ui import limits
from bot.ui.card import RED, Card
from bot.ui.controls import ACTIONS, Handler, Signal
from bot.ui.text import one_line, plain
from engine import BadSetup, IllegalMove
from storage.database import Unwritable
from tables.finding import table_meant, within_reach
from tables.host import Sitting
from tables.table import Person, Refused, Table

if TYPE_CHECKING:
    from bot.client import Interaction

log = logging.getLogger(__name__)

REFUSALS = (Refused, IllegalMove, BadSetup)
NETWORK_FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError)


class Reply(Enum):
    PRIVATE = auto()
    PUBLIC = auto()
    IN_PLACE = auto()
    """It replaces the message that was clicked."""


def charge(interaction: "Interaction", cost: int = 1) -> None:
    """Count it, once, against what the person may ask in a minute."""
    if not interaction.extras.get("charged"):
        interaction.extras["charged"], client = True, interaction.client
        client.allowance.spend(interaction.user.id, cost, client.host.clock())


async def acknowledge(interaction: "Interaction", reply: Reply = Reply.PRIVATE, cost: int = 1) -> None:
    """Comes before any change: if Discord has given up on the interaction, the player is told that it failed."""
    charge(interaction, cost)
    interaction.client.begin_answering()
    await interaction.response.defer(ephemeral=reply is Reply.PRIVATE, thinking=reply is not Reply.IN_PLACE)
    interaction.extras["reply"] = reply


async def show(interaction: "Interaction", card: Card) -> None:
    try:
        await interaction.edit_original_response(view=card.view(), attachments=card.files())
    except NETWORK_FAULTS as fault:
        if isinstance(fault, discord.HTTPException) and fault.status == 400:
            raise
        # The work is stored, and the next click shows the true position.
        log.warning("%s: a reply was lost: %r", _whereabouts(interaction), fault)


async def tell(interaction: "Interaction", card: Card) -> None:
    """Privately, whatever kind of reply was promised."""
    reply = interaction.extras.get("reply")
    if reply is Reply.PRIVATE:
        await show(interaction, card)
    elif reply is None:
        await interaction.response.send_message(view=card.view(), ephemeral=True)
    else:
        if reply is Reply.PUBLIC:
            await interaction.delete_original_response()
        await interaction.followup.send(view=card.view(), ephemeral=True)


def _whereabouts(interaction: "Interaction") -> str:
    table = interaction.extras.get("table")
    return f"Table {table}" if table else f"Channel {interaction.channel_id}"


async def explain(interaction: "Interaction", fault: BaseException) -> None:
    if isinstance(fault, app_commands.CommandInvokeError):
        fault = fault.original
    if isinstance(fault, NETWORK_FAULTS) and not isinstance(fault, Unwritable) and not interaction.response.is_done():
        log.warning("Discord did not take an acknowledgement, so nothing was done: %s", fault)
        return
    if isinstance(fault, REFUSALS):
        reason = str(fault)
    elif isinstance(fault, Unwritable):
        log.warning("%s: %s", _whereabouts(interaction), fault)
        reason = "I cannot save anything just now, so that was not done. Your game is safe. Try again in a few minutes."
    elif isinstance(fault, app_commands.TransformerError):
        reason = "I cannot see what you named. If it is a channel or thread, use the command inside it."
    elif isinstance(fault, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
        reason = "That command has just changed. Restart Discord and try again."
    else:
        reference = secrets.token_hex(3)
        log.error("%s: fault %s: %r", _whereabouts(interaction), reference, fault, exc_info=fault)
        reason = f"Something went wrong on our side. /play shows where the game stands. Reference: {reference}"
    channels = " ".join(f"<#{channel}>" for channel in fault.channels) if isinstance(fault, Refused) else ""
    try:
        await tell(interaction, Card(plain(reason), channels, accent=RED))
    except NETWORK_FAULTS as lost:
        log.warning("A refusal was lost: %s", lost)


async def _check_reach(interaction: "Interaction", table_id: int) -> None:
    """A table that moves leaves its posts behind. A private message needs no check: its reader was let in to get it."""
    if table_id and not (interaction.message and interaction.message.flags.ephemeral):
        table = await interaction.client.host.look(table_id)
        if not within_reach(
            table, interaction.user.id, interaction.channel_id or 0, interaction.permissions.manage_threads
        ):
            raise Refused("That table is played somewhere else now, and you have no seat at it.")


def action(name: str, reply: Reply = Reply.IN_PLACE, cost: int = 1) -> Callable[[Handler], Handler]:
    """Register what controls of this name do. Names stay valid for good, since old messages keep their buttons."""

    def register(handler: Handler) -> Handler:
        async def guarded(interaction: "Interaction", signal: Signal) -> None:
            interaction.extras["table"] = signal.table
            try:
                await acknowledge(interaction, reply, cost)
                await _check_reach(interaction, signal.table)
                await handler(interaction, signal)
            except Exception as fault:
                await explain(interaction, fault)

        ACTIONS[name] = guarded
        return handler

    return register


@action("unknown", Reply.PRIVATE)
async def _unknown(interaction: "Interaction", signal: Signal) -> None:
    raise Refused("That button is from another version of the bot. Use /play.")


def person(user: discord.User | discord.Member) -> Person:
    return Person(user.id, one_line(user.display_name) or user.name, user.name)


async def table_in(sitting: Sitting, interaction: "Interaction", named: str = "") -> Table:
    here, moderator = interaction.channel_id or 0, interaction.permissions.manage_threads
    table = await table_meant(sitting, interaction.user.id, interaction.guild_id, here, named, moderator)
    interaction.extras["table"] = table.id
    return table


@asynccontextmanager
async def table_here(interaction: "Interaction", named: str = "") -> AsyncIterator[Table]:
    async with interaction.client.host.sitting() as sitting:
        yield await table_in(sitting, interaction, named)


def suggestions(pairs: list[tuple[str, str]]) -> list[app_commands.Choice[str]]:
    """From names and values. A value cannot be cut short, so one that is too long is left out."""
    fitting = [(name, value) for name, value in pairs if 0 < limits.length(value) <= limits.SUGGESTION_TEXT]
    return [
        app_commands.Choice(name=limits.clip(name, limits.SUGGESTION_TEXT), value=value)
        for name, value in fitting[: limits.SUGGESTIONS]
    ]
