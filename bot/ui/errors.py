"""What each of Discord's errors means, and the plainer forms of a message that it will not take."""

import logging
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from http import HTTPStatus
from typing import NamedTuple, TypeVar

import discord

from bot.ui import limits
from bot.ui.card import Card
from tables.seats.lost_channels import DELETED, LOCKED, NO_SERVER, Loss

log = logging.getLogger(__name__)

T = TypeVar("T")


class Kind(Enum):
    PASSING = auto()
    """The same request will work later."""
    MESSAGE = auto()
    """The error is about this one message, and a plainer one may be taken."""
    PLACE = auto()
    """Nothing can be posted there until someone mends it. Only this kind pauses a game."""


class Fallback(Enum):
    TEXT = auto()
    """The pictures are given as text."""
    SMALLER = auto()
    """The pictures are given as text, in a smaller message."""
    BARE = auto()
    """Only the buttons are kept."""


class Error(NamedTuple):
    kind: Kind
    fallback: Fallback = Fallback.TEXT
    loss: Loss | None = None
    """This says why the place is out of reach, where the code alone shows that."""
    may_pass: bool = False
    """The message may not be the cause, so a post is kept for later if its bare card fails too."""


UNKNOWN_MESSAGE = 10008
TOO_MANY_EDITS = 30046
THREAD_ARCHIVED = 50083
THREAD_EXISTS = 160004
UPLOADS_LIMITED = 400001
DM_CLOSED = (
    50007,  # The user takes no messages from the bot.
    50278,  # The user shares no server with the bot.
)

UNKNOWN_REFUSAL = Error(Kind.PASSING)
"""A refusal with a code that is not listed here is taken to pass, since only a known cause may pause a game."""
_PASSING = Error(Kind.PASSING)
_BAD_MESSAGE = Error(Kind.MESSAGE)
_BAD_WORDS = Error(Kind.MESSAGE, Fallback.BARE)
_UNEXPLAINED = Error(Kind.MESSAGE, Fallback.SMALLER, may_pass=True)
_NOT_ALLOWED = Error(Kind.PLACE)
_TAKES_NO_MESSAGES = Error(Kind.PLACE, loss=Loss("Its channel takes no messages."))
_TOO_MANY_THREADS = Error(Kind.PLACE, loss=Loss("Its server has too many active threads, so one must be closed."))

_BY_CODE = {
    20016: _PASSING,  # The channel is in slow mode.
    20028: _PASSING,  # The channel is written to too fast.
    20029: _PASSING,  # The server is written to too fast.
    TOO_MANY_EDITS: _PASSING,  # Old messages are edited too often.
    40003: _PASSING,  # DMs are opened too fast.
    40004: _PASSING,  # Sending is switched off for a while.
    40006: _PASSING,  # The feature is switched off for a while.
    40333: _PASSING,  # Cloudflare blocked the request.
    130000: _PASSING,  # Discord is overloaded.
    UNKNOWN_MESSAGE: _BAD_MESSAGE,
    20009: _BAD_MESSAGE,  # The content is judged explicit.
    40005: _BAD_MESSAGE,  # The request is too large.
    50006: _BAD_MESSAGE,  # The message is empty.
    50035: _BAD_MESSAGE,  # The body is invalid.
    50045: _BAD_MESSAGE,  # A file is too large.
    THREAD_EXISTS: _BAD_MESSAGE,
    UPLOADS_LIMITED: _BAD_MESSAGE,
    200000: _BAD_WORDS,  # AutoMod blocked the message.
    200001: _BAD_WORDS,  # AutoMod blocked the title.
    240000: _BAD_WORDS,  # A link is judged harmful.
    10003: Error(Kind.PLACE, loss=DELETED),
    10004: Error(Kind.PLACE, loss=NO_SERVER),
    40058: _TAKES_NO_MESSAGES,  # The channel is a forum.
    50008: _TAKES_NO_MESSAGES,  # The channel is not for text.
    50024: _TAKES_NO_MESSAGES,  # The channel is of the wrong type.
    50001: _NOT_ALLOWED,  # The bot cannot see the channel.
    50013: _NOT_ALLOWED,  # The bot lacks a permission.
    THREAD_ARCHIVED: Error(Kind.PLACE, loss=Loss("Its thread is archived, and I may not reopen it.")),
    160005: Error(Kind.PLACE, loss=LOCKED),
    160006: _TOO_MANY_THREADS,
    160007: _TOO_MANY_THREADS,  # The same, in an announcement channel.
    **dict.fromkeys(DM_CLOSED, Error(Kind.PLACE, loss=Loss("Your DMs are closed to me."))),
}
_BY_STATUS: dict[int, Error] = {
    HTTPStatus.BAD_REQUEST: _BAD_MESSAGE,
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: _BAD_MESSAGE,
    # This is Discord's answer to a message that is too large, as well as to trouble of its own.
    HTTPStatus.INTERNAL_SERVER_ERROR: _UNEXPLAINED,
}


def classify(fault: discord.HTTPException) -> Error:
    """Look an error up by its code, or else by its status. One that is in neither table is taken to pass."""
    if fault.code in _BY_CODE:
        return _BY_CODE[fault.code]
    if fault.code and fault.status in (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND):
        return UNKNOWN_REFUSAL
    return _BY_STATUS.get(fault.status, _PASSING)


async def send_with_fallbacks(send: Callable[[Card], Awaitable[T]], card: Card, *bare_lines: str) -> T:
    """Send the card, or else its text form, or else its buttons under `bare_lines`. Other errors are raised."""
    try:
        return await send(card)
    except discord.HTTPException as fault:
        fallback = _fallback_after(fault)
    if fallback is not Fallback.BARE:
        most_bytes = limits.SMALL_MESSAGE_BYTES if fallback is Fallback.SMALLER else limits.MESSAGE_BYTES
        try:
            return await send(card.as_text(most_bytes))
        except discord.HTTPException as fault:
            _fallback_after(fault)
    return await send(card.bare(*bare_lines))


def _fallback_after(fault: discord.HTTPException) -> Fallback:
    """Return what to try next, or raise the fault if no plainer message can help."""
    error = classify(fault)
    if error.kind is not Kind.MESSAGE or fault.code == UNKNOWN_MESSAGE:
        raise fault
    log.warning("Discord would not take a message, so a plainer one goes: %s", fault)
    return error.fallback
