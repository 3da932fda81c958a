"""One server process: a host with a database, worker processes and sockets."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from karczma._hosting.failures import HttpError
from karczma._hosting.host import Host, Pools, Terms
from karczma._hosting.registry import Entry
from karczma._processes import cores
from karczma._server.presence import PresenceTracker
from karczma._server.settings import Settings
from karczma._server.storage.notifications import Notification
from karczma._server.storage.store import Store
from karczma._server.workers import WorkerPool
from karczma._table.presence import Presence

_FEWEST_BOT_WORKERS, _MOST_BOT_WORKERS = 2, 8
_Result = TypeVar("_Result")


class Services(Host):
    def __init__(self, settings: Settings) -> None:
        limits, half = settings.limits, max(cores() // 2, 1)
        bots = min(max(cores(), _FEWEST_BOT_WORKERS), _MOST_BOT_WORKERS)
        self.settings = settings
        self.store = Store(settings.database, limits.games)
        self.presence = PresenceTracker(self.store, limits.away_seconds)
        self._pools = WorkerPool(bots), WorkerPool(half), WorkerPool(half)
        terms = Terms(limits.name_length, limits.away_seconds, settings.share_url)
        super().__init__(self.store, Pools(*self._pools), terms)

    async def aside(self, work: Callable[..., _Result], *arguments: Any) -> _Result:
        return await asyncio.to_thread(work, *arguments)

    def refused_in_the_background(self, refusal: HttpError) -> None:
        """The game is gone, or the database's failure is logged already."""

    def presence_at(self, entry: Entry) -> Presence:
        return self.presence.at(entry)

    async def refresh_presence(self, entry: Entry) -> None:
        await self.presence.refresh(entry)

    def notified(self, notification: Notification) -> None:
        """Another process has stored something. A table that nobody watches can wait to be asked for."""
        entries, id_ = self.registry.entries, notification.game
        for entry in list(entries.values()) if id_ is None else [entries.get(id_)]:
            if entry is None or not entry.watchers:
                continue
            if notification.table:
                self.tasks.start(self.registry.refresh(entry))
            if notification.presence:
                self.tasks.start(self.presence.refresh(entry))

    def dismiss_workers(self) -> None:
        for pool in self._pools:
            pool.close()

    async def close(self) -> None:
        await self.tasks.close()
        self.dismiss_workers()
        self.store.close()
