"""Analyses a game: the chances of winning over time, the costliest decisions, and habits."""

from collections.abc import Callable, Collection, Mapping

from typing_extensions import TypedDict

from karczma._game import Game
from karczma.bots._coach.causes import Losses, losses
from karczma.bots._coach.chances import Chances, curve
from karczma.bots._coach.decisions import Decision, decisions
from karczma.bots._coach.habits import Habit, costs, habits
from karczma.bots._coach.main_lesson import MainLesson, main_lesson
from karczma.bots._coach.mistakes import Mistake, mistake_from
from karczma.bots._coach.story import Passage, story_of
from karczma.bots._coach.verdicts import Verdict, verdict_on
from karczma.bots._players import shipped_networks
from karczma.bots._players.evaluation import Evaluator

BUDGET = 40_000
SHOWN = 5  # for each seat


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
    costs: list[Losses]  # for each of those seats, what each cause cost over the whole game
    lessons: list[MainLesson]
    story: list[Passage]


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
    return {
        "causes": causes,
        "mistake": mistake_from(verdict, causes) if verdict.is_mistake else None,
    }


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
    chances = curve(game, shipped_networks.estimator())
    analysis = Analysis(
        seats=judged,
        lost=[],
        chances=chances,
        mistakes=[],
        habits=[],
        costs=[],
        lessons=[],
        story=story_of(game, chances, judged),
    )
    for seat in judged:
        own = [(each, findings[each.at]) for each in wanted if each.known.seat.number == seat]
        mistakes = [mistake for _, finding in own if (mistake := finding["mistake"])]
        mistakes.sort(key=lambda mistake: -mistake["margin"])
        analysis["lost"].append(round(sum(mistake["margin"] for mistake in mistakes), 1))
        analysis["mistakes"] += mistakes[:SHOWN]
        analysis["habits"] += habits(seat, [(each, finding["causes"]) for each, finding in own])
        analysis["costs"].append(costs(finding["causes"] for _, finding in own))
        if lesson := main_lesson(mistakes[:SHOWN]):
            analysis["lessons"].append(lesson)
    return analysis
