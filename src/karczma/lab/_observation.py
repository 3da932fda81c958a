"""Encodes a position as a row of counts for a learning agent. The layout is public and must not change.

It reads only what every player knows. Of a shuffled deck, it counts the cards and ignores their order.
"""

from typing import Final, assert_never, cast, final, get_args

from mypy_extensions import i64

from karczma._components.words import AREAS, TAVERN_CARDS
from karczma._engine import deck, play, tally, turn_order
from karczma._engine.parts import FACES, Question
from karczma._engine.state import Phase, Seat, State


def _phase_cell(phase: Phase) -> i64:
    """Return the phase's cell. A new phase needs a new cell at the very end of the row."""
    match phase:
        case "setup":
            return 0
        case "evening":
            return 1
        case "filling":
            return 2
        case "draft":
            return 3
        case "planning":
            return 4
        case "serving":
            return 5
        case "closing":
            return 6
        case "over":
            return 7
        case _:
            assert_never(phase)


def _question_cell(kind: Question) -> i64:
    match kind:
        case "choice":
            return 0
        case "upgrade":
            return 1
        case "remove":
            return 2
        case "eject":
            return 3
        case "dismiss":
            return 4
        case "signature":
            return 5
        case _:
            assert_never(kind)


_PHASES: Final = [str(phase) for phase in sorted(get_args(Phase), key=_phase_cell)]
_QUESTIONS: Final = [str(kind) for kind in sorted(get_args(Question), key=_question_cell)]
_STAFF: Final[list[str]] = list(TAVERN_CARDS)
_AREAS: Final[list[str]] = list(AREAS)
_FACES: Final[list[str]] = [str(face) for face in FACES]


@final
class Encoder:
    """Encodes the positions of one box and number of seats. `names` has the name of each cell."""

    def __init__(self, sample: State) -> None:
        box = sample.box
        self.cards: Final = [card.name for card in box.cards]
        self.sides: Final = [side.name for side in box.sides]
        self.columns: Final = [str(column + 1) for column in range(len(box.book))]
        self.seats: Final = [f"seat+{step}" for step in range(len(sample.seats))]
        self.names: Final[list[str]] = []
        _write(_Cells(bytearray(), self.names), self, sample, 0)

    def rows(self, states: list[State], observers: list[int]) -> bytearray:
        """Return a row for each position, end to end. Its seats go clockwise from its observer."""
        cells = _Cells(bytearray(len(states) * len(self.names)), None)
        for row in range(len(states)):
            _write(cells, self, states[row], observers[row])
        return cells.values


@final
class _Cells:
    """Fills zeroed cells from left to right. Given a list of `names`, it names them instead."""

    def __init__(self, values: bytearray, names: list[str] | None) -> None:
        self.values: Final = values
        self.names: Final = names
        self.part = ""  # the first word of the names
        self.end: i64 = 0

    def count(self, name: str, number: i64) -> None:
        if self.names is not None:
            self.names.append(f"{self.part}.{name}")
        elif number:
            self.values[self.end] = min(number, tally.MOST)
        self.end += 1

    def one_of(self, name: str, kinds: list[str], chosen: i64) -> None:
        """Write a one-hot encoding. A negative `chosen` gives all zeros."""
        start = self.end
        if self._take(name, kinds) and chosen >= 0:
            self.values[start + chosen] = 1

    def bits(self, name: str, kinds: list[str], bits: i64) -> None:
        start = self.end
        if self._take(name, kinds) and bits:
            for kind in range(self.end - start):
                self.values[start + kind] = bits >> kind & 1

    def tally(self, name: str, kinds: list[str], counts: i64, first: i64 = 0) -> None:
        start = self.end
        if self._take(name, kinds) and counts:
            for kind in range(self.end - start):
                self.values[start + kind] = tally.count(counts, first + kind)

    def pile(self, name: str, cards: list[str], pile: bytes) -> None:
        """Write one count for each card or space of the set."""
        start, values = self.end, self.values
        if self._take(name, cards):
            for place in range(i64(len(pile))):
                cell = start + pile[place]
                values[cell] = min(values[cell] + 1, tally.MOST)

    def _take(self, name: str, kinds: list[str]) -> bool:
        """Move past a cell for each kind. Return whether they are to be filled, or else name them."""
        self.end += len(kinds)
        if self.names is not None:
            self.names.extend([f"{self.part}.{name}.{kind}" for kind in kinds])
        return self.names is None


