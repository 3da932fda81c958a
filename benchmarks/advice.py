"""Do the coach's mistakes replicate? See docs/bots.md.

    python run.py bench advice [PLAYOUTS] [SEED] [varied] [PHASE=MISTAKES ...]

Middle levels play, and the coach judges them. Each mistake is then played out after the played and
after the better choice, in the same newly dealt worlds, which the coach has never seen. The
playouts are the hurried expert's, with the same networks. The games use three sets in turn.
With `varied`, each game has a random set of its own instead.
"""

import json
import sys
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import cycle
from statistics import fmean, stdev, variance
from typing import NamedTuple

from _advice_games import SETS, VARIED, candidates, gains, outcomes

from karczma._processes import cores
from karczma.bots._coach.analysis import BUDGET
from karczma.bots._coach.hints import standard_error
from karczma.bots._coach.verdicts import Verdict, verdict_on
from karczma.bots._players import weight_files
from karczma.bots._players.evaluation import Evaluator
from karczma.bots._players.options import full_moves
from karczma.bots._players.shipped_networks import one_thread
from karczma.lab._matches import derived_seed
from karczma.lab._workers import start_workers

PLAYOUTS = 120
# How many mistakes of each phase are checked, in equal shares on the sets. A game gives at most one.
# The coach never reports an encore as a mistake.
WANTED = {"planning": 39, "draft": 39, "filling": 18, "evening": 15, "setup": 9}
MOST_GAMES = 100  # that are searched for one mistake


class Task(NamedTuple):
    set_name: str
    phase: str
    first_game: int


class Check(NamedTuple):
    set_name: str
    phase: str
    claimed: float
    measured: float
    noise: float  # the standard error of `measured`
    # The better choice's final score: by how much it was missed, and what may explain that.
    score_miss: float
    score_noise: float
    score_error: float


def first_mistake(task: Task) -> Verdict | None:
    evaluator = Evaluator(weight_files.shipped(), BUDGET, "coach")
    verdicts = (
        verdict_on(decision, evaluator)
        for number in range(task.first_game, task.first_game + MOST_GAMES)
        for decision in candidates(task.set_name, task.phase, number)
    )
    with one_thread():
        return next((verdict for verdict in verdicts if verdict.is_mistake), None)


def check(playouts: int, task: Task) -> Check | None:
    """Find the first mistake in this task's games, and measure it by playouts."""
    verdict = first_mistake(task)
    if verdict is None:
        return None
    known, better = verdict.decision.known, full_moves(verdict.decision.known, verdict.best)
    after_better = outcomes(known, better, task.first_game, playouts)
    after_played = outcomes(known, verdict.decision.moves, task.first_game, playouts)
    gained, scores = gains(after_better, after_played), [one.score for one in after_better]
    return Check(
        task.set_name,
        task.phase,
        verdict.margin,
        fmean(gained),
        stdev(gained) / playouts**0.5,
        fmean(scores) - verdict.best.value,
        stdev(scores) / playouts**0.5,
        standard_error(known, verdict.best),
    )


def summary(checks: list[Check]) -> dict[str, float]:
    claimed = sum(check.claimed for check in checks)
    misses = [check.score_miss for check in checks]
    unexplained = fmean(miss**2 for miss in misses) - fmean(c.score_noise**2 for c in checks)
    return {
        "mistakes": len(checks),
        "really_better": round(fmean(check.measured > 0 for check in checks), 3),
        "mean_claimed": round(claimed / len(checks), 1),
        "measured_over_claimed": round(sum(check.measured for check in checks) / claimed, 2),
        "its_standard_error": round(
            (len(checks) * variance(c.measured - c.claimed for c in checks)) ** 0.5 / claimed, 2
        ),
        "mean_score_miss": round(fmean(misses), 1),
        "score_miss_beyond_noise": round(max(unexplained, 0) ** 0.5, 1),
        "claimed_score_error": round(fmean(check.score_error**2 for check in checks) ** 0.5, 1),
    }


def tasks(seed: int, sets: Sequence[str], wanted: dict[str, int]) -> list[Task]:
    """Return a task for each wanted mistake."""
    kinds = enumerate(zip(cycle(sets), Counter(wanted).elements()))
    return [Task(*kind, derived_seed(seed, f"advice:{task}") % 2**32) for task, kind in kinds]


def main(playouts: str = str(PLAYOUTS), seed: str = "1", *words: str) -> None:
    sets = [VARIED] if VARIED in words else SETS
    counts = [word.split("=") for word in words if word != VARIED]
    wanted = {phase: int(count) for phase, count in counts} or WANTED
    checks, to_do = [], tasks(int(seed), sets, wanted)
    with start_workers(cores()) as workers:
        for found in filter(None, workers.map(partial(check, int(playouts)), to_do)):
            checks.append(found)
            print(json.dumps(found._asdict()), file=sys.stderr, flush=True)
    for group in [*wanted, *sets]:
        own = [check for check in checks if group in (check.phase, check.set_name)]
        print(json.dumps({"group": group, **(summary(own) if len(own) > 1 else {})}))
    print(json.dumps(summary(checks)))


if __name__ == "__main__":
    main(*sys.argv[1:])
