"""Each documented Python call, in whichever Karczma this process imports.

It must run on every release, so it uses public names only. Its arguments are two saved games' paths:
the first is read, and the second written. A call that plays returns a text that says how, so that
two versions can be seen to play alike.
"""

import json
import pickle
import random
import sys
from functools import partial
from itertools import count
from pathlib import Path

from _calls_timing import POSITIONS, Call, serve

from karczma import Game, View, lab
from karczma.bots import create_bot, evaluate, hints

SLOW_CALLS = ("hints", "expert.choose")  # these are timed in a third of the positions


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
    return lambda: str(create_bot(name, 1).choose(view))


def random_moves(position: Game) -> str:
    """Play on to the end, and return the scores."""
    game, rng = position.copy(), random.Random(1)
    while game.to_move is not None:
        game.play(rng.choice(game.legal_moves()))
    return str(game.scores())


def calls_at(game: Game, scratch: Path) -> dict[str, Call]:
    view, seeds, components = game.view(game.to_move), count(), game.components
    data, move = view.to_dict(), game.legal_moves()[0]
    return {
        "Game()": lambda: Game(game.players, game.module, next(seeds), components),
        "copy": game.copy,
        "copy, play": lambda: game.copy().play(move),
        "copy, play a text": lambda: game.copy().play(str(move)),
        "random moves to the end": partial(random_moves, game),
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


def newer_calls_at(game: Game) -> dict[str, Call]:
    view, move = game.view(game.to_move), game.legal_moves()[0]
    return {
        "events": game.events,
        "drawing in a notebook": game._repr_html_,
        "observe": partial(lab.observe, view),
        "observation_names": partial(lab.observation_names, view),
        "action_of, move_of": lambda: lab.move_of(view, lab.action_of(view, move)),
    }


def calls_on(file: Path, scratch: Path) -> dict[str, list[Call]]:
    """Return each call's slices."""
    games, is_newer = positions(Game.load(file), file), hasattr(Game, "events")
    each = [calls_at(game, scratch) | (newer_calls_at(game) if is_newer else {}) for game in games]
    calls = {name: [at[name] for at in each] for name in each[0]}
    calls |= {name: calls[name][::3] for name in SLOW_CALLS}
    # A game and its copies keep their positions after an undo, so these are loaded anew.
    calls["play, undo"] = [play_and_undo(game) for game in positions(Game.load(file), file)]
    calls["Game.load"] = [partial(Game.load, file)] * POSITIONS
    for rows in (lab.seat_rows, lab.move_rows, lab.event_rows) if is_newer else ():
        calls[rows.__name__] = [partial(rows, file)] * POSITIONS
    return calls


if __name__ == "__main__":
    serve(calls_on(*map(Path, sys.argv[1:])))
