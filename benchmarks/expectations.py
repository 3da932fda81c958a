"""Measures whether a hint's expected score is right on average. See docs/bots.md.

    python run.py bench expectations [GAMES] [COMPONENT SET]

Two experts with a small budget play games of all the modules. In each game, one decision of each
kind gets a hint. Its score is compared with the final one, less the luck of the later cards and
dice. That luck is nothing on average, so leaving it out only reduces the noise. The expert hardly
ever takes the encore, so in some further games it must.
"""

import random
import sys
from collections import defaultdict
from functools import partial
from itertools import chain
from math import sqrt
from statistics import fmean, stdev

from karczma import Game
from karczma._access import first_state, starting_at
from karczma._components import reading
from karczma._components.schema import ComponentSet
from karczma._components.words import MODULES
from karczma._engine import scoring
from karczma._engine.state import State
from karczma._processes import cores
from karczma.bots._coach.hints import hints_within
from karczma.bots._players import shipped_networks, weight_files
from karczma.bots._players.effort import HURRIED_BUDGET
from karczma.bots._players.options import Option
from karczma.bots._search.beam import Node
from karczma.lab._selfplay import SelfPlay, Trajectory
from karczma.lab._workers import start_workers

GAMES, SEATS = 7500, 2
SHARE_WITH_ENCORES = 0.1  # of the games are played again with encores
EARLY_ROUNDS = 3


class RecordedGame(SelfPlay):
    """Plays without exploring, and keeps each decision with the luck that its seat has had so far."""

    def __init__(self, rng: random.Random, takes_encore: bool) -> None:
        super().__init__(weight_files.shipped(), rng, SEATS)
        self.takes_encore = takes_encore
        self.decisions: dict[str, list[tuple[State, float]]] = defaultdict(list)

    def luck_of(self, seat: int) -> float:
        trajectory = self.trajectories[seat]
        return trajectory.luck + sum(step.luck for step in trajectory.steps)

    def choose(self, state: State) -> Option:
        if state.phase == "filling":
            self._record_filling_luck(state, state.seat)
        self.decisions[state.phase].append((state.copy(), self.luck_of(state.seat.number)))
        for option in self.evaluator.options(state) if self.takes_encore else []:
            if str(option.moves[0]) == "choose side encore":
                self.trajectories[state.seat.number].before_filling = option.after
                return option
        return super().choose(state)

    def draft(self, state: State) -> None:
        rolled = state.copy()
        super().draft(state)
        self.decisions["draft"].append((rolled, self.luck_of(rolled.seat.number)))

    def _explore(self, state: State, values: list[float], trajectory: Trajectory) -> int:
        return 0

    def _record_alternatives(self, chosen: Node, nodes: list[Node], trajectory: Trajectory) -> None:
        pass


def surprises(components: ComponentSet, takes_encore: bool, number: int) -> list[tuple[str, float]]:
    """Return, for one decision of each kind, the final score minus the expected one."""
    rng, module = random.Random(number), MODULES[number % len(MODULES)]
    end, game = (
        first_state(Game(SEATS, module, number, components)),
        RecordedGame(rng, takes_encore),
    )
    with shipped_networks.one_thread():
        game.finish(end)
    found = []
    for phase, decisions in game.decisions.items():
        if takes_encore and phase != "closing":
            continue
        state, luck_before = rng.choice(decisions)
        seat = state.seat.number
        expected = hints_within(starting_at(state).view(seat), HURRIED_BUDGET)[0].score
        final = int(scoring.score(end, end.seats[seat])) - (game.luck_of(seat) - luck_before)
        found.append((phase, final - expected))
        if module == MODULES[-1] and state.round <= EARLY_ROUNDS:
            found.append(("any, early in Module 5", final - expected))
    return found


def main(games: str = str(GAMES), path: str | None = None) -> None:
    by_kind: dict[str, list[float]] = defaultdict(list)
    counts = {False: int(games), True: int(SHARE_WITH_ENCORES * int(games))}
    with start_workers(cores()) as workers:
        for takes_encore, count in counts.items():
            play = partial(surprises, reading.load(path), takes_encore)
            for kind, surprise in chain.from_iterable(workers.map(play, range(count))):
                by_kind[kind].append(surprise)
    for kind, points in sorted(by_kind.items()):
        scatter = stdev(points)
        error = scatter / sqrt(len(points))
        print(f"{kind}: {len(points)} decisions, {fmean(points):+.1f} ({error:.1f}), {scatter:.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
