"""The analysis of a finished game takes a while, so everyone at its table shares one."""

import asyncio

from karczma._server.workers import WorkerPool
from karczma._table import coaching
from karczma._table.protocol.coach import Analysis
from karczma._table.table import Table

_KEPT = 32


class Analyses:
    def __init__(self, workers: WorkerPool) -> None:
        self._workers = workers
        self._begun: dict[str, asyncio.Task[Analysis]] = {}  # the oldest first

    async def of(self, id_: str, table: Table) -> Analysis:
        seats = coaching.seats_to_analyse(table)
        if id_ not in self._begun:
            work = self._workers.run(coaching.analysis, table.game, seats)
            self._begun[id_] = asyncio.create_task(work)
            if len(self._begun) > _KEPT:
                del self._begun[next(iter(self._begun))]
        try:
            return await asyncio.shield(self._begun[id_])
        except Exception:
            self._begun.pop(id_, None)
            raise
