"""The scheduler, which sleeps until the earliest timer and then has the due ones fired."""

import asyncio
import logging
from math import inf

from bot.delivery.clock_watch import ClockWatch
from tables.host import Host
from tables.notify.timers import fire_due

log = logging.getLogger(__name__)

_RETRY_SECONDS = 60
_SHORTEST_SLEEP = 0.001


class Scheduler:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._clock_watch = ClockWatch(host, self.wake)
        self._running = False
        self._sleep: asyncio.TimerHandle | None = None
        self._wakes_at = inf
        self._firing: asyncio.Task[None] | None = None
        self._woken = False

    def start(self) -> None:
        self._running = True
        self._host.on_timer = self._wake_by
        self.wake()

    async def stop(self) -> None:
        self._running = False
        if self._sleep:
            self._sleep.cancel()
        if self._firing:
            self._firing.cancel()
            await asyncio.gather(self._firing, return_exceptions=True)
        self._clock_watch.stop()

    def wake_if_clock_jumped(self) -> None:
        if self._clock_watch.has_jumped:
            self.wake()

    def wake(self) -> None:
        """Look for due timers now. If that is under way already, it is done once more."""
        self._wakes_at = inf
        self._woken = True
        if self._running and not self._firing:
            self._firing = asyncio.create_task(self._fire())

    def _wake_by(self, due: float) -> None:
        """Make sure of waking no later than this."""
        if not self._running or due >= self._wakes_at:
            return
        if self._sleep:
            self._sleep.cancel()
        self._wakes_at = due
        seconds = max(due - self._host.clock(), _SHORTEST_SLEEP)
        self._sleep = asyncio.get_running_loop().call_later(seconds, self.wake)

    async def _fire(self) -> None:
        try:
            while self._woken:
                self._woken = False
                await self._clock_watch.check()
                next_due = await fire_due(self._host)
                if next_due is not None:
                    self._wake_by(next_due)
        except Exception:
            log.exception("The timers could not be read, and will be tried again in %s s", _RETRY_SECONDS)
            self._wake_by(self._host.clock() + _RETRY_SECONDS)
        finally:
            self._firing = None
