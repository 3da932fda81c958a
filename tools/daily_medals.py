"""Set the medal scores of today's evening from the levels' games. Run it again when the bots change.

python run.py daily-medals            write the scores
python run.py daily-medals --measure  show how often each level earns each medal on other days
"""

import json
import sys
from collections import defaultdict
from datetime import date, timedelta
from itertools import count, cycle
from pathlib import Path
from statistics import fmean, median, quantiles

from karczma._components.words import MODULES
from karczma._processes import cores
from karczma._table import autoplay, daily, opening
from karczma._table.protocol.learning import NewDaily
from karczma._table.scenarios import Medals
from karczma._table.seating import HOST
from karczma.bots._players.turns import moves_for
from karczma.lab._workers import Workers, start_workers

TARGET = Path(__file__).parents[1] / "src/karczma/_table" / daily.MEDALS_FILE
SAMPLES = Path(__file__).parents[1] / "tests/table/medal_samples.json"
BRONZE_LEVEL, GOLD_LEVEL = "level3", "level7"
MEASURED_LEVELS = ("level2", "level3", "level4", "level5", "level7")
FIRST_FITTED_DAY, DAYS_OF_A_KIND = date(2001, 1, 1), 60
FIRST_MEASURED_DAY, MEASURED_DAYS = date(2027, 1, 4), 196  # seven turns of the weekends' twists
ROUNDED_TO = 5


def score(task: tuple[str, str]) -> int:
    """Return what a level scores in the player's seat on a day, against the real rival."""
    level, day = task
    table = opening.daily_table(NewDaily(day=day, name="Player"), "", len("Player"))
    while not table.finished:
        due = autoplay.due(table)
        if isinstance(due, autoplay.BotTask):
            playing = level if table.to_move == HOST else due.level
            due = moves_for(playing, autoplay.bot_seed(0, table), due.view)
        table.play(due)
    return table.game.scores()[HOST]


def scores(level: str, days: list[str], workers: Workers) -> list[int]:
    return list(workers.map(score, [(level, day) for day in days]))


def fitted_days() -> dict[str, list[str]]:
    """Return equally many past days of each kind."""
    days: dict[str, list[str]] = defaultdict(list)
    wanted = DAYS_OF_A_KIND * (len(MODULES) + len(daily.WEEKEND_TWISTS))
    for number in count():
        day = str(FIRST_FITTED_DAY + timedelta(number))
        if len(alike := days[daily.kind_of(day)]) < DAYS_OF_A_KIND:
            alike.append(day)
        if sum(map(len, days.values())) == wanted:
            break
    return days


def fit(days: list[str], workers: Workers) -> Medals:
    """Return medals of which the weaker level reaches bronze on two days in three, and the
    stronger one gold on every other day. Silver lies halfway."""
    bronze = quantiles(scores(BRONZE_LEVEL, days, workers), n=3)[0]
    gold = median(scores(GOLD_LEVEL, days, workers))
    exact = {"bronze": bronze, "silver": fmean([bronze, gold]), "gold": gold}
    return Medals(**{name: ROUNDED_TO * round(exact[name] / ROUNDED_TO) for name in exact})


def samples() -> dict[str, int]:
    """Return the score of one fitted game of each kind, by which a test sees that the bots changed."""
    levels = cycle([BRONZE_LEVEL, GOLD_LEVEL])
    return {kind: score((next(levels), days[0])) for kind, days in sorted(fitted_days().items())}


def write(workers: Workers) -> None:
    fitted = {kind: dict(fit(days, workers)) for kind, days in sorted(fitted_days().items())}
    for file, data in ((TARGET, fitted), (SAMPLES, samples())):
        file.write_text(json.dumps(data, indent=2) + "\n", encoding="utf-8", newline="\n")


def measure(workers: Workers) -> None:
    days = [str(FIRST_MEASURED_DAY + timedelta(number)) for number in range(MEASURED_DAYS)]
    medals = [dict(daily.medals_of(day)) for day in days]
    for level in MEASURED_LEVELS:
        results = list(zip(scores(level, days, workers), medals, strict=True))
        shares = [
            f"{name} {fmean(made >= needed[name] for made, needed in results):.0%}"
            for name in Medals.model_fields
        ]
        print(f"{level}: {', '.join(shares)}", flush=True)


if __name__ == "__main__":
    with start_workers(cores()) as pool:
        (measure if "--measure" in sys.argv else write)(pool)
