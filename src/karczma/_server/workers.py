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

    async def run(self, work: Callable[..., _Result], *arguments: Any) -> _Result:
        pool = self._pool = self._pool or process_pool(self._size)
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenProcessPool:
            if pool is self._pool:
                self.close()
            raise HttpError(503, Text("busy")) from None

    def close(self) -> None:
        if self._pool is not None:
            stop_now(self._pool)
            self._pool = None
