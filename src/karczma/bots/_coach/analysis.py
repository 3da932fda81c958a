"""Analyses a game: the chances of winning over time, the costliest decisions, and habits."""

from collections.abc import Callable, Collection, Mapping

from typing_extensions import TypedDict

from karczma._engine.moves import Act
from karczma._engine.state import Phase
from karczma._game import Game
from karczma._texts import Text, TextData
from karczma.bots._coach.causes import Losses, losses
from karczma.bots._coach.chances import moments, win_chances
from karczma.bots._coach.decisions import Decision, decisions
from karczma.bots._coach.differences import difference
from karczma.bots._coach.habits import Habit, habits
from karczma.bots._coach.merits import Merit, in_words, merits
from karczma.bots._coach.verdicts import Verdict, verdict_on
from karczma.bots._players import shipped_networks
from karczma.bots._players.evaluation import Evaluator
from karczma.bots._players.options import full_moves

BUDGET = 40_000
SHOWN = 5  # for each seat
_CAUSES_SHOWN = 2


class Chances(TypedDict):
    moves: int  # played so far
    round: int
    chances: list[float]


class Mistake(TypedDict):
    at: int  # the number of moves before it
    round: int
    seat: int
    phase: Phase
    played: list[str]
    better: list[str]
    only_played: list[str]
    only_better: list[str]
    margin: float  # how much lead over the rivals' mean score was lost
    causes: Losses  # that margin, divided among its causes
    merits: dict[Merit, float]
    reason: TextData


class Finding(TypedDict):
    """What the coach found in one decision, as data that JSON can carry."""

    causes: Losses
    mistake: Mistake | None


class Analysis(TypedDict):
    """The result of an analysis. Its keys are public, and documented in docs/bots.md."""

    seats: list[int]
    lost: list[float]  # for each of those seats, the sum of the margins of all its mistakes
    chances: list[Chances]
    mistakes: list[Mistake]
    habits: list[Habit]


def _coach(budget: int) -> Evaluator:
    return Evaluator(shipped_networks.estimator(), budget, "coach")


@shipped_networks.one_thread()
def judge(decision: Decision, budget: int) -> Verdict:
    """Evaluate one decision in the same way as `analysis_of`."""
    return verdict_on(decision, _coach(budget))


@shipped_networks.one_thread()
def finding_on(decision: Decision, budget: int) -> Finding:
    """Judge one decision. That needs nothing of the later game, so it can be done during play."""
    verdict = verdict_on(decision, _coach(budget))
    causes = losses(verdict, shipped_networks.estimator().judge)
    return {"causes": causes, "mistake": _mistake(verdict, causes) if verdict.is_mistake else None}


@shipped_networks.one_thread()
def analysis_of(
    game: Game,
    seats: Collection[int] | None = None,
    budget: int = BUDGET,
    report: Callable[[float], None] = lambda _: None,
    known: Mapping[int, Finding] | None = None,
) -> Analysis:
    """Analyse the decisions of these seats. `report` is called with the progress, from 0 to 1.

    `known` has findings that were made earlier, each under the number of moves before its decision.
    """
    judged = list(range(game.players) if seats is None else seats)
    wanted = [decision for decision in decisions(game) if decision.known.seat.number in judged]
    findings = dict(known or {})
    for done, decision in enumerate(wanted, 1):
        if decision.at not in findings:
            findings[decision.at] = finding_on(decision, budget)
            report(done / len(wanted))
    analysis = Analysis(seats=judged, lost=[], chances=_curve(game), mistakes=[], habits=[])
    for seat in judged:
        own = [(each, findings[each.at]) for each in wanted if each.known.seat.number == seat]
        mistakes = [mistake for _, finding in own if (mistake := finding["mistake"])]
        mistakes.sort(key=lambda mistake: -mistake["margin"])
        analysis["lost"].append(round(sum(mistake["margin"] for mistake in mistakes), 1))
        analysis["mistakes"] += mistakes[:SHOWN]
        analysis["habits"] += habits(seat, [(each, finding["causes"]) for each, finding in own])
    return analysis


def _curve(game: Game) -> list[Chances]:
    curve: list[Chances] = [
        {
            "moves": m.moves,
            "round": m.round,
            "chances": [round(c, 3) for c in win_chances(m.outlooks)],
        }
        for m in moments(game, shipped_networks.estimator())
    ]
    if curve and (winners := game.winners()):
        curve[-1]["chances"] = [(seat in winners) / len(winners) for seat in range(game.players)]
    return curve


@shipped_networks.one_thread()
def mistake_of(verdict: Verdict) -> Mistake:
    return _mistake(verdict, losses(verdict, shipped_networks.estimator().judge))


def _mistake(verdict: Verdict, causes: Losses) -> Mistake:
    decision, best = verdict.decision, verdict.best
    state = decision.known
    found = merits(state, best, verdict.played)
    found.pop("final_score", None)  # the margin says that
    differs = difference(best.moves, beside=decision.moves)
    return {
        "at": decision.at,
        "round": state.round,
        "seat": state.seat.number,
        "phase": state.phase,
        "played": _texts(decision.moves),
        "better": _texts(full_moves(state, best)),
        "only_played": _texts(differs.omitted),
        "only_better": _texts(differs.added),
        "margin": round(verdict.margin, 1),
        "causes": causes,
        "merits": found,
        "reason": _reason(decision, causes, found).to_data(),
    }


def _reason(decision: Decision, causes: Losses, found: dict[Merit, float]) -> Text:
    """Put a mistake into words. Causes are only named for a whole turn."""
    parts = []
    if decision.is_turn and causes:
        named = [
            Text("cause_and_cost", cause=Text(f"cause_{cause}"), cost=cost)
            for cause, cost in causes.items()
        ]
        parts.append(Text("mistake_causes", causes=named[:_CAUSES_SHOWN]))
    if found:
        parts.append(Text("mistake_reason", merits=in_words(decision.known, found)))
    return Text("sentences", parts=parts)


def _texts(moves: list[Act]) -> list[str]:
    return [str(move) for move in moves]
