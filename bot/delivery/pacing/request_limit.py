"""Discord's limit of 50 requests a second, kept for each request as it leaves.

A post may take several: a DM opens its channel, an edit deletes the ping that it answers, and discord.py tries again
after a server error. Clicks ask about members too.
"""

import asyncio
from math import inf

REQUESTS_A_SECOND = 44
AT_ONCE = 5
"""This many may leave together after a lull."""
PLACES = 49
"""Discord counts a request at some moment before its answer, so each holds a place until a second after that."""


class RequestLimit:
    """Requests leave evenly, in order of arrival. The places keep the limit if a stall or the network bunches them."""

    def __init__(self) -> None:
        self._free_at = -inf
        self._places = asyncio.Semaphore(PLACES)
        self._without_place = 0

    @property
    def seconds_until_free(self) -> float:
        return self._seconds_until_next() + self._without_place / REQUESTS_A_SECOND

    def _seconds_until_next(self) -> float:
        return max(0, self._free_at - asyncio.get_running_loop().time())

    async def take(self) -> None:
        """Wait until one more request may leave. Call `finish` when it is answered or has failed."""
        seconds = self._seconds_until_next()
        after_a_lull = asyncio.get_running_loop().time() - (AT_ONCE - 1) / REQUESTS_A_SECOND
        self._free_at = max(self._free_at, after_a_lull) + 1 / REQUESTS_A_SECOND
        if seconds:
            await asyncio.sleep(seconds)
        self._without_place += 1
        try:
            await self._places.acquire()
        finally:
            self._without_place -= 1

    def finish(self) -> None:
        asyncio.get_running_loop().call_later(1, self._places.release)
