"""The host of one server process, with its database, worker processes and sockets."""

import asyncio
from collections import defaultdict

from aiohttp.web import WebSocketResponse

from karczma._hosting.entry import Entry
from karczma._hosting.failures import HttpError
from karczma._hosting.host import Host, HostOptions, Pools
from karczma._hosting.routing import Request
from karczma._hosting.tasks import log
from karczma._processes import cores
from karczma._server import responses
from karczma._server.players.owner import Owner
from karczma._server.presence import PresenceTracker
from karczma._server.push.notifier import Notifier
from karczma._server.settings import Settings
from karczma._server.storage.club_results import ClubResults
from karczma._server.storage.clubs import Clubs
from karczma._server.storage.keyrings import Keyrings
from karczma._server.storage.listener import Change
from karczma._server.storage.queries import Queries
from karczma._server.storage.store import Store
from karczma._server.storage.subscriptions import Subscriptions
from karczma._server.storage.uptime import Uptime
from karczma._server.storage.visits import Visits
from karczma._server.tunnel import Tunnel
from karczma._server.workers.processes import PoolSettings, ProcessPool
from karczma._server.workers.threads import ThreadPool
from karczma._table.presence import Presence
from karczma._table.tokens import digest
from karczma._texts import DEFAULT_LANGUAGE, Text, printable

_FEWEST_CORES, _MOST_CORES = 2, 8  # the pools are sized for this range
_SPARE_PLACES = 2  # for the others, while one client has its whole share of the bots
_LONG_JOB = 15  # times the CPU time of a turn
_BUSY_LOAD = 0.25


def _usable_cores() -> int:
    return min(max(cores(), _FEWEST_CORES), _MOST_CORES)


def _process_pools(think_seconds: int) -> list[ProcessPool]:
    """Return the four process pools: for people's bots, bots alone, analyses and puzzles."""
    whole = _usable_cores()
    half = whole // 2
    for_people = PoolSettings(whole + _SPARE_PLACES, whole, think_seconds, is_urgent=True)
    for_bots_alone = PoolSettings(half, half, think_seconds)
    for_long_jobs = PoolSettings(half + 1, half, think_seconds * _LONG_JOB)
    return list(map(ProcessPool, (for_people, for_bots_alone, for_long_jobs, for_long_jobs)))


def _report(news: Text) -> None:
    log.warning("%s", printable(news.say(DEFAULT_LANGUAGE)))


class Services(Host):
    def __init__(self, settings: Settings) -> None:
        limits = settings.limits
        self.settings = settings
        self.tunnel = Tunnel(settings.own_url, _report)
        self.owner = Owner(settings.owner_file) if settings.owner_file else None
        self.queries = Queries(settings.database)
        self.store = Store(self.queries, limits.games)
        self.keyrings = Keyrings(self.queries)
        self.clubs = Clubs(self.queries)
        self.club_results = ClubResults(self.queries)
        self.clock_time = Uptime(self.queries)
        self._processes = bots, bots_alone, analyses, puzzles = _process_pools(limits.think_seconds)
        self._awaited_pools = bots, analyses, puzzles
        self.load = 0.0  # the share of a core that this process has lately used
        pools = Pools(bots, bots_alone, analyses, analyses, puzzles, ThreadPool())
        options = HostOptions(limits.name_length, limits.away_seconds, limits.sets)
        super().__init__(self.store, pools, options)
        self.sockets: defaultdict[str, set[WebSocketResponse]] = defaultdict(set)  # by client
        visits = Visits(self.queries)
        self.presence = PresenceTracker(visits, self.clock_time, limits.away_seconds)
        self.notifier = Notifier(self, Subscriptions(self.queries), visits, settings)

    def encode(self, content: object) -> bytes:
        return responses.encode(content)

    def uptime(self) -> float:
        return self.clock_time.now()

    def is_busy(self) -> bool:
        """Say whether this process has many requests, or jobs that people wait for use half the cores."""
        awaited = sum(pool.running for pool in self._awaited_pools)
        return self.load > _BUSY_LOAD or awaited >= _usable_cores() // 2

    def on_background_refusal(self, refusal: HttpError) -> None:
        """Ignore it: the game was deleted, or the database's failure has been logged already."""

    def presence_at(self, entry: Entry) -> Presence:
        return self.presence.at(entry)

    async def refresh_presence(self, entry: Entry) -> None:
        await self.presence.refresh(entry)

    def on_rematch(self, old_id: str, new_id: str, member: int) -> None:
        self.tasks.start(self.notifier.follow_to_rematch(old_id, new_id, member))

    def is_owner(self, key: str) -> bool:
        return self.owner is not None and self.owner.has_key(key)

    async def knows_player(self, key: str) -> bool:
        return self.is_owner(key) or bool(await self.clubs.of_player(digest(key)))

    async def club_member(self, club: str, key: str) -> int | None:
        return (await self.clubs.of_player(digest(key))).get(club)

    def on_change_elsewhere(self, change: Change) -> None:
        """Reload what another process has changed, for the tables that are followed here."""
        entries, id_ = self.registry.entries, change.game
        for entry in list(entries.values()) if id_ is None else [entries.get(id_)]:
            if entry is None or not entry.is_followed:
                continue
            if change.table:
                self.tasks.start(self.registry.refresh(entry))
            if change.presence:
                self.tasks.start(self.presence.refresh(entry))

    async def stop_idle_workers(self) -> None:
        for pool in self._processes:
            await pool.stop_if_idle()

    def refuse_jobs(self) -> None:
        for pool in self._processes:
            pool.refuse_jobs()

    async def close(self) -> None:
        self.tunnel.close()
        await self.tasks.close()
        await self.notifier.close()
        self.refuse_jobs()
        await asyncio.gather(*(pool.stop() for pool in self._processes))
        self.queries.close()


def services_of(request: Request) -> Services:
    """Return the host of a request to one of the routes that only a server has."""
    assert isinstance(request.host, Services)
    return request.host
