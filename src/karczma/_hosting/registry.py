"""The tables in memory: loading them, and changing them one request at a time."""

import asyncio
import re
import secrets
from collections.abc import Callable
from contextlib import nullcontext
from time import monotonic
from typing import Any, TypeVar

from karczma._errors import Problem
from karczma._hosting import rows, set_limit
from karczma._hosting.entry import Entry
from karczma._hosting.failures import Damaged, HttpError
from karczma._hosting.interfaces import Requester, Row, Storage, Threads
from karczma._hosting.tasks import log
from karczma._table import settling
from karczma._table.protocol.lobby import ID_PATTERN
from karczma._table.table import Table
from karczma._texts import Text

_Result = TypeVar("_Result")
_ID_BYTES = 10
_LONG_GAME = 2000  # moves; an undo replays them all, and a change writes them all


def new_id() -> str:
    return secrets.token_hex(_ID_BYTES)


class Registry:
    def __init__(
        self, store: Storage, threads: Threads, most_sets: int, uptime: Callable[[], float]
    ) -> None:
        self.entries: dict[str, Entry] = {}
        self.unreadable: set[str] = set()  # the games whose last load failed
        self.on_change: list[Callable[[Entry], None]] = []
        # Called after this process has stored a change, with the table as it was before.
        self.on_stored: list[Callable[[Entry, Table], None]] = []
        self._store = store
        self._threads = threads
        self._most_sets = most_sets
        self._uptime = uptime
        self._adding_a_set = asyncio.Lock()  # so that two new sets cannot take the same room

    def entry(self, id_: str) -> Entry:
        if not re.fullmatch(ID_PATTERN, id_):
            raise HttpError(404, Text("no_game"))
        entry = self.entries.get(id_) or self.entries.setdefault(id_, Entry(id_))
        entry.used = monotonic()
        return entry

    async def create(self, table: Table, client: str) -> str:
        """Store a new table and return its id. `client` is the hash of its creator's address."""
        id_ = new_id()
        settling.run_clock(table, self._uptime())
        settling.note_downtime(table, self._uptime())
        deal, game = await self._threads(Requester(client, ""), rows.new_columns, table, client)
        async with self._adding_a_set if table.seating.own_rules else nullcontext():
            self._make_room(table, client, is_stored=False)
            await self._store.create(deal, game | {"id": id_})
            entry = self.entry(id_)
            entry.client = client
            self._install(entry, table)
        return id_

    async def latest(self, id_: str) -> Table:
        """Return the table as it is stored now."""
        entry = self.entry(id_)
        await self.refresh(entry)
        return entry.current()

    async def refresh(self, entry: Entry) -> None:
        """Load the table again if the database has another revision of it."""
        # A change may be waiting for the database, and a read need not wait with it.
        if entry.lock.locked() and await self._is_current(entry):
            return
        async with entry.lock:
            await self._load(entry)

    async def change(self, id_: str, edit: Callable[[Table], _Result]) -> tuple[Table, _Result]:
        """Apply `edit` to a copy of the table and store it, and return the copy and the edit's result.

        If another process stored a change first, the edit is repeated on that one.
        """
        entry = self.entry(id_)
        async with entry.lock:
            while True:
                try:
                    before = entry.current()
                    table, result, columns = await self.run_for_table(
                        entry, _edited, before, edit, self._uptime()
                    )
                except Problem:
                    if await self._load(entry):
                        continue
                    raise
                if await self._save(entry, before, table, columns):
                    self._install(entry, table)
                    for listener in self.on_stored:
                        listener(entry, before)
                    return table, result
                await self._load(entry)

    async def settle(self, id_: str) -> None:
        """Store what follows by itself at a table, such as a clock's running out."""
        await self.change(id_, lambda _: None)

    async def run_for_table(
        self, entry: Entry, work: Callable[..., _Result], *arguments: Any
    ) -> _Result:
        """Run the work directly, or on a thread if the table may be large enough to hold others up."""
        table = entry.table
        if table is None or _is_small(table):
            return work(*arguments)
        return await self._threads(entry.requester, work, *arguments)

    async def delete(self, id_: str, revision: int) -> bool:
        """Delete the table if it still has that revision, and say whether it had."""
        deleted = await self._store.delete(id_, revision)
        await self.refresh(self.entry(id_))
        return deleted

    def evict(self, idle_seconds: float) -> None:
        """Drop from memory the tables that nobody has used for that long."""
        idle = monotonic() - idle_seconds
        self.entries = {
            id_: entry
            for id_, entry in self.entries.items()
            if entry.busy or (entry.table is not None and entry.used > idle)
        }

    async def _save(
        self, entry: Entry, before: Table, table: Table, columns: dict[str, Any]
    ) -> bool:
        """Store the change, with any new deal, unless another process has stored one first."""
        if not (deal := rows.changed_deal_columns(table, before)):
            return await self._store.save(entry.id, before.revision, columns)
        async with self._adding_a_set if table.seating.own_rules else nullcontext():
            self._make_room(table, entry.client, is_stored=False)
            return await self._store.save_with_deal(entry.id, before.revision, columns, deal)

    async def _is_current(self, entry: Entry) -> bool:
        table = entry.table
        return table is not None and await self._store.revision(entry.id) == table.revision

    async def _load(self, entry: Entry) -> bool:
        """Read the table from storage if it has changed there, and say whether it had."""
        before = entry.table
        if await self._is_current(entry):
            return False
        row = await self._store.load(entry.id)
        self._install(entry, None if row is None else await self._read(entry, row))
        self.unreadable.discard(entry.id)
        return entry.table is not before

    async def _read(self, entry: Entry, row: Row) -> Table:
        entry.client = row.get("client") or ""
        try:
            table = await self._threads(entry.requester, rows.table_of, row, entry.table)
        except Exception as error:
            if entry.id not in self.unreadable:
                self.unreadable.add(entry.id)
                # A library's message might quote the row.
                cause = error if isinstance(error, Problem) else type(error).__name__
                log.warning("Game %s cannot be read: %s", entry.id, cause)
            raise error if isinstance(error, HttpError) else Damaged() from None
        if entry.table is None:
            self._make_room(table, entry.client, is_stored=True)
        return table

    def _make_room(self, table: Table, client: str, is_stored: bool) -> None:
        if table.seating.own_rules:
            entries = self.entries.values()
            for idle in set_limit.tables_to_evict(
                entries, table, client, self._most_sets, is_stored
            ):
                del self.entries[idle.id]

    def _install(self, entry: Entry, table: Table | None) -> None:
        """Make that table the current one, or None if it was deleted, and tell the listeners."""
        entry.table = table
        entry.wake()
        if table is None:
            for job in entry.jobs:
                job.cancel()
        for listener in self.on_change:
            listener(entry)


def _is_small(table: Table) -> bool:
    """Say whether the table is known to be small. A visitor's own set or file may be of any size."""
    seating = table.seating
    if table.has_open_seat:  # its host may ask for other house rules, and so for a new set
        return False
    return table.length <= _LONG_GAME and not seating.own_rules and not seating.known_deal


def _edited(
    before: Table, edit: Callable[[Table], _Result], now: float
) -> tuple[Table, _Result, dict[str, Any]]:
    table = before.successor()
    result = edit(table)
    settling.settle(table, before, now)
    return table, result, rows.game_columns(table, before)
