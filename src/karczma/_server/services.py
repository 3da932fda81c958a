"""The parts of one server process, wired together."""

from karczma._processes import cores
from karczma._server.driver import Driver
from karczma._server.presence import PresenceTracker
from karczma._server.registry import Registry
from karczma._server.settings import Settings
from karczma._server.shared_work import SharedWork
from karczma._server.storage.notifications import Notification
from karczma._server.storage.store import Store
from karczma._server.tasks import Tasks
from karczma._server.workers import WorkerPool

_FEWEST_BOT_WORKERS, _MOST_BOT_WORKERS = 2, 8


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.store = Store(settings.database)
        self.tasks = Tasks()
        self.bots = WorkerPool(min(max(cores(), _FEWEST_BOT_WORKERS), _MOST_BOT_WORKERS))
        self._analysts = WorkerPool(max(cores() // 2, 1))  # their long jobs must not hold up a move
        self._setters = WorkerPool(max(cores() // 2, 1))  # nor these, which wait for no analysis
        self.registry = Registry(self.store, settings.limits.games)
        self.driver = Driver(self.registry, self.bots, self.tasks)
        self.presence = PresenceTracker(self.store, settings.limits.away_seconds)
        self.analyses = SharedWork(self._analysts)
        self.puzzles = SharedWork(self._setters)
        self.days = SharedWork(self._setters)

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

    async def close(self) -> None:
        await self.tasks.close()
        self.bots.close()
        self._analysts.close()
        self._setters.close()
        self.store.close()
