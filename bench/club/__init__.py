"""The club: whether the ladder finds the true order, whether other servers slow it, and the queue's waits."""

import asyncio

from bench.club import crowding, queue, true_order
from bench.verdict import Verdict, verdict_on


def run() -> Verdict:
    misses = [*asyncio.run(true_order.report()), *asyncio.run(crowding.report()), *queue.report()]
    return verdict_on(misses, "the ladder finds the true order, other servers cost nothing, and matches keep to terms")
