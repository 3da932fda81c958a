"""The worker that keeps a browser's tables: it answers the page's requests as a server would."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import parse_qsl, unquote

from pydantic_core import to_json

from karczma._errors import Problem
from karczma._hosting.entry import Entry
from karczma._hosting.failures import HttpError, failure_of, status_of
from karczma._hosting.host import Host, HostOptions, Pools
from karczma._hosting.interfaces import Requester
from karczma._hosting.routes import ROUTES
from karczma._hosting.routing import Request, Route, pattern_of
from karczma._local.browser import Browser, BrowserStorage, BrowserWorkers
from karczma._table.presence import Presence
from karczma._table.seating import HOST
from karczma._texts import DEFAULT_LANGUAGE, Text

_Result = TypeVar("_Result")
_IDLE_SECONDS = 120
_GONE = 404


def _route_to(method: str, path: str) -> tuple[Route, dict[str, str]]:
    for route in ROUTES:
        if route.method == method and (found := pattern_of(route.path).fullmatch(unquote(path))):
            return route, found.groupdict()
    raise HttpError(_GONE, Text("no_route"))


def _text(content: object) -> str:
    return (content if isinstance(content, bytes) else to_json(content)).decode()


async def _run_directly(
    requester: Requester, work: Callable[..., _Result], *arguments: Any
) -> _Result:
    """Run the work at once: in a browser, there are no other clients to hold up."""
    return work(*arguments)


class LocalHost(Host):
    def __init__(self, browser: Browser) -> None:
        self._workers = [BrowserWorkers(browser, pool) for pool in ("bots", "slow", "cached")]
        bots, slow, cached = self._workers
        pools = Pools(
            bots=bots,
            bots_alone=bots,
            analyses=slow,
            replays=cached,
            puzzles=cached,
            threads=_run_directly,
        )
        super().__init__(BrowserStorage(browser), pools, HostOptions())
        self._browser = browser
        self._watches: dict[int, asyncio.Task[None]] = {}

    def encode(self, content: object) -> bytes:
        return to_json(content)

    def uptime(self) -> float:
        """Return no time, since only an online table has a clock."""
        return 0

    def is_busy(self) -> bool:
        return any(workers.running for workers in self._workers)

    def on_background_refusal(self, refusal: HttpError) -> None:
        if refusal.status != _GONE:
            self._browser.complain(_text(refusal.text.to_data()))

    def presence_at(self, entry: Entry) -> Presence:
        return Presence({HOST: None}, self.options.away_seconds)

    async def refresh_presence(self, entry: Entry) -> None:
        """Do nothing, since only the host is ever connected."""

    def on_rematch(self, old_id: str, new_id: str, member: int) -> None:
        """Do nothing, since there is nobody else to notify."""

    async def answer(self, method: str, address: str, token: str, content: Any) -> str:
        """Answer a request with its status, a space, and JSON.

        `content` is a JavaScript buffer, and an empty `token` stands for none.
        """
        self.registry.evict(_IDLE_SECONDS)
        try:
            path, _, rest = address.partition("?")
            route, parts = _route_to(method, path)
            query = dict(parse_qsl(rest))
            request = Request(
                self, parts, query, token or None, content.to_bytes(), "", asyncio.Future
            )
            return f"{route.status} {_text(await route.handle(request))}"
        except Problem as error:
            return f"{status_of(error)} {_text(failure_of(error, DEFAULT_LANGUAGE))}"

    def watch(self, watch: int, id_: str, token: str) -> None:
        """Send the table to the watcher of that number, now and whenever it changes."""
        attending = self._send_updates(watch, self.registry.entry(id_), token or None)
        self._watches[watch] = self.tasks.start(attending)

    def unwatch(self, watch: int) -> None:
        if task := self._watches.pop(watch, None):
            task.cancel()

    async def _send_updates(self, watch: int, entry: Entry, token: str | None) -> None:
        changed = asyncio.Event()
        entry.watchers.add(changed)
        try:
            await self.driver.resume(entry.id)
            while (table := entry.table) is not None:
                changed.clear()
                update = await self.update(entry, table, table.seating.member(token))
                self._browser.updated(watch, _text(update))
                await changed.wait()
        finally:
            entry.watchers.discard(changed)
            self._browser.updated(watch, "")

    def look_again(self) -> None:
        """Reload the watched tables, which another tab may have changed, and play their due moves."""
        for entry in self.registry.entries.values():
            if entry.watchers:
                self.tasks.start(self.driver.resume(entry.id))
