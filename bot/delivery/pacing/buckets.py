"""Keeping down the cost of discord.py's rate limit buckets, of which each thread has its own."""

import time

from discord.http import HTTPClient, Ratelimit

_SECONDS_BETWEEN_SWEEPS = 10


def _is_spent(bucket: Ratelimit) -> bool:
    """Return whether the bucket no longer holds anything back. Requests wait only on one that has none remaining."""
    return bucket.is_inactive() or (bucket.is_expired() and bucket.remaining > 0 and not bucket.outgoing)


def sweep_buckets_seldom(http: HTTPClient) -> None:
    """discord.py keeps five minutes' buckets, and looks through them whenever a post adds one."""
    swept_at = time.monotonic()

    def sweep() -> None:
        nonlocal swept_at
        if time.monotonic() - swept_at >= _SECONDS_BETWEEN_SWEEPS:
            swept_at = time.monotonic()
            for key in [key for key, bucket in http._buckets.items() if _is_spent(bucket)]:
                del http._buckets[key]

    http._try_clear_expired_ratelimits = sweep  # type: ignore[method-assign]
