"""Scores, their parts, and who wins."""

from mypy_extensions import i64

from karczma._engine import deck, parts, reputation
from karczma._engine.state import Seat, State


def score(state: State, seat: Seat) -> i64:
    points = seat.schnapps + reputation.points(state, seat)
    cards = deck.owned(state, seat)
    for place in range(i64(len(cards))):
        points += state.box.cards[cards[place]].vp
    return points


def score_parts(state: State, seat: Seat) -> dict[str, int]:
    cards = [state.box.cards[card] for card in deck.owned(state, seat)]
    return {
        "nobles": sum([card.vp for card in cards if card.kind == parts.NOBLE]),
        "guests": sum([card.vp for card in cards if card.kind > parts.NOBLE]),
        "tavern_cards": sum([card.vp for card in cards if card.kind < parts.NOBLE]),
        "schnapps": seat.schnapps,
        "reputation": reputation.points(state, seat),
    }


def leaders(state: State) -> list[int]:
    """Ties go to the most thalers plus beer; seats still tied share the win."""
    ranks = [(int(score(state, seat)), int(seat.thalers + seat.beer)) for seat in state.seats]
    return [number for number, rank in enumerate(ranks) if rank == max(ranks)]
