"""Measures whether the gaps between a draft's hints are as wide as they claim. See docs/bots.md.

    python run.py bench gaps [DRAFTS] [PLAYOUTS] [SEED]

Each game of the middle levels gives one pick whose first and last hints are clearly apart. The
game is played out after each of the two, in the same newly dealt worlds.
"""

import random
import sys
from functools import partial
from statistics import fmean, stdev

from _advice_games import SETS, candidates, gains, outcomes

from karczma import View
from karczma._engine import play
from karczma._processes import cores
from karczma.bots import hints
from karczma.lab._matches import derived_seed
from karczma.lab._workers import start_workers

DRAFTS, PLAYOUTS = 240, 15
LEAST_GAP = 2.0  # points; smaller gaps would mostly add noise


def gaps(playouts: int, number: int) -> tuple[float, float] | None:
    """Return the claimed gap and the measured one, for one pick of this game."""
    for decision in candidates(random.Random(number).choice(SETS), "draft", number):
        known = decision.known
        shown = hints(View(known, known.seat.number))
        claimed = shown[0].lead - shown[-1].lead
        if claimed >= LEAST_GAP:
            legal = {str(pick): pick for pick in play.legal_moves(known)}
            picks = [legal[str(hint.moves[0])] for hint in (shown[0], shown[-1])]
            first, last = (outcomes(known, [pick], number, playouts) for pick in picks)
            return claimed, fmean(gains(first, last))
    return None


def main(drafts: int = DRAFTS, playouts: int = PLAYOUTS, seed: int = 1) -> None:
    numbers = [derived_seed(seed, f"gaps:{draft}") for draft in range(drafts)]
    with start_workers(cores()) as workers:
        found = list(filter(None, workers.map(partial(gaps, playouts), numbers)))
    claimed, measured = (fmean(column) for column in zip(*found, strict=True))
    error = stdev(real - claim for claim, real in found) / len(found) ** 0.5
    print(f"{len(found)} drafts: claimed {claimed:.1f} points, measured {measured:.1f}")
    print(f"measured over claimed: {measured / claimed:.2f} ({error / claimed:.2f})")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
