"""What a client is told. It is all built from the view and the seating's open parts."""

from time import time
from typing import Any

from karczma._engine import openly, play
from karczma._engine.state import PLANNING, State
from karczma._server import aids, orders
from karczma._server.seating import HOST
from karczma._server.table import Table

LastSeen = dict[int, float | None]


def public(table: Table, member: int | None) -> dict[str, Any]:
    seats, plays, seen = table.seating.seats_of(member), table.plays(member), table.seen()
    seat = table.to_move if table.to_move in seats else next(iter(seats), None)
    return {
        "version": table.version,
        "finished": table.game.to_move is None,
        "to_move": table.to_move,
        "legal": [str(move) for move in table.game.legal_moves()] if plays else [],
        "scores": [tavern["score"] for tavern in seen["seats"]],
        "view": {"seat": seat, **seen},
    }


def for_the_page(table: Table, member: int | None, last_seen: LastSeen) -> dict[str, Any]:
    seating, trail = table.seating, table.own_trail(member)
    page = {
        "revision": table.revision,
        "length": table.length,
        "news": table.news,
        "news_from": table.news_from,
        "chairs": [
            {
                "name": chair.name,
                "bot": chair.bot,
                "open": chair.open,
                "mine": member is not None and chair.member == member,
                "connected": chair.member is not None and last_seen.get(chair.member, 0) is None,
            }
            for chair in seating.chairs
        ],
        "host": member == HOST,
        "online": seating.online,
        "hints": seating.allows_hints,
        "known_deal": seating.known_deal,
        "rematch": seating.rematch,
        "chat": table.chat,
        "away": seconds_away(table, last_seen),
        "undo": aids.undo_length(trail),
        "by_orders": table.server_to_move,
    }
    if table.plays(member):
        state = table.known()
        page["aids"] = aids.for_decision(state) | aids.about_the_turn(table, state, trail)
    if seating.online and (own := seating.seats_of(member)):
        page["ahead"] = _ahead(table, table.to_move if table.to_move in own else own[0])
    return public(table, member) | {"_page": page}


def seconds_away(table: Table, last_seen: LastSeen) -> float | None:
    """How long a person who is not connected has kept the table waiting."""
    chair = None if table.to_move is None else table.seating.chairs[table.to_move]
    if chair is None or chair.member is None or chair.bot:
        return None
    left = last_seen.get(chair.member, 0)
    return None if left is None else time() - max(left, table.moved)


def position(state: State) -> dict[str, Any]:
    return {"seat": None, **openly.describe(state)}


def _ahead(table: Table, seat: int) -> dict[str, Any]:
    state, left = table.game._state, table.seating.chairs[seat].orders
    ahead = {"seat": seat, "orders": left, "questions": orders.questions(state, seat)}
    if left.plan_round != state.round:
        return ahead | {"can_sketch": orders.sketch(state, seat, left) is not None}
    if sketched := orders.sketch(table.known(), seat, left):
        turn, planned = sketched
        ahead["sketch"] = {
            "view": position(turn),
            "legal": [str(move) for move in play.legal_moves(turn)],
            "aids": aids.for_decision(turn) | {"planned": planned},
        }
    elif state.phase == PLANNING and state.seat.number == seat and not state.turn.placed:
        ahead["offer"] = orders.lay_out(table.known(), left)
    return ahead
