"""Estimates each seat's final score at any decision."""

from collections.abc import Callable

from karczma._access import position_of
from karczma._engine import foresight, play, rounds, scoring, tally
from karczma._engine.state import Seat, State
from karczma._game import View
from karczma.bots._players import shipped_networks
from karczma.bots._players.base import check_view
from karczma.bots._players.evaluation import Evaluator
from karczma.bots._players.normal import plan_rates, tuned_weights
from karczma.bots._players.options import Option
from karczma.bots._players.playouts import BUDGET
from karczma.bots._search import census, worlds
from karczma.bots._search.beam import Beam, Node, planned
from karczma.bots._search.hands import QuickEvaluator, quick_evaluators
from karczma.bots._search.plans import QUICK_JUGGLES, best_plans

_TAVERNS = 16
_PLANS, _POSITIONS = 4, 500  # for the ways to place and to serve one seat's dice
_POSITIONS_OF_A_LAST_TURN = 100

TurnValue = Callable[[State], float]


@shipped_networks.one_thread()
def evaluate(view: View) -> list[float]:
    """Return each seat's expected final score, assuming good play."""
    state = position_of(check_view(view))
    # Searching the last turns makes a score that is certain come out exactly.
    is_ending = state.in_turn() and not census.turns_left(state)
    return expected_scores(state, _last_turn if is_ending else _estimated_turn)


def _last_turn(turn: State) -> float:
    """Return the mover's final score after the best last turn that a very small search finds."""
    judge = shipped_networks.estimator().judge
    return Beam(judge, 1, _POSITIONS_OF_A_LAST_TURN).whole_turn(turn)[0].value


def _estimated_turn(turn: State) -> float:
    """Return the networks' estimate of the mover's final score, once its dice are served."""
    judge = shipped_networks.estimator().judge
    starts = [Node(turn.branch(), b"")]
    if turn.phase == "planning":
        plans = best_plans(turn, turn.seat.dice, QUICK_JUGGLES)
        plans.sort(key=QuickEvaluator(turn, _rates(turn)).plan_worth, reverse=True)
        starts = [planned(turn, plan) for plan in plans[:_PLANS]]
    return max(Beam(judge, 1, _POSITIONS).estimate(starts))


def searched_turn(turn: State) -> float:
    """Return the mover's expected final score after the best turn that a small search finds."""
    return _evaluator().beam().whole_turn(turn)[0].value


def expected_scores(state: State, value_of_turn: TurnValue) -> list[float]:
    if state.phase == "over":
        return [float(scoring.score(state, seat)) for seat in state.seats]
    if state.phase == "draft":
        state = _drafted(state)
    return [_expected(state, seat, value_of_turn) for seat in state.seats]


def _evaluator() -> Evaluator:
    return Evaluator(shipped_networks.estimator(), BUDGET, "coach")


def _rates(state: State) -> list[float]:
    return plan_rates(tuned_weights(state.box.module), state)


def _drafted(state: State) -> State:
    """Return the position after the draft, if each seat takes the die that adds most at once."""
    world, evaluators = state.copy(), quick_evaluators(state, _rates(state))
    while world.phase == "draft":
        seat = world.seat
        worths = {
            pick: evaluators[seat.number].hand_worth(seat.dice + tally.one(pick.pips))
            for pick in play.legal_moves(world)
        }
        play.apply(world, max(worths, key=worths.__getitem__))
    return world


def _expected(state: State, seat: Seat, value_of_turn: TurnValue) -> float:
    evaluator = _evaluator()
    world = state if seat is state.seat else _as_mover(state, seat)
    if seat is state.seat or (foresight.still_to_act(state, seat) and _has_a_choice(world)):
        if world.in_turn():
            return value_of_turn(world)
        best = evaluator.choices(world, _TAVERNS)[0]
        return best.value + evaluator.lookahead(world).worth_of_next_bonus(best, _TAVERNS)
    if world.before_filling():
        waiting = [Option([], 0, world)]
        return evaluator.lookahead(world).fill_taverns(waiting, _TAVERNS)[0].value
    return evaluator.network.values([world])[0]


def _as_mover(state: State, seat: Seat) -> State:
    """Return a branch in which the seat is the mover, before its part of this phase or after it."""
    is_to_come = foresight.still_to_act(state, seat)
    if state.in_turn() and is_to_come:
        return foresight.turn_with(state, seat, seat.dice)
    world = worlds.as_seat(state, seat)
    world.agenda.clear()
    if state.phase == "evening" and is_to_come:
        rounds.take_round_bonuses(world)
    return world


def _has_a_choice(world: State) -> bool:
    if world.phase == "filling":
        return rounds.may_redraw(world.seat)
    if world.phase == "closing":
        return rounds.may_encore(world, world.seat)
    return world.phase != "evening" or bool(world.agenda)
