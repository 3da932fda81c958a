"""Worker processes that never outlive the one that started them."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import resource_tracker
from pathlib import Path
from typing import Any

_MAX_WINDOWS_WORKERS = 61  # Windows cannot wait for more processes at once


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def ctrl_c_blocked() -> Iterator[None]:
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


@contextmanager
def _missing_script_hidden() -> Iterator[None]:
    """Keep a new worker from looking for a script that is no file, such as one on standard input."""
    main = vars(sys.modules["__main__"])
    script = main.get("__file__")
    if script is None or Path(script).is_file():
        yield
        return
    del main["__file__"]
    try:
        yield
    finally:
        main["__file__"] = script


class _Executor(ProcessPoolExecutor):
    def submit(self, work: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        with ctrl_c_blocked(), _missing_script_hidden():  # a task may start a worker
            return super().submit(work, *args, **kwargs)


def process_pool(size: int) -> ProcessPoolExecutor:
    if sys.platform == "win32":
        size = min(size, _MAX_WINDOWS_WORKERS)
    return _Executor(size, multiprocessing.get_context("spawn"), init_worker)


def stop_now(pool: ProcessPoolExecutor) -> None:
    """Stop the pool without waiting for running tasks. (Python 3.14 has a method for this.)"""
    for process in list((pool._processes or {}).values()):  # noqa: SLF001
        process.terminate()
    pool.shutdown(cancel_futures=True)


def init_worker() -> None:
    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # compiled code would never run a handler
    threading.Thread(target=exit_with_parent, daemon=True).start()
