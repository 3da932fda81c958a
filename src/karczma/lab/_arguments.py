"""Checks the arguments of the lab's Python calls, and names the one that is wrong."""

import operator
from typing import SupportsIndex

from karczma._errors import Problem
from karczma._texts import Text

RENDER_MODES = ["ansi"]


def whole(name: str, given: SupportsIndex) -> int:
    try:
        return operator.index(given)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {given!r}") from None


def at_least(least: int, name: str, given: SupportsIndex) -> int:
    if (number := whole(name, given)) < least:
        raise Problem(Text("at", where=name, problem=Text("at_least", limit=least)))
    return number


def check_choice(name: str, given: object, choices: tuple[object, ...]) -> None:
    if given not in choices:
        problem = Text("need_one_of", expected=" or ".join(map(repr, choices)), found=given)
        raise Problem(Text("at", where=name, problem=problem))
