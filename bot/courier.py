"""Carries the outbox to Discord: each table's posts in order, and no table behind another."""

import asyncio
import logging
from contextlib import suppress

import discord

from bot import limits
from bot.card import Card
from bot.lobby import lobby_card
from bot.posts import pinged_users, post_card
from bot.text import pinging
from engine.wording import listed
from tables import delivery
from tables.delivery import Parcel
from tables.host import Host
from tables.table import Table

log = logging.getLogger(__name__)

RETRY_SECONDS = (10, 30, 60, 120, 300, 900, 3600)
"""The first few fall inside the minutes in which Discord recognises a nonce."""
_AT_ONCE = 8
_THREAD_EXISTS = 160004
_THREAD_ARCHIVED = 50083


class Courier:
    def __init__(self, client: discord.Client, host: Host) -> None:
        self._client, self._host = client, host
        self._rounds: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._retries: dict[int, tuple[int, asyncio.TimerHandle]] = {}
        self._drawing = asyncio.Semaphore(_AT_ONCE)

    async def start(self) -> None:
        self._host.on_owed = self.wake
        for table_id in await delivery.tables_owing(self._host):
            self.wake(table_id)

    async def stop(self) -> None:
        self._host.on_owed = lambda table_id: None
        for _, timer in self._retries.values():
            timer.cancel()
        for task in (tasks := list(self._rounds.values())):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def wake(self, table_id: int) -> None:
        self._woken.add(table_id)
        if table_id not in self._rounds:
            self._rounds[table_id] = asyncio.create_task(self._round(table_id))

    async def _round(self, table_id: int) -> None:
        failures, timer = self._retries.pop(table_id, (0, None))
        if timer:
            timer.cancel()
        try:
            while table_id in self._woken:
                self._woken.discard(table_id)
                while parcel := await delivery.next_parcel(self._host, table_id):
                    await self._deliver(parcel)
                    await delivery.delivered(self._host, parcel)
                    failures = 0
        except Exception as fault:
            delay = RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)]
            unexpected = not isinstance(fault, discord.HTTPException | OSError)
            log.warning("Table %s: a post failed, and waits %s s: %r", table_id, delay, fault, exc_info=unexpected)
            self._retries[table_id] = failures + 1, asyncio.get_running_loop().call_later(delay, self.wake, table_id)
        finally:
            del self._rounds[table_id]

    async def _deliver(self, parcel: Parcel) -> None:
        table = parcel.table
        if parcel.post.lobby:
            return await self._refresh_lobby(parcel)
        if table.row.needs_thread:
            await self._open_thread(table)
        async with self._drawing:
            card = await post_card(parcel)
        try:
            await self._send(table.row.channel_id, card, parcel)
        except discord.HTTPException as fault:
            if fault.code != _THREAD_ARCHIVED:
                raise
            await self._client.http.edit_channel(table.row.channel_id, archived=False)
            await self._send(table.row.channel_id, card, parcel)
        return None

    async def _send(self, channel_id: int, card: Card, parcel: Parcel) -> discord.Message:
        return await self._client.get_partial_messageable(channel_id).send(
            view=card.view(),
            files=card.files(),
            nonce=parcel.nonce,
            allowed_mentions=pinging(pinged_users(parcel)),
        )

    async def _open_thread(self, table: Table) -> None:
        """A thread takes the id of the message that it hangs from, so making it twice is harmless."""
        try:
            await self._client.http.start_thread_with_message(
                table.row.lobby_channel_id,
                table.row.channel_id,
                name=limits.clip(f"{table.title}: {listed(table.names)}", limits.THREAD_NAME),
                auto_archive_duration=limits.THREAD_MINUTES,
            )
        except discord.HTTPException as fault:
            if fault.code != _THREAD_EXISTS:
                raise
        async with self._host.at(table.id) as stored:
            stored.row.needs_thread = False

    async def _refresh_lobby(self, parcel: Parcel) -> None:
        row, card = parcel.table.row, lobby_card(parcel.table)
        if row.lobby_message_id:
            message = self._client.get_partial_messageable(row.lobby_channel_id).get_partial_message(
                row.lobby_message_id
            )
            # An old lobby that cannot be edited is no reason to hold up the story.
            with suppress(discord.HTTPException):
                await message.edit(view=card.view())
        elif row.live:
            sent = await self._send(row.lobby_channel_id, card, parcel)
            async with self._host.at(row.id) as stored:
                stored.row.lobby_message_id = sent.id
