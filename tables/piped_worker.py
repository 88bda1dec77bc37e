"""One worker process that the event loop talks to directly, for jobs that come many times a second.

A pool of `tables/workers.py` takes each job through two threads, which costs the bot about a millisecond.
"""

import asyncio
import multiprocessing
import pickle
import socket
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

from tables.worker_process import LENGTH, serve

T = TypeVar("T")

_READ_AT_ONCE = 2**20


class WorkerDied(Exception):
    pass


class _Process:
    """Jobs are answered in the order in which they were sent."""

    def __init__(self, niceness: int, preload: str) -> None:
        self._line, its_end = socket.socketpair()
        context = multiprocessing.get_context("spawn")
        self._process = context.Process(target=serve, args=(its_end, niceness, preload), daemon=True)
        with its_end:
            self._process.start()
        self._answers: deque[asyncio.Future[bytes]] = deque()
        self._writer: asyncio.StreamWriter | None = None
        self._reading: asyncio.Task[None] | None = None
        self._connecting = asyncio.Lock()
        self.is_alive = True

    async def ask(self, job: bytes) -> bytes:
        async with self._connecting:
            if self.is_alive and not self._writer:
                reader, self._writer = await asyncio.open_connection(sock=self._line, limit=_READ_AT_ONCE)
                self._reading = asyncio.create_task(self._read_answers(reader))
        if not self.is_alive or not self._writer:
            raise WorkerDied
        answer = asyncio.get_running_loop().create_future()
        self._answers.append(answer)
        self._writer.write(job)
        return cast(bytes, await answer)

    async def _read_answers(self, reader: asyncio.StreamReader) -> None:
        try:
            with suppress(EOFError, OSError):
                while True:
                    [length] = LENGTH.unpack(await reader.readexactly(LENGTH.size))
                    data = await reader.readexactly(length)
                    answer = self._answers.popleft()
                    if not answer.cancelled():
                        answer.set_result(data)
        finally:
            self.end()

    def end(self) -> None:
        if not self.is_alive:
            return
        self.is_alive = False
        self._process.kill()
        if self._writer:
            self._writer.close()
        else:
            self._line.close()
        for answer in self._answers:
            if not answer.cancelled():
                answer.set_exception(WorkerDied())
        self._answers.clear()


class PipedWorker:
    """The process starts at once and imports `preload`, so that no job waits for either."""

    def __init__(self, niceness: int, preload: str) -> None:
        self._niceness = niceness
        self._preload = preload
        self._process = _Process(niceness, preload)
        self._is_stopped = False

    async def run(self, work: Callable[[], T]) -> T:
        """Do the work in the worker. If that dies, start another and try once more."""
        job = pickle.dumps(work)
        try:
            answer = await self._ask(job)
        except WorkerDied:
            answer = await self._ask(job)
        result, error = pickle.loads(answer)
        if error:
            raise error
        return cast(T, result)

    async def _ask(self, job: bytes) -> bytes:
        if not self._process.is_alive and not self._is_stopped:
            self._process = _Process(self._niceness, self._preload)
        return await self._process.ask(job)

    def stop(self) -> None:
        self._is_stopped = True
        self._process.end()
