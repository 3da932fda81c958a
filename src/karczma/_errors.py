"""Errors that a person may read, in any of the game's languages."""

from typing import Any

from karczma._texts import Text


class Problem(ValueError):
    """Bad input. `str()` gives the cause in English; `text` can word it in any language."""

    def __init__(self, text: Text) -> None:
        super().__init__(text.say())
        self.text = text

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.text,)


class IllegalMove(Problem):
    """The rules do not allow that move now. The game is unchanged."""


class InvalidFile(Problem):
    """A saved game, component set or weights file cannot be used."""
