"""The page's own routes for playing, looking back and being coached."""

import asyncio
from collections import OrderedDict
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from karczma._components import trust
from karczma._components.schema import Words
from karczma._engine.box import round_bonuses
from karczma._engine.state import PLANNING
from karczma._game import View
from karczma._server import aids, answers, orders
from karczma._server.api import Versioned, act
from karczma._server.refusal import Refusal, reply
from karczma._server.requests import hall_of, token_of
from karczma._server.seating import Orders
from karczma._server.table import Table
from karczma._texts import Text
from karczma.bots._analysis import analysis_of
from karczma.bots._coach import hints_for
from karczma.bots._turns import placement_for

router = APIRouter(prefix="/_/games/{id_}")
_ANALYSES_KEPT = 32


class _Steps(Versioned):
    """Moves taken back, then moves played: all of it or none."""

    back: Annotated[int, Field(ge=0, le=1000)] = 0
    moves: Annotated[list[Words], Field(max_length=200)] = []


def page_reply(request: Request, table: Table, member: int | None) -> Response:
    return reply(answers.for_the_page(table, member, hall_of(request).room(table.id).last_seen))


async def visit(request: Request, id_: str) -> tuple[Table, int | None]:
    table = await hall_of(request).fresh(id_)
    return table, table.seating.member(token_of(request))


@router.post("/steps")
async def steps(request: Request, id_: str) -> Response:
    def do(table: Table, member: int, body: _Steps) -> None:
        table.take_back(member, body.back)
        if not body.back and not body.moves:
            raise Refusal(422, Text("nothing_to_undo"))
        table.play_as(member, body.moves)

    return page_reply(request, *await act(request, id_, _Steps, do))


@router.get("")
async def look(request: Request, id_: str) -> Response:
    return page_reply(request, *await visit(request, id_))


@router.get("/box")
async def box(request: Request, id_: str) -> Response:
    """What never changes in this game."""
    table, _ = await visit(request, id_)
    components, module = table.game._origin.box.components, table.game.module
    board = components.board(module)
    return reply(
        {
            "set": components,
            "rounds": [round_bonuses(components, module, i + 1) for i in range(len(board.rounds))],
            "monastery": [
                board.monastery.get(str(i + 1), "") for i in range(board.monastery_length)
            ],
            "reputation": components.reputation_track(module),
            "unconfirmed": [".".join(where) for where in trust.unconfirmed(components)],
            "away_seconds": hall_of(request).settings.limits.away_seconds,
            "share_url": hall_of(request).settings.share_url,
        }
    )


@router.get("/story")
async def story(request: Request, id_: str) -> Response:
    return reply((await visit(request, id_))[0].story())


@router.get("/positions/{moves}")
async def position(request: Request, id_: str, moves: int) -> Response:
    return reply(answers.position((await visit(request, id_))[0].position(moves)))


@router.get("/suggestion")
async def suggestion(request: Request, id_: str) -> Response:
    """A placement of all the dice, from the start of the member's turn."""
    table, member = await visit(request, id_)
    state, own = table.known(), table.seating.seats_of(member)
    if table.plays(member) and state.phase == PLANNING:
        planned = aids.about_the_turn(table, state, table.own_trail(member))["planned"]
        state = table.position(table.length - len(planned))
    elif own and (sketched := orders.sketch(state, own[0], Orders())):
        state = sketched[0]
    else:
        raise Refusal(409, Text("not_planning"))
    view, coached = View(state, state.seat.number), table.seating.allows_hints
    moves = await hall_of(request).bots.run(placement_for, view, coached)
    return reply({"version": table.version, "moves": moves})


@router.get("/hint")
async def hint(request: Request, id_: str) -> Response:
    table, member = await visit(request, id_)
    if not table.seating.allows_hints:
        raise Refusal(403, Text("no_hints"))
    if not table.plays(member):
        raise Refusal(403, Text("not_your_move"))
    hints = await hall_of(request).bots.run(hints_for, table.game.view(table.to_move))
    worded = [h._asdict() | {"reason": h.reason.in_all_languages()} for h in hints]
    return reply({"version": table.version, "hints": worded})


@router.get("/analysis")
async def analysis(request: Request, id_: str) -> Response:
    """It takes a while, so everyone at the table shares one."""
    table, _ = await visit(request, id_)
    if table.game.to_move is not None:
        raise Refusal(409, Text("not_finished"))
    kept: OrderedDict[str, asyncio.Task[dict[str, Any]]] = request.app.state.analyses
    if id_ not in kept:
        people = [seat for seat, chair in enumerate(table.seating.chairs) if chair.name] or None
        kept[id_] = asyncio.create_task(hall_of(request).coach.run(analysis_of, table.game, people))
        while len(kept) > _ANALYSES_KEPT:
            kept.popitem(last=False)
    try:
        return reply(await asyncio.shield(kept[id_]))
    except Exception:
        kept.pop(id_, None)
        raise
