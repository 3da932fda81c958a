"""The coach's answers. `version` is that of the table, or of the early moves, that the answer is for."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from karczma._checking import Strict
from karczma._table.protocol.pieces import Move
from karczma._texts import TextData
from karczma.bots._coach.causes import LossCause
from karczma.bots._coach.chances import Chances
from karczma.bots._coach.habits import Habit
from karczma.bots._coach.main_lesson import MainLesson
from karczma.bots._coach.story import Passage


class HintRequest(Strict):
    """Asks for hints after `at` moves, or by default for the current decision."""

    at: Annotated[int, Field(ge=0)] | None = None


class Hint(TypedDict):
    moves: list[Move]
    added: list[Move]  # its moves that the first hint lacks
    omitted: list[Move]  # the first hint's moves that it lacks
    score: float  # the seat's expected final score
    lead: float  # its expected lead over the rivals' mean score
    as_good: bool  # it is not the first hint, but is as good
    reason: TextData


class Hints(TypedDict):
    version: int | str
    hints: list[Hint]


class Effort(TypedDict):
    """How many positions the expert and the coach examine in a turn: on this host, and at full strength."""

    budget: int
    full_budget: int


class Suggestion(TypedDict):
    version: int | str
    moves: list[str]


class Mistake(TypedDict):
    at: int
    round: int
    seat: int
    played: list[Move]
    better: list[Move]
    only_played: list[Move]
    only_better: list[Move]
    margin: float  # the lead that was lost
    cause: LossCause | None  # the costliest
    reason: TextData


class OwnPuzzle(TypedDict):
    """A seat's last turn, after `at` moves, in which more points were possible."""

    seat: int
    at: int


class Analysis(TypedDict):
    seats: list[int]
    lost: list[float]  # the lead that each of those seats lost
    puzzles: list[OwnPuzzle]
    chances: list[Chances]
    mistakes: list[Mistake]
    habits: list[Habit]
    costs: list[dict[LossCause, float]]  # for each of those seats
    lessons: list[MainLesson]
    story: list[Passage]


class AnalysisProgress(TypedDict):
    done: float  # from 0 to 1
