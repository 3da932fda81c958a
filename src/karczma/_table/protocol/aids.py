"""The previews and warnings that help with a decision."""

from typing import Literal

from typing_extensions import TypedDict

from karczma._engine.view_data import PlanData
from karczma._table.protocol.pieces import Bonus, CountedOption, Move
from karczma._texts import TextData


class DieUse(TypedDict):
    """A space that could take a die of the draft, and what it would pay."""

    face: int
    space: str
    raises: int
    pays: CountedOption


class Span(TypedDict):
    """A forecast amount. Anything above `sure` depends on how a question is answered."""

    sure: int
    most: int


class Forecast(TypedDict):
    """What a plan pays, the goods and track positions once it is served, and the bonuses that it reaches."""

    pays: PlanData
    thalers: Span
    beer: Span
    schnapps: Span
    monastery: Span
    reputation: Span
    bonuses: list[Bonus]
    possible_bonuses: list[Bonus]


class Pause(TypedDict):
    """An upgrade worth making before the next die is served.

    It may need the entertainer `side` to be paid first, or a number of cards to be `returned`.
    """

    area: str
    side: str | None
    returned: int


Affordability = Literal["now", "once_served", "by_choice", "with_schnapps", "out_of_reach"]


class Offer(TypedDict):
    """Something for sale. `ways` are the legal moves that buy it."""

    move: Move
    ways: list[Move]
    affordability: Affordability
    reason: TextData | None


class Waste(TypedDict):
    """What ending the turn now would cost, and whether a move could still save some of it."""

    dice: int
    goods: list[CountedOption]
    buried: list[str]
    last_turn: bool
    points_left: bool  # in the last turn, a quick search has found a higher score
    avoidable: bool


class Reordering(TypedDict):
    back: int
    moves: list[str]


class TurnAids(TypedDict):
    placed: list[Move]
    rates: dict[str, int]
    upgrade_prices: dict[str, int]  # with every card returned that gives a discount
    room: dict[str, int]  # how many more thalers and beer can be kept
    forecast: Forecast
    offers: list[Offer]
    serve_all: list[str]
    pause: Pause | None
    waste: Waste
    better_order: Reordering | None
    # The moves of the plan so far, and how many moves must be undone to return to planning.
    planned: list[str]
    to_planning: int


class Aids(TypedDict):
    top_drawn: int  # how many of the known cards on top of the deck the next round can draw
    uses: list[DieUse]
    row_fillers: list[str]  # the legal signatures that would fill a row of the guest book
    turn: TurnAids | None
