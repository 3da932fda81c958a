"""Corrects the values of close options by sampling the next round after each of them.

A sampled turn is always compared with the value of its own tavern. That takes out the luck of the
cards, which many cheap samples of taverns alone measure better.
"""

from statistics import fmean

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
_TAVERNS = 160
_TAVERNS_OF_A_CHOICE = 64  # of an encore or a bonus on the way
_SAMPLED_HANDS = 3  # the best of this many is about as good as a drafted hand
_TURN_WIDTH, _TURN_POSITIONS = 2, 500
_TURN_OVERHEAD = 50  # the cost of filling a tavern and planning its hands, in positions
_FEWEST_TURNS, _MOST_TURNS = 4, 24


class SecondLook:
    """Corrects options against one another: their mean value stays the same."""

    def __init__(self, network: Estimator, stream: RandomStream) -> None:
        self.lookahead = Lookahead(network, stream, _TAVERNS_OF_A_CHOICE)

    def fill_next_taverns(self, options: list[Option]) -> None:
        """Correct the values of whole turns by the taverns that follow them."""
        gains = [self._mean_tavern(after_of(option)) - option.value for option in options]
        for option, gain in zip(options, gains, strict=True):
            option.value += _TRUST * (gain - fmean(gains))

    def play_next_turns(self, options: list[Option], positions: int) -> None:
        """Correct the values by playing the next turns, until `positions` are used."""
        lookahead = self.lookahead
        afters = [after_of(option) for option in options]
        evenings = [lookahead.next_evening(after) for after in afters]
        limit = lookahead.positions + positions
        surprises: list[list[float]] = [[] for _ in options]
        turns = 0
        while lookahead.positions < limit and turns < _MOST_TURNS:
            for after, evening, own in zip(afters, evenings, surprises, strict=True):
                own.append(self._surprise(self._tavern(after, evening, sample=turns)))
            turns += 1
        if turns < _FEWEST_TURNS:
            return
        trust = _TRUST * turns / (turns + _TURNS_FOR_HALF_THE_TRUST)
        usual = fmean(map(fmean, surprises))
        for option, own in zip(options, surprises, strict=True):
            corrections = [trust * (surprise - usual) for surprise in own]
            option.samples = [option.lead + correction for correction in corrections]
            option.value += fmean(corrections)

    def _mean_tavern(self, after: State) -> float:
        evening = self.lookahead.next_evening(after)
        taverns = [self._tavern(after, evening, sample) for sample in range(_TAVERNS)]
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
