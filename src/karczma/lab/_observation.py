"""Encodes a view as a row of counts for a learning agent. The layout is public and must not change."""

from typing import Final, assert_never, cast, final

from mypy_extensions import i64

from karczma._components.words import TAVERN_CARDS
from karczma._engine import tally, turn_order
from karczma._engine.parts import FACES, Question
from karczma._engine.state import Phase, Seat, State

_PHASES: Final = 8
_QUESTIONS: Final = 6
_STAFF: Final = len(TAVERN_CARDS)
_FACES: Final = len(FACES)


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


@final
class _Row:
    def __init__(self, names: i64) -> None:
        self.cells: Final = bytearray()
        self.names: Final = names

    def put(self, number: i64) -> None:
        self.cells.append(min(number, tally.MOST))

    def one_of(self, chosen: i64, size: i64) -> None:
        """Append a one-hot encoding. A negative `chosen` gives all zeros."""
        self.bits(1 << chosen if chosen >= 0 else 0, size)

    def bits(self, bits: i64, size: i64) -> None:
        for bit in range(size):
            self.put(bits >> bit & 1)

    def tally(self, counts: i64, first: i64, size: i64) -> None:
        for kind in range(first, first + size):
            self.put(tally.count(counts, kind))

    def pile(self, pile: bytes) -> None:
        """Append one count for each card or space of the set."""
        start: i64 = len(self.cells)
        self.cells.extend(bytes(self.names))
        for place in range(i64(len(pile))):
            cell = start + pile[place]
            self.cells[cell] = min(self.cells[cell] + 1, tally.MOST)


def observe(known: State, observer: i64) -> bytearray:
    """Encode a view's position, listing the seats clockwise from the observer."""
    players: i64 = len(known.seats)
    row = _Row(len(known.box.cards))
    row.put(known.round)
    row.put(len(known.box.rounds) - known.round)
    row.one_of(_phase_cell(known.phase), _PHASES)
    question = _question_cell(cast(Question, known.agenda[-1].kind)) if known.agenda else -1
    row.one_of(question, _QUESTIONS)
    row.one_of(turn_order.places_after(observer, known.seat.number, players), players)
    row.one_of(turn_order.places_after(observer, known.first, players), players)
    _market(row, known)
    _turn(row, known)
    for step in range(players):
        _seat(row, known, known.seats[(observer + step) % players])
    for step in range(players if known.box.has_points else 0):
        row.put(known.seats[(observer + step) % players].points)
    return row.cells


def _market(row: _Row, known: State) -> None:
    market = known.market
    row.pile(market.display)
    row.pile(known.deal.guests)
    row.tally(market.supply, 0, _STAFF)
    row.put(market.pile)
    row.put(market.tiles)
    row.put(market.display_tiles)
    row.put(1 if market.pile_tile else 0)


def _turn(row: _Row, known: State) -> None:
    turn = known.turn
    row.pile(turn.free)
    row.pile(bytes([die.item for die in turn.placed]))
    row.tally(turn.bought, 0, _STAFF)
    row.put(turn.recruited)
    row.put(turn.all_raises())
    row.put(turn.songs)
    row.put(turn.plan_thalers)
    row.put(turn.plan_beer)


def _seat(row: _Row, known: State, seat: Seat) -> None:
    box = known.box
    row.put(seat.thalers)
    row.put(seat.beer)
    row.put(seat.schnapps)
    row.put(seat.counter_guests)
    row.put(seat.monastery % box.monastery.length)
    row.put(seat.reputation % max(box.reputation.length, 1))
    row.put(seat.extra_dice)
    row.put(seat.nobles)
    row.bits(seat.upgrades, len(box.areas))
    row.bits(seat.sides, len(box.sides))
    row.tally(seat.book, 0, len(box.book))
    row.tally(seat.dice, 1, _FACES)
    row.tally(seat.coaster, 1, _FACES)
    row.tally(seat.staff, 0, _STAFF)
    row.pile(seat.patrons)
    row.pile(seat.top)
    row.pile(known.deal.decks[seat.number])
    row.pile(seat.discard)
