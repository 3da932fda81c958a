"""Values of a typed file that have the wrong form but can mean one thing only, such as `"4"`."""

from collections.abc import Callable
from typing import Any

from pydantic import ValidationError

from karczma._components import words
from karczma._components.schema import ComponentSet

_MOST_DIGITS = 9
_SWITCHES = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def _number(value: object) -> object:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    digits = value.strip() if isinstance(value, str) else ""
    return int(digits) if digits.isdecimal() and len(digits) <= _MOST_DIGITS else value


def _switch(value: object) -> object:
    if value in (0, 1):
        return bool(value)
    return _SWITCHES.get(words.tidy(value), value) if isinstance(value, str) else value


def _word(value: object) -> object:
    return words.tidy(value) if isinstance(value, str) else value


# By the type of pydantic's error.
_MENDS: dict[str, Callable[[object], object]] = {
    "int_type": _number,
    "bool_type": _switch,
    "literal_error": _word,
}


def mend(data: dict[str, Any]) -> None:
    """Whatever is left unmended is for the checks to name."""
    reputation = data.get("reputation")
    # A space takes a number or a bonus, so the schema has no objection to `"4"` there.
    if isinstance(reputation, dict) and isinstance(reputation.get("track"), list):
        reputation["track"] = [_number(space) for space in reputation["track"]]
    try:
        ComponentSet.model_validate(data)
    except ValidationError as error:
        for detail in error.errors():
            if mended := _MENDS.get(detail["type"]):
                _put(data, detail["loc"], mended(detail["input"]))


def _put(part: Any, where: tuple[str | int, ...], value: object) -> None:
    for step in where[:-1]:
        part = part[step]
    part[where[-1]] = value
