"""Scores, their parts, and who wins."""

from collections.abc import Container
from typing import Final

from mypy_extensions import i64

from karczma._engine import deck, reputation
from karczma._engine.box import Box
from karczma._engine.state import EventKind, Seat, State

_FIRST_MODULES: Final = {
    "nobles": 1,
    "guests": 1,
    "tavern_cards": 1,
    "schnapps": 2,
    "reputation": 3,
}


def score(state: State, seat: Seat) -> i64:
    points: i64 = 0
    cards = deck.owned(state, seat)
    for place in range(i64(len(cards))):
        points += state.box.cards[cards[place]].vp
    return total(state, seat, points, seat.schnapps)


def report(state: State, kind: EventKind) -> None:
    """Report an event with the mover's score. The score is only computed if events are recorded."""
    if state.events is not None:
        state.report(kind, state.seat, "", score(state, state.seat), "")


def total(state: State, seat: Seat, card_points: i64, schnapps: i64) -> i64:
    """Return a seat's score, given the points on its cards and its schnapps."""
    return card_points + schnapps + reputation.points(state, seat) + seat.points


def score_parts(state: State, seat: Seat) -> dict[str, int]:
    cards = [state.box.cards[card] for card in deck.owned(state, seat)]
    parts = {
        "nobles": sum([card.vp for card in cards if card.is_noble]),
        "guests": sum([card.vp for card in cards if card.is_regular_or_guest]),
        "tavern_cards": sum([card.vp for card in cards if card.is_tavern_card]),
        "schnapps": seat.schnapps,
        "reputation": reputation.points(state, seat),
    }
    if state.box.has_points:
        parts["bonuses"] = seat.points
    return parts


def counts(module: int, part: str) -> bool:
    """Return whether a module has this part of the score."""
    return module >= _FIRST_MODULES[part]


def parts_in_play(box: Box) -> list[str]:
    """Return the parts of a score that can be more than 0."""
    parts = [part for part in _FIRST_MODULES if counts(box.module, part)]
    return [*parts, "bonuses"] if box.has_points else parts


def ranks(state: State) -> list[tuple[int, int]]:
    """Return each seat's sort key: its score, and then its thalers plus beer."""
    return [(int(score(state, seat)), int(seat.thalers + seat.beer)) for seat in state.seats]


def leaders(state: State, resigned: Container[int] = ()) -> list[int]:
    """Return the seats with the best rank, which share the win. A resigned seat cannot win."""
    ranked = _contenders(state, resigned)
    return [number for number, rank in ranked.items() if rank == max(ranked.values())]


def places(state: State, resigned: Container[int] = ()) -> list[int]:
    """Return each seat's place, from 1. Equal ranks share a place, and resigned seats share the last."""
    ranked = _contenders(state, resigned)
    return [
        1 + sum([number not in ranked or rank > ranked[number] for rank in ranked.values()])
        for number in range(len(state.seats))
    ]


def broken_tie(state: State, resigned: Container[int] = ()) -> dict[int, int]:
    """Return the thalers plus beer of each tied top scorer, if the tie-break separated them."""
    ranked = _contenders(state, resigned)
    tied = {
        number: rank[1] for number, rank in ranked.items() if rank[0] == max(ranked.values())[0]
    }
    return tied if len(tied) > len(leaders(state, resigned)) else {}


def _contenders(state: State, resigned: Container[int]) -> dict[int, tuple[int, int]]:
    return {number: rank for number, rank in enumerate(ranks(state)) if number not in resigned}