def _write(cells: _Cells, kinds: Encoder, state: State, observer: i64) -> None:
    players: i64 = len(state.seats)
    _game(cells, kinds, state, observer)
    _market(cells, kinds, state)
    _turn(cells, kinds, state)
    for step in range(players):
        cells.part = kinds.seats[step]
        _seat(cells, kinds, state, state.seats[(observer + step) % players])
    for step in range(players if state.box.has_points else 0):
        cells.part = kinds.seats[step]
        cells.count("points", state.seats[(observer + step) % players].points)


def _game(cells: _Cells, kinds: Encoder, state: State, observer: i64) -> None:
    players: i64 = len(state.seats)
    question = _question_cell(cast(Question, state.agenda[-1].kind)) if state.agenda else -1
    mover = turn_order.places_after(observer, state.seat.number, players)
    first = turn_order.places_after(observer, state.first, players)
    cells.part = "game"
    cells.count("round", state.round)
    cells.count("rounds_left", len(state.box.rounds) - state.round)
    cells.one_of("phase", _PHASES, _phase_cell(state.phase))
    cells.one_of("question", _QUESTIONS, question)
    cells.one_of("to_move", kinds.seats, mover)
    cells.one_of("first_player", kinds.seats, first)


def _market(cells: _Cells, kinds: Encoder, state: State) -> None:
    market = state.market
    cells.part = "market"
    cells.pile("display", kinds.cards, market.display)
    cells.pile("guest_deck", kinds.cards, state.deal.guests[: market.unseen])
    cells.tally("supply", _STAFF, market.supply)
    cells.count("pile", market.pile)
    cells.count("tiles", market.tiles)
    cells.count("display_tiles", market.display_tiles)
    cells.count("pile_tile", 1 if market.pile_tile else 0)


def _turn(cells: _Cells, kinds: Encoder, state: State) -> None:
    turn = state.turn
    cells.part = "turn"
    cells.pile("free", kinds.cards, turn.free)
    cells.pile("placed", kinds.cards, bytes([die.item for die in turn.placed]))
    cells.tally("bought", _STAFF, turn.bought)
    cells.count("recruited", turn.recruited)
    cells.count("raises", turn.all_raises())
    cells.count("songs", turn.songs)
    cells.count("plan_thalers", turn.plan_thalers)
    cells.count("plan_beer", turn.plan_beer)


def _seat(cells: _Cells, kinds: Encoder, state: State, seat: Seat) -> None:
    box = state.box
    cells.count("thalers", seat.thalers)
    cells.count("beer", seat.beer)
    cells.count("schnapps", seat.schnapps)
    cells.count("counter_guests", seat.counter_guests)
    cells.count("monastery", seat.monastery % box.monastery.length)
    cells.count("reputation", seat.reputation % max(box.reputation.length, 1))
    cells.count("extra_dice", seat.extra_dice)
    cells.count("nobles", seat.nobles)
    cells.bits("upgraded", _AREAS, seat.upgrades)
    cells.bits("sides", kinds.sides, seat.sides)
    cells.tally("guest_book", kinds.columns, seat.book)
    cells.tally("dice", _FACES, seat.dice, first=1)
    cells.tally("coaster", _FACES, seat.coaster, first=1)
    cells.tally("staff", _STAFF, seat.staff)
    cells.pile("patrons", kinds.cards, seat.patrons)
    cells.pile("deck_top", kinds.cards, seat.top)
    cells.pile("deck_unseen", kinds.cards, deck.unseen(state, seat))
    cells.pile("discard", kinds.cards, seat.discard)


def legal_cells(states: list[State], observers: list[int]) -> list[int]:
    """Return the cells that are 1 in the positions' action masks, if those lie end to end."""
    found: list[int] = []
    for row in range(i64(len(states))):
        state = states[row]
        if state.seat.number == observers[row]:
            start = row * state.box.moves.catalogue.size
            for move in play.legal_moves(state):
                found.append(start + move.index)
    return found
