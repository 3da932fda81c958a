"""Component sets, for the table's pieces and for the editor."""

from typing import Any

from typing_extensions import TypedDict

from karczma._checking import Strict
from karczma._components.rows import PastedGuest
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
    where: str
    text: Worded


class Verdict(TypedDict):
    reading: Reading
    # The bonuses that this set can print; each counted one stands for any amount.
    choices: list[BonusOption]
    faults: list[Remark]
    warnings: list[Remark]
    toml: str | None


class PastedRows(TypedDict):
    guests: list[PastedGuest]
    problems: list[Worded]
