"""What the rulebook is drawn from: a set, laid out for one module, and worked examples."""

from typing import Any

from typing_extensions import TypedDict

from karczma._checking import Strict
from karczma._components.schema import Module
from karczma._engine.view_data import MarketData, PlanData
from karczma._table.protocol.aids import DieUse
from karczma._table.protocol.pieces import GameEvent
from karczma._table.protocol.positions import SeatPosition
from karczma._table.protocol.sets import SetDescription, Tracks


class RulebookRequest(Strict):
    """Without a set, it asks for the shipped one."""

    module: Module
    set: dict[str, Any] | None = None


class Example(TypedDict):
    """Some moves of one seat. `dice` and `plan` are those of its turn after the last move."""

    seats: list[SeatPosition]  # the seat before each move, and then after the last
    log: list[list[GameEvent]]
    dice: list[DieUse]
    plan: PlanData


class Rulebook(Tracks):
    module: int
    description: SetDescription
    cards: list[str]  # those that are in the game in this module
    market: MarketData  # as it is set up
    score_parts: list[str]
    examples: dict[str, Example]  # one that the set does not allow is left out
