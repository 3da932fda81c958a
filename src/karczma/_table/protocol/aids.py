"""What is shown to help with a decision."""

from typing import Literal

from typing_extensions import TypedDict

from karczma._table.protocol.pieces import Bonus, CountedOption, Move, Worded


class DieUse(TypedDict):
    face: int
    space: str
    raises: int
    pays: CountedOption


class Forecast(TypedDict):
    """The stock and the markers once every die is served, and the bonuses on the way."""

    thalers: int
    beer: int
    schnapps: int
    monastery: int
    reputation: int
    bonuses: list[Bonus]


Standing = Literal["now", "once_served", "with_schnapps", "out_of_reach"]


class Offer(TypedDict):
    """Something for sale. `ways` are the legal moves that buy it."""

    move: Move
    ways: list[Move]
    standing: Standing
    reason: Worded | None


class Waste(TypedDict):
    """What ending the turn now would cost, and whether a move could still save some of it."""

    dice: int
    goods: list[CountedOption]
    buried: list[str]
    avoidable: bool


class Reordering(TypedDict):
    back: int
    moves: list[str]


class TurnAids(TypedDict):
    placed: list[Move]
    rates: dict[str, int]
    forecast: Forecast
    offers: list[Offer]
    serve_all: list[str]
    pause: str | None
    waste: Waste
    better_order: Reordering | None
    # The moves of the plan so far, and how many moves back the planning lies.
    planned: list[str]
    to_planning: int


class Aids(TypedDict):
    top_drawn: int
    uses: list[DieUse]
    turn: TurnAids | None
