"""Cards and sides counted by what they do, so that no bot depends on a name."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from karczma._engine import parts, reputation, tally
from karczma._engine.box import Box
from karczma._engine.parts import Side
from karczma._engine.state import DRAFTING, Seat, State

KINDS: Final = 13

# What a side is for.
FOR_THALERS: Final = 0
FOR_BEER: Final = 1
FOR_UPGRADES: Final = 2
FOR_REMOVALS: Final = 3
FOR_ENCORES: Final = 4
FOR_JUGGLES: Final = 5


@final
@mypyc_attr(acyclic=True)
class Census:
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
        if card.kind < parts.NOBLE:
            self.staff += tally.one(card.kind)
        elif card.kind == parts.NOBLE:
            self.nobles += 1
        else:
            self.patrons += 1
            self.pips += card.die
            if tally.count(self.faces, card.die) < 255:
                self.faces += tally.one(card.die)

    def add_pile(self, box: Box, pile: bytes, size: i64) -> "Census":
        for place in range(size):
            self.add(box, pile[place])
        return self

    def add_laid_out(self, box: Box, seat: Seat) -> "Census":
        self.add_pile(box, seat.patrons, len(seat.patrons))
        self.staff += seat.staff
        self.nobles += seat.nobles
        self.points += seat.nobles * box.noble.vp
        for card in box.tavern_cards:
            self.points += seat.laid_out(card.kind) * card.vp
        return self

    def count(self, kind: i64) -> i64:
        """Of `KINDS`: the tavern cards, the nobles, then the other patrons by their die."""
        if kind < parts.NOBLE:
            return tally.count(self.staff, kind)
        return self.nobles if kind == parts.NOBLE else tally.count(self.faces, kind - parts.NOBLE)

    def less(self, part: "Census") -> "Census":
        rest = Census()
        rest.staff = self.staff - part.staff
        rest.faces = self.faces - part.faces
        rest.patrons = self.patrons - part.patrons
        rest.pips = self.pips - part.pips
        rest.nobles = self.nobles - part.nobles
        return rest

    def tables_taken(self) -> i64:
        """How many tables these cards fill, less those that they bring."""
        return self.patrons + min(self.nobles, 1) - tally.count(self.staff, parts.TABLE)


def owned(state: State, seat: Seat) -> Census:
    box = state.box
    cards = Census().add_pile(box, state.deal.decks[seat.number], seat.unseen)
    cards.add_pile(box, seat.top, len(seat.top)).add_pile(box, seat.discard, len(seat.discard))
    return cards.add_laid_out(box, seat)


def banked(state: State, cards: Census) -> i64:
    """The mover's score if its turn ended now."""
    seat = state.seat
    schnapps = seat.schnapps if before_turn(state) else min(seat.schnapps, state.box.schnapps_kept)
    return cards.points + schnapps + reputation.points(state, seat)


def before_turn(state: State) -> bool:
    return state.phase <= DRAFTING


def turns_left(state: State) -> i64:
    """A turn that has begun is not counted."""
    left: i64 = len(state.box.rounds) - state.round
    return left + 1 if state.round and before_turn(state) else left


def role(box: Box, side: Side) -> i64:
    if not side.bonuses:
        return FOR_ENCORES if side is box.encore else FOR_JUGGLES
    kind = side.bonuses[0].kind
    if kind in (parts.UPGRADE_ANY, parts.UPGRADE_AREA):
        return FOR_UPGRADES
    if kind in (parts.REMOVE, parts.EJECT, parts.DISMISS):
        return FOR_REMOVALS
    return FOR_BEER if kind == parts.BEER else FOR_THALERS
