"""Finds habits: causes of lost points that recur in one seat's game."""

from collections import defaultdict
from collections.abc import Iterable

from typing_extensions import TypedDict

from karczma.bots._coach.causes import LossCause, Losses
from karczma.bots._coach.decisions import Decision

_SHOWN = 3
_FEWEST_ROUNDS = 2


class Lapse(TypedDict):
    at: int  # the number of moves before the round's first decision that showed the habit
    round: int
    cost: float


class Habit(TypedDict):
    seat: int
    cause: LossCause
    cost: float
    turns: list[Lapse]


def costs(judged: Iterable[Losses]) -> Losses:
    """Add up the losses by their cause, the costliest first."""
    totals: Losses = defaultdict(float)
    for losses in judged:
        for cause, loss in losses.items():
            totals[cause] += loss
    return {cause: round(totals[cause], 1) for cause in sorted(totals, key=lambda c: -totals[c])}


def habits(seat: int, judged: Iterable[tuple[Decision, Losses]]) -> list[Habit]:
    """Return the costliest habits in one seat's decisions, the costliest first."""
    lapses: dict[LossCause, dict[int, Lapse]] = defaultdict(dict)
    for decision, losses in judged:
        at, round_ = decision.at, int(decision.known.round)
        for cause, loss in losses.items():
            lapse = lapses[cause].setdefault(round_, {"at": at, "round": round_, "cost": 0})
            lapse["cost"] = round(lapse["cost"] + loss, 1)
    found: list[Habit] = [
        {"seat": seat, "cause": cause, "cost": _total(turns.values()), "turns": [*turns.values()]}
        for cause, turns in lapses.items()
        if len(turns) >= _FEWEST_ROUNDS
    ]
    return sorted(found, key=lambda habit: -habit["cost"])[:_SHOWN]


def _total(lapses: Iterable[Lapse]) -> float:
    return round(sum(lapse["cost"] for lapse in lapses), 1)
