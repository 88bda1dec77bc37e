"""Sleeps until the earliest timer."""

import asyncio
import logging
from math import inf

from tables.host import Host
from tables.notify.timers import ring_due

log = logging.getLogger(__name__)

_AFTER_A_FAULT = 60


class Alarm:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._due = inf
        self._sleep: asyncio.TimerHandle | None = None
        self._ringing: asyncio.Task[None] | None = None
        self._running = self._woken = False

    def start(self) -> None:
        self._running, self._host.on_timer = True, self._set
        self.wake()

    async def stop(self) -> None:
        self._running = False
        if self._sleep:
            self._sleep.cancel()
        if ringing := self._ringing:
            ringing.cancel()
            await asyncio.gather(ringing, return_exceptions=True)

    def _set(self, due: float) -> None:
        if self._running and due < self._due:
            if self._sleep:
                self._sleep.cancel()
            self._due = due
            self._sleep = asyncio.get_running_loop().call_later(max(due - self._host.clock(), 0.001), self.wake)

    def wake(self) -> None:
        self._due, self._woken = inf, True
        if self._running and not self._ringing:
            self._ringing = asyncio.create_task(self._ring())

    async def _ring(self) -> None:
        try:
            while self._woken:
                self._woken = False
                self._set(await ring_due(self._host) or inf)
        except Exception:
            log.exception("The timers could not be read, and will be tried again in %s s", _AFTER_A_FAULT)
            self._set(self._host.clock() + _AFTER_A_FAULT)
        finally:
            self._ringing = None
