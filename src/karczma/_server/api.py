"""The routes that other programs are written against. See docs/http.md."""

import asyncio
from collections.abc import Callable
from typing import Annotated, TypeVar

from fastapi import APIRouter, Request, Response
from pydantic import Field

from karczma._checking import PlayerName, Strict
from karczma._components import house_rules, reading
from karczma._components.schema import HouseRule, Module, Words
from karczma._errors import Problem
from karczma._files import naming
from karczma._game import Game
from karczma._records import format as saved
from karczma._server import answers
from karczma._server.refusal import Refusal, reply
from karczma._server.requests import body_of, client_of, content_of, hall_of, parse, token_of
from karczma._server.seating import HOST, Chair, Seating, digest, invite_of, new_token
from karczma._server.table import Table
from karczma._texts import Text
from karczma.bots._levels import check_level

router = APIRouter(prefix="/api")


class _NewSeat(Strict):
    name: PlayerName | None = None
    bot: Words | None = None
    open: bool = False


class _NewGame(Strict):
    module: Module
    seats: Annotated[list[_NewSeat], Field(min_length=2, max_length=4)]
    components: str | None = None
    house_rules: Annotated[list[HouseRule], Field(max_length=4)] = []
    hints: bool = False


class _Join(Strict):
    invite: str
    name: PlayerName
    # A secret of the client's making. A retry with it gets the same seat and token.
    key: Annotated[str, Field(min_length=16, max_length=100)] | None = None


class Versioned(Strict):
    version: int


class _Move(Versioned):
    move: str


_Body = TypeVar("_Body", bound=Versioned)


def checked_name(request: Request, name: str) -> str:
    if len(name) > (limit := hall_of(request).settings.limits.name_length):
        raise Problem(Text("at", where="name", problem=Text("too_long", limit=limit)))
    return name


def _chair(request: Request, seat: _NewSeat) -> Chair:
    if (seat.name is not None) + (seat.bot is not None) + seat.open != 1:
        raise Problem(Text("seat_kind"))
    if seat.name is not None:
        return Chair(name=checked_name(request, seat.name), member=HOST)
    return Chair(bot=None if seat.bot is None else check_level(seat.bot))


async def open_table(
    request: Request, game: Game, chairs: list[Chair], moves: list[str], **options: bool
) -> Response:
    token = new_token()
    online = any(chair.open for chair in chairs)
    seating = Seating(
        chairs=chairs, tokens=[digest(token)], invite=digest(invite_of(token)), online=online
    )
    table = Table("", game, seating.model_copy(update=options))
    table.play(moves)
    await hall_of(request).create(table, client_of(request))
    return reply({"id": table.id, "token": token, "invite": invite_of(token)}, 201)


async def act(
    request: Request, id_: str, model: type[_Body], do: Callable[[Table, int, _Body], None]
) -> tuple[Table, int]:
    """Errors come in the order 401, 409, and then what `do` raises."""
    content, token = await content_of(request), token_of(request)

    def edit(table: Table) -> int:
        member = table.seating.required(token)
        body = parse(model, content)
        table.expect(body.version)
        do(table, member, body)
        table.advance_version()
        return member

    return await hall_of(request).change(id_, edit)


@router.post("/games/{id_}/moves")
async def move(request: Request) -> Response:
    table, member = await act(
        request, request.path_params["id_"], _Move, lambda t, m, body: t.play_as(m, [body.move])
    )
    return reply(answers.public(table, member))


@router.post("/games/{id_}/undo")
async def undo(request: Request, id_: str) -> Response:
    table, member = await act(request, id_, Versioned, lambda t, m, _: t.take_back(m, 1))
    return reply(answers.public(table, member))


@router.get("/games/{id_}")
async def look(request: Request, id_: str) -> Response:
    table = await hall_of(request).fresh(id_)
    return reply(answers.public(table, table.seating.member(token_of(request))))


@router.post("/games")
async def create(request: Request) -> Response:
    body = await body_of(request, _NewGame)
    chairs = [_chair(request, seat) for seat in body.seats]

    def deal() -> Game:
        with naming("components"):
            box = reading.shipped() if body.components is None else reading.parse(body.components)
            return Game(len(chairs), body.module, None, house_rules.apply(box, body.house_rules))

    return await open_table(request, await asyncio.to_thread(deal), chairs, [], hints=body.hints)


@router.post("/games/{id_}/join")
async def join(request: Request, id_: str) -> Response:
    body = await body_of(request, _Join)
    token = new_token() if body.key is None else digest(f"join:{id_}:{body.key}")[:32]

    def sit(table: Table) -> int:
        seating = table.seating
        if digest(body.invite) != seating.invite:
            raise Refusal(403, Text("bad_invite"))
        if digest(token) in seating.tokens and (own := seating.seats_of(seating.member(token))):
            return own[0]
        if not seating.waiting or digest(token) in seating.tokens:
            raise Refusal(409, Text("table_full"))
        seat = [chair.open for chair in seating.chairs].index(True)
        seating = seating.with_chair(
            seat, name=checked_name(request, body.name), member=len(seating.tokens)
        )
        table.seating = seating.model_copy(update={"tokens": [*seating.tokens, digest(token)]})
        table.advance_version()
        return seat

    _, seat = await hall_of(request).change(id_, sit)
    return reply({"token": token, "seat": seat})


@router.get("/games/{id_}/record")
async def record(request: Request, id_: str) -> Response:
    table = await hall_of(request).fresh(id_)
    content = saved.dump(table.record_for(table.seating.member(token_of(request))))
    return Response(content, 200, {"cache-control": "no-store"}, "application/json")


@router.delete("/games/{id_}")
async def delete(request: Request, id_: str) -> Response:
    hall, deleted = hall_of(request), False
    while not deleted:
        table = await hall.fresh(id_)
        table.seating.required(token_of(request))
        if len(table.seating.tokens) > 1:
            raise Refusal(403, Text("shared_game"))
        deleted = await hall.delete(table)
    return Response(status_code=204)


@router.get("/health")
async def health(request: Request) -> Response:
    await hall_of(request).store.check()
    return reply({"status": "ok"})
