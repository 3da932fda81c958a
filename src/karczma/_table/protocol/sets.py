"""Component sets, for the table's pieces and for the editor."""

from typing import Any

from typing_extensions import TypedDict

from karczma._checking import Strict
from karczma._components.guest_row import PastedGuest
from karczma._components.schema import ComponentSet
from karczma._engine.parts import Payout
from karczma._table.protocol.pieces import Bonus, BonusOption, Worded


class DiceArea(TypedDict):
    faces: list[int]
    any_face: bool
    payout: Payout


class Reading(TypedDict):
    """What a set means. A path is the keys of its file, joined by dots."""

    bonuses: dict[str, Bonus]  # by their text
    unconfirmed: list[str]
    dice_areas: dict[str, DiceArea]


class SetDescription(Reading):
    set: ComponentSet


class Draft(Strict):
    """A set as it is being typed, valid or not."""

    set: dict[str, Any]


class Remark(TypedDict):
    places: list[str]  # where it is, and then whatever else has a share in it
    text: Worded


class Verdict(TypedDict):
    reading: Reading
    # The bonuses that this set can print; each counted one stands for any amount.
    choices: list[BonusOption]
    faults: list[Remark]
    warnings: list[Remark]
    toml: str | None


class ReadRow(TypedDict):
    row: int
    guest: PastedGuest


class RowNote(TypedDict):
    row: int | None  # none for the paste as a whole
    text: str
    why: Worded


class PastedRows(TypedDict):
    """Every row that is not empty is in one of the three lists."""

    read: list[ReadRow]
    passed_over: list[RowNote]
    problems: list[RowNote]
    bonuses: dict[str, Bonus]  # by their text
