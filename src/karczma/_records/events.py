"""A game's events as plain data. Their fields are public, and documented in docs/python.md."""

from collections.abc import Iterator
from typing import NamedTuple

from karczma._components import words
from karczma._engine import state as engine
from karczma._engine.box import Box
from karczma._engine.moves import Act
from karczma._records import history

_OF_NO_SEAT = ("round", "arrives", "draft_begins")
_OF_A_CARD = ("card", "draw", "arrives")


class Event(NamedTuple):
    """Something that every player saw happen. A field that does not apply is None."""

    move: int  # the number of the move that caused it, counting from 1; the set-up is 0
    round: int
    seat: int | None
    kind: str
    what: str | None
    card_kind: str | None
    amount: int
    cause: str | None
    source: str | None  # which guest or side, if one of those is the cause


def replay(origin: history.Origin, moves: list[Act]) -> Iterator[Event]:
    """Play the moves from the game's beginning, and yield all that happens."""
    round_ = 0 if origin.position is None else origin.position.round
    for number, events in enumerate(_by_move(origin, moves)):
        for event in events:
            if event.kind == "round":
                round_ = event.amount
            yield _as_data(event, origin.box, number, round_)


def _by_move(origin: history.Origin, moves: list[Act]) -> Iterator[list[engine.Event]]:
    set_up: list[engine.Event] = []
    state = origin.begin(set_up)
    yield set_up
    for move in moves:
        yield history.narrate(state, move)


def _as_data(event: engine.Event, box: Box, move: int, round_: int) -> Event:
    cause, source = words.split(event.cause)
    return Event(
        move=move,
        round=round_,
        seat=None if event.kind in _OF_NO_SEAT else event.seat,
        kind=event.kind,
        what=event.what or None,
        card_kind=box.cards[box.numbers[event.what]].kind if event.kind in _OF_A_CARD else None,
        amount=event.amount,
        cause=cause or None,
        source=source or None,
    )
