"""Plays games between two experts that each have one habit."""

from collections.abc import Callable
from typing import NamedTuple

from karczma import Game
from karczma._access import state_of
from karczma._engine import play, scoring
from karczma._engine.moves import Act
from karczma._engine.state import State
from karczma.bots._players import shipped_networks
from karczma.bots._players.evaluation import Evaluator
from karczma.bots._players.options import full_moves
from karczma.bots._players.playouts import Playout

BUDGET = 1200


class Habit(NamedTuple):
    """How a player differs from the expert. The default is not at all."""

    # The points that the end of a turn seems to be worth, beyond what the expert thinks.
    liking: Callable[[State], float] = lambda state: 0.0
    # The move that it makes where the expert would make this one.
    instead: Callable[[State, Act], Act] = lambda state, move: move
    # Its pick in the draft, in place of the expert's. Either both seats have this, or neither.
    pick: Callable[[State], Act] | None = None


class _Biased:
    """The shipped networks, with a habit's liking added to their judgement of a turn."""

    def __init__(self, habit: Habit) -> None:
        self.liking = habit.liking

    def values(self, states: list[State]) -> list[float]:
        return shipped_networks.estimator().values(states)

    def judge(self, states: list[State]) -> tuple[list[float], list[float]]:
        values, promises = shipped_networks.estimator().judge(states)
        for place, state in enumerate(states):
            liking = self.liking(state) if state.in_turn() else 0.0
            values[place] += liking
            promises[place] += liking
        return values, promises


def decide(state: State, habit: Habit, seed: str) -> list[Act]:
    """Play the expert's choice up to the first move that the habit changes. Return the moves."""
    option = Evaluator(_Biased(habit), BUDGET, seed).options(state)[0]
    played = []
    for move in full_moves(state, option):
        played.append(habit.instead(state, move))
        play.apply(state, played[-1])
        if played[-1] is not move:
            break
    return played


def scores(habits: list[Habit], module: int, seed: int) -> list[int]:
    """Play one game with a seat for each habit."""
    state = state_of(Game(len(habits), module, seed))
    drafter = Playout(shipped_networks.estimator(), str(seed))
    with shipped_networks.one_thread():
        while state.phase != "over":
            habit = habits[state.seat.number]
            if state.phase != "draft":
                decide(state, habit, str(seed))
            elif habit.pick:
                play.apply(state, habit.pick(state))
            else:
                drafter.draft(state)
    return [scoring.score(state, seat) for seat in state.seats]


def lead(follower: Habit, beginner: Habit, module: int, seed: int) -> int:
    """Play a deal from both seats, and return the sum of the follower's two leads."""
    first, second = scores([follower, beginner], module, seed)
    swapped_first, swapped_second = scores([beginner, follower], module, seed)
    return first - second + swapped_second - swapped_first
