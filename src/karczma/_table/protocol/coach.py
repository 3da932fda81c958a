"""What the coach tells the page. `version` is that of the table which it looked at."""

from typing_extensions import TypedDict

from karczma._table.protocol.pieces import Move, Worded
from karczma.bots._analysis import Chances


class Hint(TypedDict):
    moves: list[Move]
    points: float
    reason: Worded


class Hints(TypedDict):
    version: int
    hints: list[Hint]


class Suggestion(TypedDict):
    version: int
    moves: list[str]


class Mistake(TypedDict):
    at: int
    round: int
    seat: int
    played: list[Move]
    better: list[Move]
    margin: float
    reason: Worded


class Analysis(TypedDict):
    seats: list[int]
    chances: list[Chances]
    mistakes: list[Mistake]
