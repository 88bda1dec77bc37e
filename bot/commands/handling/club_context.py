"""Reads an interaction in the terms that the club uses: which member is asking, and under which channel."""

from collections.abc import Callable
from typing import TypeVar

import discord
from discord import app_commands

from bot.client import Interaction
from bot.ui.permissions import NotInvited, missing_permissions
from tables.club.settings import Member
from tables.refusals import Refused

T = TypeVar("T")


def member(interaction: Interaction) -> Member:
    """Return who is asking. A DM has no club, and nor has a server that the bot is not in."""
    user = interaction.user
    if interaction.guild_id is None or not isinstance(user, discord.Member):
        raise Refused("Each server has its own club, so that works only in a server.")
    if interaction.client.get_guild(interaction.guild_id) is None:
        raise NotInvited
    role_ids = frozenset(role.id for role in user.roles)
    return Member(user.id, interaction.guild_id, interaction.permissions.manage_guild, role_ids)


def text_channel_here(interaction: Interaction) -> int | None:
    """Return the text channel in or under which the command was given, if the bot can open games there."""
    channel = interaction.channel
    if interaction.guild is None or channel is None:
        return None
    home = interaction.guild.get_channel(channel.parent_id if isinstance(channel, discord.Thread) else channel.id)
    if not isinstance(home, discord.TextChannel) or missing_permissions(home, home.permissions_for(home.guild.me)):
        return None
    return home.id


def in_servers_only(command: T) -> T:
    """Keep a command or a group out of DMs, which the tree allows to whatever does not forbid them by name."""
    contexts: Callable[[T], T] = app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    return app_commands.guild_only(contexts(command))
