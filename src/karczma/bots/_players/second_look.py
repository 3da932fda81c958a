"""Corrects the values of close options by sampling the next round after each of them.

A sampled turn is always compared with the value of its own tavern. That takes out the luck of the
cards, which many cheap samples of taverns alone measure better.
"""

from functools import cache
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from karczma._engine import foresight
from karczma._engine.state import State
from karczma.bots._players.estimator import Estimator
from karczma.bots._players.lookahead import Lookahead
from karczma.bots._players.normal import plan_rates, tuned_weights
from karczma.bots._players.options import Option, after_of
from karczma.bots._search import worlds
from karczma.bots._search.beam import Beam
from karczma.bots._search.hands import NetworkEvaluator, QuickEvaluator
from karczma.bots._search.randomness import RandomStream

# The samples have errors of their own, so a value moves only this share of the way.
_TRUST = 0.6
_TURNS_FOR_HALF_THE_TRUST = 3
_TAVERNS = 160  # for each option, at most
_TAVERNS_IN_ALL = 1200  # shared among the options
_TAVERNS_OF_A_CHOICE = 64  # of an encore or a bonus on the way
_SAMPLED_HANDS = 3  # the best of this many is about as good as a drafted hand
_TURN_WIDTH, _TURN_POSITIONS = 2, 500
_TURN_OVERHEAD = 50  # the cost of filling a tavern and planning its hands, in positions
_FEWEST_TURNS, _MOST_TURNS = 4, 24
_CLEAR_GAP = 4.0  # in points, after one sampled turn; it shrinks as a standard error does


class _Sampled(NamedTuple):
    """An option, and how far each of its sampled next turns has beaten its tavern's value."""

    option: Option
    evening: State  # just before the next filling
    surprises: list[float]


class SecondLook:
    """Corrects options against one another: their mean value stays the same."""

    def __init__(self, network: Estimator, stream: RandomStream) -> None:
        self.lookahead = Lookahead(network, stream, _TAVERNS_OF_A_CHOICE)
        self._next_evening = cache(self.lookahead.next_evening)

    def fill_next_taverns(self, options: list[Option]) -> None:
        """Correct the values of whole turns by the taverns that follow them."""
        taverns = min(_TAVERNS, _TAVERNS_IN_ALL // len(options))
        gains = [self._mean_tavern(after_of(option), taverns) - option.value for option in options]
        for option, gain in zip(options, gains, strict=True):
            option.value += _TRUST * (gain - fmean(gains))

    def play_next_turns(
        self, options: list[Option], positions: int, *, drops_losers: bool = False
    ) -> None:
        """Correct the values by playing the next turns, until `positions` are used.

        With `drops_losers`, an option gets no more turns once it is clearly behind the best one.
        """
        lookahead = self.lookahead
        sampled = [_Sampled(option, self._next_evening(after_of(option)), []) for option in options]
        playing = sampled.copy()
        limit = lookahead.positions + positions
        turns = 0
        while lookahead.positions < limit and turns < _MOST_TURNS and len(playing) > 1:
            for option, evening, surprises in playing:
                surprises.append(self._surprise(self._tavern(after_of(option), evening, turns)))
            turns += 1
            if drops_losers and turns >= _FEWEST_TURNS:
                least = max(map(_corrected_lead, playing)) - _CLEAR_GAP / sqrt(turns)
                playing = [one for one in playing if _corrected_lead(one) > least]
        if turns >= _FEWEST_TURNS:
            _correct(sampled, best=max(playing, key=_corrected_lead))

    def _mean_tavern(self, after: State, count: int) -> float:
        evening = self._next_evening(after)
        taverns = [self._tavern(after, evening, sample) for sample in range(count)]
        return fmean(self.lookahead.values_with_redraws(taverns))

    def _tavern(self, after: State, evening: State, sample: int) -> State:
        """Sample the next tavern, with the market that the rivals leave for its turn."""
        tavern = worlds.next_tavern(evening, self.lookahead.stream, sample)
        worlds.restock(tavern, foresight.turns_before_next(after, evening))
        return tavern

    def _surprise(self, tavern: State) -> float:
        """Sample a hand, search that turn quickly, and return how far it beats the tavern's value."""
        network = self.lookahead.network
        turn = foresight.turn_with(tavern, tavern.seat, 0)
        rates = QuickEvaluator(turn, plan_rates(tuned_weights(turn.box.module), tavern))
        judged = NetworkEvaluator(rates, network.judge)
        hands = worlds.sample_hands(tavern, _SAMPLED_HANDS)
        judged.study(hands, _TURN_POSITIONS)
        hand = max(hands, key=judged.hand_worth)
        beam = Beam(network.judge, _TURN_WIDTH, _TURN_POSITIONS)
        searched = beam.whole_turn(foresight.turn_with(tavern, tavern.seat, hand))[0].value
        self.lookahead.positions += judged.positions + beam.positions + _TURN_OVERHEAD
        # The promise and the quick search err in different ways, so their mean is better.
        return fmean([judged.hand_worth(hand), searched]) - network.values([tavern])[0]


def _trust(turns: int) -> float:
    return _TRUST * turns / (turns + _TURNS_FOR_HALF_THE_TRUST)


def _corrected_lead(one: _Sampled) -> float:
    """Return a lead that can be compared among options that have played the same samples."""
    return one.option.lead + _trust(len(one.surprises)) * fmean(one.surprises)


def _correct(sampled: list[_Sampled], best: _Sampled) -> None:
    """Change each option's value by how it did against the best one, in the samples of both."""
    corrections = []
    for _, _, surprises in sampled:
        turns = len(surprises)
        of_the_best = fmean(best.surprises[:turns])
        corrections.append([_trust(turns) * (surprise - of_the_best) for surprise in surprises])
    usual = fmean(map(fmean, corrections))  # it is taken off, so that the mean value stays
    for (option, _, _), own in zip(sampled, corrections, strict=True):
        option.samples = [option.lead + correction - usual for correction in own]
        option.value += fmean(own) - usual
