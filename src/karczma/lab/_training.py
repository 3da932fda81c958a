"""Trains the expert's networks by alternating self-play and learning, and writes checkpoints."""

import json
import math
import zlib
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from karczma import _files
from karczma._components.schema import ComponentSet
from karczma._errors import InvalidFile
from karczma._game import Game
from karczma._texts import Text
from karczma.bots._players import weight_files
from karczma.bots._players.base import BuiltInBot
from karczma.bots._players.expert import ExpertBot
from karczma.bots._players.network import PROMISE_INPUTS, VALUE_INPUTS, Network
from karczma.bots._players.normal import NormalBot
from karczma.lab import _checkpoints, _selfplay
from karczma.lab._checkpoints import Checkpoint
from karczma.lab._learning import Learner
from karczma.lab._workers import Workers

DEFAULT_GAMES = 50_000
DEFAULT_VARIETY = 60  # the percentage of games that use a random variation of the set
_VALUE_LAYERS = (256, 64)
_TASK = 10  # games
_ROUND = 200  # games between updates of the networks
_FIRST_MEMORY = 15_000  # examples
_STEPS_PER_GAME = 3
_LAST_RATE = 1e-5
_CHECKPOINTS, _MOST_GAMES_UNSAVED = 10, 2000
_TEST_GAMES = 100
_TEST_BUDGET = 1200
_CURVE = ("games", "self_play_score", "lead_over_normal")


class _Schedule(NamedTuple):
    rate: float  # the highest learning rate
    warm_up_games: int
    memory_per_game: int  # the examples by which the memory grows
    most_memory: int


# A new network's early examples go stale quickly, so it keeps only the latest third.
_FROM_SCRATCH = _Schedule(rate=1e-3, warm_up_games=100, memory_per_game=22, most_memory=1_200_000)
# A trained network would forget what it knows if it learned quickly from a few games.
_FROM_WEIGHTS = _Schedule(rate=4e-4, warm_up_games=3000, memory_per_game=80, most_memory=2_000_000)


