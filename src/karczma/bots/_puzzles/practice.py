"""Positions for practising each habit, in each of which that habit would cost points.

tools/stock_practice.py writes them.
"""

import gzip
import json
from functools import cache
from importlib.resources import files
from typing import Any

from karczma._game import Game
from karczma.bots._coach.causes import LossCause

FILE = "practice.json.gz"
POSITIONS_PER_CAUSE = 3


@cache
def _stock() -> dict[LossCause, list[dict[str, Any]]]:
    return dict(json.loads(gzip.decompress(files(__package__).joinpath(FILE).read_bytes())))


def position(cause: LossCause, number: int) -> tuple[Game, list[str]]:
    """Return a two-seat game stopped at the decision, and moves that show the habit. Numbers start at 1."""
    stored = _stock()[cause][number - 1]
    game = Game(2, stored["module"], stored["seed"])
    for move in stored["moves"]:
        game.play(move)
    return game, stored["played"]
