"""Work that takes a while and gives everyone the same answer, such as an analysis, is done once."""

import asyncio
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from karczma._hosting.needs import Workers

_KEPT = 64
_Result = TypeVar("_Result")


class SharedWork:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._begun: dict[Hashable, asyncio.Task[Any]] = {}  # the longest unused first

    async def run(self, about: Hashable, work: Callable[..., _Result], *arguments: Any) -> _Result:
        """`about` stands for the arguments."""
        key = (work, about)
        task = self._begun.pop(key, None)
        task = self._begun[key] = task or asyncio.create_task(self._workers.run(work, *arguments))
        if len(self._begun) > _KEPT:
            del self._begun[next(iter(self._begun))]
        try:
            result: _Result = await asyncio.shield(task)
        except Exception:
            self._begun.pop(key, None)
            raise
        return result
