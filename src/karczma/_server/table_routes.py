"""The page's own routes for everything around the play: lists, seats, orders, chat, new tables."""

import asyncio
import json
from typing import Annotated, Any, Literal

import segno
from fastapi import APIRouter, Request, Response
from pydantic import Field

from karczma._checking import PLAIN, Strict, line_of
from karczma._components.schema import Words
from karczma._game import Game, replay
from karczma._records import format as saved
from karczma._server import answers
from karczma._server.api import checked_name, open_table
from karczma._server.play_routes import page_reply, visit
from karczma._server.refusal import Refusal, reply
from karczma._server.requests import body_of, client_of, content_of, hall_of, token_of
from karczma._server.seating import HOST, Chair, Orders, Seating, digest, invite_of
from karczma._server.table import Table
from karczma._texts import Text
from karczma.bots._levels import LEVELS, check_level

router = APIRouter(prefix="/_")
_Seat = Annotated[int, Field(ge=0, le=3)]


class _Tokens(Strict):
    tokens: Annotated[
        dict[Annotated[str, Field(pattern="^[0-9a-f]{20}$")], str], Field(max_length=500)
    ]


class _SeatChange(Strict):
    seat: _Seat
    to: Literal["bot", "person", "open"]
    level: Words = "normal"


class _NewOrders(Strict):
    seat: _Seat
    orders: Orders


class _Said(Strict):
    text: Annotated[str, line_of(300), PLAIN]


class _Again(Strict):
    # The same deal, from after this many moves. Without it, a new deal.
    at: Annotated[int, Field(ge=0)] | None = None


class _Link(Strict):
    text: Annotated[str, line_of(400)]


@router.post("/list")
async def games_of(request: Request) -> Response:
    """Only the games whose tokens the browser holds."""
    tokens, listed = (await body_of(request, _Tokens)).tokens, []
    for row in await hall_of(request).store.summaries(list(tokens)):
        seating = Seating.model_validate_json(row["seating"])
        if digest(tokens[row["id"]]) in seating.tokens:
            own = seating.seats_of(seating.member(tokens[row["id"]]))
            chairs = [
                {"name": c.name, "bot": c.bot, "open": c.open, "mine": i in own}
                for i, c in enumerate(seating.chairs)
            ]
            extra = {
                "online": seating.online,
                "shared": len(seating.tokens) > 1,
                "rematch": seating.rematch,
            }
            listed.append(
                json.loads(row["summary"])
                | {"id": row["id"], "moved": row["moved"], "chairs": chairs}
                | extra
            )
    return reply(sorted(listed, key=lambda game: -game["moved"]))


async def _from_record(request: Request, record: saved.Record, **options: bool) -> Response:
    chairs = [
        Chair(bot=seat["bot"])
        if seat.get("bot") in LEVELS and "name" not in seat
        else Chair(name=seat.get("name") or seat.get("bot"), member=HOST)
        for seat in record.seats or [{}] * record.players
    ]
    for seat in record.seats:
        checked_name(request, seat.get("name", ""))
    # `replay` names an illegal move and its number.
    moves = [str(move) for move in (await asyncio.to_thread(replay, record)).history()]
    game = Game(record.players, record.module, int(record.seed), record.components)
    return await open_table(request, game, chairs, moves, known_deal=True, **options)


@router.post("/open")
async def open_file(request: Request) -> Response:
    return await _from_record(
        request, await asyncio.to_thread(saved.parse, await content_of(request))
    )


@router.post("/games/{id_}/again")
async def again(request: Request, id_: str) -> Response:
    at = (await body_of(request, _Again)).at
    table, member = await visit(request, id_)
    if at is None:
        return await _rematch(request, table)
    record, own = table.record_for(member), table.seating.seats_of(member)
    table.position(at)
    # The other people are not here, so bots take their seats.
    seats = [
        s if i in own or "bot" in s or not own else {"bot": "normal"}
        for i, s in enumerate(record.seats)
    ]
    return await _from_record(
        request, record._replace(moves=record.moves[:at], seats=seats), hints=table.seating.hints
    )


