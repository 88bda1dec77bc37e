"""A queue for each person, so that whoever asks for much waits for their own work and holds up nobody else's."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager


class Queues:
    """Work with the same key is done one piece at a time, in order. An empty queue is forgotten."""

    def __init__(self) -> None:
        self._locks: dict[Hashable, asyncio.Lock] = {}
        self._lengths = Counter[Hashable]()

    def length(self, key: Hashable) -> int:
        """Return how many pieces of work are waiting or under way."""
        return self._lengths[key]

    async def enter(self, key: Hashable) -> None:
        """Wait to reach the front of the queue, which is then held until `leave`."""
        self._lengths[key] += 1
        try:
            await self._locks.setdefault(key, asyncio.Lock()).acquire()
        except asyncio.CancelledError:
            self._shorten(key)
            raise

    def leave(self, key: Hashable) -> None:
        self._locks[key].release()
        self._shorten(key)

    @asynccontextmanager
    async def at_front(self, key: Hashable) -> AsyncIterator[None]:
        await self.enter(key)
        try:
            yield
        finally:
            self.leave(key)

    def _shorten(self, key: Hashable) -> None:
        self._lengths[key] -= 1
        if not self._lengths[key]:
            del self._lengths[key]
            del self._locks[key]
