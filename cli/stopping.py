"""Running until asked to stop."""

import asyncio
import signal
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    # Its sockets and its wake-ups from other threads cost a fraction of asyncio's own.
    from uvloop import new_event_loop


def run_until_stopped(
    work: Coroutine[object, None, None], make_loop: Callable[[], asyncio.AbstractEventLoop] = new_event_loop
) -> None:
    """Run the work until Ctrl+C or SIGTERM cancels it, so that it closes what it opened."""

    async def run_with_sigterm_handler() -> None:
        task = asyncio.ensure_future(work)
        with suppress(NotImplementedError):  # Windows has no SIGTERM handlers.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        await task

    with suppress(KeyboardInterrupt, asyncio.CancelledError), asyncio.Runner(loop_factory=make_loop) as runner:
        runner.run(run_with_sigterm_handler())
