"""The expert, steered towards a challenge's goal. tools/challenge_lines.py plays with it."""

from copy import copy

from karczma import _access
from karczma._engine import keeping, tally
from karczma._engine.moves import Act
from karczma._engine.state import State
from karczma._game import Game
from karczma._table.challenges import conditions, counting
from karczma._table.challenges.conditions import Condition, Measure
from karczma._table.challenges.counting import Counts
from karczma._table.scenarios import Challenge
from karczma.bots._players import shipped_networks
from karczma.bots._players.evaluation import Evaluator
from karczma.bots._search.beam import Beam

BUDGET, BEAM_WIDTH = 3000, 8
TURNS_COMPARED = 150
# The points that one step towards a target is worth. The expert pursues the score by itself.
WORTH: dict[Measure, float] = {
    "best_turn": 1, "cards": 8, "upgrades": 10, "monastery": 2.5, "reputation": 1.5, "schnapps": 4,
    "signatures": 5, "rows": 15, "nobles": 6, "bought": 8, "treats": 15, "redraws": 5, "wasted": 3,
}  # fmt: skip
WORTH_OF_A_WANTED_SIDE = 40


class SteeredBot:
    """Plays with a reward for progress towards the goal, and without the moves that it forbids.

    It is its own `Estimator`: the shipped networks, with that reward added.
    """

    def __init__(self, challenge: Challenge, seed: int, pull: float) -> None:
        parsed = [conditions.parse(text) for star in challenge.stars for text in star]
        # A later star's target replaces an earlier one's for the same thing.
        hardest = {(one.measure, one.name): one for one in parsed if one.measure in WORTH}
        self.goal = list(hardest.values())
        self.seat, self.seed, self.pull = challenge.seat, seed, pull

    def moves(self, game: Game) -> list[str]:
        """Return the seat's next move, or its whole turn."""
        state, self.counts = _access.known_of(game), counting.counts_of(game, self.seat)
        with shipped_networks.one_thread():
            if state.in_turn():
                return [str(move) for move in self._turn(state)]
            options = Evaluator(self, BUDGET, str(self.seed)).options(state)
        allowed = [option for option in options if not self._forbids(option.moves[0])]
        best = max(allowed, key=lambda one: one.lead + self._gain(state, state, one.moves[:1]))
        return [str(best.moves[0])]

    def values(self, states: list[State]) -> list[float]:
        values = shipped_networks.estimator().values(states)
        rewards = [self._reward(state, self.counts) for state in states]
        return [value + reward for value, reward in zip(values, rewards, strict=True)]

    def judge(self, states: list[State]) -> tuple[list[float], list[float]]:
        values, promises = shipped_networks.estimator().judge(states)
        for place, state in enumerate(states):
            reward = self._reward(state, self.counts)
            values[place] += reward - self._cost_of_waste(state)
            promises[place] += reward
        return values, promises

    def _turn(self, state: State) -> list[Act]:
        """Search the turn, and compare the best ones by what only their moves show."""
        moves = state.box.moves
        purchases = [*moves.buy, *moves.recruit, *moves.nobles, *moves.treat]
        beam = Beam(self.judge, BEAM_WIDTH, BUDGET, set(filter(self._forbids, purchases)))
        nodes = beam.whole_turn(state)[:TURNS_COMPARED]
        best = max(nodes, key=lambda node: node.value + self._gain(state, node.state, node.moves()))
        return [*best.moves(), moves.end]

    def _gain(self, before: State, after: State, moves: list[Act]) -> float:
        """Return the part of the moves' reward that the position after them does not show."""
        counts = copy(self.counts)
        counts.totals = counts.totals.copy()
        counts.play(before.copy(), moves)
        return self._reward(after, counts) - self._reward(after, self.counts)

    def _forbids(self, move: Act) -> bool:
        """Say whether the move would pass a limit, or spend schnapps that another side needs."""
        counted = ("nobles", "beer") if move.kind == "nobles" else counting.counted_as(move)
        if counted is None:
            return False
        measure, name = counted
        for one in self.goal:
            is_reached = self.counts.totals[one.measure, one.name] >= one.target
            counts_it = one.name in ("", name)
            if one.measure == measure and one.is_limit and counts_it and is_reached:
                return True
            if one.measure == measure == "treats" and not (one.is_limit or counts_it or is_reached):
                return True
        return False

    def _reward(self, state: State, counts: Counts) -> float:
        if state.seat.number != self.seat:
            return 0
        return self.pull * sum(_progress(one, state, counts) for one in self.goal)

    def _cost_of_waste(self, state: State) -> float:
        if state.seat.number != self.seat or not any(one.measure == "wasted" for one in self.goal):
            return 0
        lost = int(keeping.excess_thalers(state) + keeping.excess_beer(state))
        return self.pull * WORTH["wasted"] * lost


def _progress(condition: Condition, state: State, counts: Counts) -> float:
    """Return the reward for one condition, with something for the steps that lead up to it."""
    shortfall = condition.shortfall(counting.value_of(condition, state, counts))
    reward = -WORTH[condition.measure] * shortfall
    if condition.measure == "treats" and not condition.is_limit:
        owned = [side.name for side in state.box.sides if state.seat.owns(side)]
        reward += WORTH_OF_A_WANTED_SIDE * (condition.name in owned)
    if condition.measure == "rows" and not condition.is_limit:
        signed = [
            int(tally.count(state.seat.book, column)) for column in range(len(state.box.book))
        ]
        reward += WORTH["signatures"] * sum(min(tiles, condition.target) for tiles in signed)
    return reward
