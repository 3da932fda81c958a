"""Running tasks here, on several cores or on a cluster. Results come in order, whoever computed them."""

import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from karczma._errors import Problem
from karczma._processes import process_pool, stop_now
from karczma._texts import Text
from karczma.lab._extras import extra

_CONNECT_SECONDS = 10

Task = TypeVar("Task")
Result = TypeVar("Result")


class Workers:
    def __init__(self, submit: Callable[..., Any] | None = None, count: int = 1) -> None:
        self._submit = submit
        self._in_flight = 4 * count

    def map(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Only a few tasks are under way at once, so memory does not grow with their number."""
        if self._submit is None:
            yield from map(work, tasks)
            return
        pending: deque[Any] = deque()
        for task in tasks:
            pending.append(self._submit(_sealed, pickle.dumps((work, task))))
            if len(pending) >= self._in_flight:
                yield pickle.loads(pending.popleft().result())
        while pending:
            yield pickle.loads(pending.popleft().result())


def _sealed(job: bytes) -> bytes:
    """Bytes both ways: Dask would take tuples and dicts apart, and lose their classes."""
    work, task = pickle.loads(job)
    return pickle.dumps(work(task))


@contextmanager
def start_workers(jobs: int, scheduler: str | None = None) -> Iterator[Workers]:
    if scheduler is not None:
        with _cluster(scheduler) as workers:
            yield workers
    elif jobs == 1:
        yield Workers()
    else:
        pool = process_pool(jobs)
        try:
            yield Workers(pool.submit, jobs)
        except BrokenProcessPool as error:
            raise Problem(Text("worker_died", cause=error)) from None
        finally:
            stop_now(pool)


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
    with extra("cluster"):
        import distributed
    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise Problem(Text("no_scheduler", address=address, cause=error)) from None
    with client:
        try:
            yield Workers(
                partial(client.submit, pure=False), max(sum(client.nthreads().values()), 2)
            )
        except distributed.KilledWorker as error:
            raise Problem(Text("worker_died", cause=error)) from None
