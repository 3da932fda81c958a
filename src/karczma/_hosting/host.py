"""The parts that keep tables, wired together."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from karczma._hosting.driver import Driver
from karczma._hosting.failures import HttpError
from karczma._hosting.needs import Storage, Workers
from karczma._hosting.registry import Entry, Registry
from karczma._hosting.shared_work import SharedWork
from karczma._hosting.tasks import Tasks
from karczma._table import sets, showing
from karczma._table.presence import Presence
from karczma._table.protocol.updates import Layout, Update
from karczma._table.table import Table

_Result = TypeVar("_Result")


class Terms(NamedTuple):
    longest_name: int = 40
    away_seconds: int = 300
    share_url: str | None = None


class Pools(NamedTuple):
    """Long jobs are kept apart, so that they hold up no move."""

    bots: Workers
    analysts: Workers
    setters: Workers  # of puzzles, and of the day's par


class Host(ABC):
    def __init__(self, storage: Storage, pools: Pools, terms: Terms) -> None:
        self.storage = storage
        self.terms = terms
        self.tasks = Tasks(self.refused_in_the_background)
        self.bots = pools.bots
        self.registry = Registry(storage)
        self.driver = Driver(self.registry, pools.bots, self.tasks)
        self.analyses = SharedWork(pools.analysts)
        self.puzzles = SharedWork(pools.setters)
        self.days = SharedWork(pools.setters)

    @abstractmethod
    async def aside(self, work: Callable[..., _Result], *arguments: Any) -> _Result:
        """For work that is too short for a worker, but would make other tables wait."""

    @abstractmethod
    def refused_in_the_background(self, refusal: HttpError) -> None: ...

    @abstractmethod
    def presence_at(self, entry: Entry) -> Presence:
        """As this host last heard."""

    @abstractmethod
    async def refresh_presence(self, entry: Entry) -> None: ...

    def update(self, entry: Entry, table: Table, member: int | None) -> Update:
        return showing.update(table, member, self.presence_at(entry))

    def layout(self, table: Table) -> Layout:
        return sets.layout(table, self.terms.away_seconds, self.terms.share_url)
