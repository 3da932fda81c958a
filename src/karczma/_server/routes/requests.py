"""Reading a request: its token, its body, its client."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from fastapi import APIRouter, Response
from pydantic import BaseModel
from pydantic_core import from_json
from starlette.requests import ClientDisconnect, HTTPConnection, Request

from karczma._checking import validate
from karczma._server.replies import HttpError
from karczma._server.services import Services
from karczma._table.table import Table
from karczma._texts import Text

_Body = TypeVar("_Body", bound=BaseModel)
_Endpoint = Callable[[Request], Awaitable[Response]]
_BODY_SECONDS = 20


def busy_post(router: APIRouter, path: str) -> Callable[[_Endpoint], None]:
    """For a route that every move takes: it gets the bare request, and FastAPI resolves no arguments."""
    return lambda endpoint: router.add_route(router.prefix + path, endpoint, methods=["POST"])


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def longest_name(request: Request) -> int:
    return services_of(request).settings.limits.name_length


def client_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def token_of(request: Request) -> str | None:
    if (header := request.headers.get("authorization")) is None:
        return None
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def visit(request: Request, id_: str) -> tuple[Table, int | None]:
    """The table as it is stored now, and which of its members asks; None for a spectator."""
    table = await services_of(request).registry.fresh(id_)
    return table, table.seating.member(token_of(request))


async def content_of(request: Request) -> bytes:
    """The guard has refused a declared size past the limit; this refuses an undeclared one."""
    limit, content = services_of(request).settings.limits.body_kb, bytearray()
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                content += chunk
                if len(content) > limit * 1024:
                    raise HttpError(413, Text("body_too_large", limit=limit))
    except (TimeoutError, ClientDisconnect):
        raise HttpError(408, Text("body_too_slow")) from None
    return bytes(content)


def parse(model: type[_Body], content: bytes | str) -> _Body:
    try:
        data = from_json(content, allow_inf_nan=False)
    except ValueError:
        raise HttpError(422, Text("bad_body")) from None
    return validate(model, data)


async def body_of(request: Request, model: type[_Body]) -> _Body:
    return parse(model, await content_of(request))
