"""Discord's limit of 50 requests a second, kept for each request as it leaves.

A post may take several: a DM opens its channel, an edit deletes the ping that it answers, and discord.py tries again
after a server error. Clicks ask about members too.
"""

import asyncio
from math import inf

from aiohttp import ClientRequest, ClientTimeout, TCPConnector
from aiohttp.connector import Connection
from aiohttp.tracing import Trace

REQUESTS_A_SECOND = 44
AT_ONCE = 5
"""This many may leave together after a lull, so no second holds more than the two figures together."""


class RequestLimit:
    """Each request is given the next free moment, in order of arrival."""

    def __init__(self) -> None:
        self._free_at = -inf

    @property
    def seconds_until_free(self) -> float:
        return max(0, self._free_at - asyncio.get_running_loop().time())

    async def take(self) -> None:
        """Wait until one more request may leave."""
        seconds = self.seconds_until_free
        after_a_lull = asyncio.get_running_loop().time() - (AT_ONCE - 1) / REQUESTS_A_SECOND
        self._free_at = max(self._free_at, after_a_lull) + 1 / REQUESTS_A_SECOND
        if seconds:
            await asyncio.sleep(seconds)


class LimitedConnector(TCPConnector):
    """Every request asks for a connection as it leaves. A trace would see that too, but slows each request."""

    def __init__(self, request_limit: RequestLimit) -> None:
        super().__init__(limit=0)
        self._request_limit = request_limit

    async def connect(self, req: ClientRequest, traces: list[Trace], timeout: ClientTimeout) -> Connection:  # noqa: ASYNC109
        # The answer to an interaction goes without the bot's token, and Discord does not count it.
        if "Authorization" in req.headers:
            await self._request_limit.take()
        return await super().connect(req, traces, timeout)
