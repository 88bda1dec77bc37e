"""Keeping down the cost of discord.py's rate limit buckets, of which each thread has its own."""

import time

from discord.http import HTTPClient

_SECONDS_BETWEEN_SWEEPS = 10


def sweep_buckets_seldom(http: HTTPClient) -> None:
    """discord.py looks through five minutes' buckets whenever it adds one, which on a busy bot is for most posts."""
    swept_at = time.monotonic()

    def sweep() -> None:
        nonlocal swept_at
        if time.monotonic() - swept_at >= _SECONDS_BETWEEN_SWEEPS:
            swept_at = time.monotonic()
            HTTPClient._try_clear_expired_ratelimits(http)

    http._try_clear_expired_ratelimits = sweep  # type: ignore[method-assign]
