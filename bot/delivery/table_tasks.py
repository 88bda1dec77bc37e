"""Work that tables are owed. Each table has a task of its own, so that none waits behind another."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.ui.replies import NETWORK_FAULTS

log = logging.getLogger(__name__)

RETRY_SECONDS = (10, 30, 60, 120, 300, 900, 3600)
"""The first few retries fall inside the minutes in which Discord recognises a nonce."""


class TableTasks:
    def __init__(self, what: str, step: Callable[[int], Awaitable[bool]]) -> None:
        """`step` does a piece of a table's work and returns whether there may be more. `what` names it in the log."""
        self._what = what
        self._do_step = step
        self._stopped = False
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._retries: dict[int, asyncio.TimerHandle] = {}
        self._failures: dict[int, int] = {}

    async def stop(self) -> None:
        self._stopped = True
        for retry in self._retries.values():
            retry.cancel()
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def wake(self, table_id: int) -> None:
        """Start the table's task. If it is running already, it looks for work once more before it ends."""
        self._woken.add(table_id)
        if table_id not in self._tasks and not self._stopped:
            self._tasks[table_id] = asyncio.create_task(self._work(table_id))

    def retry_now(self) -> None:
        """Take up all work that is waiting after a failure, and forget how often it has failed."""
        self._failures.clear()
        for table_id in list(self._retries):
            self.wake(table_id)

    async def finished(self, table_id: int, seconds: float) -> None:
        """Wait for the table's task to end, for at most so many seconds."""
        if table_id in self._tasks:
            await asyncio.wait([self._tasks[table_id]], timeout=seconds)

    async def _work(self, table_id: int) -> None:
        if table_id in self._retries:
            self._retries.pop(table_id).cancel()
        try:
            while table_id in self._woken:
                self._woken.discard(table_id)
                while await self._do_step(table_id):
                    self._failures.pop(table_id, None)
            self._failures.pop(table_id, None)
        except Exception as fault:
            self._retry_later(table_id, fault)
        finally:
            del self._tasks[table_id]

    def _name_in_log(self, table_id: int, /) -> str:
        return f"Table {table_id}"

    def _retry_later(self, table_id: int, fault: Exception) -> None:
        earlier_failures = self._failures.get(table_id, 0)
        self._failures[table_id] = earlier_failures + 1
        delay = RETRY_SECONDS[min(earlier_failures, len(RETRY_SECONDS) - 1)]
        unexpected = not isinstance(fault, NETWORK_FAULTS)
        name = self._name_in_log(table_id)
        log.warning("%s: %s failed, and waits %s s: %r", name, self._what, delay, fault, exc_info=unexpected)
        self._retries[table_id] = asyncio.get_running_loop().call_later(delay, self.wake, table_id)
