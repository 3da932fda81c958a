"""One worker process, watched from a thread. Unlike the standard pool's, it can be stopped alone."""

import multiprocessing
import os
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic
from typing import Any, Literal

import psutil

from karczma._hosting.failures import HttpError, Overworked
from karczma._hosting.needs import Report
from karczma._processes import begin_as_a_worker
from karczma._texts import Text

_LOOK_SECONDS = 0.1
# A job that is called off may end by itself, which spares a new process its start.
_GRACE_SECONDS, _URGENT_GRACE_SECONDS = 0.5, 2
_NICENESS = 5
_MOST_BYTES = 2**30
_Message = tuple[Literal["progress", "result", "error"], Any]


@dataclass
class Job:
    work: Callable[..., Any]
    arguments: tuple[Any, ...]
    cpu_seconds: float
    report: Report | None = None
    called_off: float | None = None  # when


class WorkerProcess:
    """Its methods block. A job that fails by anything but its own error leaves it dead."""

    def __init__(self, is_urgent: bool) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end, is_urgent), daemon=True)
        self._process.start()
        far_end.close()
        self._usage = psutil.Process(self._process.pid)
        self._grace = _URGENT_GRACE_SECONDS if is_urgent else _GRACE_SECONDS
        self.is_alive = True
        self.idle_since = monotonic()

    def do(self, job: Job) -> Any:
        try:
            kind, content = self._exchange(job)
        except (EOFError, OSError, psutil.Error):
            self.stop()
            raise HttpError(503, Text("busy")) from None
        except BaseException:
            self.stop()
            raise
        self.idle_since = monotonic()
        if kind == "error":
            raise content
        return content

    def kill(self) -> None:
        """From any thread. A job under way then fails."""
        self._process.kill()

    def stop(self) -> None:
        self.is_alive = False
        self._process.kill()
        self._process.join()
        self._pipe.close()

    def _exchange(self, job: Job) -> _Message:
        deadline = self._cpu_seconds() + job.cpu_seconds
        self._pipe.send((job.work, job.arguments, job.report is not None))
        while True:
            if self._pipe.poll(_LOOK_SECONDS):
                message: _Message = self._pipe.recv()
                if job.report is None or message[0] != "progress":
                    return message
                job.report(message[1])
            if job.called_off is not None and monotonic() > job.called_off + self._grace:
                raise HttpError(408, Text("asker_gone"))
            if self._cpu_seconds() > deadline or self._usage.memory_info().rss > _MOST_BYTES:
                raise Overworked

    def _cpu_seconds(self) -> float:
        """Not the clock's: on a crowded machine a bot plays later, but no worse."""
        times = self._usage.cpu_times()
        return times.user + times.system


def _give_way() -> None:
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)


def _serve(pipe: Any, is_urgent: bool) -> None:
    def report(done: float) -> None:
        pipe.send(("progress", done))

    begin_as_a_worker()
    if not is_urgent:
        _give_way()
    with suppress(EOFError, OSError):  # the server has gone
        while True:
            work, arguments, reports = pipe.recv()
            try:
                message = "result", work(*arguments, report) if reports else work(*arguments)
            except Exception as error:
                error.add_note(traceback.format_exc())
                message = "error", error
            pipe.send(message)
