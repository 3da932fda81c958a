"""The frozen games and answers, and the comparison that lets an answer gain keys but lose nothing."""

import gzip
import json
import os
from hashlib import sha256
from pathlib import Path

from karczma import Game

HERE = Path(__file__).parent
DATA = HERE.parent / "data"
BOX = DATA / "components-format1.toml"
SAVED_GAME = DATA / "game-format1.json"
WEIGHTS = DATA / "weights-format1.npz"


def read(path):
    content = path.read_bytes()
    return json.loads(gzip.decompress(content) if path.suffix == ".gz" else content)


GAMES = read(HERE / "games.json.gz")


def begin(name):
    record = GAMES[name]
    return Game(record["players"], record["module"], record["seed"], BOX)


def positions(name):
    """One `Game`, yielded before each move and at the end, with whether this is a stop."""
    game, record = begin(name), GAMES[name]
    for number, move in enumerate(record["moves"]):
        yield game, number in record["stops"]
        game.play(move)
    yield game, True


def reach(phase, name="3 seats, module 5"):
    return next(game for game, _ in positions(name) if game.view(None).to_dict()["phase"] == phase)


def texts(moves):
    return [str(move) for move in moves]


def digest(values):
    return sha256(json.dumps(values).encode()).hexdigest()


def assert_holds(found, frozen, where="answer"):
    """Types are compared exactly, so a tuple, an enum or a NumPy number in place of JSON's fails."""
    assert type(found) is type(frozen), f"{where} was {frozen!r}, and is {found!r}"
    if isinstance(frozen, dict):
        assert {type(key) for key in found} <= {str}, f"{where} has a key that is no plain string"
        for key, value in frozen.items():
            assert key in found, f"{where} has lost {key!r}"
            assert_holds(found[key], value, f"{where}[{key!r}]")
    elif isinstance(frozen, list):
        assert len(found) == len(frozen), f"{where} had {len(frozen)} items, and has {len(found)}"
        for place, value in enumerate(frozen):
            assert_holds(found[place], value, f"{where}[{place}]")
    else:
        assert found == frozen, f"{where} was {frozen!r}, and is {found!r}"


def assert_frozen(file, found):
    path = HERE / "answers" / file
    if os.environ.get("KARCZMA_FREEZE") and not path.exists():
        _write(path, found)
    assert_holds(found, read(path), file)


def _write(path, answer):
    if path.suffix == ".gz":
        path.write_bytes(gzip.compress(json.dumps(answer).encode(), mtime=0))
    else:
        path.write_bytes(json.dumps(answer, indent=1).encode() + b"\n")
