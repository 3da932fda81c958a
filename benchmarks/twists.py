"""Measures how each twist changes what the expert does. See docs/twists.md.

    python run.py bench twists [DEALS] [MODULE] [TWIST ...]

The expert plays the same deals with and without the twist. A row has the mean score, the clearest
changes in what a player buys and uses, and the largest source of points with its share of them.
"""

import sys

from karczma._components import house_rules, reading
from karczma._components.twists import TWISTS
from karczma._processes import cores
from karczma.lab._balance import Figures, Study, changes, findings
from karczma.lab._entrants import Entrant
from karczma.lab._survey import Survey
from karczma.lab._workers import Workers, start_workers

SURVEY = Survey(Entrant.named("expert@2400"), players=2, seed=0)
DEALS, MODULE = 60, 5
CHANGES_SHOWN = 4


def studied(rules: list[str], module: int, deals: int, workers: Workers) -> Study:
    study = Study(house_rules.apply(reading.shipped(), map(house_rules.named, rules)))
    list(study.run(SURVEY, [module], deals, workers))
    return study


def largest_source(study: Study, module: int) -> str:
    """Name the source of most points. Nobles count by where they came from."""
    values = {(key.topic, key.item): figure.value for key, figure in study.figures.items()}
    points = {item: value for (topic, item), value in values.items() if topic == "points"}
    del points["nobles"]
    for (topic, item), nobles in values.items():
        if topic == "nobles":
            points[f"nobles from {item}"] = nobles * study.components.patrons["noble"].vp
    source = max(points, key=points.__getitem__)
    return f"{source}, {points[source] / study.mean_score(module):.0%}"


def clearest_changes(before: Study, after: Study) -> str:
    """List the significant changes in purchases and in the use of sides, start cards and tracks."""
    compared: Figures = {
        key: change
        for key, change in changes(before, after).items()
        if key.topic == "bought"
        or (key.topic == "use" and key.item.startswith(("side", "start", "track")))
    }
    found = findings(compared)
    clearest = sorted(found, key=lambda key: found[key].error / abs(found[key].value))
    listed = [
        f"{key.item} {before.figures[key].value:.1f} to {after.figures[key].value:.1f}"
        for key in clearest[:CHANGES_SHOWN]
    ]
    return f"{len(found)}: {', '.join(listed)}"


def main(deals: str = str(DEALS), module: str = str(MODULE), *names: str) -> None:
    number = int(module)
    with start_workers(cores()) as workers:
        plain = studied([], number, int(deals), workers)
        print(f"none | {plain.mean_score(number):.0f} | | {largest_source(plain, number)}")
        for name in names or [n for n, twist in TWISTS.items() if twist.first_module <= number]:
            study = studied([name], number, int(deals), workers)
            changed, source = clearest_changes(plain, study), largest_source(study, number)
            print(f"{name} | {study.mean_score(number):.0f} | {changed} | {source}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
