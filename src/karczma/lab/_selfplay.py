"""Games that the expert plays against itself, turned into lessons by TD(lambda)."""

import random
from typing import NamedTuple

import numpy as np

from karczma._components import house_rules, reading
from karczma._components.schema import ComponentSet, HouseRule
from karczma._engine.state import State
from karczma._errors import InvalidFile
from karczma._game import Game
from karczma.bots._evaluation import Option
from karczma.bots._expert import ExpertBot
from karczma.bots._network import Floats, Heads, Inputs, Network, encode, one_thread

_BUDGET = 1200
_LAMBDA = 0.7
_EXPLORE_BETWEEN_TURNS = 0.2
_EXPLORE_IN_TURNS = 0.1
_VARIED_BATCHES = 0.25


class Lessons(NamedTuple):
    inputs: Inputs
    heads: Heads
    to_come: Floats  # the points that followed each position

    def rows(self, rows: slice | Heads) -> "Lessons":
        return Lessons(self.inputs[rows], self.heads[rows], self.to_come[rows])


class _Step(NamedTuple):
    position: State
    # What trying something new was expected to cost, just before: it is given back to the past.
    sacrifice: float


class _Learner(ExpertBot):
    def __init__(self, network: Network, rng: random.Random) -> None:
        super().__init__(rng.getrandbits(64), network, _BUDGET)
        self.rng = rng
        self.steps: list[_Step] = []
        self.sacrifice = 0.0
        self.round = 0

    def _pick(self, state: State, options: list[Option]) -> Option:
        in_turn = state.in_turn()
        chance = _EXPLORE_IN_TURNS if in_turn else _EXPLORE_BETWEEN_TURNS * state.before_filling()
        option = self.rng.choice(options) if self.rng.random() < chance else options[0]
        self.sacrifice += options[0].value - option.value
        if in_turn and option.after is not None:
            self._note(option.after)
        elif state.phase == "draft" and self.round < state.round:
            self.round = state.round
            self._note(state)
        return option

    def _note(self, position: State) -> None:
        self.steps.append(_Step(position, self.sacrifice))
        self.sacrifice = 0.0

    def lessons(self) -> Lessons:
        positions = [step.position for step in self.steps]
        values = self._evaluator.network.values(positions)  # the last is the final score itself
        returns = values.copy()
        for i in reversed(range(len(positions) - 1)):
            later = (1 - _LAMBDA) * values[i + 1] + _LAMBDA * returns[i + 1]
            returns[i] = later + self.steps[i + 1].sacrifice
        inputs, heads, banked = encode(positions)
        to_come = (np.array(returns) - banked).astype(np.float32)
        return Lessons(inputs, heads, to_come).rows(slice(-1))


@one_thread()
def play(
    network: Network, components: ComponentSet, label: str, games: int
) -> tuple[Lessons, float]:
    """The lessons of some games, and their mean score. The label alone decides all chance."""
    rng = random.Random(f"train:{label}")
    if rng.random() < _VARIED_BATCHES:
        components = _varied(components, rng)
    lessons, scores = [], []
    for _ in range(games):
        players, module = rng.choice((2, 2, 2, 3, 4)), rng.randint(1, 5)
        game = Game(players, module, rng.getrandbits(128), components)
        seats = [_Learner(network, rng) for _ in range(players)]
        while game.to_move is not None:
            game.play(seats[game.to_move].choose(game.view(game.to_move)))
        lessons += [seat.lessons() for seat in seats]
        scores += game.scores()
    return joined(lessons), float(np.mean(scores))


def joined(lessons: list[Lessons]) -> Lessons:
    return Lessons(*(np.concatenate(column) for column in zip(*lessons, strict=True)))


def _varied(components: ComponentSet, rng: random.Random) -> ComponentSet:
    """Other prices, points, tracks and house rules, so that corrected values are no surprise."""
    data = components.to_data()
    for card in data["tavern_cards"].values():
        card["cost"] = max(card["cost"] + rng.choice((-1, 0, 0, 1)), 1)
    for area in data["areas"].values():
        area["cost"] = max(area["cost"] + rng.randint(-2, 2), 1)
    for guest in data["guests"].values():
        guest["die"] = min(max(guest["die"] + rng.choice((-1, 0, 0, 1)), 1), 6)
    for board in (data["summer"], data["winter"]):
        spaces = [*board["monastery"]][:-1]
        bonuses = [board["monastery"][space] for space in spaces]
        board["monastery"] |= zip(spaces, rng.sample(bonuses, len(bonuses)), strict=True)
    rules: list[HouseRule] = ["ten_rounds", "twelve_rounds", "more_guests", "last_noble"]
    try:
        return house_rules.apply(reading.check(data), [r for r in rules if rng.random() < 0.15])
    except InvalidFile:  # a set near a limit may be pushed past it
        return components
