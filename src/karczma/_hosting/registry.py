"""The tables in memory: loading them, and changing them one request at a time."""

import asyncio
import re
import secrets
from collections import Counter
from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from karczma._errors import Problem
from karczma._hosting import rows
from karczma._hosting.failures import HttpError
from karczma._hosting.needs import Storage
from karczma._table.presence import LastSeen
from karczma._table.protocol.lobby import ID_PATTERN
from karczma._table.table import Table
from karczma._texts import Text

_Result = TypeVar("_Result")
_ID_BYTES = 10


def new_id() -> str:
    return secrets.token_hex(_ID_BYTES)


class Entry:
    """One table in memory, and the sockets that watch it."""

    def __init__(self, id_: str) -> None:
        self.id = id_
        self.table: Table | None = None
        self.lock = asyncio.Lock()
        self.watchers: set[asyncio.Event] = set()
        self.members: Counter[int] = Counter()  # their sockets, in this process
        self.last_seen: LastSeen = {}
        self.used = monotonic()
        self.driven = False

    def wake(self) -> None:
        for watcher in self.watchers:
            watcher.set()

    def current(self) -> Table:
        if self.table is None:
            raise HttpError(404, Text("no_game"))
        return self.table

    @property
    def busy(self) -> bool:
        return bool(self.watchers) or self.driven or self.lock.locked()


class Registry:
    def __init__(self, store: Storage) -> None:
        self.entries: dict[str, Entry] = {}
        self.on_change: list[Callable[[Entry], None]] = []
        self._store = store

    def entry(self, id_: str) -> Entry:
        if not re.fullmatch(ID_PATTERN, id_):
            raise HttpError(404, Text("no_game"))
        entry = self.entries.get(id_) or self.entries.setdefault(id_, Entry(id_))
        entry.used = monotonic()
        return entry

    async def create(self, table: Table, client: str) -> str:
        """Returns the new table's id."""
        id_ = new_id()
        game = rows.game_columns(table) | {"id": id_}
        await self._store.create(rows.deal_columns(table, client), game)
        self._install(self.entry(id_), table)
        return id_

    async def fresh(self, id_: str) -> Table:
        """As it is stored now."""
        entry = self.entry(id_)
        await self.refresh(entry)
        return entry.current()

    async def refresh(self, entry: Entry) -> None:
        async with entry.lock:
            await self._load(entry)

    async def change(self, id_: str, edit: Callable[[Table], _Result]) -> tuple[Table, _Result]:
        """Edit a successor and store it. If another process was there first, edit what it stored."""
        entry = self.entry(id_)
        async with entry.lock:
            while True:
                try:
                    before = entry.current()
                    table = before.successor()
                    result = edit(table)
                except Problem:
                    if await self._load(entry):
                        continue
                    raise
                if await self._store.save(id_, before.revision, rows.game_columns(table, before)):
                    self._install(entry, table)
                    return table, result
                await self._load(entry)

    async def delete(self, id_: str, table: Table) -> bool:
        """False if the table is no longer as given."""
        deleted = await self._store.delete(id_, table.revision)
        await self.refresh(self.entry(id_))
        return deleted

    def evict(self, idle_seconds: float) -> None:
        idle = monotonic() - idle_seconds
        self.entries = {
            id_: entry
            for id_, entry in self.entries.items()
            if entry.busy or (entry.table is not None and entry.used > idle)
        }

    async def _load(self, entry: Entry) -> bool:
        """True if there was anything new."""
        before = entry.table
        if before is not None and await self._store.revision(entry.id) == before.revision:
            return False
        row = await self._store.load(entry.id)
        self._install(entry, None if row is None else rows.table_of(row, before))
        return entry.table is not before

    def _install(self, entry: Entry, table: Table | None) -> None:
        entry.table = table
        entry.wake()
        for listener in self.on_change:
            listener(entry)
