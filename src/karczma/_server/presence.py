"""Keeping track of who is connected to which table, across the server's processes."""

from time import time

from karczma._hosting.entry import Entry
from karczma._server.storage.uptime import Uptime
from karczma._server.storage.visits import Visits
from karczma._table.presence import Presence


class PresenceTracker:
    def __init__(self, visits: Visits, uptime: Uptime, away_seconds: int) -> None:
        self._visits = visits
        self._uptime = uptime
        self._started = time()
        self._unwritten: set[tuple[Entry, int]] = set()
        self._away_seconds = away_seconds

    def at(self, entry: Entry) -> Presence:
        """Return who is connected to the table, as this process last read it."""
        return Presence(entry.last_seen, self._away_seconds, self._started, self._uptime.downtime)

    async def record(self, entry: Entry, member: int | None) -> None:
        """Store that one of the member's sockets has opened or closed."""
        if member is not None and entry.table is not None:  # any table may yet be opened to friends
            await self._write(entry, member)
        await self.refresh(entry)

    async def record_visibility(self, entry: Entry, member: int) -> None:
        """Store that the member's page was hidden or shown, if other processes share the database."""
        if self._visits.are_shared:
            await self._write(entry, member)

    async def refresh(self, entry: Entry) -> None:
        """Read who is connected, and wake the table's sockets if that has changed."""
        async with entry.presence_read_lock:
            seen = await self._visits.last_seen(entry.id)
            # Our own sockets count at once, even while the database cannot be written.
            seen |= {member: None for member, sockets in entry.members.items() if sockets}
            if seen != entry.last_seen:
                entry.last_seen = seen
                entry.wake()

    async def heartbeat(self, has_sockets: bool) -> None:
        """Repeat the writes that failed, and store that this process's sockets are still open."""
        for entry, member in list(self._unwritten):
            self._unwritten.discard((entry, member))
            await self.record(entry, member)
        if has_sockets:
            await self._visits.heartbeat()

    async def _write(self, entry: Entry, member: int) -> None:
        async with entry.presence_write_lock:
            connected, looking = entry.members[member] > 0, entry.looking[member] > 0
            try:
                await self._visits.record(entry.id, member, connected, looking)
            except BaseException:
                self._unwritten.add((entry, member))
                raise

    async def check_other_processes(self, entries: list[Entry], is_listening: bool) -> None:
        """Read again who is connected through other processes, since one that dies sends no word."""
        for entry in entries:
            if entry.watchers and entry.table is not None:
                expected = [member for member, left in entry.last_seen.items() if left is None]
                if not is_listening:
                    expected = list(range(len(entry.table.seating.tokens)))
                if not all(entry.members[member] for member in expected):
                    await self.refresh(entry)
