"""The bots `level2` to `level7`, which make the mistakes of a player who is still learning.

They use the expert's networks with biases: they undervalue later rounds, like to spend all their
thalers and beer, and hoard schnapps. They also leave some decisions to the rules of thumb of
`easy`. Each also has a style.
"""

from typing import NamedTuple, SupportsIndex

from karczma._engine import keeping, tally
from karczma._engine.moves import Act
from karczma._engine.state import State
from karczma.bots._players import shipped_networks
from karczma.bots._players.easy import by_rule_of_thumb
from karczma.bots._players.expert import EvaluatingBot
from karczma.bots._players.styles import Style
from karczma.bots._search import census
from karczma.bots._search.randomness import RandomStream

_BUDGET = 1600
_PERCENT = 100
_UNSPENT_PENALTY = 0.7  # points for each thaler or beer, at a foresight of 0
_LOST_SCHNAPPS_FACTOR = 2  # losing a schnapps counts as spending this many
_HOARDING_BONUS = 8.0  # points for each schnapps kept, when `treats` is 0


class Skill(NamedTuple):
    """The strengths of one level, each in percent."""

    foresight: int  # how much the later rounds count
    treats: int  # how willing it is to spend schnapps
    # How often it searches each kind of decision.
    picks: int
    plans: int
    others: int  # start cards, the rounds' bonuses, redraws and encores


class _BiasedEstimator:
    """The shipped networks, with an amateur's biases added to their judgement of a turn."""

    def __init__(self, skill: Skill, style: Style) -> None:
        self.style = style
        self.discount = 1 - skill.foresight / _PERCENT
        self.hoarding = _HOARDING_BONUS * (1 - skill.treats / _PERCENT)

    def values(self, states: list[State]) -> list[float]:
        values = shipped_networks.estimator().values(states)
        return [value + self.style.bias(state) for value, state in zip(values, states, strict=True)]

    def judge(self, states: list[State]) -> tuple[list[float], list[float]]:
        values, promises = shipped_networks.estimator().judge(states)
        for place, state in enumerate(states):
            to_come = values[place] - census.score_so_far(state)
            hoard = int(keeping.schnapps(state)) if census.turns_left(state) else 0
            bias = self.hoarding * hoard - self.discount * to_come + self.style.bias(state)
            values[place] += bias - self._unspent_penalty(state)
            promises[place] += bias
        return values, promises

    def _unspent_penalty(self, state: State) -> float:
        """Return the penalty for unspent goods, and for schnapps that would be lost."""
        goods = int(state.seat.thalers + state.seat.beer)
        lost_schnapps = _LOST_SCHNAPPS_FACTOR * int(keeping.excess_schnapps(state))
        return self.discount * _UNSPENT_PENALTY * goods + self.hoarding * lost_schnapps


class AmateurBot(EvaluatingBot):
    def __init__(self, seed: SupportsIndex | None, skill: Skill, style: Style) -> None:
        super().__init__(seed, _BiasedEstimator(skill, style), _BUDGET)
        self._skill = skill

    def _decide(self, state: State, legal: list[Act]) -> Act:
        if self._should_search(state):
            return super()._decide(state, legal)
        return by_rule_of_thumb(state, legal, self._seed)

    def _should_search(self, state: State) -> bool:
        """Decide at random whether to search this decision, or to use the rules of thumb."""
        # The guest deck stays the same through a turn, and differs from game to game.
        moment = f"{state.round}:{state.seat.number}:{state.deal.guests.hex()}:{state.phase}"

        def happens(label: object, percent: int) -> bool:
            return bool(RandomStream(self._seed, f"{moment}:{label}").below(_PERCENT) < percent)

        if state.phase == "draft":
            return happens(tally.total(state.seat.coaster), self._skill.picks)
        if state.phase == "planning":
            return happens("", self._skill.plans)
        return state.phase == "serving" or happens("", self._skill.others)
