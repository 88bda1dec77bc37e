"""Work that tables are owed: one task for each table, so that none waits behind another, retried if it fails."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import aiohttp
import discord

log = logging.getLogger(__name__)

NETWORK_FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError)
RETRY_SECONDS = (10, 30, 60, 120, 300, 900, 3600)
"""The first few fall inside the minutes in which Discord recognises a nonce."""


class Errands:
    def __init__(self, what: str, step: Callable[[int], Awaitable[bool]]) -> None:
        """`step` does one piece of a table's work, and gives whether there may be more."""
        self._what, self._step, self._stopped = what, step, False
        self._rounds: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._retries: dict[int, tuple[int, asyncio.TimerHandle]] = {}

    async def stop(self) -> None:
        self._stopped = True
        for _, timer in self._retries.values():
            timer.cancel()
        for task in (tasks := list(self._rounds.values())):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def wake(self, table_id: int) -> None:
        self._woken.add(table_id)
        if table_id not in self._rounds and not self._stopped:
            self._rounds[table_id] = asyncio.create_task(self._round(table_id))

    async def finished(self, table_id: int, seconds: float) -> None:
        if task := self._rounds.get(table_id):
            await asyncio.wait([task], timeout=seconds)

    async def _round(self, table_id: int) -> None:
        failures, timer = self._retries.pop(table_id, (0, None))
        if timer:
            timer.cancel()
        try:
            while table_id in self._woken:
                self._woken.discard(table_id)
                while await self._step(table_id):
                    failures = 0
        except Exception as fault:
            delay = RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)]
            unexpected = not isinstance(fault, NETWORK_FAULTS)
            log.warning(
                "Table %s: %s failed, and waits %s s: %r", table_id, self._what, delay, fault, exc_info=unexpected
            )
            self._retries[table_id] = failures + 1, asyncio.get_running_loop().call_later(delay, self.wake, table_id)
        finally:
            del self._rounds[table_id]
