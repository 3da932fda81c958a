"""Checks the names that people give."""

from karczma._checking import has_controls
from karczma._errors import Problem
from karczma._texts import Text, visible


def checked(name: str, longest: int) -> str:
    """Return a new player's name without surrounding spaces. Raise if it is not acceptable."""
    name = name.strip()
    check_length(name, longest)
    if has_controls(name):
        raise Problem(Text("name_control"))
    if visible(name) is None:
        raise Problem(Text("name_empty"))
    return name


def check_length(name: str, longest: int) -> None:
    if len(name) > longest:
        raise Problem(Text("name_too_long", limit=longest))
