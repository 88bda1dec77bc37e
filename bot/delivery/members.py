"""Asking Discord who is still in a server. With the guilds intent alone, it tells nothing unasked."""

import logging
from collections.abc import Iterable
from http import HTTPStatus
from typing import NamedTuple

import discord

from bot.ui.replies import NETWORK_FAULTS
from bot.ui.text import one_line
from tables.host import Host
from tables.people import membership
from tables.table import Person

log = logging.getLogger(__name__)

_UNKNOWN_MEMBER = 10007
_UNKNOWN_USER = 10013


class RollCall(NamedTuple):
    present: list[Person]
    departed: list[int]
    unanswered: list[int]
    """Discord failed to say whether these people are there."""
    members: list[discord.Member]
    """These are the people who are present, with their roles."""


def as_person(user: discord.User | discord.Member) -> Person:
    return Person(user.id, one_line(user.display_name) or user.name, user.name)


async def call_roll(client: discord.Client, host: Host, guild_id: int | None, user_ids: Iterable[int]) -> RollCall:
    """Open the seats of those who have left the server, and refresh the others' names. Call it outside any session."""
    roll = RollCall(present=[], departed=[], unanswered=[], members=[])
    guild = client.get_guild(guild_id) if guild_id else None
    if guild is None:
        # A table whose server has lost the bot is paused, and its players must be able to take it elsewhere.
        return roll
    for user_id in user_ids:
        try:
            member = await guild.fetch_member(user_id)
        except NETWORK_FAULTS as fault:
            if isinstance(fault, discord.HTTPException) and fault.code in (_UNKNOWN_MEMBER, _UNKNOWN_USER):
                roll.departed.append(user_id)
                async with host.session() as session:
                    await membership.note_departure(session, guild.id, user_id)
            elif not _is_shut_out(fault):
                log.warning("Server %s: Discord did not say whether a player is there: %r", guild.id, fault)
                roll.unanswered.append(user_id)
        else:
            roll.present.append(as_person(member))
            roll.members.append(member)
            async with host.session() as session:
                await membership.refresh_name(session, guild.id, as_person(member))
    return roll


def _is_shut_out(fault: Exception) -> bool:
    return isinstance(fault, discord.HTTPException) and fault.status in (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)
