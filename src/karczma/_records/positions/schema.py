"""The shape of a position that comes from outside, and the limits of each value.

A key with a default is optional.
"""

from typing import Annotated, Final

from pydantic import Field, StringConstraints

from karczma._checking import Strict
from karczma._components.schema import MAX_NUMBER, Face, Module, Number
from karczma._engine import turn_order
from karczma._engine.state import Phase

MAX_COUNT: Final = 9_999
MAX_WAITING: Final = 999

Count = Annotated[int, Field(ge=0, le=MAX_COUNT)]
Ordinal = Annotated[int, Field(ge=1)]
Word = Annotated[str, StringConstraints(max_length=200)]
Names = Annotated[list[Word], Field(max_length=MAX_COUNT, fail_fast=True)]
Numbers = Annotated[list[Number], Field(max_length=MAX_NUMBER)]
Dice = Annotated[list[Face], Field(max_length=MAX_NUMBER)]
Waiting = Annotated[list[Word], Field(max_length=MAX_WAITING, fail_fast=True)]
Derived = object  # ignored, and computed from the rest of the position


class Question(Strict):
    bonus: Word
    cause: Word


class DisplayedGuest(Strict):
    guest: Word
    tile: bool


class GuestPile(DisplayedGuest):
    left: Count


class Market(Strict):
    display: Annotated[list[DisplayedGuest], Field(max_length=MAX_NUMBER)]
    pile: GuestPile | None
    guest_deck: Names
    supply: Annotated[dict[Word, Count], Field(max_length=MAX_NUMBER)]
    tiles: Count
    start_cards: Numbers


class Seat(Strict):
    score: Derived = None
    score_parts: Derived = None
    thalers: Count
    beer: Count
    schnapps: Count
    counter_guests: Count
    monastery: Count
    reputation: Count
    upgraded: Names
    sides: Names
    guest_book: Numbers
    deck_top: Names
    deck_unseen: Names
    discard: Names
    laid_out: Names
    extra_dice: Count
    dice: Dice
    coaster: Dice
    shuffles: Count
    points: Count = 0

    def piles(self) -> dict[str, list[str]]:
        """Return all the seat's cards, by the key that lists them."""
        return {
            "deck_top": self.deck_top,
            "deck_unseen": self.deck_unseen,
            "discard": self.discard,
            "laid_out": self.laid_out,
        }


class PlacedDie(Strict):
    face: Face
    space: Word


class Plan(Strict):
    thalers: Count
    beer: Count
    monastery: Derived = None
    reputation: Derived = None


class Rates(Strict):
    cashbox: Count
    barrel: Count
    brewer: Count


class Turn(Strict):
    placed: Annotated[list[PlacedDie], Field(max_length=MAX_NUMBER)]
    free: Names
    served: Names
    raises: Count
    songs: Count
    bought: Names
    recruited: Count
    plan: Plan
    late_raises: Count
    rates: Rates
    signs: Ordinal | None
    as_at_ready: bool


class Position(Strict):
    seat: Number | None = None
    rules: Ordinal
    module: Module
    round: Number
    rounds: Number
    phase: Phase
    first_player: Number
    to_move: Number | None
    question: Question | None
    waiting: Waiting
    waiting_causes: Waiting
    market: Market
    seats: Annotated[list[Seat], Field(min_length=2, max_length=4)]
    turn: Turn | None
    winners: Derived = None

    def comes_before_mover(self, seat: int) -> bool:
        """Return whether the seat comes before the mover in this round's order."""
        if self.to_move is None:
            return True
        return turn_order.comes_before(seat, self.to_move, self.first_player, len(self.seats))
