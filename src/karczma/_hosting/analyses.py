"""A finished game's analysis: made once, followed while it is made, and kept with the game."""

from contextlib import suppress
from functools import partial

from pydantic_core import to_json

from karczma._hosting.failures import HttpError
from karczma._hosting.needs import Asker, Storage, Workers
from karczma._hosting.shared_work import SharedWork
from karczma._table import coaching
from karczma._table.table import Table


class Analyses:
    def __init__(self, storage: Storage, workers: Workers) -> None:
        self._storage = storage
        self._workers = workers
        self._shared = SharedWork()
        self._done: dict[str, float] = {}

    async def of(self, asker: Asker, table: Table) -> bytes:
        """As JSON."""
        seats = coaching.seats_to_analyse(table)
        return await self._shared.result(asker.game, partial(self._find, asker, table, seats))

    def done(self, game: str) -> float:
        """How much, of one that is being made here."""
        return self._done.get(game, 0)

    async def _find(self, asker: Asker, table: Table, seats: list[int] | None) -> bytes:
        game, edition = asker.game, coaching.ANALYSIS_EDITION
        if (kept := await self._storage.analysis(game, edition)) is not None:
            return kept.encode()
        report = partial(self._done.__setitem__, game)
        try:
            made = await self._workers.run(
                asker, coaching.analysis, table.game, seats, report=report
            )
            content = to_json(made)
            with suppress(HttpError):  # it can be shown although it cannot be kept
                await self._storage.keep_analysis(game, edition, content.decode())
        finally:
            self._done.pop(game, None)
        return content
