"""Work in the background. It never raises: what it leaves undone, the sweep finds again."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from karczma._server.replies import HttpError

log = logging.getLogger("karczma")


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        async def quietly() -> None:
            try:
                await work
            except HttpError:  # the game is gone, or the database's failure is logged already
                pass
            except Exception:
                log.exception("Background work failed")

        task = asyncio.create_task(quietly())
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        task.add_done_callback(lambda _: work.close())  # it may be cancelled before it began
        return task

    async def close(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
