"""Requests and routes without a web framework, so that a browser's worker can answer them too."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping
from functools import cache
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel
from pydantic_core import from_json

from karczma._checking import validate
from karczma._hosting.failures import HttpError
from karczma._hosting.host import Host
from karczma._hosting.interfaces import Requester
from karczma._table.protocol.keys import KEY_PATTERN
from karczma._table.refusals import UnknownToken
from karczma._table.table import Table
from karczma._table.tokens import digest
from karczma._texts import Text

_Body = TypeVar("_Body", bound=BaseModel)
_Result = TypeVar("_Result")
_MOST_DIGITS = 18


def parse(model: type[_Body], content: bytes | str) -> _Body:
    try:
        data = from_json(content, allow_inf_nan=False)
    except ValueError:
        raise HttpError(422, Text("bad_body")) from None
    return validate(model, data)


class Request(NamedTuple):
    host: Host
    parts: Mapping[str, str]  # the values of the path's `{name}` parts
    query: Mapping[str, str]
    token: str | None
    content: bytes
    client: str
    until_disconnected: Callable[[], Awaitable[object]]
    through_tunnel: bool = False
    offered_key: str = ""  # the header that holds the player's key, unchecked

    @property
    def id(self) -> str:
        return self.parts["id"]

    @property
    def key(self) -> str:
        """The player's key. Reading it raises if the request has none."""
        if not re.fullmatch(KEY_PATTERN, self.offered_key):
            raise UnknownToken(Text("no_key"))
        return self.offered_key

    @property
    def requester(self) -> Requester:
        return Requester(digest(self.client), self.parts.get("id", ""))

    def body(self, model: type[_Body]) -> _Body:
        return parse(model, self.content)

    def number(self, part: str, otherwise: int = 0) -> int:
        """Return a whole number from the path or the query."""
        text = self.parts.get(part) or self.query.get(part, str(otherwise))
        if not (text.isascii() and text.isdecimal()) or len(text) > _MOST_DIGITS:
            raise HttpError(422, Text("at", where=part, problem=Text("not_a_count")))
        return int(text)

    async def table_and_member(self) -> tuple[Table, int | None]:
        """Return the latest table and the member who is asking, or None for a spectator."""
        table = await self.host.registry.latest(self.id)
        return table, table.seating.member(self.token)

    async def in_thread(self, work: Callable[..., _Result], *arguments: Any) -> _Result:
        return await self.cancellable(self.host.pools.threads(self.requester, work, *arguments))

    async def run_for_table(self, work: Callable[..., _Result], *arguments: Any) -> _Result:
        registry = self.host.registry
        return await registry.run_for_table(registry.entry(self.id), work, *arguments)

    async def in_worker(self, work: Callable[..., _Result], *arguments: Any) -> _Result:
        return await self.cancellable(self.host.pools.bots.run(self.requester, work, *arguments))

    async def cancellable(self, work: Awaitable[_Result]) -> _Result:
        """Await the work, and cancel it if the client disconnects or the game is deleted."""
        entry = self.host.registry.entries.get(self.requester.game)
        jobs = entry.jobs if entry else set()
        job, gone = asyncio.ensure_future(work), asyncio.ensure_future(self.until_disconnected())
        jobs.add(job)
        try:
            await asyncio.wait([job, gone], return_when=asyncio.FIRST_COMPLETED)
        finally:
            jobs.discard(job)
            gone.cancel()
            was_running = job.cancel()
        if was_running:
            raise HttpError(408, Text("request_cancelled"))
        if job.cancelled():
            raise HttpError(404, Text("no_game"))
        return job.result()


# It returns data, or bytes that are JSON already.
Handler = Callable[[Request], Awaitable[object]]


class Route(NamedTuple):
    method: str
    path: str
    status: int
    handle: Handler


@cache
def pattern_of(path: str) -> re.Pattern[str]:
    """Return a regular expression for the path, with a named group for each `{name}`."""
    return re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", path))


class Router:
    def __init__(self, prefix: str) -> None:
        self.routes: list[Route] = []
        self._prefix = prefix

    def on(self, method: str, path: str, status: int = 200) -> Callable[[Handler], None]:
        return lambda handle: self.routes.append(Route(method, self._prefix + path, status, handle))
