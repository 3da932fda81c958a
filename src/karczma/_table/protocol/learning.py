"""The types for first games, the daily game, and trials, which are puzzles and second tries."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypeAliasType, TypedDict

from karczma._checking import Strict
from karczma._components.schema import Module
from karczma._table.protocol.commands import Action
from karczma._table.protocol.lobby import ID_PATTERN
from karczma._table.protocol.pieces import Move
from karczma._table.protocol.updates import Layout, Update
from karczma._table.scenarios import Day
from karczma._texts import TextData
from karczma.bots._coach.causes import LossCause
from karczma.bots._puzzles.practice import POSITIONS_PER_CAUSE

MOST_PUZZLES = 9999  # of each grade
_MOST_ACTIONS = 1000


class NewLesson(Strict):
    module: Module
    name: str


class NewDaily(Strict):
    day: Day
    name: str


class GeneratedPuzzle(Strict):
    kind: Literal["generated"]
    grade: Literal[1, 2, 3]
    number: Annotated[int, Field(ge=1, le=MOST_PUZZLES)]
    name: str


class Practice(Strict):
    """One of the shipped positions for practising a habit."""

    kind: Literal["practice"]
    cause: LossCause
    number: Annotated[int, Field(ge=1, le=POSITIONS_PER_CAUSE)]
    name: str


class PastDecision(Strict):
    """The decision after `at` moves of a finished game, as a second try or as a puzzle."""

    kind: Literal["retry", "own_puzzle"]
    id: Annotated[str, Field(pattern=f"^{ID_PATTERN}$")]
    at: Annotated[int, Field(ge=0)]


TrialSource = TypeAliasType(
    "TrialSource", Annotated[GeneratedPuzzle | Practice | PastDecision, Field(discriminator="kind")]
)


class Trial(Strict):
    """A puzzle or a second try, with all the `actions` that the player has taken in it."""

    source: TrialSource
    actions: Annotated[list[Action], Field(max_length=_MOST_ACTIONS)] = []


class Puzzle(TypedDict):
    """`best` and `obvious` are the points that a turn adds to `score`. `proved` says that none is better."""

    score: int
    best: int
    obvious: int
    proved: bool
    solution: list[Move]
    explanation: TextData


class TrialSetup(TypedDict):
    layout: Layout
    at: int
    puzzle: Puzzle | None


class TrialState(TypedDict):
    """A trial after its actions. The move that completes it is not played, so the player can try again."""

    update: Update
    complete: bool
    gain: int


class Comparison(TypedDict):
    """How much lead a second try loses against the coach's choice, and how much the played move lost."""

    margin: float
    is_mistake: bool
    played_margin: float
    better: list[Move]
    reason: TextData
