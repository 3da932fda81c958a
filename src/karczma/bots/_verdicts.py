"""What a decision cost: the lead over the rivals that a better one would have added."""

from typing import NamedTuple

from karczma.bots._decisions import Decision
from karczma.bots._evaluation import Evaluator
from karczma.bots._options import Option, as_option
from karczma.bots._search.census import turns_left

# The best of many estimates is too high. benchmarks/advice.py measures what is left of a margin.
SHARE_THAT_HOLDS = 0.9
# A margin is told only if it is above both: the network's own error, and the samples' noise.
_LEAST_MARGIN = 3.5
_STANDARD_ERRORS = 3.0
_SHARE_OF_A_SECOND_LOOK = 0.4


class Verdict(NamedTuple):
    decision: Decision
    best: Option
    played: Option

    @property
    def margin(self) -> float:
        return SHARE_THAT_HOLDS * (self.best.lead - self.played.lead)

    @property
    def is_mistake(self) -> bool:
        noise = self.best.sampling_error(beside=self.played)
        return self.margin >= max(_LEAST_MARGIN, _STANDARD_ERRORS * noise)


def verdict_on(decision: Decision, evaluator: Evaluator) -> Verdict:
    if decision.is_turn:
        return _on_a_turn(decision, evaluator)
    options = evaluator.options(decision.known)
    # An answer that leads to the same position as another was merged with it, and is no mistake.
    played = next((o for o in options if o.moves[0] is decision.moves[0]), options[0])
    return Verdict(decision, options[0], played)


def _on_a_turn(decision: Decision, evaluator: Evaluator) -> Verdict:
    after = decision.after(-1)
    played = Option(decision.moves[:-1], evaluator.network.values([after])[0], after)
    best = as_option(evaluator.beam().whole_turn(decision.known)[0])
    if best.value - played.value > _LEAST_MARGIN / 2 and turns_left(after):
        positions = int(_SHARE_OF_A_SECOND_LOOK * evaluator.budget)
        evaluator.lookahead(decision.known).play_next_turns([best, played], positions)
    return Verdict(decision, best, played)
