"""`karczma`, with the server's deals and its bots' chance fixed, and its analyses hurried."""

import os
from pathlib import Path

from karczma import Game
from karczma._table import autoplay, coaching, opening, partial_analysis
from karczma.bots._coach.analysis import analysis_of
from karczma.bots._players.effort import HURRIED_BUDGET

FIRST_SEED = 2**127  # as long as a secret one

# Each ending has its game analysed, in a worker process that imports this file too.
coaching.analysis_of = lambda game, seats, _, *rest: analysis_of(game, seats, HURRIED_BUDGET, *rest)
partial_analysis.TABLE_BUDGET = HURRIED_BUDGET


def next_deal(players, module, components):
    """The deals are counted in a file, so that a test can have them begin again."""
    counter = Path(os.environ["KARCZMA_DEAL_COUNTER"])
    dealt = int(counter.read_text())
    counter.write_text(str(dealt + 1))
    return Game(players, module, FIRST_SEED + dealt, components)


if __name__ == "__main__":
    from karczma._cli.main import run

    opening.secret_deal = next_deal
    autoplay.bot_seed = lambda _, table: table.length
    run()
