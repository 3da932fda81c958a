"""Bots and the coach think in other processes, so the server never waits for them."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from karczma._hosting.failures import HttpError
from karczma._processes import process_pool, stop_now
from karczma._texts import Text

_Result = TypeVar("_Result")


class WorkerPool:
    def __init__(self, size: int) -> None:
        self._size = size
        self._pool: ProcessPoolExecutor | None = None
        self._is_closed = False

    async def run(self, work: Callable[..., _Result], *arguments: Any) -> _Result:
        if self._is_closed:
            raise HttpError(503, Text("busy"))
        pool = self._pool = self._pool or process_pool(self._size)
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenProcessPool:
            if pool is self._pool:
                self._stop()
        except asyncio.CancelledError:
            if pool is self._pool:  # otherwise it was only queued when its pool was stopped
                raise
        raise HttpError(503, Text("busy"))

    def close(self) -> None:
        self._is_closed = True
        self._stop()

    def _stop(self) -> None:
        if self._pool is not None:
            stop_now(self._pool)
            self._pool = None
