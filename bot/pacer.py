"""Keeps posts under Discord's 50 requests a second, with turn posts ahead of reminders.

discord.py only waits once it has been refused, and too many refusals get an address blocked.
"""

import asyncio

RATE, BURST = 40, 8
"""No second can hold more than their sum."""


class Pacer:
    def __init__(self) -> None:
        self._urgent: dict[int, asyncio.Future[None]] = {}
        self._routine: dict[int, asyncio.Future[None]] = {}
        self._permits, self._counted = float(BURST), 0.0
        self._handing_out: asyncio.Task[None] | None = None

    async def turn(self, table_id: int, urgent: bool) -> None:
        (self._urgent if urgent else self._routine)[table_id] = permit = asyncio.get_running_loop().create_future()
        if not self._handing_out or self._handing_out.done():
            self._handing_out = asyncio.create_task(self._hand_out())
        await permit

    def hurry(self, table_id: int) -> None:
        if permit := self._routine.pop(table_id, None):
            self._urgent[table_id] = permit

    async def _hand_out(self) -> None:
        clock = asyncio.get_running_loop().time
        while queue := self._urgent or self._routine:
            earned, self._counted = (clock() - self._counted) * RATE, clock()
            self._permits = min(BURST, self._permits + earned)
            if self._permits < 1:
                await asyncio.sleep((1 - self._permits) / RATE)
                self._permits, self._counted = 1, clock()
            elif not (permit := queue.pop(next(iter(queue)))).done():
                permit.set_result(None)
                self._permits -= 1
