"""Worker processes, for work that would make other tables wait."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import TypeVar

from tables.worker_process import Caps, set_up_worker, within

T = TypeVar("T")


class Workers:
    """The processes are started when they are first needed, and again after one dies or they end for being idle."""

    def __init__(self, number: int, niceness: int, caps: Caps | None = None, seconds_idle: float | None = None) -> None:
        self._number = number
        self._caps = caps
        self._seconds_idle = seconds_idle
        self._ending: asyncio.TimerHandle | None = None
        self._preload = ""
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._jobs = 0
        self._idle = asyncio.Event()
        self._back_queue = asyncio.Lock()

    def start(self, preload: str) -> None:
        """Start every process and have it import that module, so that no job waits for either."""
        self._preload = preload
        for _ in range(self._number):
            self._open_pool().submit(os.getpid)

    async def run(self, work: Callable[[], T]) -> T:
        """Do the work in a worker. If the worker dies, try once more."""
        if self._caps:
            work = partial(within, self._caps, work)
        if self._ending:
            self._ending.cancel()
        self._jobs += 1
        try:
            return await self._run_once(work)
        except BrokenProcessPool:
            return await self._run_once(work)
        finally:
            self._jobs -= 1
            if not self._jobs:
                self._idle.set()
                if self._seconds_idle is not None:
                    self._ending = asyncio.get_running_loop().call_later(self._seconds_idle, self.stop)

    async def run_when_idle(self, work: Callable[[], T]) -> T:
        """Do the work once no other is waiting or under way. So such work never holds more than one worker."""
        async with self._back_queue:
            while self._jobs:
                self._idle.clear()
                await self._idle.wait()
            return await self.run(work)

    def _open_pool(self) -> ProcessPoolExecutor:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(
                max_workers=self._number,
                mp_context=multiprocessing.get_context("spawn"),
                initializer=set_up_worker,
                initargs=(self._niceness, self._preload),
            )
        return self._pool

    async def _run_once(self, work: Callable[[], T]) -> T:
        pool = self._open_pool()
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work)
        except BrokenProcessPool:
            # Another task may have replaced the broken pool already.
            if self._pool is pool:
                self.stop()
            raise

    def stop(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None
