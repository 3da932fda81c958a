"""Finds which parts of the game were used in one game, and where its nobles came from."""

from collections import Counter
from typing import NamedTuple

from karczma._access import first_state, moves_of
from karczma._components import words
from karczma._engine import market, play
from karczma._engine.state import Seat, State
from karczma._game import Game
from karczma._records import history

# The names of the sources of nobles, by the first word of their cause.
_SOURCES = {
    "buy": "beer",
    "upgrade": "upgrades",
    "monastery": "monastery",
    "reputation": "reputation",
    "book": "guest book",
    "row": "guest book",
    "side": "entertainers",
}
_OTHER_SOURCE = "other bonuses"


class Usage(NamedTuple):
    chances: list[tuple[str, bool]]  # each chance to use something, and whether it was taken
    nobles: dict[str, int]  # of all seats together, by their source


def usage(game: Game) -> Usage:
    """Replay a finished game, and return what its seats used."""
    state = first_state(game)
    chances: list[tuple[str, bool]] = []
    nobles = Counter(dict.fromkeys([*_SOURCES.values(), _OTHER_SOURCE], 0))
    offered: set[int] = set()
    done: set[tuple[int, str]] = set()
    for move in moves_of(game):
        if move.kind == "start":
            chances += [(str(card), card is move) for card in play.legal_moves(state)]
        if move.kind == "ready":
            offered.update(market.guests(state))
        done.add((state.seat.number, f"side {move.side}" if move.side else str(move)))
        for event in history.narrate(state, move):
            if (event.kind, event.what) == ("card", "noble"):
                nobles[_SOURCES.get(words.split(event.cause)[0], _OTHER_SOURCE)] += 1
    by_anyone = {item for _, item in done}
    recruits = [f"recruit {state.box.cards[guest].name}" for guest in sorted(offered)]
    chances += [(item, item in by_anyone) for item in recruits]
    for seat in state.seats:
        chances += [(item, (seat.number, item) in done) for item in _cards_and_sides(state)]
        chances += _at_the_end(state, seat)
    return Usage(chances, nobles)


def _cards_and_sides(state: State) -> list[str]:
    components, module = state.box.components, state.box.module
    cards = [name for name, card in components.tavern_cards.items() if card.module <= module]
    sides = components.sides if components.has_sides(module) else {}
    return [*(f"buy {name}" for name in cards), *(f"side {name}" for name in sides)]


def _at_the_end(state: State, seat: Seat) -> list[tuple[str, bool]]:
    """Return whether the seat has each upgrade, and whether it got halfway along each track."""
    box = state.box
    found = [(f"upgrade {area.name}", seat.has_upgraded(area.number)) for area in box.areas]
    for name, track, steps in (
        ("monastery", box.monastery, seat.monastery),
        ("reputation", box.reputation, seat.reputation),
    ):
        if track.length:
            found.append((f"track {name}", 2 * steps >= track.length))
    return found
