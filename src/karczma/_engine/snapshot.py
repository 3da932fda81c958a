"""Converts a position to and from built-in values, for pickling and comparing. It is not stored."""

from typing import Any

from karczma._engine.box import Box
from karczma._engine.chance import Deal
from karczma._engine.state import Market, Seat, State, Turn

Snapshot = dict[str, Any]


def fields_of(part: object) -> Snapshot:
    # A compiled class has no __dict__, but lists its attributes.
    names = getattr(type(part), "__mypyc_attrs__", None) or vars(part)
    return {name: getattr(part, name) for name in names}


def _fill(part: object, fields: Snapshot) -> None:
    for name, value in fields.items():
        setattr(part, name, value)


def take(state: State) -> Snapshot:
    turn = fields_of(state.turn)
    del turn["placed"]
    return {
        "deal": (state.deal.seed, state.deal.guests, state.deal.decks),
        "seats": [fields_of(seat) for seat in state.seats],
        "market": fields_of(state.market),
        "turn": turn,
        "placed": [die.index for die in state.turn.placed],
        "agenda": [bonus.index for bonus in state.agenda],
        "to_move": state.seat.number,
        "course": {name: getattr(state, name) for name in ("round", "phase", "first", "revealed")},
    }


def restore(box: Box, snapshot: Snapshot) -> State:
    seed, guests, decks = snapshot["deal"]
    state = State(
        box,
        Deal(seed, guests, decks),
        [Seat(number) for number in range(len(decks))],
        Market(),
        Turn([box.moves.catalogue.at(index) for index in snapshot["placed"]]),
        [box.bonuses[index] for index in snapshot["agenda"]],
    )
    for seat in state.seats:
        _fill(seat, snapshot["seats"][seat.number])
    _fill(state.market, snapshot["market"])
    _fill(state.turn, snapshot["turn"])
    _fill(state, snapshot["course"])
    state.seat = state.seats[snapshot["to_move"]]
    return state
