"""What runs inside a worker process. It leaves asyncio out, which would take several megabytes there."""

import gc
import multiprocessing
import os
import pickle
import signal
import socket
import struct
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import NamedTuple, TypeVar

if sys.platform == "linux":
    import resource

T = TypeVar("T")
LENGTH = struct.Struct("!I")
"""A piped worker's answer is a pickle with its length before it."""
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""A picture or a search makes thousands of short-lived tuples, and Python's usual figure is 700."""


class Caps(NamedTuple):
    """One job may take so much processor time, and its worker so much memory. Only Linux enforces them."""

    seconds: float
    megabytes: int


def _run_out_of_time(*_: object) -> None:
    raise TimeoutError


def within(caps: Caps, work: Callable[[], T]) -> T:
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


def _answer(work: Callable[[], object]) -> bytes:
    try:
        return pickle.dumps((work(), None))
    except Exception as error:
        error.add_note(f"In the worker:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


def serve(line: socket.socket, niceness: int, preload: str) -> None:
    set_up_worker(niceness, preload)
    with suppress(EOFError, ConnectionError), line.makefile("rb") as jobs:
        while True:
            answer = _answer(pickle.load(jobs))
            line.sendall(LENGTH.pack(len(answer)) + answer)
