"""Making the moves that are due at a table: its bots', and its standing orders'."""

import asyncio
from contextlib import suppress

from karczma._hosting.failures import HttpError
from karczma._hosting.needs import Workers
from karczma._hosting.registry import Entry, Registry
from karczma._hosting.tasks import Tasks, log
from karczma._table import autoplay
from karczma._table.refusals import Conflict
from karczma._table.table import Table
from karczma.bots._turns import moves_for

_REST_SECONDS = 60  # after a failure, which would only come again


class Driver:
    def __init__(self, registry: Registry, workers: Workers, tasks: Tasks) -> None:
        self._registry = registry
        self._workers = workers
        self._tasks = tasks
        registry.on_change.append(self._drive)

    async def resume(self, id_: str) -> None:
        """Take up a table that another process, or a failure, has left waiting."""
        await self._registry.fresh(id_)
        self._drive(self._registry.entry(id_))

    def _drive(self, entry: Entry) -> None:
        if not entry.driven and entry.table is not None and autoplay.is_due(entry.table):
            entry.driven = True
            self._tasks.start(self._play_on(entry))

    async def _play_on(self, entry: Entry) -> None:
        try:
            while entry.table is not None and autoplay.is_due(entry.table):
                await self._play_once(entry.id, entry.table)
        except HttpError:
            raise
        except Exception:
            log.exception("A move that was due could not be made")
            await asyncio.sleep(_REST_SECONDS)
        finally:
            entry.driven = False

    async def _play_once(self, id_: str, seen: Table) -> None:
        due = autoplay.due(seen)
        if isinstance(due, autoplay.BotTask):
            seed = autoplay.bot_seed(int(id_, 16), seen)
            moves = await self._workers.run(moves_for, due.level, seed, due.view)
        else:
            moves = due
        with suppress(Conflict):  # the table has changed meanwhile
            await self._registry.change(id_, lambda table: autoplay.carry_out(table, seen, moves))
