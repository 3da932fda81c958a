"""Training the expert: rounds of self-play and learning, with checkpoints."""

import io
import json
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import fmean

import numpy as np

from karczma import _files
from karczma._components.schema import ComponentSet
from karczma._errors import InvalidFile
from karczma._game import Game
from karczma._texts import Text
from karczma.bots import _network
from karczma.bots._base import Shipped
from karczma.bots._expert import ExpertBot
from karczma.bots._network import SHAPES, Floats, Network
from karczma.bots._normal import NormalBot
from karczma.lab import _learning, _selfplay
from karczma.lab._selfplay import Lessons
from karczma.lab._workers import Workers

DEFAULT_GAMES = 24_000
_TASK = 10  # games
_ROUND = 100  # games between updates of the network
_MEMORY = 250_000  # lessons
_STEPS_A_GAME = 2
_RATE = 1e-3
_CHECKPOINTS = 20
_TEST_GAMES = 60
_TEST_BUDGET = 1200
_CURVE = ("games", "self_play_score", "lead_over_normal")


@dataclass
class Training:
    """The result depends on the set, the seed and the games alone: not on workers or on stops."""

    folder: Path
    components: ComponentSet
    seed: int
    games: int

    def __post_init__(self) -> None:
        self.played = 0
        self.network = _learning.untrained(np.random.default_rng([self.seed, 0]))
        self.momentum: dict[str, Floats] = _learning.no_momentum()
        self.memory: list[Lessons] = []
        self.curve: list[list[float]] = []
        self.folder.mkdir(parents=True, exist_ok=True)
        if self.checkpoint.exists():
            self._resume()

    @property
    def checkpoint(self) -> Path:
        return self.folder / "checkpoint.npz"

    def run(self, workers: Workers, on_point: Callable[[list[float]], None]) -> Iterator[int]:
        """Yields the number of games played, as it grows."""
        every = _ROUND * max(self.games // _CHECKPOINTS // _ROUND, 1)
        while self.played < self.games:
            score = self._round(workers)
            if self.played % every == 0 or self.played == self.games:
                self.curve.append([self.played, round(score, 1), round(self._lead(workers), 1)])
                self._save()
                on_point(self.curve[-1])
            yield self.played

    def _round(self, workers: Workers) -> float:
        end = min(self.played + _ROUND, self.games)
        tasks = [(f"{self.seed}:{i}", min(_TASK, end - i)) for i in range(self.played, end, _TASK)]
        results = list(workers.map(partial(_self_play, self.network, self.components), tasks))
        lessons = _selfplay.joined(self.memory + [lessons for lessons, _ in results])
        # Early lessons go stale quickly, so the memory starts short.
        kept = min(_MEMORY, 10_000 + 12 * end)
        self.memory = [lessons.rows(slice(-kept, None))]
        if not self.played and len(lessons.heads):
            self.network.weights["centre"] += lessons.inputs.mean(0)
        steps = range(_STEPS_A_GAME * self.played, _STEPS_A_GAME * end)
        rates = [self._rate(step) for step in steps] if len(lessons.heads) else []
        rng = np.random.default_rng([self.seed, end])
        _learning.fit(self.network, self.momentum, self.memory[0], rates, rng)
        self.played = end
        return fmean(score for _, score in results)

    def _rate(self, step: int) -> float:
        done = step / (_STEPS_A_GAME * self.games)
        return _RATE * min((step + 1) / 100, 0.03 + 0.97 * (1 + math.cos(math.pi * done)) / 2)

    def _lead(self, workers: Workers) -> float:
        games = range(min(_TEST_GAMES, max(self.games // 10, 2)))
        return fmean(workers.map(partial(_test_game, self.network, self.components), games))

    def _settings(self) -> str:
        return json.dumps([_network.FORMAT, self.seed, self.games, self.components.to_data()])

    def _save(self) -> None:
        arrays = {
            "settings": np.array(self._settings()),
            "curve": np.array(self.curve),
            **self.network.weights,
            **{f"momentum_{name}": values for name, values in self.momentum.items()},
            **self.memory[0]._asdict(),
        }
        rows = [_CURVE, *((int(games), *rest) for games, *rest in self.curve)]
        _files.write(self.folder / "weights.npz", self.network.to_bytes())
        _files.write(
            self.folder / "curve.csv", "".join(f"{a},{b},{c}\n" for a, b, c in rows).encode()
        )
        _files.write(self.checkpoint, _network.pack(arrays))

    def _resume(self) -> None:
        with _files.naming(self.checkpoint):
            try:
                with np.load(io.BytesIO(self.checkpoint.read_bytes()), allow_pickle=False) as saved:
                    settings = str(saved["settings"])
                    self.curve = saved["curve"].tolist()
                    self.network = Network({name: saved[name] for name in SHAPES})
                    self.momentum = {name: saved[f"momentum_{name}"] for name in self.momentum}
                    self.memory = [Lessons(*(saved[name] for name in Lessons._fields))]
            except Exception:  # zipfile, zlib and NumPy each have their own errors
                raise InvalidFile(Text("bad_checkpoint")) from None
            if settings != self._settings():
                raise InvalidFile(Text("other_run"))
        self.played = int(self.curve[-1][0])


def _self_play(
    network: Network, components: ComponentSet, task: tuple[str, int]
) -> tuple[Lessons, float]:
    return _selfplay.play(network, components, *task)


def _test_game(network: Network, components: ComponentSet, number: int) -> float:
    """The points by which a hurried expert beats `normal`."""
    game, seat = Game(2, number // 2 % 5 + 1, 2**64 + number // 2, components), number % 2
    bots: list[Shipped] = [NormalBot(number), NormalBot(number)]
    bots[seat] = ExpertBot(number, network, _TEST_BUDGET)
    while game.to_move is not None:
        game.play(bots[game.to_move].choose(game.view(game.to_move)))
    return game.scores()[seat] - game.scores()[1 - seat]
