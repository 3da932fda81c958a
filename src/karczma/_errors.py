"""Errors that a person may read, in any of the game's languages."""

import sys
from typing import Any

from karczma._texts import Text, shell_word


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


class MissingExtra(Problem, ImportError):
    """Says how to install an optional library, into the environment that lacks it."""

    def __init__(self, extra: str) -> None:
        super().__init__(Text("missing_extra", extra=extra, python=shell_word(sys.executable)))
        self.extra = extra

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.extra,)
