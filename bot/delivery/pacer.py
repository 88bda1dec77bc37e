"""The pacer, which keeps posts under Discord's 50 requests a second, with urgent posts ahead of reminders.

discord.py only waits once it has been refused, and too many refusals get an address blocked.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

RATE = 40
"""This many posts may start in a second."""
BURST = 8
"""This many may start at once after a lull, so no second holds more than the rate and the burst together."""
BACKLOG = 8
"""Reminders wait while this many posts are under way, and so leave the machine to those being drawn."""

_Queue = dict[int, asyncio.Future[None]]
"""A queue maps each waiting table, in order of arrival, to the future that lets it go."""


class Pacer:
    """The pacer is a token bucket with two queues."""

    def __init__(self) -> None:
        self._urgent: _Queue = {}
        self._routine: _Queue = {}
        self._under_way: set[int] = set()
        self._tokens = float(BURST)
        self._refilled_at = 0.0
        self._serving: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def permit(self, table_id: int, urgent: bool) -> AsyncIterator[None]:
        """Wait until the table may send a post. The post counts as under way until the block ends."""
        granted = asyncio.get_running_loop().create_future()
        queue = self._urgent if urgent else self._routine
        queue[table_id] = granted
        self._start_serving()
        try:
            await granted
            yield
        finally:
            self._under_way.discard(table_id)
            self._start_serving()

    def hurry(self, table_id: int) -> None:
        """Move a table that is waiting to the urgent queue."""
        if table_id in self._routine:
            self._urgent[table_id] = self._routine.pop(table_id)
            self._start_serving()

    def _queue_to_serve(self) -> _Queue:
        if self._urgent or len(self._under_way) >= BACKLOG:
            return self._urgent
        return self._routine

    def _start_serving(self) -> None:
        is_serving = self._serving is not None and not self._serving.done()
        if self._queue_to_serve() and not is_serving:
            self._serving = asyncio.create_task(self._serve())

    async def _serve(self) -> None:
        clock = asyncio.get_running_loop().time
        while queue := self._queue_to_serve():
            self._refill(clock())
            if self._tokens >= 1:
                self._grant_first(queue)
            else:
                await asyncio.sleep((1 - self._tokens) / RATE)
                self._tokens = 1
                self._refilled_at = clock()

    def _refill(self, now: float) -> None:
        earned = (now - self._refilled_at) * RATE
        self._tokens = min(BURST, self._tokens + earned)
        self._refilled_at = now

    def _grant_first(self, queue: _Queue) -> None:
        table_id = next(iter(queue))
        granted = queue.pop(table_id)
        if not granted.cancelled():
            self._under_way.add(table_id)
            self._tokens -= 1
            granted.set_result(None)
