"""Keeping track of who is connected to which table, across the server's processes."""

from collections import Counter

from karczma._hosting.registry import Entry
from karczma._server.storage.store import Store
from karczma._table.presence import Presence


class PresenceTracker:
    def __init__(self, store: Store, away_seconds: int) -> None:
        self.sockets: Counter[str] = Counter()  # by client
        self._store = store
        self._away_seconds = away_seconds

    def at(self, entry: Entry) -> Presence:
        """As this process last heard."""
        return Presence(entry.last_seen, self._away_seconds)

    async def note(self, entry: Entry, member: int | None) -> None:
        """A socket has opened or closed."""
        if member is not None and entry.table is not None:  # any table may yet be opened to friends
            async with entry.lock:
                await self._store.note_presence(entry.id, member, entry.members[member] > 0)
        await self.refresh(entry)

    async def refresh(self, entry: Entry) -> None:
        async with entry.lock:
            seen = await self._store.last_seen(entry.id)
            if seen != entry.last_seen:
                entry.last_seen = seen
                entry.wake()

    async def heartbeat(self, entries: list[Entry]) -> None:
        """Vouch for our own sockets, and check on the others': a process that died says no goodbye."""
        if not self.sockets:
            return
        await self._store.heartbeat()
        for entry in entries if self._store.shared else ():
            connected = (member for member, left in entry.last_seen.items() if left is None)
            if entry.watchers and not all(entry.members[member] for member in connected):
                await self.refresh(entry)
