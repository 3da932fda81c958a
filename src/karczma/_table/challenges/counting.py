"""Works out the value of each measure, from a position and from the moves that led to it."""

from collections import Counter
from collections.abc import Iterable
from typing import Final, assert_never

from karczma import _access
from karczma._engine import deck, scoring, tally
from karczma._engine.moves import Act
from karczma._engine.state import Event, Seat, State
from karczma._game import Game
from karczma._records import history
from karczma._table.challenges.conditions import Condition, Measure

# A noble's source in a condition, by the first word of the engine's cause.
_NOBLE_SOURCES: Final = {
    "buy": "beer",
    "upgrade": "upgrades",
    "side": "entertainers",
    "row": "book",
}
# Only an undo lowers these.
NEVER_FALLING: Final = ("nobles", "bought", "treats", "redraws", "wasted")


class Counts:
    """What one seat has done since a challenge began."""

    def __init__(self, start: State, seat: int) -> None:
        self.seat = seat
        self.totals: Counter[tuple[Measure, str]] = Counter()
        self.score_before_turn = int(scoring.score(start, start.seats[seat]))

    def play(self, state: State, moves: Iterable[Act]) -> None:
        """Play the moves on the position, and count what the seat does in them."""
        for move in moves:
            if state.seat.number == self.seat and (counted := counted_as(move)):
                self._add(*counted)
            for event in history.narrate(state, move):
                if event.seat == self.seat:
                    self._count_event(event)

    def _count_event(self, event: Event) -> None:
        if event.kind == "card" and event.what == "noble":
            cause = event.cause.partition(" ")[0]
            self._add("nobles", _NOBLE_SOURCES.get(cause, cause))
        elif event.kind == "lose" and event.cause == "excess" and event.what != "schnapps":
            self.totals["wasted", ""] += event.amount
        elif event.kind == "turn_begins":
            self.score_before_turn = event.amount
        elif event.kind == "turn_ends":
            gain = event.amount - self.score_before_turn
            self.totals["best_turn", ""] = max(self.totals["best_turn", ""], gain)

    def _add(self, measure: Measure, name: str) -> None:
        self.totals.update({(measure, ""), (measure, name)})


def counted_as(move: Act) -> tuple[Measure, str] | None:
    """Return the measure and the name that count this move itself, if any do."""
    if move.kind == "buy":
        return "bought", move.card or ""
    if move.kind == "recruit":
        return "bought", "guest"
    if move.kind in ("treat", "juggle", "encore"):
        return "treats", move.side or ""
    return ("redraws", "") if move.kind == "redraw" else None


def counts_of(game: Game, seat: int) -> Counts:
    state = _access.first_state(game)
    counts = Counts(state, seat)
    counts.play(state, _access.moves_of(game))
    return counts


def value_of(condition: Condition, state: State, counts: Counts) -> int:
    """Return the number that the condition compares with its target."""
    seat, measure = state.seats[counts.seat], condition.measure
    match measure:
        case "win":
            is_over = state.phase == "over"
            return int(counts.seat in scoring.leaders(state) if is_over else _lead(state, seat) > 0)
        case "score":
            return int(scoring.score(state, seat))
        case "lead":
            return _lead(state, seat)
        case "cards":
            cards = [state.box.cards[card] for card in deck.owned(state, seat)]
            kinds = [card.name if card.is_tavern_card else card.kind for card in cards]
            return kinds.count(condition.name) if condition.name else len(kinds)
        case "upgrades":
            return sum(seat.has_upgraded(area.number) for area in state.box.areas)
        case "monastery":
            return int(seat.monastery)
        case "reputation":
            return int(seat.reputation)
        case "schnapps":
            return int(seat.schnapps)
        case "signatures":
            return int(tally.total(seat.book))
        case "rows":
            return min(int(tally.count(seat.book, column)) for column in range(len(state.box.book)))
        case "best_turn":
            is_own_turn = state.in_turn() and state.seat.number == seat.number
            so_far = (
                int(scoring.score(state, seat)) - counts.score_before_turn if is_own_turn else 0
            )
            return max(counts.totals[measure, ""], so_far)
        case "nobles" | "bought" | "treats" | "redraws" | "wasted":
            return counts.totals[measure, condition.name]
        case _:
            assert_never(measure)


def _lead(state: State, seat: Seat) -> int:
    rivals = [scoring.score(state, other) for other in state.seats if other.number != seat.number]
    return int(scoring.score(state, seat) - max(rivals))
