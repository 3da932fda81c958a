"""Analyses people's decisions during play, in spare time, so that the review is ready at the end."""

import asyncio
from collections.abc import Callable
from time import time

from karczma._hosting.entry import Entry
from karczma._hosting.failures import HttpError
from karczma._hosting.interfaces import Requester, Workers
from karczma._hosting.tasks import Tasks, log
from karczma._table import partial_analysis
from karczma._table.table import Table, this_turn

PAUSE_SECONDS = 1.5  # after a move; a script moves again sooner
_POLL_SECONDS = 0.25
_LONGEST_WAIT_SECONDS = 10  # for a running job, which on the site a puzzle may have postponed
_MOST_MOVES = 2000
_MOST_CHARACTERS = 16_000_000  # of all partial analyses together
# All this work counts as one client's, so it takes nothing from a player's share of the pool.
_REQUESTER = Requester("background", "")


def _is_wanted(table: Table | None) -> bool:
    """Say whether the game is running, and somebody plays it at the page, which has the review."""
    if table is None or table.to_move is None or table.length > _MOST_MOVES:
        return False
    return any(occupant.uses_page and not occupant.bot for occupant in table.seating.occupants)


def _has_paused(entry: Entry) -> bool:
    return not entry.driven and time() - entry.current().moved >= PAUSE_SECONDS


class BackgroundAnalysis:
    """Runs one job at a time for the whole host. Its results leave only through `result`."""

    def __init__(self, workers: Workers, tasks: Tasks, is_busy: Callable[[], bool]) -> None:
        self._workers = workers
        self._tasks = tasks
        self._is_busy = is_busy
        self._waiting: dict[str, Entry] = {}  # the next to be served first
        # These outlast a table's time in memory, for games over days. The oldest is first.
        self._results: dict[str, str] = {}
        self._running: dict[str, asyncio.Task[None]] = {}  # by game; there is at most one
        self._is_serving = False

    def on_change(self, entry: Entry) -> None:
        """Queue a table that has changed, or give up one that has ended or was deleted."""
        if entry.table is None:
            self._results.pop(entry.id, None)
        if entry.analysis_failed or not _is_wanted(entry.table):
            self._waiting.pop(entry.id, None)
            return
        self._waiting[entry.id] = entry
        if not self._is_serving:
            self._is_serving = True
            self._tasks.start(self._serve())

    async def result(self, game: str) -> str:
        """Return the game's partial analysis, with the part that is being computed just now."""
        if game in self._running:
            await asyncio.wait([self._running[game]], timeout=_LONGEST_WAIT_SECONDS)
        return self._results.get(game, partial_analysis.EMPTY)

    def forget(self, game: str) -> None:
        self._results.pop(game, None)

    async def _serve(self) -> None:
        try:
            while self._waiting:
                if entry := self._next():
                    await self._run(entry)
                else:
                    await asyncio.sleep(_POLL_SECONDS)
        finally:
            self._is_serving = False

    def _next(self) -> Entry | None:
        """Return the first table that has paused, unless the host is busy. Unwatched ones drop out."""
        paused = [entry for entry in self._waiting.values() if _has_paused(entry)]
        for entry in paused:
            if not entry.watchers:
                del self._waiting[entry.id]
        return None if self._is_busy() else next((each for each in paused if each.watchers), None)

    async def _run(self, entry: Entry) -> None:
        """Run one job for the table, and send its client's tables to the back of the queue."""
        del self._waiting[entry.id]
        job = self._running[entry.id] = self._tasks.start(self._extend(entry, entry.current()))
        entry.jobs.add(job)
        await asyncio.wait([job])
        entry.jobs.discard(job)
        del self._running[entry.id]
        for other in [each for each in self._waiting.values() if each.client == entry.client]:
            self._waiting[other.id] = self._waiting.pop(other.id)

    async def _extend(self, entry: Entry, table: Table) -> None:
        """Have a worker add one part, unless the table has only gone on within a turn."""
        completed = table.game.history()[: table.length - len(this_turn(table.undoable))]
        if completed == entry.analysed_moves:
            return
        earlier = self._results.get(entry.id, partial_analysis.EMPTY)
        arguments = earlier, table.game, table.seating.seats_of_people
        try:
            result, is_incomplete = await self._workers.run(
                _REQUESTER, partial_analysis.extended, *arguments
            )
        except Exception as error:
            entry.analysis_failed = True  # it would only fail again; the review will say why
            if not isinstance(error, HttpError):
                log.exception("Game %s could not be analysed during play", entry.id)
        else:
            self._keep(entry.id, result)
            entry.analysed_moves = None if is_incomplete else completed
        self.on_change(entry)

    def _keep(self, game: str, result: str) -> None:
        self.forget(game)
        self._results[game] = result
        while sum(map(len, self._results.values())) > _MOST_CHARACTERS:
            self.forget(next(iter(self._results)))
