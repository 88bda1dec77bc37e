"""Where a game can be played, and the permissions that it takes."""

from typing import TYPE_CHECKING

import discord

from engine.wording import listed
from tables.lobby import Place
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


def place_of(interaction: "Interaction") -> Place:
    """A text channel gives the game a thread. A thread, a forum post or a DM holds it directly."""
    channel, channel_id = interaction.channel, interaction.channel_id or 0
    if interaction.guild_id is None:
        return Place(None, channel_id)
    if isinstance(channel, discord.Thread):
        place, needed = Place(interaction.guild_id, channel_id, channel.parent_id), ["send_messages_in_threads"]
    elif isinstance(channel, discord.TextChannel):
        place = Place(interaction.guild_id, channel_id, new_thread=True)
        needed = ["create_public_threads", "send_messages_in_threads", "read_message_history"]
    else:
        place, needed = Place(interaction.guild_id, channel_id), ["send_messages"]
    held = interaction.app_permissions
    if missing := [_NAMES[name] for name in ("view_channel", *needed, "attach_files") if not getattr(held, name)]:
        raise Refused(f"I cannot host a game here without {listed(missing)}. Ask someone who manages this channel.")
    return place


def moderates(interaction: "Interaction", table: Table) -> bool:
    """Permissions differ by channel, so they count only in the table's own."""
    here = interaction.channel_id in (table.row.channel_id, table.row.parent_id)
    return here and interaction.permissions.manage_threads
