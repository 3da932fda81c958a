"""Runs tasks in this process, on several cores or on a Dask cluster. Results keep the tasks' order."""

import logging
import pickle
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import cloudpickle
import pebble

from karczma._errors import Problem
from karczma._processes import init_worker, start_pool, stop_pool
from karczma._texts import Text
from karczma.lab._extras import extra

_CONNECT_SECONDS = 10

Task = TypeVar("Task")
Result = TypeVar("Result")


class SchedulerLost(Problem):
    """The cluster's scheduler is gone. The results received before that are still valid."""


class Workers:
    def __init__(self, submit: Callable[..., Any] | None = None, count: int = 1) -> None:
        self._submit = submit
        self._in_flight = 4 * count

    def map(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Yield each task's result. Only a few tasks are submitted at once, to keep memory bounded."""
        if self._submit is None:
            yield from map(work, tasks)
            return
        pending: deque[Any] = deque()
        for task in tasks:
            pending.append(self._submit(_run_pickled, _pickled(work, task)))
            if len(pending) >= self._in_flight:
                yield pickle.loads(pending.popleft().result())
        while pending:
            yield pickle.loads(pending.popleft().result())


class _Cluster(Workers):
    def __init__(self, client: Any, address: str) -> None:
        threads = sum(client.nthreads().values())
        super().__init__(partial(client.submit, pure=False), max(threads, 2))
        self._client, self._address = client, address

    def map(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        try:
            yield from super().map(work, tasks)
        except Exception as error:
            # Dask reports a lost scheduler in many ways, depending on what it was doing.
            if isinstance(error, CancelledError) or not self._is_reachable():
                raise SchedulerLost(Text("scheduler_lost", address=self._address)) from None
            raise

    def _is_reachable(self) -> bool:
        """Return whether the scheduler still responds. The client's own status can be out of date."""
        with suppress(Exception):
            if self._client.status == "running":
                self._client.nthreads()
                return True
        return False


class WithSpare(Workers):
    """Switches to other workers if the scheduler is lost."""

    def __init__(self, workers: Workers, spare: Callable[[SchedulerLost], Workers]) -> None:
        self._workers, self._spare = workers, spare

    def map(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        left = deque(tasks)
        try:
            for result in self._workers.map(work, list(left)):
                left.popleft()
                yield result
        except SchedulerLost as lost:
            self._workers = self._spare(lost)
            yield from self._workers.map(work, left)


def _pickled(work: object, task: object) -> bytes:
    """Pickle a task, with the code of any class or function that a worker could not import."""
    try:
        return bytes(cloudpickle.dumps((work, task)))
    except (pickle.PicklingError, TypeError) as error:
        raise Problem(Text("not_for_workers", cause=error)) from error


def _run_pickled(job: bytes) -> bytes:
    """Run a pickled task, and pickle its result. Dask would otherwise lose the classes of tuples."""
    work, task = pickle.loads(job)
    return bytes(cloudpickle.dumps(work(task)))


@contextmanager
def start_workers(jobs: int, scheduler: str | None = None) -> Iterator[Workers]:
    if scheduler is not None:
        with _cluster(scheduler) as workers:
            yield workers
    elif jobs == 1 or _script_is_missing():
        yield Workers()
    else:
        pool = start_pool(jobs, "spawn", init_worker)
        try:
            yield Workers(partial(_schedule, pool), jobs)
        except (BrokenProcessPool, pebble.ProcessExpired) as error:
            raise Problem(Text("worker_died", cause=error)) from None
        finally:
            stop_pool(pool)


def _script_is_missing() -> bool:
    """Say whether the program is no file, as on standard input. A new worker would fail to import it."""
    main = sys.modules["__main__"]
    script = getattr(main, "__file__", None)
    return main.__spec__ is None and script is not None and not Path(script).is_file()


def _schedule(
    pool: pebble.ProcessPool, work: Callable[[bytes], bytes], job: bytes
) -> Future[bytes]:
    if not pool.active:  # Pebble gives a pool up if an idle worker is killed
        raise BrokenProcessPool("All workers expired")
    return pool.schedule(work, [job])


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
    with extra("cluster"):
        import distributed
    for name in ("distributed", "distributed.client"):  # they would print tracebacks of their own
        its_log = logging.getLogger(name)
        its_log.handlers, its_log.propagate = [logging.NullHandler()], False
    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise Problem(Text("no_scheduler", address=address, cause=error)) from None
    with client:
        try:
            yield _Cluster(client, address)
        except distributed.KilledWorker as error:
            raise Problem(Text("worker_died", cause=error)) from None
