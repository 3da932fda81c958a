"""The games in which the coach's advice is checked, and the playouts that check it."""

import random
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from karczma import Game, View
from karczma._access import state_of
from karczma._components import reading
from karczma._components.schema import ComponentSet
from karczma._components.words import MODULES
from karczma._engine import play, scoring
from karczma._engine.moves import Act
from karczma._engine.state import State
from karczma.bots import create_bot
from karczma.bots._coach.decisions import Decision, decisions
from karczma.bots._players import weight_files
from karczma.bots._players.playouts import Playout
from karczma.bots._players.shipped_networks import one_thread
from karczma.lab._matches import derived_seed
from karczma.lab._varying import varied

LEVELS = ("level3", "level4", "level5")
SEATS = (2, 2, 3, 2, 2, 4, 2)
SETS = ("shipped", "changed", "extreme")  # no training run has seen the last two
VARIED = "varied"  # each game has a random variation of its own, of the kind used in training


class Outcome(NamedTuple):
    score: int
    lead: float  # over the rivals' mean


@cache
def components(name: str) -> ComponentSet:
    if name == "changed":
        return reading.load(Path(__file__).with_name("changed.toml"))
    if name == "extreme":
        rng = random.Random("advice")
        return varied(varied(reading.shipped(), rng), rng)
    return reading.shipped()


def played_game(set_name: str, number: int) -> Game:
    seats, module = SEATS[number % len(SEATS)], MODULES[number % len(MODULES)]
    chosen = components(set_name)
    if set_name == VARIED:
        chosen = varied(chosen, random.Random(f"advice:{number}"))
    game = Game(seats, module, derived_seed(number, "advice"), chosen)
    bot = create_bot(LEVELS[number % len(LEVELS)], number)
    while game.to_move is not None:
        game.play(bot.choose(game.view(game.to_move)))
    return game


def candidates(set_name: str, phase: str, number: int) -> list[Decision]:
    """Return a game's decisions of one phase, shuffled so that no round is favoured."""
    found = [one for one in decisions(played_game(set_name, number)) if one.known.phase == phase]
    return sorted(found, key=lambda decision: derived_seed(number, f"order:{decision.at}"))


def outcomes(known: State, moves: list[Act], number: int, playouts: int) -> list[Outcome]:
    """Play the game out after the moves. Equal numbers give the same newly dealt worlds."""
    seeds = [derived_seed(number, f"playout:{playout}") for playout in range(playouts)]
    with one_thread():
        return [_outcome(known, moves, seed) for seed in seeds]


def _outcome(known: State, moves: list[Act], seed: int) -> Outcome:
    seat = known.seat.number
    world = state_of(View(known, seat).sample(seed))
    for move in moves:
        play.apply(world, move)
    Playout(weight_files.shipped(), str(seed)).finish(world)
    scores = [int(scoring.score(world, other)) for other in world.seats]
    own = scores.pop(seat)
    return Outcome(own, own - fmean(scores))


def gains(better: list[Outcome], worse: list[Outcome]) -> list[float]:
    return [one.lead - other.lead for one, other in zip(better, worse, strict=True)]
