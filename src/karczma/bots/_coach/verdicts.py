"""Measures what a decision cost: how much more lead over the rivals the best option would give."""

import math
from statistics import fmean
from typing import NamedTuple

from karczma._engine import play
from karczma._engine.moves import Act
from karczma._engine.state import State
from karczma.bots._coach.decisions import Decision
from karczma.bots._players import shipped_networks
from karczma.bots._players.evaluation import Evaluator
from karczma.bots._players.options import Option, as_option
from karczma.bots._players.picks import Draft
from karczma.bots._players.playouts import Playout
from karczma.bots._search.census import turns_left

# The best of many estimates is too high, so a margin is discounted. See benchmarks/advice.py.
_MARGIN_DISCOUNT = 0.9
# Smaller margins are within the network's own error, and are not reported.
_LEAST_MARGIN = 3.5
_LEAST_MARGIN_BY_PHASE = {
    "filling": 5.0,  # the estimate for the one drawn tavern is noisier than a mean over many
    "setup": 15.0,  # a start card has the whole game before it
    "closing": math.inf,  # the margins of encores did not hold up when they were played out
}
_STANDARD_ERRORS = 3.0
_BUDGET_SHARE = 0.4  # for a second look
_SAMPLED_TAVERNS = 200  # random fillings, for judging a choice made before the tavern is drawn


class Verdict(NamedTuple):
    """The option that was played at a decision, and the best one."""

    decision: Decision
    best: Option
    played: Option
    margin_cap: float = math.inf  # from a second estimate

    @property
    def margin(self) -> float:
        return min(_MARGIN_DISCOUNT * (self.best.lead - self.played.lead), self.margin_cap)

    @property
    def is_mistake(self) -> bool:
        """Whether the margin is larger than both the network's error and the sampling noise."""
        least = _LEAST_MARGIN_BY_PHASE.get(self.decision.known.phase, _LEAST_MARGIN)
        noise = self.best.sampling_error(beside=self.played)
        return self.margin >= max(least, _STANDARD_ERRORS * noise)


def verdict_on(decision: Decision, evaluator: Evaluator) -> Verdict:
    if decision.is_turn:
        return _on_a_turn(decision, evaluator)
    if decision.known.phase == "draft":
        return _on_a_pick(decision, evaluator)
    verdict = _verdict_from(evaluator.choices(decision.known, _SAMPLED_TAVERNS), decision)
    if verdict.margin > _LEAST_MARGIN / 2:
        pair, positions = [verdict.best, verdict.played], _BUDGET_SHARE * evaluator.budget
        evaluator.second_look(decision.known).play_next_turns(pair, int(positions))
    return verdict


def _verdict_from(options: list[Option], decision: Decision) -> Verdict:
    """Find the played move among the options. If it was merged with an equal one, it is no mistake."""
    played = next((o for o in options if o.moves[0] is decision.moves[0]), options[0])
    return Verdict(decision, options[0], played)


def _on_a_turn(decision: Decision, evaluator: Evaluator) -> Verdict:
    after = decision.after(-1)
    played = Option(decision.moves[:-1], evaluator.network.values([after])[0], after)
    best = as_option(evaluator.beam().whole_turn(decision.known)[0])
    if best.value - played.value > _LEAST_MARGIN / 2 and turns_left(after):
        second_look = evaluator.second_look(decision.known)
        second_look.fill_next_taverns([best, played])
        second_look.play_next_turns([best, played], int(_BUDGET_SHARE * evaluator.budget))
    return Verdict(decision, best, played)


def _on_a_pick(decision: Decision, evaluator: Evaluator) -> Verdict:
    """Judge a draft pick. Its margin must also hold when the later picks are searched quickly."""
    verdict = _verdict_from(evaluator.options(decision.known), decision)
    if verdict.margin < _LEAST_MARGIN:
        return verdict
    draft = Draft(decision.known, evaluator.network.judge)
    better, played = (
        _quick_lead(decision.known, option.moves[0], draft)
        for option in (verdict.best, verdict.played)
    )
    return (
        verdict
        if better - played >= _LEAST_MARGIN
        else verdict._replace(margin_cap=better - played)
    )


def _quick_lead(state: State, pick: Act, draft: Draft) -> float:
    """Return the mover's lead after this pick, with the rest of the draft searched quickly."""
    world = state.copy()
    for seat in world.seats:
        draft.study(world, seat)
    play.apply(world, pick)
    if world.phase == "draft":
        Playout(shipped_networks.estimator(), "coach").draft_with(draft, world)
    worths = [draft.judged[seat.number].hand_worth(seat.dice) for seat in world.seats]
    return worths.pop(state.seat.number) - fmean(worths)
