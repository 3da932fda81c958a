"""Times each documented Python call in whichever Karczma it imports, and prints the seconds as JSON.

It must run on every release, so it uses public names only. Its arguments are two saved games' paths:
the first is read, and the second written.
"""

import json
import pickle
import sys
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from time import process_time

from karczma import Game, View
from karczma.bots import create_bot, evaluate, hints

POSITIONS = 12
LEAST_SECONDS = 0.02
SLOW_CALLS = ("hints", "expert.choose")  # these are timed in a third of the positions

Call = Callable[[], object]


def positions(finished: Game, file: Path) -> list[Game]:
    """Return the game at evenly spaced moves."""
    moves, seed = finished.history(), int(json.loads(file.read_bytes())["seed"])
    game, found = Game(finished.players, finished.module, seed, finished.components), []
    for number, move in enumerate(moves, 1):
        game.play(move)
        if number % (len(moves) // (POSITIONS + 1)) == 0:
            found.append(game.copy())
    return found[:POSITIONS]


def play_and_undo(game: Game) -> Call:
    """Return a call that plays a move and takes it back, at the first position where it can."""
    game = game.copy()
    while True:
        move = game.legal_moves()[0]
        game.play(move)
        if game.can_undo():
            break
    game.undo()

    def call() -> None:
        game.play(move)
        game.undo()

    return call


def choice_of(name: str, view: View) -> Call:
    """Return a call in which a new bot decides, since an old one would remember its turn."""
    return lambda: create_bot(name, 1).choose(view)


def calls_at(game: Game, scratch: Path) -> dict[str, Call]:
    view, seeds, components = game.view(game.to_move), count(), game.components
    data, move = view.to_dict(), game.legal_moves()[0]
    return {
        "Game()": lambda: Game(game.players, game.module, next(seeds), components),
        "copy": game.copy,
        "copy, play": lambda: game.copy().play(move),
        "copy, play a text": lambda: game.copy().play(str(move)),
        "history": game.history,
        "scores": game.scores,
        "playout": partial(game.playout, 1),
        "view": partial(game.view, 0),
        "save": partial(game.save, scratch),
        "pickle and unpickle": lambda: pickle.loads(pickle.dumps(game)),
        "View.legal_moves": view.legal_moves,
        "View.sample": partial(view.sample, 1),
        "View.to_dict": view.to_dict,
        "View.from_dict": partial(View.from_dict, data, components),
        "View ==": partial(view.__eq__, game.view(game.to_move)),
        "View, pickle and unpickle": lambda: pickle.loads(pickle.dumps(view)),
        "evaluate": partial(evaluate, view),
        "hints": partial(hints, view),
        **{f"{bot}.choose": choice_of(bot, view) for bot in ("easy", "normal", "level4", "expert")},
    }


def seconds_of(calls: list[Call]) -> float:
    """Return the mean CPU time of the calls, repeating them until it can be measured."""
    calls[0]()  # a first call may load or build something
    for repeats in (4**power for power in count()):
        batch, start = calls * repeats, process_time()
        for call in batch:
            call()
        if (spent := process_time() - start) >= LEAST_SECONDS:
            break
    return spent / len(batch)


def main(file: Path, scratch: Path) -> None:
    games = positions(Game.load(file), file)
    calls = [calls_at(game, scratch) for game in games]
    seconds = {
        name: seconds_of([each[name] for each in (calls[::3] if name in SLOW_CALLS else calls)])
        for name in calls[0]
    }
    seconds["Game.load"] = seconds_of([partial(Game.load, file)])
    # Undo comes last, because a game keeps its positions from then on.
    seconds["play, undo"] = seconds_of([play_and_undo(game) for game in games])
    print(json.dumps(seconds))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
