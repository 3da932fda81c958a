"""A Pebble pool for bots and the coach, behind a fair queue and with limits on each job."""

import asyncio
import multiprocessing
import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from math import inf
from multiprocessing.sharedctypes import RawArray
from time import monotonic
from typing import Any, NamedTuple, TypeVar

import pebble
import psutil

from karczma._hosting.failures import HttpError, Overworked
from karczma._hosting.interfaces import Report, Requester
from karczma._processes import start_pool, stop_pool
from karczma._server.workers import in_worker
from karczma._server.workers.fair_queue import FairQueue
from karczma._server.workers.in_worker import JobStatus
from karczma._texts import Text

_Result = TypeVar("_Result")
_CHECK_SECONDS = 0.1
_GRACE_SECONDS = 0.5  # for a cancelled job to end by itself, which spares its process
_IDLE_SECONDS = 300
_MOST_BYTES = 2**30
_SLOTS = 256  # so many that a cancelled job has ended before its slot is used again
# A forked worker starts at once, with the game imported. Only on Linux is forking safe.
_START_METHOD = "forkserver" if sys.platform == "linux" else "spawn"


class PoolSettings(NamedTuple):
    processes: int
    share: int  # how many of them one client may use at once
    cpu_seconds: float  # for one job
    is_urgent: bool = False  # other pools have a lower priority, and stop when they are idle


@dataclass
class _Job:
    work: Callable[..., Any]
    arguments: tuple[Any, ...]
    report: Report | None
    deadline: float = inf  # set when its requester stops waiting


class ProcessPool:
    """Runs jobs in worker processes, which start with the first job.

    A cancelled job keeps its place in the queue until it has ended.
    """

    def __init__(self, settings: PoolSettings) -> None:
        self._settings = settings
        self._queue = FairQueue(settings.processes, settings.share)
        self._statuses: Any = RawArray(JobStatus, _SLOTS)
        self._free_slots = deque(range(_SLOTS))
        self._starting: asyncio.Future[pebble.ProcessPool] | None = None
        self._last_used = monotonic()
        self._is_closed = False

    async def run(
        self,
        requester: Requester,
        work: Callable[..., _Result],
        *arguments: Any,
        report: Report | None = None,
    ) -> _Result:
        """Run the work in its turn. It raises `Overworked` past its CPU time or its memory."""
        await self._queue.acquire(requester)
        job = _Job(work, arguments, report)
        running: asyncio.Task[_Result] = asyncio.create_task(self._run(job))
        self._queue.release_after(requester, running)
        try:
            return await asyncio.shield(running)
        finally:
            job.report, job.deadline = None, monotonic() + _GRACE_SECONDS

    async def _run(self, job: _Job) -> Any:
        slot = self._free_slots.popleft()
        self._statuses[slot] = JobStatus()
        arguments = (slot, job.work, job.arguments, job.report is not None)
        try:
            pool = await self._started()
            result = asyncio.wrap_future(pool.schedule(in_worker.run_job, arguments))
            try:
                while not (await asyncio.wait([result], timeout=_CHECK_SECONDS))[0]:
                    self._check(job, self._statuses[slot], pool)
                return result.result()
            finally:
                result.cancel()
        except (pebble.ProcessExpired, BrokenExecutor, psutil.Error):
            raise HttpError(503, Text("busy")) from None
        finally:
            self._last_used = monotonic()
            self._free_slots.append(slot)

    @property
    def running(self) -> int:
        """The number of jobs that have a process now."""
        return _SLOTS - len(self._free_slots)

    def refuse_jobs(self) -> None:
        """Fail the running jobs and all later ones."""
        self._is_closed = True

    async def stop_if_idle(self) -> None:
        is_idle = not self.running and monotonic() - self._last_used > _IDLE_SECONDS
        if is_idle and not self._settings.is_urgent:
            await self.stop()

    async def stop(self) -> None:
        """End the processes. Another job would start new ones."""
        starting, self._starting = self._starting, None
        if starting is not None:
            with suppress(BrokenExecutor):
                await asyncio.to_thread(stop_pool, await starting)

    async def _started(self) -> pebble.ProcessPool:
        """Return the running pool. Pebble gives a pool up if an idle process is killed."""
        pool = await self._start_once()
        if pool.active:
            return pool
        await self.stop()
        return await self._start_once()

    async def _start_once(self) -> pebble.ProcessPool:
        if self._is_closed:
            raise BrokenExecutor
        if self._starting is None:
            self._starting = asyncio.ensure_future(asyncio.to_thread(self._start))
        try:
            return await asyncio.shield(self._starting)
        except BrokenExecutor:  # out of memory, processes or files: the next job tries again
            self._starting = None
            raise

    def _start(self) -> pebble.ProcessPool:
        if _START_METHOD == "forkserver":
            multiprocessing.set_forkserver_preload([__name__, "karczma._hosting.routes"])
        set_up = partial(in_worker.set_up, self._statuses, self._settings.is_urgent)
        return start_pool(self._settings.processes, _START_METHOD, set_up)

    def _check(self, job: _Job, status: JobStatus, pool: pebble.ProcessPool) -> None:
        """Pass a running job's progress on, or raise if it must end or its process has gone."""
        if self._is_closed or not pool.active or monotonic() > job.deadline:
            raise BrokenExecutor
        if not status.pid:
            return
        process = psutil.Process(status.pid)
        # CPU time, not the clock: on a crowded machine a bot plays later, but no worse.
        times = process.cpu_times()
        cpu_seconds = times.user + times.system - status.cpu_at_start
        if cpu_seconds > self._settings.cpu_seconds or process.memory_info().rss > _MOST_BYTES:
            raise Overworked
        if job.report is not None:
            job.report(status.done)
