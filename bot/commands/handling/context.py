"""Reads an interaction in the terms that `tables` uses: who is asking, where, and about which table."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.client import Interaction
from bot.delivery.members import as_person
from bot.ui.permissions import NotInvited, missing_permissions
from bot.ui.replies import note_table
from tables.host import Session
from tables.refusals import Refused
from tables.seats.access import Caller, is_moderator
from tables.seats.places import Place
from tables.table import Person, Table
from tables.table_lookup import find_table

NamedChannel = discord.TextChannel | discord.Thread


def person(interaction: Interaction) -> Person:
    return as_person(interaction.user)


def caller(interaction: Interaction) -> Caller:
    return Caller(interaction.user.id, interaction.channel_id or 0, interaction.permissions.manage_threads)


def moderates(interaction: Interaction, table: Table) -> bool:
    return is_moderator(table, caller(interaction))


def refuse_at_table(interaction: Interaction, refusal: Refused) -> None:
    """Have the command refused if it goes on to ask for its table."""
    interaction.extras["refusal"] = refusal


async def load_table(session: Session, interaction: Interaction, table_name: str = "") -> Table:
    """Return the table that a command names, or else the one that it was used at."""
    if refusal := interaction.extras.get("refusal"):
        raise refusal
    user_id, channel_id, manages_threads = caller(interaction)
    table = await find_table(session, user_id, interaction.guild_id, channel_id, table_name, manages_threads)
    note_table(interaction, table.id)
    return table


@asynccontextmanager
async def at_table(interaction: Interaction, table_name: str = "") -> AsyncIterator[Table]:
    """Open a session at the table that a command means."""
    async with interaction.client.host.session() as session:
        yield await load_table(session, interaction, table_name)


def place_here(interaction: Interaction) -> Place:
    """Return the place where the command was used, if Discord lets the bot host a game there."""
    channel_id = interaction.channel_id or 0
    if interaction.guild_id is None:
        return Place(None, channel_id)
    _check_invited(interaction, interaction.guild_id)
    return _server_place(interaction.guild_id, channel_id, interaction.channel, interaction.app_permissions)


def place_named(interaction: Interaction, channel: NamedChannel) -> Place:
    """Return the place that a command names, if Discord lets both the user and the bot write there."""
    if interaction.guild_id is None:
        return Place(None, channel.id)
    _check_invited(interaction, interaction.guild_id)
    if isinstance(interaction.user, discord.Member) and not _can_write(interaction.user, channel):
        raise Refused("You cannot write in that channel yourself.")
    return _server_place(interaction.guild_id, channel.id, channel, channel.permissions_for(channel.guild.me))


def _check_invited(interaction: Interaction, guild_id: int) -> None:
    if interaction.client.get_guild(guild_id) is None:
        raise NotInvited


async def check_let_in(channel: object) -> None:
    """Refuse a private thread that the bot is not in. Its permissions do not show that, so Discord has to be asked."""
    if not isinstance(channel, discord.Thread) or not channel.is_private():
        return
    me = channel.guild.me
    try:
        await channel.fetch_member(me.id)
    except (discord.Forbidden, discord.NotFound) as fault:
        # Manage Threads opens a private thread to someone who is not its member.
        if isinstance(fault, discord.NotFound) and channel.permissions_for(me).manage_threads:
            return
        raise Refused(
            "I am not in that private thread, so I cannot post there. "
            f"To let me in, mention @{me.display_name} in it, and then try again."
        ) from None


def _can_write(member: discord.Member, channel: NamedChannel) -> bool:
    permissions = channel.permissions_for(member)
    if isinstance(channel, discord.Thread):
        return permissions.send_messages_in_threads
    return permissions.send_messages


def _server_place(guild_id: int, channel_id: int, channel: object, bot_permissions: discord.Permissions) -> Place:
    """Return a new thread under a text channel. Any other kind of channel holds the game itself."""
    if missing := missing_permissions(channel, bot_permissions):
        raise Refused(f"I cannot host a game there without {missing}. Ask someone who manages that channel.")
    if isinstance(channel, discord.Thread):
        return Place(guild_id, channel_id, channel.parent_id)
    return Place(guild_id, channel_id, new_thread=isinstance(channel, discord.TextChannel))
