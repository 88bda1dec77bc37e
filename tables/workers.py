"""Worker processes, for work that would make other tables wait."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

T = TypeVar("T")


def _follow_the_parent() -> None:
    """A parent that is killed cannot tell its workers to stop."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _settle_in(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_follow_the_parent, daemon=True).start()


class Workers:
    """Started when first needed, and again if one dies."""

    def __init__(self, number: int, niceness: int) -> None:
        self._number, self._niceness = number, niceness
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[[], T], again: bool = True) -> T:
        self._pool = pool = self._pool or ProcessPoolExecutor(
            self._number, multiprocessing.get_context("spawn"), _settle_in, (self._niceness,)
        )
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work)
        except BrokenProcessPool:
            if self._pool is pool:
                self.stop()
            if not again:
                raise
        return await self.run(work, again=False)

    def stop(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None
