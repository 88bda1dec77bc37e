"""Sending a card to a channel: as a classic message if it pings, and silently if it does not."""

from collections.abc import Awaitable, Callable
from functools import partial
from itertools import count

import discord

from bot.delivery.openings import NO_CALL, Call
from bot.delivery.posts import STORY_IN_A_MESSAGE, bare_lines
from bot.ui import errors, limits
from bot.ui.card import Card
from bot.ui.classic import classic
from bot.ui.text import pinging

_NONCE_STEM = 16
"""Discord limits a nonce's length, so a post's further messages put a number in place of its last letters."""
_LETTERS_FOR_BREAKS = 20
_FORUM_TITLE = "A game is paused"


class Messages:
    """These are the messages of one post. Each has a nonce that is the same every time the post is tried."""

    def __init__(
        self, client: discord.Client, channel_id: int, nonce: str, on_uploads_limited: Callable[[], Awaitable[None]]
    ) -> None:
        self._client = client
        self._channel_id = channel_id
        self._nonce = nonce
        self._on_uploads_limited = on_uploads_limited
        self._numbers = count()
        self.has_uploaded = False

    async def send_earlier(self, card: Card, call: Call = NO_CALL) -> None:
        await self._send(card, f"{self._nonce[:_NONCE_STEM]}.{next(self._numbers)}", call)

    async def send_last(self, card: Card, call: Call) -> None:
        await self._send(card, self._nonce, call)

    async def _send(self, card: Card, nonce: str, call: Call) -> None:
        """Send the card in the fullest form that Discord takes. Text that it cannot hold goes ahead of it."""
        letters = limits.MESSAGE_TEXT
        if call.pinged:
            letters = limits.CONTENT - limits.length(call.opening) - _LETTERS_FOR_BREAKS

        async def send_form(form: Card) -> None:
            if overflow := form.take_overflow(letters):
                for page in limits.pages(overflow, STORY_IN_A_MESSAGE):
                    await self.send_earlier(Card(page))
            try:
                await send_card(self._client, self._channel_id, form, nonce, call)
            except discord.HTTPException as fault:
                if fault.code == errors.UPLOADS_LIMITED and form.has_files:
                    await self._on_uploads_limited()
                raise
            if form.has_files:
                self.has_uploaded = True

        await errors.send_with_fallbacks(send_form, card, *bare_lines(call.pinged))


async def send_card(
    client: discord.Client, channel_id: int, card: Card, nonce: str, call: Call = NO_CALL
) -> discord.Message:
    """Send one message. If its thread is archived, reopen that and try once more."""
    forum = client.get_channel(channel_id)
    if isinstance(forum, discord.ForumChannel):
        return await _post_in_forum(forum, card, call)
    channel = client.get_partial_messageable(channel_id)
    try:
        return await _send_once(channel, card, nonce, call)
    except discord.HTTPException as fault:
        if fault.code != errors.THREAD_ARCHIVED:
            raise
    await client.http.edit_channel(channel_id, archived=False)
    return await _send_once(channel, card, nonce, call)


async def _send_once(channel: discord.PartialMessageable, card: Card, nonce: str, call: Call) -> discord.Message:
    mentions = pinging(call.pinged)
    if call.pinged:
        content, view, files = classic(card, call.opening)
        return await channel.send(content, view=view, files=files, nonce=nonce, allowed_mentions=mentions)
    return await channel.send(view=card.view(), files=card.files(), nonce=nonce, allowed_mentions=mentions, silent=True)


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
