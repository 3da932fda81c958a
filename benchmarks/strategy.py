"""Measures the advice of the strategy page. See docs/benchmarks.md.

python run.py bench strategy                     writes the page's figures, from fresh deals
python run.py bench strategy trial [NAME ...]    tries candidates, on the deals that chose the advice
"""

import json
import sys
from functools import partial
from itertools import cycle
from pathlib import Path

from _strategy_advice import CANDIDATES, CHOSEN
from _strategy_games import lead

from karczma._processes import cores
from karczma.lab._statistics import Mean
from karczma.lab._workers import Workers, start_workers

FIGURES = Path(__file__).parents[1] / "web/src/home/strategy/figures.json"
TRIAL_SEEDS = range(60)
FRESH_SEEDS = range(1000, 1120)
GAMES_A_DEAL = 2


def lead_of(name: str, deal: tuple[int, int]) -> int:
    module, seed = deal
    return lead(CANDIDATES[name].follower, CANDIDATES[name].beginner, module, seed)


def measure(name: str, modules: list[int], seeds: range, pool: Workers) -> dict[str, int]:
    """Print and return the follower's mean lead and its interval. The modules take turns."""
    mean = Mean()
    for total in pool.map(partial(lead_of, name), zip(cycle(modules), seeds)):
        mean.add(total, GAMES_A_DEAL)
    points, low, high = mean.estimate()
    assert low is not None
    assert high is not None
    print(f"{name} in {modules}: {points:.1f} ({low:.1f} to {high:.1f})", flush=True)
    return {"points": round(points), "low": round(low), "high": round(high)}


def write_figures(pool: Workers) -> None:
    advice = {
        name: {module: measure(name, [module], FRESH_SEEDS, pool) for module in chosen.modules}
        for name, chosen in CHOSEN.items()
    }
    figures = {"games": GAMES_A_DEAL * len(FRESH_SEEDS), "advice": advice}
    FIGURES.write_text(json.dumps(figures, indent=2) + "\n", encoding="utf-8")


def main(arguments: list[str]) -> None:
    names = arguments[1:]
    if arguments[:1] not in ([], ["trial"]) or set(names) - CANDIDATES.keys():
        sys.exit(f"{__doc__}\nThe names are {', '.join(CANDIDATES)}.")
    with start_workers(cores()) as pool:
        if not arguments:
            write_figures(pool)
            return
        for name in names or CANDIDATES:
            measure(name, CANDIDATES[name].modules, TRIAL_SEEDS, pool)


if __name__ == "__main__":
    main(sys.argv[1:])
