"""Counts a seat's cards and sides by what they do, so that no bot depends on their names."""

from typing import Final, Literal, assert_never, final

from mypy_extensions import i64

from karczma._engine import deck, keeping, parts, scoring, tally
from karczma._engine.box import Box
from karczma._engine.parts import Side
from karczma._engine.state import Seat, State

# The kinds of `CardCounts.count`: each tavern card, the nobles, and other patrons by their die.
STAFF_KINDS: Final = 6
KINDS: Final = STAFF_KINDS + 1 + 6

# What a side is for.
Role = Literal["thalers", "beer", "upgrades", "removals", "encore", "juggle"]
ROLES: Final[list[Role]] = ["thalers", "beer", "upgrades", "removals", "encore", "juggle"]


@final
class CardCounts:
    """The totals of a group of cards."""

    def __init__(self) -> None:
        self.staff: i64 = 0  # tally by kind
        self.faces: i64 = 0  # tally of regulars and guests by their die
        self.patrons: i64 = 0  # regulars and guests
        self.pips: i64 = 0  # the sum of their dice
        self.nobles: i64 = 0
        self.points: i64 = 0

    def add(self, box: Box, number: i64) -> None:
        card = box.cards[number]
        self.points += card.vp
        if card.is_tavern_card:
            self.staff += tally.one(card.slot)
        elif card.is_noble:
            self.nobles += 1
        else:
            self.patrons += 1
            self.pips += card.die
            if tally.count(self.faces, card.die) < tally.MOST:
                self.faces += tally.one(card.die)

    def add_pile(self, box: Box, pile: bytes, size: i64) -> "CardCounts":
        """Add the first `size` cards of a pile."""
        for place in range(size):
            self.add(box, pile[place])
        return self

    def add_laid_out(self, box: Box, seat: Seat) -> "CardCounts":
        self.add_pile(box, seat.patrons, len(seat.patrons))
        self.staff += seat.staff
        self.nobles += seat.nobles
        self.points += seat.nobles * box.noble.vp
        for card in box.tavern_cards:
            self.points += seat.laid_out(card.slot) * card.vp
        return self

    def count(self, kind: i64) -> i64:
        """Return the number of cards of one kind, from 0 to `KINDS` - 1."""
        if kind < STAFF_KINDS:
            return tally.count(self.staff, kind)
        return self.nobles if kind == STAFF_KINDS else tally.count(self.faces, kind - STAFF_KINDS)

    def less(self, part: "CardCounts") -> "CardCounts":
        """Return these totals minus those of a subset. The points are left at 0."""
        rest = CardCounts()
        rest.staff = self.staff - part.staff
        rest.faces = self.faces - part.faces
        rest.patrons = self.patrons - part.patrons
        rest.pips = self.pips - part.pips
        rest.nobles = self.nobles - part.nobles
        return rest

    def tables_taken(self) -> i64:
        """Return the tables that these cards fill, minus those that they bring."""
        return deck.tables_taken(self.patrons, self.nobles, tally.count(self.staff, parts.TABLE))


def owned(state: State, seat: Seat) -> CardCounts:
    """Count all of a seat's cards."""
    box = state.box
    cards = CardCounts().add_pile(box, state.deal.decks[seat.number], seat.unseen)
    cards.add_pile(box, seat.top, len(seat.top)).add_pile(box, seat.discard, len(seat.discard))
    return cards.add_laid_out(box, seat)


def banked(state: State, cards: CardCounts) -> i64:
    """Return the mover's score if its turn ended now, given the totals of all its cards."""
    seat = state.seat
    schnapps = seat.schnapps if before_turn(state) else keeping.schnapps(state)
    return scoring.total(state, seat, cards.points, schnapps)


def score_so_far(state: State) -> int:
    return banked(state, owned(state, state.seat))


def before_turn(state: State) -> bool:
    """Return whether this round's turns have not begun yet."""
    return state.phase not in ("serving", "planning", "closing", "over")


def turns_left(state: State) -> i64:
    """Return how many turns the mover has left, not counting one that has begun."""
    left: i64 = len(state.box.rounds) - state.round
    return left + 1 if state.round and before_turn(state) else left


def role(box: Box, side: Side) -> Role:
    """Classify a side by what it gives."""
    if not side.bonuses:
        return "encore" if side is box.encore else "juggle"
    kind = side.bonuses[0].kind
    match kind:
        case "beer":
            return "beer"
        case "upgrade" | "upgrade_area":
            return "upgrades"
        case "remove" | "eject" | "dismiss":
            return "removals"
        case "thalers" | "schnapps" | "monastery" | "reputation" | "card" | "counter_guest":
            return "thalers"  # the closest role for any simple gain
        case "die" | "side" | "points" | "signature" | "choice" | "guest_signs" | "plan_changed":
            return "thalers"
        case _:
            assert_never(kind)
