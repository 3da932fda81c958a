"""The shape of `View.to_dict()`. Its keys are public, and documented in docs/python.md.

This file is not compiled: mypyc would drop the annotations that the page's types are made from.
"""

from typing import NotRequired

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from karczma._engine.state import Phase


class QuestionData(TypedDict):
    bonus: str
    cause: str


class DisplayedGuest(TypedDict):
    guest: str
    tile: bool


class GuestPile(TypedDict):
    guest: str
    left: int
    tile: bool


class MarketData(TypedDict):
    display: list[DisplayedGuest]
    pile: GuestPile | None
    guest_deck: list[str]
    supply: dict[str, int]
    tiles: int
    start_cards: list[int]


class SeatData(TypedDict):
    score: int
    score_parts: dict[str, int]
    thalers: int
    beer: int
    schnapps: int
    counter_guests: int
    monastery: int
    reputation: int
    upgraded: list[str]
    sides: list[str]
    guest_book: list[int]
    deck_top: list[str]
    deck_unseen: list[str]
    discard: list[str]
    laid_out: list[str]
    extra_dice: int
    dice: list[int]
    coaster: list[int]
    shuffles: int
    points: NotRequired[int]  # only if the set has a bonus of plain points


class PlacedDie(TypedDict):
    face: int
    space: str


class PlanData(TypedDict):
    thalers: int
    beer: int
    monastery: int
    reputation: int


class RatesData(TypedDict):
    cashbox: int
    barrel: int
    brewer: int


class TurnData(TypedDict):
    placed: list[PlacedDie]
    free: list[str]
    served: list[str]
    raises: int
    songs: int
    bought: list[str]
    recruited: int
    plan: PlanData
    late_raises: int
    rates: RatesData
    signs: int | None  # the guest book's column in which a new guest is about to sign
    as_at_ready: bool  # served dice still count as lying on their cards


class ViewData(TypedDict):
    seat: int | None
    rules: int
    module: int
    round: int
    rounds: int
    phase: Phase
    first_player: int
    to_move: int | None
    question: QuestionData | None
    waiting: list[str]
    waiting_causes: list[str]
    market: MarketData
    seats: list[SeatData]
    turn: TurnData | None
    winners: list[int]
