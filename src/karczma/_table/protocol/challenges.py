"""The types for challenges."""

from typing import Literal

from typing_extensions import TypedDict

from karczma._checking import Strict
from karczma._components.schema import HouseRule
from karczma._table.challenges.conditions import Measure
from karczma._table.protocol.links import ScoreMark
from karczma._table.scenarios import Challenge
from karczma._texts import TextData

# The reasons why a table earns no stars.
StarMark = Literal[ScoreMark, "resigned"]


class ChallengeInfo(TypedDict):
    challenge: Challenge
    module: int
    round: int  # in which it begins
    house_rules: list[HouseRule]
    goal: list[list[TextData]]  # each star's conditions


class OwnChallenge(TypedDict):
    """A player's own file, which has been checked."""

    info: ChallengeInfo
    text: str


class NewChallenge(Strict):
    id: str
    name: str


class NewOwnChallenge(Strict):
    text: str
    name: str


class ConditionStatus(TypedDict):
    text: TextData
    measure: Measure
    value: int
    target: int
    met: bool  # as the game stands
    failed: bool  # no later move can meet it


class StarStatus(TypedDict):
    conditions: list[ConditionStatus]
    met: bool  # its conditions are met as the game stands, and so are those of the stars before it


class GoalStatus(TypedDict):
    stars: list[StarStatus]
    marks: list[StarMark]
    earned: int  # 0 until the game is over, and if there are marks
