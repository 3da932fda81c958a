"""Has the bots think, and plays their moves."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from karczma._hosting.entry import Entry
from karczma._hosting.failures import HttpError, Overworked
from karczma._hosting.interfaces import Workers
from karczma._hosting.registry import Registry
from karczma._hosting.tasks import Tasks, log
from karczma._table import autoplay
from karczma._table.refusals import Conflict
from karczma._table.table import Table
from karczma.bots._players.turns import QUICKEST, moves_for

_PAUSE_AFTER_FAILURE_SECONDS = 3600  # a bug would only strike again


def _is_outdated(seen: Table, now: Table) -> bool:
    """Say whether a job for `seen` is about another decision by now, or belongs in another pool."""
    return now.version != seen.version or now.seating.people_play != seen.seating.people_play


class Driver:
    def __init__(
        self, registry: Registry, with_people: Workers, alone: Workers, tasks: Tasks
    ) -> None:
        self._registry = registry
        self._with_people = with_people
        self._alone = alone
        self._tasks = tasks
        self._thinking: dict[str, tuple[Table, asyncio.Task[list[str]]]] = {}  # about which table
        registry.on_change.append(self._drive)

    async def resume(self, id_: str) -> None:
        """Load a table and play its due moves, after another process or a failure has left them."""
        await self._registry.latest(id_)
        self._drive(self._registry.entry(id_))

    def _drive(self, entry: Entry) -> None:
        """Cancel thinking that a change has outdated, and start playing if a move is due."""
        if entry.id in self._thinking:
            seen, thinking = self._thinking[entry.id]
            if entry.table is None or _is_outdated(seen, entry.table):
                thinking.cancel()
        if not entry.driven and entry.table is not None and autoplay.is_due(entry.table):
            entry.driven = True
            self._tasks.start(self._play_due_moves(entry))

    async def _play_due_moves(self, entry: Entry) -> None:
        try:
            while (seen := entry.table) is not None and autoplay.is_due(seen):
                try:
                    await self._play_once(entry, seen)
                except Exception as error:
                    if isinstance(error, HttpError) and not isinstance(error, Overworked):
                        raise
                    log.exception("A move that was due in game %s could not be made", entry.id)
                    await self._unless_outdated(
                        entry, seen, asyncio.sleep(_PAUSE_AFTER_FAILURE_SECONDS, [])
                    )
        finally:
            entry.driven = False

    async def _play_once(self, entry: Entry, seen: Table) -> None:
        due, timed_out = autoplay.due(seen), False
        if isinstance(due, autoplay.BotTask):
            try:
                moves = await self._think(entry, seen, due)
            except Overworked:
                log.warning("A bot in game %s thought too long, so %s moves", entry.id, QUICKEST)
                moves = await self._think(entry, seen, due._replace(level=QUICKEST))
                timed_out = True
        else:
            moves = due
        if moves:
            with suppress(Conflict):  # the table has changed meanwhile
                await self._registry.change(
                    entry.id, lambda table: autoplay.carry_out(table, seen, moves, timed_out)
                )

    async def _think(self, entry: Entry, seen: Table, task: autoplay.BotTask) -> list[str]:
        workers = self._with_people if seen.seating.people_play else self._alone
        seed = autoplay.bot_seed(int(entry.id, 16), seen)
        budget = autoplay.expert_budget(seen)
        thinking = workers.run(entry.requester, moves_for, task.level, seed, task.view, budget)
        return await self._unless_outdated(entry, seen, thinking)

    async def _unless_outdated(
        self, entry: Entry, seen: Table, work: Coroutine[Any, Any, list[str]]
    ) -> list[str]:
        """Return the work's moves, or none if the play goes on without them."""
        thinking = asyncio.create_task(work)
        self._thinking[entry.id] = seen, thinking
        self._drive(entry)  # it may have gone on already
        try:
            await asyncio.wait([thinking])
            return [] if thinking.cancelled() else thinking.result()
        finally:
            thinking.cancel()
            del self._thinking[entry.id]
