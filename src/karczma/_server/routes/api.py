"""The routes that other programs are written against. See docs/http.md."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from fastapi import APIRouter, Request, Response

from karczma._checking import Strict
from karczma._records import format as saved
from karczma._server.replies import NO_STORE, reply
from karczma._server.routes.requests import (
    body_of,
    busy_post,
    client_of,
    content_of,
    longest_name,
    parse,
    services_of,
    token_of,
    visit,
)
from karczma._table import commands, opening, seats, showing
from karczma._table.protocol.lobby import HostTicket, Join, Joined, NewGame
from karczma._table.refusals import Forbidden
from karczma._table.seating import digest, invite_of, new_token
from karczma._table.table import Table
from karczma._texts import Text

router = APIRouter(prefix="/api")
_KEYED_TOKEN_LENGTH = 32


class _Versioned(Strict):
    version: int


class _Move(_Versioned):
    move: str


_Body = TypeVar("_Body", bound=_Versioned)


async def open_table(request: Request, make: Callable[[str], Table]) -> Response:
    """`make` is given the host's token. It runs on a thread, since checking a set takes a while."""
    token = new_token()
    table = await asyncio.to_thread(make, token)
    id_ = await services_of(request).registry.create(table, client_of(request))
    return reply(HostTicket(id=id_, token=token, invite=invite_of(token)), 201)


async def _act(
    request: Request, model: type[_Body], do: Callable[[Table, int, _Body], None]
) -> Response:
    """Errors come in the order 401, 409, and then what `do` raises."""
    content, token = await content_of(request), token_of(request)

    def edit(table: Table) -> int:
        member = table.seating.required(token)
        body = parse(model, content)
        table.expect(body.version)
        do(table, member, body)
        return member

    table, member = await services_of(request).registry.change(request.path_params["id_"], edit)
    return reply(showing.public_state(table, member))


@busy_post(router, "/games/{id_}/moves")
async def move(request: Request) -> Response:
    def play(table: Table, member: int, body: _Move) -> None:
        commands.play(table, member, [body.move])

    return await _act(request, _Move, play)


@router.post("/games/{id_}/undo")
async def undo(request: Request) -> Response:
    def take_back(table: Table, member: int, _: _Versioned) -> None:
        commands.play(table, member, [], back=1)

    return await _act(request, _Versioned, take_back)


@router.get("/games/{id_}")
async def look(request: Request, id_: str) -> Response:
    return reply(showing.public_state(*await visit(request, id_)))


@router.post("/games")
async def create(request: Request) -> Response:
    body, longest = await body_of(request, NewGame), longest_name(request)
    return await open_table(request, lambda token: opening.new_table(body, token, longest))


@router.post("/games/{id_}/join")
async def join(request: Request, id_: str) -> Response:
    body, longest = await body_of(request, Join), longest_name(request)
    token = new_token()
    if body.key is not None:
        token = digest(f"join:{id_}:{body.key}")[:_KEYED_TOKEN_LENGTH]
    registry = services_of(request).registry
    _, seat = await registry.change(id_, lambda table: seats.join(table, body, token, longest))
    return reply(Joined(token=token, seat=seat))


@router.get("/games/{id_}/record")
async def record(request: Request, id_: str) -> Response:
    table, member = await visit(request, id_)
    return Response(saved.dump(table.record_for(member)), 200, NO_STORE, "application/json")


@router.delete("/games/{id_}")
async def delete(request: Request, id_: str) -> Response:
    registry, deleted = services_of(request).registry, False
    while not deleted:
        table = await registry.fresh(id_)
        table.seating.required(token_of(request))
        if table.seating.shared:
            raise Forbidden(Text("shared_game"))
        deleted = await registry.delete(id_, table)
    return Response(status_code=204)


@router.get("/health")
async def health(request: Request) -> Response:
    await services_of(request).store.check()
    return reply({"status": "ok"})
