"""Carries the outbox to Discord: each table's posts in order, and no table behind another."""

import asyncio
import logging

import discord

from bot.sender import Sender
from tables import delivery
from tables.host import Host

log = logging.getLogger(__name__)

RETRY_SECONDS = (10, 30, 60, 120, 300, 900, 3600)
"""The first few fall inside the minutes in which Discord recognises a nonce."""


class Courier:
    def __init__(self, client: discord.Client, host: Host) -> None:
        self._host, self._sender = host, Sender(client, host)
        self._rounds: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._retries: dict[int, tuple[int, asyncio.TimerHandle]] = {}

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
                    await self._sender.deliver(parcel)
                    failures = 0
        except Exception as fault:
            delay = RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)]
            unexpected = not isinstance(fault, discord.HTTPException | OSError)
            log.warning("Table %s: a post failed, and waits %s s: %r", table_id, delay, fault, exc_info=unexpected)
            self._retries[table_id] = failures + 1, asyncio.get_running_loop().call_later(delay, self.wake, table_id)
        finally:
            del self._rounds[table_id]
