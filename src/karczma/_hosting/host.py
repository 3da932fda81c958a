"""The base class of a server and of a browser's worker: it wires together what keeps tables."""

import asyncio
from abc import ABC, abstractmethod
from typing import NamedTuple

from karczma._hosting.analyses import Analyses
from karczma._hosting.background_analysis import BackgroundAnalysis
from karczma._hosting.driver import Driver
from karczma._hosting.entry import Entry
from karczma._hosting.failures import HttpError
from karczma._hosting.interfaces import Storage, Threads, Workers
from karczma._hosting.registry import Registry
from karczma._hosting.shared_work import SharedWork
from karczma._hosting.tasks import Tasks
from karczma._hosting.updates import Part, Updates, joined
from karczma._table.presence import Presence
from karczma._table.table import Table


class HostOptions(NamedTuple):
    longest_name: int = 40
    away_seconds: int = 300
    most_sets: int = 200


class Pools(NamedTuple):
    """Jobs that can wait have pools of their own, so that they never delay a person's move."""

    bots: Workers  # and hints
    bots_alone: Workers  # at tables where no person plays
    analyses: Workers  # of stored games, during play too
    replays: Workers  # for the analyses of games that come in links
    puzzles: Workers
    threads: Threads


class Host(ABC):
    def __init__(self, storage: Storage, pools: Pools, options: HostOptions) -> None:
        self.storage = storage
        self.options = options
        self.pools = pools
        self.tasks = Tasks(self.on_background_refusal)
        self.registry = Registry(storage, pools.threads, options.most_sets, self.uptime)
        self.driver = Driver(self.registry, pools.bots, pools.bots_alone, self.tasks)
        background = BackgroundAnalysis(pools.analyses, self.tasks, self.is_busy)
        self.registry.on_change.append(background.on_change)
        self.analyses = Analyses(storage, pools.analyses, pools.replays, background)
        self.puzzles = SharedWork()

    @abstractmethod
    def encode(self, content: object) -> bytes:
        """Encode the content as JSON."""

    @abstractmethod
    def uptime(self) -> float:
        """Return the time by which the tables' clocks run, in seconds."""

    @abstractmethod
    def is_busy(self) -> bool:
        """Say whether work that nobody waits for should be put off."""

    @abstractmethod
    def on_background_refusal(self, refusal: HttpError) -> None: ...

    @abstractmethod
    def presence_at(self, entry: Entry) -> Presence:
        """Return who is connected to the table, as this process last knew."""

    @abstractmethod
    async def refresh_presence(self, entry: Entry) -> None: ...

    @abstractmethod
    def on_rematch(self, old_id: str, new_id: str, member: int) -> None:
        """React to a rematch that `member` has just started."""

    def is_owner(self, key: str) -> bool:
        """Say whether the key is that of the server's owner."""
        return False

    async def knows_player(self, key: str) -> bool:
        """Say whether the key is the owner's, or that of a club's member."""
        return False

    async def club_member(self, club: str, key: str) -> int | None:
        """Return the key's number in that club. Only a server has clubs."""
        return None

    async def update(self, entry: Entry, table: Table, member: int | None) -> bytes:
        """Return the page's update as JSON."""
        return joined(await self.update_parts(entry, table, member, for_page=True))

    async def update_parts(
        self, entry: Entry, table: Table, member: int | None, for_page: bool
    ) -> list[Part]:
        """Return the parts of the page's own update, or else of the documented state."""
        presence = self.presence_at(entry)
        if entry.updates is None or not entry.updates.is_current(table, presence):
            entry.updates = Updates(table, presence, self.uptime(), self.encode)
            # Every socket has its update by then, and the caches would only cost memory.
            asyncio.get_running_loop().call_soon(table.clear_caches)
        return await self.registry.run_for_table(entry, entry.updates.parts, member, for_page)
