"""Every recorded game is reproduced step by step."""

import gzip
import json

import pytest
from scenes import DATA

from karczma import Game

with gzip.open(DATA / "games.jsonl.gz", "rt") as lines:
    GAMES = [json.loads(line) for line in lines]
STOCK = ("thalers", "beer", "schnapps", "monastery", "reputation")


@pytest.mark.parametrize(
    "recorded", GAMES, ids=lambda g: f"{g['players']}p-m{g['module']}-{g['seed']}"
)
def test_recorded_game(recorded):
    components = DATA / (recorded["components"] or "components-format1.toml")
    game = Game(recorded["players"], recorded["module"], int(recorded["seed"]), components)
    for number, step in enumerate(recorded["steps"]):
        seat = game.view(None).to_dict()["seats"][step["seat"]]
        assert step == {
            "round": game.round,
            "seat": game.to_move,
            "stock": [seat[key] for key in STOCK],
            "scores": game.scores(),
            "legal": sorted(map(str, game.legal_moves())),
            "move": step["move"],
        }, f"step {number}"
        game.play(step["move"])
    assert game.to_move is None
    assert (game.scores(), game.winners()) == (recorded["scores"], recorded["winners"])
