"""The types for links that hold a whole game."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from karczma._checking import Strict
from karczma._table.protocol.pieces import Move

# The reasons why a score may not be comparable with another.
ScoreMark = Literal["hints", "bot", "other_rival", "known_deal"]


class LinkCode(Strict):
    code: str


class LinkAt(LinkCode):
    """Names the position after `at` moves of a link's game, and perhaps `count` - 1 later ones."""

    at: Annotated[int, Field(ge=0)]
    count: Annotated[int, Field(ge=1)] = 1


class LinkedDay(TypedDict):
    day: str | None  # the day whose evening has the link's deal


class NewTryToBeat(LinkCode):
    name: str


class ScoreToBeatInfo(TypedDict):
    name: str | None
    score: int
    marks: list[ScoreMark]
    module: int
    bots: list[str]
    own_rules: bool
    weaker_expert: bool  # this host cannot give the expert the budget that it had for the sender


class ComparedRound(TypedDict):
    round: int
    score: int
    bought: list[Move]


class ComparedGame(TypedDict):
    name: str | None
    score: int
    marks: list[ScoreMark]
    rounds: list[ComparedRound]


class SideBySide(TypedDict):
    own: ComparedGame
    sender: ComparedGame
    replay: str  # the code for a replay of the sender's game
