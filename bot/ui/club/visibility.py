"""Which channels Discord shows to one member, or to all who read some channel. What is in doubt is hidden."""

import discord

from tables.club.finding.listing import EVERYONE, Viewer


def one_member(member: discord.Member, asked_in: int | None) -> Viewer:
    def can_see(channel_id: int, parent_id: int | None) -> bool:
        if channel_id == asked_in:
            return True
        channel = _governing_channel(member.guild, channel_id, parent_id)
        return channel is not None and channel.permissions_for(member).view_channel

    return Viewer(member.guild.id, member.id, can_see)


def readers_of(place: discord.abc.GuildChannel) -> Viewer:
    def can_see(channel_id: int, parent_id: int | None) -> bool:
        channel = _governing_channel(place.guild, channel_id, parent_id)
        return channel is not None and _is_as_open(channel, place)

    return Viewer(place.guild.id, EVERYONE, can_see)


def _governing_channel(guild: discord.Guild, channel_id: int, parent_id: int | None) -> discord.abc.GuildChannel | None:
    """Return the channel whose permissions say who sees this one, or None for a thread that may be private."""
    if channel := guild.get_channel(channel_id):
        return channel
    parent = guild.get_channel(parent_id or 0)
    # Discord does not tell the bot of archived threads, but only a text channel can have private ones.
    if parent is not None and parent.type is not discord.ChannelType.text:
        return parent
    thread = guild.get_thread(channel_id)
    if thread is None or thread.is_private():
        return None
    return parent


def _is_as_open(channel: discord.abc.GuildChannel, place: discord.abc.GuildChannel) -> bool:
    """Return whether all who see `place` see the channel. The bot has no list of members, so it compares the rules."""
    allowed, denied = _view_rules(channel)
    if not denied and channel.permissions_for(channel.guild.default_role).view_channel:
        return True
    allowed_in_place, denied_in_place = _view_rules(place)
    return allowed >= allowed_in_place and denied <= denied_in_place


def _view_rules(channel: discord.abc.GuildChannel) -> tuple[set[int], set[int]]:
    """Return the roles and members whom the channel lets in by name, and those whom it keeps out."""
    rules = {target.id: overwrite.view_channel for target, overwrite in channel.overwrites.items()}
    # A channel that lets the bot in by name shows nothing more to people.
    for own in (channel.guild.me, channel.guild.self_role):
        if own:
            rules.pop(own.id, None)
    allowed = {target_id for target_id, rule in rules.items() if rule is True}
    denied = {target_id for target_id, rule in rules.items() if rule is False}
    return allowed, denied
