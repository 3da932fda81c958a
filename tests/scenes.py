"""Positions and component sets, set out directly for the tests."""

import random
from pathlib import Path

import pytest

from karczma import Game, IllegalMove
from karczma._components import reading
from karczma._components.words import AREAS, TAVERN_CARDS
from karczma._engine import bonuses, planning, tally
from karczma._engine.bonus_builder import BonusBuilder
from karczma.bots import create_bot

DATA = Path(__file__).parent / "data"


def edited(changes):
    """The shipped set with some values changed: {"areas.safe.cost": 3}. None deletes a key."""
    data = reading.shipped().to_data()
    for path, value in changes.items():
        *steps, last = [int(s[1:]) if s.startswith("#") else s for s in path.split(".")]
        table = data
        for step in steps:
            table = table[step]
        if value is None:
            del table[last]
        else:
            table[last] = value
    return reading.check(data)


class Scene:
    """Seat 0 is about to plan its turn of round 1, with these dice and these cards laid out."""

    def __init__(self, dice="", cards="", *, module=3, upgraded="", sides="", box=None, **stock):
        self.game = Game(2, module, 0, box and edited(box))
        while self.game.view(None).to_dict()["phase"] != "planning":
            self.game.play(self.game.legal_moves()[0])
        self.state = state = self.game._state
        seat, numbers = state.seat, state.box.numbers
        fresh = dict.fromkeys(["thalers", "beer", "schnapps", "counter_guests", "monastery"], 0)
        for name, value in (fresh | stock).items():
            setattr(seat, name, value)
        names = cards.split()
        seat.dice = sum(tally.one(int(face)) for face in dice)
        seat.staff = sum(tally.one(TAVERN_CARDS.index(n)) for n in names if n in TAVERN_CARDS)
        seat.nobles = names.count("noble")
        seat.patrons = bytes(sorted(numbers[n] for n in names if n not in (*TAVERN_CARDS, "noble")))
        seat.upgrades = sum(1 << AREAS.index(name) for name in upgraded.split())
        seat.sides = sum(1 << side.number for side in state.box.sides if side.name in sides.split())
        planning.begin(state)
        self.game._legal = None

    def display(self, *guests):
        self.state.market.display = bytes(self.state.box.numbers[name] for name in guests)
        self.state.market.display_tiles = min(self.state.market.display_tiles, len(guests))
        return self

    def play(self, *moves):
        for move in moves:
            self.game.play(move)
        return self

    def give(self, bonus):
        box = self.state.box
        self.state.schedule([BonusBuilder(box.numbers, box.sides, box.moves).bonus(bonus, "round")])
        bonuses.settle(self.state)
        self.game._legal = None
        return self

    def legal(self, beginning=""):
        return sorted(str(m) for m in self.game.legal_moves() if str(m).startswith(beginning))

    def refusal(self, move):
        with pytest.raises(IllegalMove) as refused:
            self.game.play(move)
        return str(refused.value)

    @property
    def seen(self):
        return self.game.view(0).to_dict()

    def __getattr__(self, name):
        return self.seen["seats"][0][name]


def played(players=2, module=5, seed=1, moves=10_000, components=None):
    """A game after so many random moves."""
    game, rng = Game(players, module, seed, components), random.Random(seed)
    while moves and game.to_move is not None:
        game.play(rng.choice(game.legal_moves()))
        moves -= 1
    return game


def advance_to(game, phase, round_=1):
    """Play the last legal move, which is the most passive, until that phase of that round."""
    while (game.round, game.view(None).to_dict()["phase"]) != (round_, phase):
        moves = game.legal_moves()
        game.play("keep" if "keep" in moves else moves[-1])
    return game


def finish(game, *levels, **options):
    bots = [create_bot(level, seed, **options) for seed, level in enumerate(levels)]
    while game.to_move is not None:
        game.play(bots[game.to_move % len(bots)].choose(game.view(game.to_move)))
    return game


def every_move(game):
    catalogue = game._state.box.moves.catalogue
    return [catalogue.at(index) for index in range(catalogue.size)]
