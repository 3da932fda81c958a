"""Requests and routes, with no web framework: a browser's worker answers the same ones."""

from collections.abc import Awaitable, Callable, Mapping
from typing import NamedTuple, TypeVar

from pydantic import BaseModel
from pydantic_core import from_json

from karczma._checking import validate
from karczma._hosting.failures import HttpError
from karczma._hosting.host import Host
from karczma._table.table import Table
from karczma._texts import Text

_Body = TypeVar("_Body", bound=BaseModel)
_MOST_DIGITS = 18


def parse(model: type[_Body], content: bytes | str) -> _Body:
    try:
        data = from_json(content, allow_inf_nan=False)
    except ValueError:
        raise HttpError(422, Text("bad_body")) from None
    return validate(model, data)


class Request(NamedTuple):
    host: Host
    parts: Mapping[str, str]  # of its address: what the route's gaps matched, and the query
    token: str | None
    content: bytes
    client: str

    @property
    def id(self) -> str:
        return self.parts["id"]

    def body(self, model: type[_Body]) -> _Body:
        return parse(model, self.content)

    def number(self, part: str, otherwise: int = 0) -> int:
        text = self.parts.get(part, str(otherwise))
        if not (text.isascii() and text.isdecimal()) or len(text) > _MOST_DIGITS:
            raise HttpError(422, Text("at", where=part, problem=Text("not_a_count")))
        return int(text)

    async def visit(self) -> tuple[Table, int | None]:
        """The table as it is stored now, and which of its members asks; None for a spectator."""
        table = await self.host.registry.fresh(self.id)
        return table, table.seating.member(self.token)


# It returns data, or bytes that are JSON already.
Handler = Callable[[Request], Awaitable[object]]


class Route(NamedTuple):
    method: str
    path: str
    status: int
    handle: Handler


class Router:
    def __init__(self, prefix: str) -> None:
        self.routes: list[Route] = []
        self._prefix = prefix

    def on(self, method: str, path: str, status: int = 200) -> Callable[[Handler], None]:
        return lambda handle: self.routes.append(Route(method, self._prefix + path, status, handle))
