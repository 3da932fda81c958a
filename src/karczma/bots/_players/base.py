"""The interface of a bot, the base class of the built-in bots, and the random bot."""

import copy
import random
from collections.abc import Sequence
from typing import Protocol, Self, SupportsIndex, TypeVar

from karczma._access import position_of
from karczma._engine import play
from karczma._engine.moves import Act, Move
from karczma._engine.state import State
from karczma._errors import IllegalMove
from karczma._game import View, seed_text
from karczma._texts import Text

_Move = TypeVar("_Move", bound=Move)


class Bot(Protocol):
    """A bot is any class that can be created as `Class(seed=N)` and has this method."""

    def choose(self, view: View) -> Move | str:
        """Return one of `view.legal_moves()`, or its text."""
        ...


def check_view(view: object) -> View:
    if not isinstance(view, View):
        given = type(view).__name__
        raise TypeError(f"a bot wants a View, such as game.view(game.to_move), not a {given}")
    return view


def decision_of(view: View) -> tuple[State, list[Act]]:
    """Return the view's position and legal moves. Raise unless its seat is to move."""
    state = position_of(check_view(view))
    legal = play.legal_moves(state) if view.seat == state.seat.number else []
    if not legal:
        raise IllegalMove(Text("not_to_move"))
    return state, legal


class BuiltInBot:
    """The base class of the built-in bots. A subclass implements `_decide`."""

    def __init__(self, seed: SupportsIndex | None = None) -> None:
        self._seed = seed_text(seed)

    def __copy__(self) -> Self:
        """Copy deeply, so that the copy shares neither random numbers nor a remembered turn."""
        return copy.deepcopy(self)

    def choose(self, view: View) -> Move:
        return self._decide(*decision_of(view))

    def _decide(self, state: State, legal: list[Act]) -> Act:
        raise NotImplementedError


class RandomBot(BuiltInBot):
    def __init__(self, seed: SupportsIndex | None = None) -> None:
        super().__init__(seed)
        self._random = random.Random(f"bot:{self._seed}")

    def _decide(self, state: State, legal: list[Act]) -> Act:
        return self.pick(legal)

    def pick(self, legal: Sequence[_Move]) -> _Move:
        """Choose as `choose` does, for a caller that has the legal moves but no view."""
        return self._random.choice(legal)
