import asyncio
import os
import time
from functools import partial

import pytest

from tables.piped_worker import PipedWorker, WorkerDied


@pytest.fixture
async def worker():
    started = PipedWorker(0, "")
    yield started
    started.stop()


async def test_each_job_gets_its_own_answer_however_large(worker):
    sizes = [3_000_000, 1, 500_000, 0, 70_000]
    answers = await asyncio.gather(*(worker.run(partial(bytes, b"x" * size)) for size in sizes))
    assert [len(answer) for answer in answers] == sizes


async def test_a_job_that_nobody_waits_for_any_more_leaves_the_next_its_own_answer(worker):
    await worker.run(os.getpid)
    abandoned = asyncio.create_task(worker.run(partial(time.sleep, 0.05)))
    await asyncio.sleep(0)
    abandoned.cancel()
    assert await worker.run(partial(str, 7)) == "7"


async def test_a_jobs_error_is_raised_here_and_the_worker_goes_on(worker):
    pid = await worker.run(os.getpid)
    with pytest.raises(ValueError, match="In the worker"):
        await worker.run(partial(int, "seven"))
    assert await worker.run(os.getpid) == pid


async def test_a_stopped_worker_fails_its_jobs_and_starts_no_other(worker):
    await worker.run(os.getpid)
    waiting = asyncio.create_task(worker.run(partial(time.sleep, 60)))
    await asyncio.sleep(0)
    worker.stop()
    with pytest.raises(WorkerDied):
        await waiting
