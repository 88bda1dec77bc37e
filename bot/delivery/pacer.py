"""Keeps posts under Discord's 50 requests a second, with turn posts ahead of reminders.

discord.py only waits once it has been refused, and too many refusals get an address blocked.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

RATE, BURST = 40, 8
"""No second can hold more than their sum."""
BACKLOG = 8
"""Reminders wait while this many posts are under way, and so leave the machine to those being drawn."""


class Pacer:
    def __init__(self) -> None:
        self._urgent: dict[int, asyncio.Future[None]] = {}
        self._routine: dict[int, asyncio.Future[None]] = {}
        self._under_way: set[int] = set()
        self._permits, self._counted = float(BURST), 0.0
        self._handing_out: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def turn(self, table_id: int, urgent: bool) -> AsyncIterator[None]:
        (self._urgent if urgent else self._routine)[table_id] = permit = asyncio.get_running_loop().create_future()
        self._stir()
        try:
            await permit
            yield
        finally:
            self._under_way.discard(table_id)
            self._stir()

    def hurry(self, table_id: int) -> None:
        if permit := self._routine.pop(table_id, None):
            self._urgent[table_id] = permit
            self._stir()

    def _next_queue(self) -> dict[int, asyncio.Future[None]]:
        return self._urgent if self._urgent or len(self._under_way) >= BACKLOG else self._routine

    def _stir(self) -> None:
        if self._next_queue() and (not self._handing_out or self._handing_out.done()):
            self._handing_out = asyncio.create_task(self._hand_out())

    async def _hand_out(self) -> None:
        clock = asyncio.get_running_loop().time
        while queue := self._next_queue():
            earned, self._counted = (clock() - self._counted) * RATE, clock()
            self._permits = min(BURST, self._permits + earned)
            if self._permits < 1:
                await asyncio.sleep((1 - self._permits) / RATE)
                self._permits, self._counted = 1, clock()
            elif not (permit := queue.pop(table_id := next(iter(queue)))).done():
                self._under_way.add(table_id)
                permit.set_result(None)
                self._permits -= 1
