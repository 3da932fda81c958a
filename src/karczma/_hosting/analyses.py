"""Analyses of finished games. Each is computed once, reports its progress, and is stored."""

from contextlib import suppress
from functools import partial

from pydantic_core import to_json

from karczma._hosting.background_analysis import BackgroundAnalysis
from karczma._hosting.failures import HttpError
from karczma._hosting.interfaces import Requester, Storage, Workers
from karczma._hosting.shared_work import SharedWork
from karczma._table import coaching
from karczma._table.partial_analysis import EMPTY
from karczma._table.table import Table


class Analyses:
    def __init__(
        self,
        storage: Storage,
        for_stored: Workers,
        for_unstored: Workers,
        background: BackgroundAnalysis,
    ) -> None:
        self._storage = storage
        self._for_stored = for_stored
        self._for_unstored = for_unstored
        self._background = background
        self._shared = SharedWork()
        self._done: dict[str, float] = {}

    async def of(self, requester: Requester, table: Table) -> bytes:
        """Return the game's analysis as JSON, from storage or else from a worker."""
        seats = coaching.seats_to_analyse(table)
        return await self._shared.result(
            requester.game, partial(self._find, requester, table, seats)
        )

    async def of_unstored(self, requester: Requester, table: Table) -> bytes:
        """Return the analysis of a game that has no row. It is kept only in memory."""
        seats = coaching.seats_to_analyse(table)
        compute = partial(self._compute, self._for_unstored, requester, table, seats, EMPTY)
        return await self._shared.result(requester.game, compute)

    def done(self, game: str) -> float:
        """Return the progress, from 0 to 1, of an analysis that this process is running."""
        return self._done.get(game, 0)

    async def _find(self, requester: Requester, table: Table, seats: list[int] | None) -> bytes:
        game, edition = requester.game, coaching.ANALYSIS_EDITION
        if (kept := await self._storage.analysis(game, edition)) is not None:
            return kept.encode()
        earlier = await self._background.result(game)
        content = await self._compute(self._for_stored, requester, table, seats, earlier)
        self._background.forget(game)
        with suppress(HttpError):  # it can be shown although it cannot be kept
            await self._storage.save_analysis(game, edition, content.decode())
        return content

    async def _compute(
        self,
        workers: Workers,
        requester: Requester,
        table: Table,
        seats: list[int] | None,
        earlier: str,
    ) -> bytes:
        game = requester.game
        report = partial(self._done.__setitem__, game)
        try:
            made = await workers.run(
                requester, coaching.analysis, table.game, seats, earlier, report=report
            )
        finally:
            self._done.pop(game, None)
        return to_json(made)
