"""What the bot's requests to Discord show: how soon it acknowledges, and what Discord refuses."""

import asyncio
import re
import time
from http import HTTPStatus

import aiohttp
import msgspec
from discord.utils import snowflake_time
from prometheus_client import CollectorRegistry, Counter, Histogram

_CALLBACK = re.compile(r"/interactions/(\d+)/[^/]+/callback$")
_BUCKETS = (0.05, 0.1, 0.25, 0.5, 1, 2, 3)
"""The last is Discord's deadline."""
_UNKNOWN_INTERACTION = 10062
"""This is Discord's answer to an acknowledgement that comes too late."""


class _Refusal(msgspec.Struct):
    code: int = 0


async def _code_of(refusal: aiohttp.ClientResponse) -> int:
    """Return Discord's own code for the error, or 0. The body stays readable for discord.py."""
    try:
        return msgspec.json.decode(await refusal.read(), type=_Refusal).code
    except ValueError:
        return 0


class Traffic:
    """No address becomes a label, since addresses hold ids and the tokens of interactions."""

    def __init__(self, registry: CollectorRegistry) -> None:
        self._acknowledged = Histogram(
            "wardrounds_acknowledge_seconds",
            "Time from Discord making an interaction to its answering the bot's acknowledgement.",
            buckets=_BUCKETS,
            registry=registry,
        )
        self._requests = Counter("wardrounds_discord_requests", "Requests to Discord.", registry=registry)
        self._errors = Counter(
            "wardrounds_discord_errors",
            "Requests that failed, by HTTP status and Discord's code. The status is none if no answer came.",
            ("status", "code"),
            registry=registry,
        )
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_end.append(self._answered)
        self.trace.on_request_exception.append(self._unanswered)

    async def _answered(self, _session: object, _context: object, request: aiohttp.TraceRequestEndParams) -> None:
        self._requests.inc()
        reply = request.response
        failed = reply.status >= HTTPStatus.BAD_REQUEST
        code = 0
        if failed:
            code = await _code_of(reply)
            self._errors.labels(reply.status, code).inc()
        callback = _CALLBACK.search(request.url.path)
        if callback and (not failed or code == _UNKNOWN_INTERACTION):
            # The id says when Discord made it. Timing from its arrival would miss its wait for a busy event loop.
            made_at = snowflake_time(int(callback[1])).timestamp()
            self._acknowledged.observe(max(0, time.time() - made_at))

    async def _unanswered(
        self, _session: object, _context: object, request: aiohttp.TraceRequestExceptionParams
    ) -> None:
        if not isinstance(request.exception, asyncio.CancelledError):
            self._requests.inc()
            self._errors.labels("none", 0).inc()
