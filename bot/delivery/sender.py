"""Sending one post, and what to do with each of Discord's refusals."""

import asyncio
import logging
from contextlib import nullcontext

import discord

from bot.delivery import losses
from bot.delivery.posts import bare_card, post_cards
from bot.ui import limits
from bot.ui.card import Card
from bot.ui.lobby import lobby_card
from bot.ui.text import pinging, snowflake
from engine.wording import listed
from storage.table_rows import Status
from tables.host import Host
from tables.notify import delivery
from tables.notify.delivery import Parcel
from tables.posts import Post
from tables.seats.pausing import cut_off
from tables.table import Table

log = logging.getLogger(__name__)

_DRAWN_AT_ONCE = 8
_THREAD_EXISTS, _THREAD_ARCHIVED = 160004, 50083
_DM_CLOSED = (50007, 50278)
_BAD_CONTENT = (200000, 200001, 50035, 50006, 40005, 50045)


def _final(fault: discord.HTTPException) -> bool:
    """Trying again would get the same answer."""
    return fault.status in (400, 403, 404, 413)


class Sender:
    def __init__(self, client: discord.Client, host: Host) -> None:
        self._client, self._host = client, host
        self._drawing = asyncio.Semaphore(_DRAWN_AT_ONCE)

    async def deliver(self, parcel: Parcel) -> bool:
        """Sends it, turns it elsewhere or pauses its table, and gives whether more may be owed.

        Raises only what is worth trying again.
        """
        post, table = parcel.post, parcel.table
        try:
            await self._carry(parcel)
        except discord.HTTPException as fault:
            if not _final(fault):
                raise
            log.warning("Table %s: Discord refused a post: %s", table.id, fault)
            if post.dm:
                await delivery.dm_closed(self._host, parcel, for_good=fault.code in _DM_CLOSED)
                return True
            if not (post.channel or fault.code in _BAD_CONTENT or (post.lobby and table.row.lobby_message_id)):
                if not (cause := losses.cause_of(self._client, table.row, fault)):
                    raise
                async with self._host.at(table.id) as stored:
                    # The table may have been moved while this was on its way.
                    if stored.row.lobby_channel_id == table.row.lobby_channel_id:
                        await cut_off(stored, cause, losses.pause_for(cause))
                return True
        return await delivery.delivered(self._host, parcel)

    async def _carry(self, parcel: Parcel) -> None:
        post, row = parcel.post, parcel.table.row
        if post.lobby:
            return await self._refresh_lobby(parcel)
        if row.needs_thread and not post.aside:
            await self._open_thread(parcel)
        async with nullcontext() if parcel.checkpoint is None else self._drawing:
            *earlier, last = await post_cards(parcel)
        channel_id = await self._dm_with(post.dm) if post.dm else post.channel or row.channel_id
        for number, card in enumerate(earlier):
            await self._insist(channel_id, card, f"{parcel.nonce[:-2]}.{number}", parcel._replace(post=Post()))
        return await self._insist(channel_id, last, parcel.nonce, parcel)

    async def _insist(self, channel_id: int, card: Card, nonce: str, parcel: Parcel) -> None:
        try:
            await self._send(channel_id, card, nonce, parcel.pinged)
        except discord.HTTPException as fault:
            if fault.code == _THREAD_ARCHIVED:
                await self._client.http.edit_channel(channel_id, archived=False)
            elif fault.code in _BAD_CONTENT:
                log.warning("Table %s: a post goes without its text and pictures: %s", parcel.table.id, fault)
                card = bare_card(parcel)
            else:
                raise
            await self._send(channel_id, card, nonce, parcel.pinged)

    async def _dm_with(self, user_id: int) -> int:
        known = (one for one in self._client.private_channels if isinstance(one, discord.DMChannel))
        channel = next((one for one in known if one.recipient and one.recipient.id == user_id), None)
        return (channel or await self._client.create_dm(snowflake(user_id))).id

    async def _send(self, channel_id: int, card: Card, nonce: str, pinged: list[int]) -> discord.Message:
        channel = self._client.get_partial_messageable(channel_id)
        return await channel.send(view=card.view(), files=card.files(), nonce=nonce, allowed_mentions=pinging(pinged))

    async def _post_lobby(self, table: Table, nonce: str) -> None:
        sent = await self._send(table.row.lobby_channel_id, lobby_card(table), nonce, [])
        async with self._host.at(table.id) as stored:
            for row in (table.row, stored.row):
                row.lobby_message_id = sent.id
                row.channel_id = sent.id if row.needs_thread else row.channel_id

    async def _open_thread(self, parcel: Parcel) -> None:
        """A thread takes the id of the message that it hangs from, so making it twice is harmless."""
        table = parcel.table
        if not table.row.lobby_message_id:
            await self._post_lobby(table, f"{parcel.nonce}L")
        for name in (f"{table.title}: {listed(table.names)}", table.title):
            try:
                await self._client.http.start_thread_with_message(
                    table.row.lobby_channel_id,
                    table.row.channel_id,
                    name=limits.clip(name, limits.THREAD_NAME),
                    auto_archive_duration=limits.THREAD_MINUTES,
                )
            except discord.HTTPException as fault:
                if fault.code in _BAD_CONTENT and name != table.title:
                    continue
                if fault.code != _THREAD_EXISTS:
                    raise
            break
        async with self._host.at(table.id) as stored:
            stored.row.needs_thread = stored.row.channel_id != table.row.channel_id

    async def _refresh_lobby(self, parcel: Parcel) -> None:
        row = parcel.table.row
        if row.lobby_message_id:
            message = self._client.get_partial_messageable(row.lobby_channel_id).get_partial_message(
                row.lobby_message_id
            )
            await message.edit(view=lobby_card(parcel.table).view())
        elif row.status is Status.LOBBY:
            await self._post_lobby(parcel.table, parcel.nonce)
