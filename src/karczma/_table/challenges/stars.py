"""Judges a challenge: how each condition stands, and how many stars a table has earned."""

from karczma._access import state_of
from karczma._engine.state import State
from karczma._game import Game
from karczma._table.challenges import conditions, counting
from karczma._table.challenges.conditions import Condition
from karczma._table.marks import marks_of
from karczma._table.protocol.challenges import ConditionStatus, GoalStatus, StarMark, StarStatus
from karczma._table.scenarios import Challenge
from karczma._table.seating import Seating
from karczma._table.table import Table


def status(table: Table) -> GoalStatus | None:
    """Return how the table's challenge stands, or None if it has none."""
    challenge = table.seating.scenario
    if not isinstance(challenge, Challenge):
        return None
    stars, marks = judge(table.game, challenge), _marks(table.seating)
    is_earned = table.game.to_move is None and not marks
    earned = sum(star["met"] for star in stars) if is_earned else 0
    return {"stars": stars, "marks": marks, "earned": earned}


def judge(game: Game, challenge: Challenge) -> list[StarStatus]:
    """Return each star as the game stands. A star is met only if those before it are."""
    state, counts = state_of(game), counting.counts_of(game, challenge.seat)
    stars: list[StarStatus] = []
    so_far: list[ConditionStatus] = []
    for star in challenge.stars:
        own = [_status_of(conditions.parse(text), state, counts) for text in star]
        so_far += own
        stars.append({"conditions": own, "met": all(one["met"] for one in so_far)})
    return stars


def _status_of(condition: Condition, state: State, counts: counting.Counts) -> ConditionStatus:
    value = counting.value_of(condition, state, counts)
    is_met = not condition.shortfall(value)
    cannot_recover = condition.is_limit and condition.measure in counting.NEVER_FALLING
    return {
        "text": condition.in_words().to_data(),
        "measure": condition.measure,
        "value": value,
        "target": condition.target,
        "met": is_met,
        "failed": not is_met and (cannot_recover or state.phase == "over"),
    }


def _marks(seating: Seating) -> list[StarMark]:
    """Return the reasons why this table earns no stars."""
    marks: list[StarMark] = [*marks_of(seating)]
    return [*marks, "resigned"] if seating.resigned_seats else marks
