"""A position: plain data that can be copied at any decision. Only its `deal` is hidden.

Other functions list these fields by hand, for speed. tests/engine/test_state_fields.py fails for
each one that misses a new field.
"""

from typing import Final, Literal, NamedTuple, final

from mypy_extensions import i64

from karczma._engine import tally, turn_order
from karczma._engine.box import Box
from karczma._engine.chance import Deal
from karczma._engine.moves import Act
from karczma._engine.parts import Bonus, Cause, Side

Phase = Literal["setup", "evening", "filling", "draft", "planning", "serving", "closing", "over"]
EventKind = Literal[
    "move", "round", "draw", "shuffle", "roll", "arrives",
    "gain", "lose", "card", "side", "upgrade", "sign", "forfeit",
    "draft_begins", "turn_begins", "turn_ends",
]  # fmt: skip


class Event(NamedTuple):
    """Something that every player saw happen. A front end puts it into words."""

    kind: EventKind
    seat: int
    what: str
    amount: int
    cause: Cause


@final
class Seat:
    """One player's goods, tracks, cards and dice."""

    def __init__(self, number: i64) -> None:
        self.number = number
        self.thalers: i64 = 0
        self.beer: i64 = 0
        self.schnapps: i64 = 0
        self.counter_guests: i64 = 0
        self.points: i64 = 0  # from bonuses of plain points
        self.monastery: i64 = 0  # steps, counted across laps
        self.reputation: i64 = 0  # steps, counted across laps
        self.upgrades: i64 = 0  # a bit for each area
        self.sides: i64 = 0  # a bit for each side
        self.book: i64 = 0  # tally of signatures
        # The deck is `unseen` shuffled cards, with the known cards of `top` lying on them.
        self.unseen: i64 = 0
        self.top = b""
        self.discard = b""
        self.shuffles: i64 = 0
        # What is laid out.
        self.patrons = b""  # regulars and guests, sorted
        self.nobles: i64 = 0
        self.staff: i64 = 0  # tally of tavern cards
        self.extra_dice: i64 = 0
        self.dice: i64 = 0  # tally of unplaced dice
        self.coaster: i64 = 0  # tally

    def copy(self) -> "Seat":
        new = Seat(self.number)
        new.thalers = self.thalers
        new.beer = self.beer
        new.schnapps = self.schnapps
        new.counter_guests = self.counter_guests
        new.points = self.points
        new.monastery = self.monastery
        new.reputation = self.reputation
        new.upgrades = self.upgrades
        new.sides = self.sides
        new.book = self.book
        new.unseen = self.unseen
        new.top = self.top
        new.discard = self.discard
        new.shuffles = self.shuffles
        new.patrons = self.patrons
        new.nobles = self.nobles
        new.staff = self.staff
        new.extra_dice = self.extra_dice
        new.dice = self.dice
        new.coaster = self.coaster
        return new

    def laid_out(self, slot: i64) -> i64:
        """Return how many tavern cards of one kind are laid out."""
        return tally.count(self.staff, slot)

    def has_cards_laid_out(self) -> bool:
        return len(self.patrons) > 0 or self.nobles > 0 or self.staff > 0

    def has_upgraded(self, area: i64) -> bool:
        return self.upgrades >> area & 1 == 1

    def owns(self, side: Side) -> bool:
        return self.sides >> side.number & 1 == 1

    def can_treat(self, side: Side) -> bool:
        """Return whether the seat owns this side and has the schnapps to pay for it."""
        return self.owns(side) and self.schnapps >= side.cost


@final
class Market:
    def __init__(self) -> None:
        self.supply: i64 = 0  # tally of tavern cards
        self.unseen: i64 = 0  # cards in the guest deck
        self.display = b""
        self.pile: i64 = 0
        self.tiles: i64 = 0  # signature tiles in the pool
        self.display_tiles: i64 = 0  # tiles are dealt from the left, so a count says who has one
        self.pile_tile = False
        self.start_cards = b""

    def copy(self) -> "Market":
        new = Market()
        new.supply = self.supply
        new.unseen = self.unseen
        new.display = self.display
        new.pile = self.pile
        new.tiles = self.tiles
        new.display_tiles = self.display_tiles
        new.pile_tile = self.pile_tile
        new.start_cards = self.start_cards
        return new


