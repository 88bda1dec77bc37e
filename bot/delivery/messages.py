"""Sending a card to a channel: as a classic message if it pings or is to be edited, and silently unless it pings."""

from collections.abc import Awaitable, Callable
from functools import partial
from itertools import count
from typing import TypeVar

import discord

from bot.delivery.openings import NO_CALL, Call
from bot.delivery.posts import STORY_IN_A_MESSAGE, bare_lines
from bot.ui import errors, limits
from bot.ui.card import Card
from bot.ui.classic import classic, fits_classic
from bot.ui.text import pinging, snowflake

T = TypeVar("T")

_NONCE_STEM = 16
"""Discord limits a nonce's length, so a post's further messages put a number in place of its last letters."""
_LETTERS_FOR_BREAKS = 20
_FORUM_TITLE = "A game is paused"


class Messages:
    """These are the messages of one post. Each has a nonce that is the same every time the post is tried."""

    def __init__(
        self,
        client: discord.Client,
        channel_id: int,
        nonce: str,
        on_uploads_limited: Callable[[], Awaitable[None]] | None = None,
        may_be_forum: bool = False,
    ) -> None:
        self._client = client
        self._channel_id = channel_id
        self._nonce = nonce
        self._on_uploads_limited = on_uploads_limited
        # Finding a channel looks through every server, so it is not done for every post.
        channel = client.get_channel(channel_id) if may_be_forum else None
        self._forum = channel if isinstance(channel, discord.ForumChannel) else None
        self._numbers = count()
        self.has_uploaded = False
        self._is_whole = True

    async def send_earlier(self, card: Card) -> None:
        self._is_whole = False
        await self._send(card, self._next_nonce(), NO_CALL)

    async def send_call(self, card: Card, call: Call) -> None:
        """Send a call that has none of the post's story."""
        await self._send(card, self._next_nonce(), call)

    async def send_last(self, card: Card, call: Call, to_be_edited: bool = False) -> int | None:
        """Return the message's id if it holds the whole post as it was worded. An edit would undo any other form."""
        message = await self._send(card, self._nonce, call, to_be_edited)
        return message.id if self._is_whole and not card.has_pictures_as_text else None

    def _next_nonce(self) -> str:
        return f"{self._nonce[:_NONCE_STEM]}.{next(self._numbers)}"

    async def _send(self, card: Card, nonce: str, call: Call, to_be_edited: bool = False) -> discord.Message:
        """Send the card in the fullest form that Discord takes. Text that it cannot hold goes ahead of it."""
        letters = limits.MESSAGE_TEXT
        if call.pinged:
            letters = limits.CONTENT - limits.length(call.opening) - _LETTERS_FOR_BREAKS

        async def send_form(form: Card) -> discord.Message:
            if overflow := form.take_overflow(letters):
                for page in limits.pages(overflow, STORY_IN_A_MESSAGE):
                    await self.send_earlier(Card(page))
            if form is not card or (to_be_edited and not fits_classic(form)):
                self._is_whole = False
            try:
                if self._forum:
                    message = await _post_in_forum(self._forum, form, call)
                else:
                    as_classic = to_be_edited and self._is_whole
                    message = await send_card(self._client, self._channel_id, form, nonce, call, as_classic)
            except discord.HTTPException as fault:
                if fault.code == errors.UPLOADS_LIMITED and form.has_files and self._on_uploads_limited:
                    await self._on_uploads_limited()
                raise
            if form.has_files:
                self.has_uploaded = True
            return message

        return await errors.send_with_fallbacks(send_form, card, *bare_lines(call.pinged))


async def send_card(
    client: discord.Client, channel_id: int, card: Card, nonce: str, call: Call = NO_CALL, as_classic: bool = False
) -> discord.Message:
    channel = client.get_partial_messageable(channel_id)
    return await in_open_thread(client, channel_id, partial(_send_once, channel, card, nonce, call, as_classic))


async def dm_channel(client: discord.Client, user_id: int) -> int:
    for channel in client.private_channels:
        if isinstance(channel, discord.DMChannel) and channel.recipient and channel.recipient.id == user_id:
            return channel.id
    created = await client.create_dm(snowflake(user_id))
    return created.id


async def in_open_thread(client: discord.Client, channel_id: int, request: Callable[[], Awaitable[T]]) -> T:
    """Make the request. If its thread is archived, reopen that and try once more."""
    try:
        return await request()
    except discord.HTTPException as fault:
        if fault.code != errors.THREAD_ARCHIVED:
            raise
    await client.http.edit_channel(channel_id, archived=False)
    return await request()


async def _send_once(
    channel: discord.PartialMessageable, card: Card, nonce: str, call: Call, as_classic: bool
) -> discord.Message:
    send = partial(channel.send, nonce=nonce, allowed_mentions=pinging(call.pinged), silent=not call.pinged)
    if call.pinged or as_classic:
        content, view, files = classic(card, call.opening)
        return await send(content, view=view, files=files)
    return await send(view=card.view(), files=card.files())


async def _post_in_forum(forum: discord.ForumChannel, card: Card, call: Call) -> discord.Message:
    """A forum takes no messages, so news of a game that has lost its post gets a post of its own."""
    tags = []
    if forum.flags.require_tag:
        tags = [tag for tag in forum.available_tags if not tag.moderated][:1]
    create = partial(forum.create_thread, applied_tags=tags, allowed_mentions=pinging(call.pinged))
    if call.pinged:
        content, view, _ = classic(card, call.opening)
        made = await create(name=limits.clip(call.opening.strip(), limits.THREAD_NAME), content=content, view=view)
    else:
        made = await create(name=_FORUM_TITLE, view=card.view(), silent=True)
    return made.message