async def _rematch(request: Request, old: Table) -> Response:
    """The same people, with the same tokens, one seat further round."""
    hall, token, seating = hall_of(request), token_of(request), old.seating
    seating.required(token)
    if old.game.to_move is not None:
        raise Refusal(409, Text("not_finished"))
    if seating.rematch is not None and await hall.store.revision(seating.rematch) is not None:
        return reply({"id": seating.rematch, "token": token})
    chairs = [
        c.model_copy(update={"orders": Orders()}) for c in seating.chairs[-1:] + seating.chairs[:-1]
    ]
    game = Game(len(chairs), old.game.module, None, old.game._origin.box.components)
    new = Table(
        "",
        game,
        seating.model_copy(update={"chairs": chairs, "known_deal": False, "rematch": None}),
    )
    await hall.create(new, client_of(request))

    def link(table: Table) -> str | None:
        if table.seating.rematch == seating.rematch:
            table.seating = table.seating.model_copy(update={"rematch": new.id})
        return table.seating.rematch

    _, chosen = await hall.change(old.id, link)
    if chosen != new.id:  # somebody else asked at the same moment
        await hall.delete(await hall.fresh(new.id))
    return reply({"id": chosen, "token": token})


@router.post("/games/{id_}/seats")
async def change_seat(request: Request, id_: str) -> Response:
    hall, body = hall_of(request), await body_of(request, _SeatChange)
    await visit(request, id_)
    last_seen, patience = await hall.store.last_seen(id_), hall.settings.limits.away_seconds

    def edit(table: Table) -> int:
        seating, member = table.seating, table.seating.required(token_of(request))
        if body.seat >= len(seating.chairs) or table.game.to_move is None:
            raise Refusal(409, Text("seat_unchanged"))
        chair = seating.chairs[body.seat]
        changes: dict[str, Any] = {"bot": check_level(body.level) if body.to == "bot" else None}
        if chair.member != member and (member != HOST or body.to == "person"):
            raise Refusal(403, Text("not_your_seat"))
        if body.to == "open":
            # Before the first move the host may also free a guest's seat.
            if member != HOST or (chair.member not in (None, HOST) and table.length):
                raise Refusal(403, Text("not_your_seat"))
            changes |= {"name": None, "member": None, "orders": Orders()}
            # Until now the host could download the deal.
            known = seating.known_deal or not seating.online
            seating = seating.model_copy(update={"online": True, "known_deal": known})
        elif chair.member not in (None, member):
            away = answers.seconds_away(table, last_seen) if table.to_move == body.seat else None
            if away is None or away < patience:
                raise Refusal(403, Text("not_away", seconds=patience))
        table.seating = seating.with_chair(body.seat, **changes)
        table.advance_version()
        return member

    return page_reply(request, *await hall.change(id_, edit))


@router.post("/games/{id_}/orders")
async def leave_orders(request: Request, id_: str) -> Response:
    body = await body_of(request, _NewOrders)

    def edit(table: Table) -> int:
        member = table.seating.required(token_of(request))
        if body.seat not in table.seating.seats_of(member):
            raise Refusal(403, Text("not_your_seat"))
        table.seating = table.seating.with_chair(body.seat, orders=body.orders)
        return member

    return page_reply(request, *await hall_of(request).change(id_, edit))


@router.post("/games/{id_}/chat")
async def chat(request: Request, id_: str) -> Response:
    body = await body_of(request, _Said)

    def edit(table: Table) -> int:
        member = table.seating.required(token_of(request))
        table.say(next(iter(table.seating.seats_of(member)), None), body.text)
        return member

    return page_reply(request, *await hall_of(request).change(id_, edit))


@router.get("/games/{id_}/invite")
async def invite(request: Request, id_: str) -> Response:
    _, member = await visit(request, id_)
    if member != HOST:
        raise Refusal(403, Text("host_only"))
    return reply({"invite": invite_of(token_of(request) or "")})


@router.post("/qr")
async def qr_code(request: Request) -> Response:
    code = await asyncio.to_thread(segno.make_qr, (await body_of(request, _Link)).text)
    return reply([list(row) for row in code.matrix])
