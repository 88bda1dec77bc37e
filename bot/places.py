"""Where a game can be played, and the permissions that it takes."""

from typing import TYPE_CHECKING

import discord

from engine.wording import listed
from tables.seats.places import Place
from tables.table import Refused, Table

if TYPE_CHECKING:
    from bot.client import Interaction

_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "create_public_threads": "Create Public Threads",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
}
PERMISSIONS = discord.Permissions(**dict.fromkeys(_NAMES, True))


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS, scopes=("bot", "applications.commands"))


def lacking(channel: object, held: discord.Permissions) -> str:
    """The permissions that hosting a game there takes, and that are not held."""
    if isinstance(channel, discord.Thread):
        needed = ["send_messages_in_threads"]
    elif isinstance(channel, discord.TextChannel):
        needed = ["create_public_threads", "send_messages_in_threads", "read_message_history"]
    else:
        needed = ["send_messages"]
    return listed(_NAMES[name] for name in ("view_channel", *needed, "attach_files") if not getattr(held, name))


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
