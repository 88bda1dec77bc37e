"""Answers an interaction with a card, or with the reason why nothing was done."""

import logging
import secrets
from enum import Enum, auto
from functools import partial
from http import HTTPStatus

import aiohttp
import discord
from discord import Interaction, app_commands
from discord.http import handle_message_parameters
from discord.webhook.async_ import async_context

from bot.ui.card import RED, Card
from bot.ui.controls import Button, Signal
from bot.ui.errors import send_with_fallbacks
from bot.ui.front_door import FRIENDS
from bot.ui.permissions import NotInvited, invite_link
from bot.ui.queueing import leave_queue
from bot.ui.text import channel_mentions, plain
from engine import BadSetup, IllegalMove
from storage.database import Unwritable
from storage.files.formats import IF_DAMAGED, Damaged
from tables.refusals import NoTable, NotStarted, Refused

log = logging.getLogger(__name__)

REFUSALS = (Refused, IllegalMove, BadSetup)
NETWORK_FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError)

_NOT_SHOWN = (
    "Discord would not show this. Whatever you did is saved.",
    "`/play` lists your moves as you type in its `move` field, and `/board` can give the position in words.",
)


class Reply(Enum):
    PRIVATE = auto()
    PUBLIC = auto()
    IN_PLACE = auto()
    """The reply replaces the message that was clicked."""


async def defer(interaction: Interaction, reply: Reply) -> None:
    """Promise Discord a reply of this kind, which `show` fills in."""
    if reply is Reply.IN_PLACE and _is_on_classic_message(interaction):
        # A card cannot replace a classic message, which is a ping and belongs to the whole table.
        reply = Reply.PRIVATE
    if reply is Reply.PUBLIC:
        # A deferred reply cannot be silent, so a real message stands in for it.
        await interaction.response.send_message(view=Card("One moment…").view(), silent=True)
    else:
        await interaction.response.defer(ephemeral=reply is Reply.PRIVATE, thinking=reply is Reply.PRIVATE)
    interaction.extras["reply"] = reply


def _is_on_classic_message(interaction: Interaction) -> bool:
    return interaction.message is not None and not interaction.message.flags.components_v2


async def show(interaction: Interaction, card: Card) -> None:
    """Give the card as the reply that was promised, or a plainer one if Discord will not take it."""
    leave_queue(interaction)
    try:
        await send_with_fallbacks(partial(_fill_in, interaction), card, *_NOT_SHOWN)
    except NETWORK_FAULTS as fault:
        # The work is stored, and the next click shows the true position.
        log.warning("%s: a reply was lost: %r", _log_label(interaction), fault)


async def show_below(interaction: Interaction, card: Card) -> bool:
    """Add a private card that leaves the reply as it is, and return whether Discord took it."""
    try:
        await interaction.followup.send(view=card.view(), files=card.files(), ephemeral=True, silent=True)
    except NETWORK_FAULTS as fault:
        log.warning("%s: a second reply was lost: %r", _log_label(interaction), fault)
        return False
    return True


async def _fill_in(interaction: Interaction, card: Card) -> None:
    """Do as `Interaction.edit_original_response` does, but do not turn Discord's echo of the card into objects."""
    client = interaction.client
    with handle_message_parameters(
        view=card.view(), attachments=card.files(), previous_allowed_mentions=client.allowed_mentions
    ) as message:
        await async_context.get().edit_original_interaction_response(
            interaction.application_id,
            interaction.token,
            session=interaction._session,
            payload=message.payload,
            multipart=message.multipart,
            files=message.files,
        )


async def _show_privately(interaction: Interaction, card: Card) -> None:
    """Show the card to the user alone, whatever kind of reply was promised."""
    promised = interaction.extras.get("reply")
    if promised is None:
        await interaction.response.send_message(view=card.view(), ephemeral=True, silent=True)
    elif promised is Reply.PRIVATE:
        await show(interaction, card)
    else:
        if promised is Reply.PUBLIC:
            await interaction.delete_original_response()
        await interaction.followup.send(view=card.view(), ephemeral=True, silent=True)


async def explain(interaction: Interaction, fault: BaseException) -> None:
    """Tell the user in private why their command or click failed."""
    if isinstance(fault, app_commands.CommandInvokeError):
        fault = fault.original
    from_network = isinstance(fault, NETWORK_FAULTS) and not isinstance(fault, Unwritable)
    if from_network and not interaction.response.is_done():
        log.warning("Discord did not take an acknowledgement, so nothing was done: %s", fault)
        return
    lines = [plain(_diagnose(interaction, fault))]
    if isinstance(fault, Refused):
        lines.append(channel_mentions(fault.channels))
    if isinstance(fault, NotInvited):
        lines.append(invite_link(interaction.application_id))
    card = Card(*lines, accent=RED)
    if isinstance(fault, NotStarted):
        # The lobby may be far up the channel.
        card.buttons(Button("Start", Signal("start", fault.table_id), discord.ButtonStyle.success))
    if isinstance(fault, NoTable):
        card.buttons(Button("Play with friends", Signal("door", word=FRIENDS)), Button("Play solo", Signal("door")))
    try:
        await _show_privately(interaction, card)
    except NETWORK_FAULTS as lost:
        log.warning("A refusal was lost: %s", lost)


def _diagnose(interaction: Interaction, fault: BaseException) -> str:
    """Return the reason to give the user, and log the fault if it is the bot's own."""
    if isinstance(fault, REFUSALS):
        return str(fault)
    if isinstance(fault, Unwritable):
        log.warning("%s: %s", _log_label(interaction), fault)
        return "I cannot save anything just now, so that was not done. Your game is safe. Try again in a few minutes."
    if isinstance(fault, Damaged):
        log.error("%s: %s %s", _log_label(interaction), fault, IF_DAMAGED)
        return (
            "Part of my saved data is damaged, so that was not done. Tell whoever runs this bot: "
            "they can check it with “wardrounds doctor”, and restore a backup."
        )
    is_outage = isinstance(fault, discord.HTTPException) and fault.status >= HTTPStatus.INTERNAL_SERVER_ERROR
    if is_outage or isinstance(fault, aiohttp.ClientError):
        log.warning("%s: a request to Discord failed: %r", _log_label(interaction), fault)
        return "Discord did not answer me just now, so that may not have been done. If it was not, try again."
    if isinstance(fault, app_commands.TransformerError):
        return "I cannot see what you named. If it is a channel or thread, use the command inside it."
    if isinstance(fault, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
        return "That command has just changed. Restart Discord and try again."
    reference = secrets.token_hex(3)
    log.error("%s: fault %s: %r", _log_label(interaction), reference, fault, exc_info=fault)
    return f"Something went wrong on our side. /play shows where the game stands. Reference: {reference}"


def note_table(interaction: Interaction, table_id: int) -> None:
    """Remember which table the interaction is about, so that the log can name it."""
    interaction.extras["table"] = table_id


def _log_label(interaction: Interaction) -> str:
    if table_id := interaction.extras.get("table"):
        return f"Table {table_id}"
    return f"Channel {interaction.channel_id}"
