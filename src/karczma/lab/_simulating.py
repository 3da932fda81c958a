"""Implements `karczma.lab.simulate`."""

from collections import deque
from os import PathLike
from pathlib import Path
from typing import Any

from karczma._components import reading
from karczma.lab._arguments import at_least, whole
from karczma.lab._entrants import Bots, entrants
from karczma.lab._tournament import FAULTS_FOLDER, Run, Tournament
from karczma.lab._workers import start_workers


def simulate(
    bots: Bots,
    games: int,
    module: int,
    seed: int,
    players: int | None,
    components: reading.Given,
    jobs: int,
    timeout: float,
    records: str | PathLike[str] | None,
) -> dict[str, Any]:
    tournament = Tournament(
        entrants(bots, timeout),
        at_least(1, "games", games),
        whole("module", module),
        at_least(0, "seed", seed),
        reading.given(components),
        keep_records=records is not None,
        players=None if players is None else whole("players", players),
    )
    run = Run(tournament, FAULTS_FOLDER if records is None else Path(records))
    try:
        with start_workers(at_least(1, "jobs", jobs)) as workers:
            deque(run.play(workers, on_fault=lambda _: None), maxlen=0)  # the report lists them
    finally:
        for entrant in tournament.entrants:  # so that the next call loads any edited bot afresh
            entrant.stop()
    return run.report()
