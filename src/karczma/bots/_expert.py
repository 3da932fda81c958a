"""`expert` searches with a value network that it learned by playing itself."""

import operator
from typing import SupportsIndex

from karczma._engine.moves import Act
from karczma._engine.state import State
from karczma._errors import Problem
from karczma._files import AnyPath
from karczma._texts import Text
from karczma.bots import _network
from karczma.bots._base import Shipped
from karczma.bots._evaluation import DEFAULT_BUDGET, Evaluator, Option
from karczma.bots._search.script import Script


class ExpertBot(Shipped):
    def __init__(
        self,
        seed: SupportsIndex | None = None,
        weights: AnyPath | _network.Network | None = None,
        budget: SupportsIndex | None = None,
    ) -> None:
        super().__init__(seed)
        positions = DEFAULT_BUDGET if budget is None else operator.index(budget)
        if positions < 1:
            raise Problem(Text("at", where="budget", problem=Text("at_least", limit=1)))
        network = weights if isinstance(weights, _network.Network) else _network.load(weights)
        self._evaluator = Evaluator(network, positions, self._seed)
        self._script = Script()

    def _decide(self, state: State, legal: list[Act]) -> Act:
        if foreseen := self._script.follow(state):
            return foreseen
        if len(legal) == 1 and not state.in_turn():
            return legal[0]
        moves = self._pick(state, self._evaluator.options(state)).moves
        return self._script.begin(state, moves) if state.in_turn() else moves[0]

    def _pick(self, state: State, options: list[Option]) -> Option:
        return options[0]
