"""One table in memory, with its locks, its sockets and its running jobs."""

import asyncio
from collections import Counter
from time import monotonic
from typing import Any

from karczma._engine.moves import Move
from karczma._hosting.failures import HttpError
from karczma._hosting.interfaces import Requester
from karczma._hosting.updates import Updates
from karczma._table.presence import LastSeen
from karczma._table.table import Table
from karczma._texts import Text


class Entry:
    def __init__(self, id_: str) -> None:
        self.id = id_
        self.table: Table | None = None
        self.client = ""  # the hash of its creator's address
        self.lock = asyncio.Lock()
        self.presence_read_lock = asyncio.Lock()
        self.presence_write_lock = asyncio.Lock()
        self.watchers: set[asyncio.Event] = set()
        self.members: Counter[int] = Counter()  # each member's sockets in this process
        self.looking: Counter[int] = Counter()  # those of them that are on screen
        self.last_seen: LastSeen = {}
        self.updates: Updates | None = None
        self.jobs: set[asyncio.Future[Any]] = set()  # cancelled if the game is deleted
        self.used = monotonic()
        self.driven = False
        self.analysed_moves: tuple[Move, ...] | None = None  # all their decisions are analysed
        self.analysis_failed = False

    def wake(self) -> None:
        """Tell every socket that the table or its presence has changed."""
        for watcher in self.watchers:
            watcher.set()

    def current(self) -> Table:
        if self.table is None:
            raise HttpError(404, Text("no_game"))
        return self.table

    @property
    def requester(self) -> Requester:
        """The requester of jobs that the table starts by itself, such as a bot's turn."""
        return Requester(self.client, self.id)

    @property
    def is_followed(self) -> bool:
        """Whether a socket, a job or the driver needs to hear of a change at once."""
        return bool(self.watchers or self.jobs) or self.driven

    @property
    def busy(self) -> bool:
        locks = (self.lock, self.presence_read_lock, self.presence_write_lock)
        return self.is_followed or any(lock.locked() for lock in locks)
