"""Valuing options by what follows them in imagined worlds."""

import numpy as np
from numpy.typing import NDArray

from karczma._engine import foresight, keeping, rounds
from karczma._engine.state import State
from karczma.bots._network import Estimator
from karczma.bots._normal import plan_rates, tuned_weights
from karczma.bots._options import Option, between_turns, ranked
from karczma.bots._search import worlds
from karczma.bots._search.beam import Beam
from karczma.bots._search.hands import JudgedHands, Rates
from karczma.bots._search.randomness import RandomStream

_FEW_TAVERNS = 16  # for a choice on the way to an imagined turn
_HANDS = 3  # the best of so many is about as good as a drafted one
_TURN_WIDTH, _TURN_POSITIONS = 2, 500
_TURN_OVERHEAD = 50  # filling a tavern and planning its hands cost as much as so many positions
_FEWEST_TURNS = 8
_TRUST_IN_TURNS = 0.75  # if there were no end of them
_USUAL_DOUBT = 1.0  # points, between options that are close
_REFILLS = 2
_REPLY_WIDTH, _REPLY_POSITIONS = 5, 900


class Lookahead:
    """Every option meets the same worlds, so that luck does not tell them apart."""

    def __init__(self, network: Estimator, stream: RandomStream) -> None:
        self.network = network
        self.stream = stream
        self.positions = 0

    def fill_taverns(self, options: list[Option], count: int) -> list[Option]:
        """Value choices made between turns by the taverns that they may lead to."""
        taverns = [
            worlds.next_tavern(_after(option), self.stream, sample)
            for option in options
            for sample in range(count)
        ]
        self.positions += len(taverns)
        values = np.array(self.network.values(taverns)).reshape(len(options), count)
        for option, samples in zip(options, values, strict=True):
            option.samples, option.value = samples, float(samples.sum()) / count
        return ranked(options)

    def worth_of_next_bonus(self, option: Option, count: int) -> float:
        """What the value of an encore lacks: its taverns come after any choice of the next bonus."""
        after = _after(option)
        if after.phase != "closing":
            return 0.0
        any_choice, best = Option([], 0, after), Option([], 0, self._next_evening(after))
        self.fill_taverns([any_choice, best], count)
        return best.value - any_choice.value

    def play_next_turns(
        self, options: list[Option], positions: int, doubt: float = _USUAL_DOUBT
    ) -> None:
        """A second opinion on options that have a value, for as long as the positions last.

        `doubt` is by how many points those values may be off.
        """
        evenings = [self._next_evening(_after(option)) for option in options]
        limit = self.positions + positions
        found: list[list[float]] = []
        while self.positions < limit:
            found.append([self._next_turn(evening, len(found)) for evening in evenings])
        if len(found) < _FEWEST_TURNS:
            return
        surprises = np.array(found).T - [[option.value] for option in options]
        _centre(surprises, [_after(option) for option in options])
        trust = _trust_in(surprises, doubt)
        for option, surprise in zip(options, surprises, strict=True):
            option.samples = option.lead + trust * surprise
            option.value += trust * float(surprise.mean())

    def next_seats_reply(self, after: State) -> float:
        """The final score that the next seat can expect, from the market that a line leaves it."""
        total = 0.0
        for sample in range(_REFILLS):
            beam = Beam(self.network.judge, _REPLY_WIDTH, _REPLY_POSITIONS)
            total += beam.whole_turn(worlds.next_seats_turn(after, self.stream, sample))[0].value
            self.positions += beam.positions
        return total / _REFILLS

    def _next_evening(self, state: State) -> State:
        """With the choices made that come before the mover's next filling."""
        if state.phase not in ("serving", "closing"):
            return state
        world = state.branch()
        if world.phase == "serving":
            keeping.lose_excess(world)
            world.phase = "closing"
            world = self._chosen(world) if rounds.may_encore(world, world.seat) else world
        foresight.begin_next_evening(world)
        return self._chosen(world) if world.agenda else world

    def _chosen(self, state: State) -> State:
        options = between_turns(state, self.network.judge)
        return _after(self.fill_taverns(options, _FEW_TAVERNS)[0])

    def _next_turn(self, evening: State, sample: int) -> float:
        tavern = worlds.next_tavern(evening, self.stream, sample)
        turn = foresight.turn_with(tavern, tavern.seat, 0)
        rates = Rates(turn, plan_rates(tuned_weights(turn.box.module), tavern))
        judged, hands = (
            JudgedHands(rates, self.network.judge),
            worlds.imagined_hands(tavern, _HANDS),
        )
        judged.study(hands, _TURN_POSITIONS)
        drafted = foresight.turn_with(tavern, tavern.seat, max(hands, key=judged.hand_worth))
        beam = Beam(self.network.judge, _TURN_WIDTH, _TURN_POSITIONS)
        value = beam.whole_turn(drafted)[0].value
        self.positions += judged.positions + beam.positions + _TURN_OVERHEAD
        return value


def _after(option: Option) -> State:
    assert option.after is not None
    return option.after


def _centre(surprises: NDArray[np.float64], afters: list[State]) -> None:
    """An imagined turn is hurried: it tells the options apart, but not their level.

    Its tavern is never redrawn either, so only options with as many counter guests are told apart.
    """
    redraws = np.array([0 if s.phase == "filling" else s.seat.counter_guests for s in afters])
    for number in set(redraws):
        surprises[redraws == number] -= surprises[redraws == number].mean()


def _trust_in(surprises: NDArray[np.float64], doubt: float) -> float:
    """Less, the more of them may be the luck of the worlds."""
    options, samples = surprises.shape
    own_luck = surprises - surprises.mean(0)
    noise = float(own_luck.var(1).sum() / (options - 1) / samples)
    return _TRUST_IN_TURNS * doubt**2 / (doubt**2 + noise)
