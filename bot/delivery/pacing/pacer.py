"""The pacer, which keeps posts under Discord's 50 requests a second, with urgent posts ahead of reminders.

discord.py only waits once it has been refused, and too many refusals get an address blocked.
"""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from math import inf
from typing import NamedTuple

from bot.delivery.pacing.request_limit import RequestLimit

RATE = 40
"""This many posts may start in a second."""
BURST = 8
"""This many may start at once after a lull, so no second holds more than the rate and the burst together."""
BACKLOG = 8
"""Reminders wait while this many posts are under way, and so leave the machine to those being drawn."""

PATIENCE = 5
"""A reminder that has waited this many seconds is overdue, and goes however busy the pacer is."""
OVERDUE_RATE = 10
"""This many overdue reminders may start in a second, so that turn posts keep the rest of the rate."""


class _Waiter(NamedTuple):
    granted: asyncio.Future[None]
    since: float


_Queue = dict[Hashable, _Waiter]
"""A queue holds the waiting senders in order of arrival."""


class Pacer:
    """The pacer is a token bucket with two queues."""

    def __init__(self) -> None:
        self.requests = RequestLimit()
        self._urgent: _Queue = {}
        self._routine: _Queue = {}
        self._under_way: set[Hashable] = set()
        self._tokens = float(BURST)
        self._refilled_at = 0.0
        self._overdue_served_at = -inf
        self._alarm: asyncio.TimerHandle | None = None
        self._serving: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def permit(self, sender: Hashable, urgent: bool) -> AsyncIterator[None]:
        """Wait until the sender, such as a table's id, may post. The post counts as under way until the block ends."""
        loop = asyncio.get_running_loop()
        granted = loop.create_future()
        queue = self._urgent if urgent else self._routine
        queue[sender] = _Waiter(granted, loop.time())
        self._start_serving()
        try:
            await granted
            yield
        finally:
            self._under_way.discard(sender)
            self._start_serving()

    def hurry(self, table_id: int) -> None:
        """Move a table that is waiting to the urgent queue."""
        if table_id in self._routine:
            self._urgent[table_id] = self._routine.pop(table_id)
            self._start_serving()

    def _is_busy(self) -> bool:
        return bool(self._urgent) or len(self._under_way) >= BACKLOG

    def _next_overdue(self) -> float:
        """Return when the first reminder may go even if the pacer is busy."""
        first = next(iter(self._routine.values()), None)
        if first is None:
            return inf
        return max(first.since + PATIENCE, self._overdue_served_at + 1 / OVERDUE_RATE)

    def _queue_to_serve(self) -> _Queue:
        if self._is_busy() and asyncio.get_running_loop().time() < self._next_overdue():
            return self._urgent
        return self._routine

    def _start_serving(self) -> None:
        if self._serving is not None and not self._serving.done():
            return
        if self._queue_to_serve():
            self._serving = asyncio.create_task(self._serve())
        else:
            self._set_alarm()

    def _set_alarm(self) -> None:
        """Look again when a reminder falls overdue, in case no post has started or ended by then."""
        if self._alarm:
            self._alarm.cancel()
        if self._routine:
            self._alarm = asyncio.get_running_loop().call_at(self._next_overdue(), self._start_serving)

    async def _serve(self) -> None:
        clock = asyncio.get_running_loop().time
        while queue := self._queue_to_serve():
            self._refill(clock())
            if (seconds := self.requests.seconds_until_free) > 1 / RATE:
                # Posts wait here, where urgent ones can pass, and not among the requests with their pictures drawn.
                await asyncio.sleep(seconds)
            elif self._tokens >= 1:
                if queue is self._routine and self._is_busy():
                    self._overdue_served_at = clock()
                self._grant_first(queue)
            else:
                await asyncio.sleep((1 - self._tokens) / RATE)
                self._tokens = 1
                self._refilled_at = clock()
        self._set_alarm()

    def _refill(self, now: float) -> None:
        earned = (now - self._refilled_at) * RATE
        self._tokens = min(BURST, self._tokens + earned)
        self._refilled_at = now

    def _grant_first(self, queue: _Queue) -> None:
        sender = next(iter(queue))
        granted = queue.pop(sender).granted
        if not granted.cancelled():
            self._under_way.add(sender)
            self._tokens -= 1
            granted.set_result(None)
