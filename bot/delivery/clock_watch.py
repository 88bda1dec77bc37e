"""Noticing when the machine's clock is set forward or back."""

import asyncio
import time
from collections.abc import Callable

from tables.durations import CLOCK_LEAP, MINUTE
from tables.host import Host
from tables.recovery import check_clock

_FIRST_LOOK = 2 * MINUTE


class ClockWatch:
    """The watch compares the host's clock with the steady one, which nobody can set."""

    def __init__(self, host: Host, look_again: Callable[[], None]) -> None:
        """`look_again` is called if the watch sees a jump by itself, and must lead to `check`."""
        self._host = host
        self._look_again = look_again
        self._offset: float | None = None
        self._next_look: asyncio.TimerHandle | None = None

    def _offset_now(self) -> float:
        return self._host.clock() - time.monotonic()

    @property
    def has_jumped(self) -> bool:
        return self._offset is None or abs(self._offset_now() - self._offset) > CLOCK_LEAP

    async def check(self) -> None:
        """Have the stored times checked, if the bot has just started or the clock has jumped."""
        if not self.has_jumped:
            return
        expected = None if self._offset is None else time.monotonic() + self._offset
        offset = self._offset_now()
        await check_clock(self._host, expected)
        self._offset = offset
        self._look_after(_FIRST_LOOK)

    def stop(self) -> None:
        if self._next_look:
            self._next_look.cancel()

    def _look_after(self, seconds: float) -> None:
        """A clock that has just jumped is likely to be set again, and an idle bot would not read it for days."""
        self.stop()
        self._next_look = asyncio.get_running_loop().call_later(seconds, self._look, seconds)

    def _look(self, waited: float) -> None:
        self._look_after(2 * waited)
        if self.has_jumped:
            self._look_again()