@final
class Turn:
    """The state that lasts only for one seat's planning and serving."""

    def __init__(self, placed: list[Act]) -> None:
        self.placed = placed  # each unserved die, as the move that would serve it, sorted
        self.free = b""  # the spaces that can take a die, sorted
        self.served = b""  # the seated regulars and guests that have been served
        self.raises: i64 = 0
        self.late_raises: i64 = 0  # gained after `ready`
        self.songs: i64 = 0  # bards still to sing
        self.bought: i64 = 0  # tally of tavern cards
        self.recruited: i64 = 0
        # For reputation: what the plan pays, and the rates that held at `ready`.
        self.plan_thalers: i64 = 0
        self.plan_beer: i64 = 0
        self.cashbox_rate: i64 = 0
        self.barrel_rate: i64 = 0
        self.brewer_rate: i64 = 0
        self.reputation_owed: i64 = 0
        self.as_at_ready = False  # while true, served dice still count as lying on their cards

    def copy(self) -> "Turn":
        new = Turn(self.placed.copy())
        new.free = self.free
        new.served = self.served
        new.raises = self.raises
        new.late_raises = self.late_raises
        new.songs = self.songs
        new.bought = self.bought
        new.recruited = self.recruited
        new.plan_thalers = self.plan_thalers
        new.plan_beer = self.plan_beer
        new.cashbox_rate = self.cashbox_rate
        new.barrel_rate = self.barrel_rate
        new.brewer_rate = self.brewer_rate
        new.reputation_owed = self.reputation_owed
        new.as_at_ready = self.as_at_ready
        return new

    def all_raises(self) -> i64:
        return self.raises + self.late_raises


@final
class State:
    def __init__(
        self,
        box: Box,
        deal: Deal,
        seats: list[Seat],
        market: Market,
        turn: Turn,
        agenda: list[Bonus],
    ) -> None:
        self.box: Final = box
        self.deal = deal
        self.seats: Final = seats
        self.seat = seats[0]  # the mover
        self.market: Final = market
        self.turn = turn
        # Bonuses waiting to be taken, the next one last. Between moves, that one is a question.
        self.agenda: Final = agenda
        self.round: i64 = 0
        self.phase: Phase = "setup"
        self.first: i64 = 0
        self.revealed = False  # the last move showed a new card or die
        self.events: list[Event] | None = None  # None unless events are being recorded

    def copy(self) -> "State":
        return self._copy([seat.copy() for seat in self.seats])

    def branch(self) -> "State":
        """Return a cheap copy for searching one turn. It shares the seats that are not to move."""
        seats = self.seats.copy()
        seats[self.seat.number] = self.seat.copy()
        return self._copy(seats)

    def _copy(self, seats: list[Seat]) -> "State":
        new = State(
            self.box, self.deal, seats, self.market.copy(), self.turn.copy(), self.agenda.copy()
        )
        new.seat = seats[self.seat.number]
        new.round = self.round
        new.phase = self.phase
        new.first = self.first
        new.revealed = self.revealed
        return new

    def in_turn(self) -> bool:
        return self.phase == "serving" or self.phase == "planning"

    def before_filling(self) -> bool:
        """Return whether seats are taking the bonuses of their start cards or of a new round."""
        return self.phase == "evening" or self.phase == "setup"

    def gives(self, seat: Seat, area: i64) -> i64:
        """Return the current figure of a seat's area, such as its tables or its safe's capacity."""
        printed = self.box.areas[area]
        return printed.upgraded if seat.has_upgraded(area) else printed.plain

    def next_seat(self) -> Seat:
        return self.seats[turn_order.next_seat(self.seat.number, len(self.seats))]

    def pass_to_next_seat(self) -> bool:
        """Make the next seat the mover. Return False if every seat has now had its go."""
        self.seat = self.next_seat()
        return self.seat.number != self.first

    def schedule(self, bonuses: list[Bonus]) -> None:
        """Queue these bonuses to be taken next, in order, before any that were already waiting."""
        for place in range(i64(len(bonuses)) - 1, -1, -1):
            self.agenda.append(bonuses[place])

    def report(self, kind: EventKind, seat: Seat, what: str, amount: i64, cause: Cause) -> None:
        """Record an event, if events are being recorded."""
        if self.events is not None:
            self.events.append(Event(kind, seat.number, what, amount, cause))
