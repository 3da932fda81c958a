"""The shape of a position that comes from outside, and the limits of each value.

These are `TypedDict`s, because pydantic's models are slower to build and to read.
"""

from functools import cache
from typing import Annotated, Final, Literal, NotRequired, get_args

from pydantic import Field, StringConstraints, TypeAdapter, ValidationError
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from karczma._checking import closed, faulty
from karczma._components.schema import MAX_NUMBER, Face, Module, Number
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
Pile = Literal["deck_top", "deck_unseen", "discard", "laid_out"]
PILES: Final[tuple[Pile, ...]] = get_args(Pile)  # together they hold all of a seat's cards


@closed
class Question(TypedDict):
    bonus: Word
    cause: Word


@closed
class DisplayedGuest(TypedDict):
    guest: Word
    tile: bool


@closed
class GuestPile(TypedDict):
    guest: Word
    tile: bool
    left: Count


@closed
class Market(TypedDict):
    display: Annotated[list[DisplayedGuest], Field(max_length=MAX_NUMBER)]
    pile: GuestPile | None
    guest_deck: Names
    supply: Annotated[dict[Word, Count], Field(max_length=MAX_NUMBER)]
    tiles: Count
    start_cards: Numbers


@closed
class Seat(TypedDict):
    score: NotRequired[Derived]
    score_parts: NotRequired[Derived]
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
    points: NotRequired[Count]


@closed
class PlacedDie(TypedDict):
    face: Face
    space: Word


@closed
class Plan(TypedDict):
    thalers: Count
    beer: Count
    monastery: NotRequired[Derived]
    reputation: NotRequired[Derived]


@closed
class Rates(TypedDict):
    cashbox: Count
    barrel: Count
    brewer: Count


@closed
class Turn(TypedDict):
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


@closed
class Position(TypedDict):
    seat: NotRequired[Number | None]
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
    winners: NotRequired[Derived]


def validate(data: object) -> Position:
    """Return the data as a position, converting no types, or raise `Faulty`."""
    try:
        return _adapter().validate_python(data, strict=True)
    except ValidationError as error:
        raise faulty(error) from None


@cache
def _adapter() -> TypeAdapter[Position]:
    return TypeAdapter(Position)
