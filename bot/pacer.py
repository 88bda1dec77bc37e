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
        self._timer: asyncio.TimerHandle | None = None

    async def turn(self, table_id: int, urgent: bool) -> None:
        (self._urgent if urgent else self._routine)[table_id] = permit = asyncio.get_running_loop().create_future()
        if not self._timer:
            self._hand_out()
        await permit

    def hurry(self, table_id: int) -> None:
        if permit := self._routine.pop(table_id, None):
            self._urgent[table_id] = permit

    def _hand_out(self, at_least: float = 0) -> None:
        loop, self._timer = asyncio.get_running_loop(), None
        earned, self._counted = (loop.time() - self._counted) * RATE, loop.time()
        self._permits = max(at_least, min(BURST, self._permits + earned))
        while self._permits >= 1 and (queue := self._urgent or self._routine):
            if not (permit := queue.pop(next(iter(queue)))).done():
                permit.set_result(None)
                self._permits -= 1
        if self._urgent or self._routine:
            self._timer = loop.call_later((1 - self._permits) / RATE, self._hand_out, 1)
