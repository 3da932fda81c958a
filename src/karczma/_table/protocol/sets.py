"""The types that describe a component set, for drawing its pieces and for the editor."""

from typing import Any

from typing_extensions import TypedDict

from karczma._checking import Strict
from karczma._components.schema import ComponentSet, Guest
from karczma._engine.parts import Payout
from karczma._table.protocol.pieces import Bonus, BonusOption
from karczma._texts import TextData


class DiceArea(TypedDict):
    faces: list[int]
    any_face: bool
    payout: Payout


class SetReading(TypedDict):
    """What Python works out about a set for the page. A path is a list of TOML keys, joined by dots."""

    bonuses: dict[str, Bonus]  # by their text
    unconfirmed: list[str]
    dice_areas: dict[str, DiceArea]
    table_sharers: list[str]  # the cards of which all copies sit at one table


class SetDescription(SetReading):
    set: ComponentSet


class Tracks(TypedDict):
    """The bonuses of each round, and the spaces of the two tracks, in one module."""

    rounds: list[list[Bonus]]
    monastery: list[list[Bonus]]
    reputation: list[int | list[Bonus]]


class Draft(Strict):
    """A set that is being edited, and may be invalid."""

    set: dict[str, Any]


class SetIssue(TypedDict):
    places: list[str]  # its path, and then any other paths that are involved
    text: TextData


class SetCheck(TypedDict):
    reading: SetReading
    # The bonuses that this set can use. A counted one stands for any amount.
    choices: list[BonusOption]
    faults: list[SetIssue]
    warnings: list[SetIssue]
    toml: str | None


class ReadRow(TypedDict):
    row: int
    guest: Guest


class SheetMark(TypedDict):
    """A problem with a cell, a row, a column or the whole grid. Rows and columns count from 0."""

    row: int | None
    column: int | None
    text: TextData


class SheetReading(TypedDict):
    guests: list[ReadRow]
    faults: list[SheetMark]
    doubts: list[SheetMark]
    bonuses: dict[str, Bonus]  # by their text
