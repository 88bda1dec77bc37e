"""Where a game can be played, and the permissions that it takes."""

from typing import TYPE_CHECKING

import discord

from bot.ui.permissions import PERMISSIONS, invite_link
from bot.ui.permissions import missing_permissions as lacking
from tables.seats.places import Place
from tables.table import Refused, Table

if TYPE_CHECKING:
    from bot.client import Interaction

__all__ = ["PERMISSIONS", "invite_link", "lacking", "moderates", "place_of"]


def place_of(interaction: "Interaction", named: discord.TextChannel | discord.Thread | None = None) -> Place:
    """A text channel gives the game a thread. A thread, a forum post or a DM holds it directly."""
    channel, channel_id = named or interaction.channel, named.id if named else interaction.channel_id or 0
    if interaction.guild_id is None:
        return Place(None, channel_id)
    if named and isinstance(interaction.user, discord.Member):
        own = named.permissions_for(interaction.user)
        if not (own.send_messages_in_threads if isinstance(named, discord.Thread) else own.send_messages):
            raise Refused("You cannot write in that channel yourself.")
    if missing := lacking(channel, named.permissions_for(named.guild.me) if named else interaction.app_permissions):
        raise Refused(f"I cannot host a game there without {missing}. Ask someone who manages that channel.")
    if isinstance(channel, discord.Thread):
        return Place(interaction.guild_id, channel_id, channel.parent_id)
    return Place(interaction.guild_id, channel_id, new_thread=isinstance(channel, discord.TextChannel))


def moderates(interaction: "Interaction", table: Table) -> bool:
    """Permissions differ by channel, so they count only in the table's own."""
    here = interaction.channel_id in (table.row.channel_id, table.row.parent_id)
    return here and interaction.permissions.manage_threads
