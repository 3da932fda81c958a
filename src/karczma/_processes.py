"""Worker processes that never outlive the one that started them."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from multiprocessing.synchronize import RLock
from typing import Any

import pebble


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """Keep Ctrl-C from the processes and threads that are started meanwhile.

    A terminal sends it to all of them, and one that is still importing would print a traceback.
    """
    if sys.platform == "win32":
        yield
    else:
        resource_tracker.ensure_running()  # starting it would unblock the signal
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


class _Context:
    """A context of multiprocessing that keeps its locks for as long as its pool exists.

    Pebble lets go of them before it stops the workers, and one that is just starting must still find them.
    """

    def __init__(self, start_method: str) -> None:
        self._context = multiprocessing.get_context(start_method)
        self._locks: list[RLock] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self._context, name)

    def RLock(self) -> RLock:  # noqa: N802
        self._locks.append(self._context.RLock())
        return self._locks[-1]


def start_pool(size: int, start_method: str, set_up: Callable[[], None]) -> pebble.ProcessPool:
    """Start that many workers. Each calls `set_up`, which must call `init_worker`."""
    context: Any = _Context(start_method)
    pool = pebble.ProcessPool(max_workers=size, initializer=set_up, context=context)
    with _ctrl_c_blocked():
        pool.schedule(int)  # Pebble starts its processes with the first job, and that blocks
    return pool


def stop_pool(pool: pebble.ProcessPool) -> None:
    """End the workers, without waiting for their tasks."""
    pool.stop()  # type: ignore[no-untyped-call]
    pool.join()


def init_worker() -> None:
    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # compiled code would never run a handler
    threading.Thread(target=exit_with_parent, daemon=True).start()
