"""The stored lines that earn all the stars of each shipped challenge."""

import json
from pathlib import Path

from karczma._table.challenges import catalogue

_STORED = json.loads((Path(__file__).parent / "table/challenge_lines.json").read_bytes())


def line_of(id_):
    """Return every seat's moves."""
    return [move for moves in _STORED[id_] for move in moves.split(", ")]


def own_moves(id_):
    challenge, game = catalogue.deal(id_)
    own = []
    for move in line_of(id_):
        if game.to_move == challenge.seat:
            own.append(move)
        game.play(move)
    return own
