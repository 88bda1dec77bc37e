"""Worker processes, for work that would make other tables wait."""

import asyncio
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from importlib import import_module
from typing import NamedTuple, TypeVar

if sys.platform == "linux":
    import resource

T = TypeVar("T")
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""A picture or a search makes thousands of short-lived tuples, and Python's usual figure is 700."""


class Caps(NamedTuple):
    """One job may take so much processor time, and its worker so much memory. Only Linux enforces them."""

    seconds: float
    megabytes: int


def _run_out_of_time(*_: object) -> None:
    raise TimeoutError


def _within(caps: Caps, work: Callable[[], T]) -> T:
    """Do the work, and raise `TimeoutError` or `MemoryError` in it if it passes a cap."""
    if sys.platform != "linux":
        return work()
    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    most_bytes = caps.megabytes * 2**20
    if soft == resource.RLIM_INFINITY or soft > most_bytes:
        resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, hard))
    signal.signal(signal.SIGPROF, _run_out_of_time)
    signal.setitimer(signal.ITIMER_PROF, caps.seconds)
    try:
        return work()
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _exit_with_parent() -> None:
    """End this worker when its parent ends, because a parent that is killed cannot tell it to."""
    parent = multiprocessing.parent_process()
    if parent:
        parent.join()
        os._exit(0)


def set_up_worker(niceness: int, preload: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if preload:
        import_module(preload)
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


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
            work = partial(_within, self._caps, work)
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