class Training:
    """One training run. On one machine, its result depends only on its arguments."""

    def __init__(
        self,
        folder: Path,
        components: ComponentSet,
        seed: int,
        games: int | None,
        variety: int | None = None,
        start: Network | None = None,
    ) -> None:
        """Resume the folder's checkpoint, if any. It keeps its own games or variety if given none."""
        self.folder = folder
        self.components = components
        self.seed = seed
        self.games = games or DEFAULT_GAMES
        self.variety = DEFAULT_VARIETY if variety is None else variety
        self.played = 0
        self.start = start
        self.schedule = _FROM_WEIGHTS if start else _FROM_SCRATCH
        first = deepcopy(start) if start else _untrained(seed)
        self.value, self.promise = Learner.of(first.value), Learner.of(first.promise)
        self.curve: list[list[float]] = []
        self.folder.mkdir(parents=True, exist_ok=True)
        if self.checkpoint.exists():
            self._resume(keep_games=games is None, keep_variety=variety is None)

    @property
    def checkpoint(self) -> Path:
        return self.folder / "checkpoint.npz"

    @property
    def network(self) -> Network:
        return Network(self.value.weights, self.promise.weights)

    def run(self, workers: Workers, on_point: Callable[[list[float]], None]) -> Iterator[int]:
        """Train to the end, yielding the number of games played after each round."""
        every = _ROUND * max(min(self.games // _CHECKPOINTS, _MOST_GAMES_UNSAVED) // _ROUND, 1)
        while self.played < self.games:
            score = self._round(workers)
            if self.played % every == 0 or self.played == self.games:
                self.curve.append([self.played, round(score, 1), round(self._lead(workers), 1)])
                self._save()
                on_point(self.curve[-1])
            yield self.played

    def _round(self, workers: Workers) -> float:
        """Play a round of games, fit both networks, and return the mean self-play score."""
        end = min((self.played // _ROUND + 1) * _ROUND, self.games)
        tasks = [(f"{self.seed}:{i}", min(_TASK, end - i)) for i in range(self.played, end, _TASK)]
        play = partial(_self_play, self.network, self.components, self.variety)
        batches = list(workers.map(play, tasks))
        kept = min(self.schedule.most_memory, _FIRST_MEMORY + self.schedule.memory_per_game * end)
        self.value.remember([batch.values for batch in batches], kept)
        self.promise.remember([batch.promises for batch in batches], kept // 2)
        rates = [self._rate(game) for game in range(self.played, end)] * _STEPS_PER_GAME
        rng = np.random.default_rng([self.seed, end])
        self.value.fit(rates, rng)
        self.promise.fit(rates, rng)
        self.played = end
        return fmean(batch.mean_score for batch in batches)

    def _rate(self, game: int) -> float:
        """Return the learning rate: a linear warm-up, and then a cosine decay."""
        rate, warm_up_games = self.schedule.rate, self.schedule.warm_up_games
        left = (1 + math.cos(math.pi * game / self.games)) / 2
        return min(rate * (game + 1) / warm_up_games, _LAST_RATE + (rate - _LAST_RATE) * left)

    def _lead(self, workers: Workers) -> float:
        """Return the mean lead over `normal` in some test games."""
        games = range(min(_TEST_GAMES, max(self.games // 20, 2)))
        return fmean(workers.map(partial(_test_game, self.network, self.components), games))

    def _settings(self) -> list[Any]:
        checksums = [_checksum(self.start)] if self.start else []
        return [self.seed, self.games, self.components.to_data(), self.variety, *checksums]

    def _save(self) -> None:
        rows = [_CURVE, *((int(games), *rest) for games, *rest in self.curve)]
        _files.write(self.folder / "weights.npz", weight_files.to_bytes(self.network))
        _files.write(
            self.folder / "curve.csv", "".join(f"{a},{b},{c}\n" for a, b, c in rows).encode()
        )
        checkpoint = Checkpoint(self._settings(), self.curve, self.value, self.promise)
        _files.write(self.checkpoint, _checkpoints.dump(checkpoint))

    def _resume(self, keep_games: bool, keep_variety: bool) -> None:
        with _files.naming(self.checkpoint):
            settings, self.curve, self.value, self.promise = _checkpoints.parse(
                self.checkpoint.read_bytes()
            )
            _, games, _, variety, *_ = settings
            self.games = games if keep_games else self.games
            self.variety = variety if keep_variety else self.variety
            if json.dumps(settings) != json.dumps(self._settings()):
                raise InvalidFile(Text("other_run"))
        self.played = int(self.curve[-1][0])


def _untrained(seed: int) -> Network:
    rng = np.random.default_rng([seed, 0])
    value = weight_files.blank(VALUE_INPUTS, _VALUE_LAYERS, rng)
    return Network(value, weight_files.blank(PROMISE_INPUTS, weight_files.PROMISE_LAYERS, rng))


def _checksum(network: Network) -> int:
    return zlib.crc32(b"".join(w.tobytes() for w in weight_files.to_arrays(network).values()))


def _self_play(
    network: Network, components: ComponentSet, variety: int, task: tuple[str, int]
) -> _selfplay.Batch:
    return _selfplay.play(network, components, variety, *task)


def _test_game(network: Network, components: ComponentSet, number: int) -> float:
    """Return the points by which the expert, with a small budget, beats `normal` in one game."""
    game, seat = Game(2, number // 2 % 5 + 1, 2**64 + number // 2, components), number % 2
    bots: list[BuiltInBot] = [NormalBot(number), NormalBot(number)]
    bots[seat] = ExpertBot(number, network, _TEST_BUDGET)
    while game.to_move is not None:
        game.play(bots[game.to_move].choose(game.view(game.to_move)))
    return game.scores()[seat] - game.scores()[1 - seat]
