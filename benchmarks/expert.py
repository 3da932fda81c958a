"""This tree's expert against an earlier commit's: its strength, its time and its style.

    python run.py bench expert [DEALS] [COMMIT] [varied]

Each deal is played from both seats. The deals go through the five modules in turn.
With `varied`, each deal has a random set of its own, which no training run has seen.
Both experts think in new processes, since the garbage collector is slower in a fuller one.
"""

import json
import os
import random
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from _style import Style, mean_style, style_of
from _versions import current, earlier

from karczma import Game
from karczma._access import state_of
from karczma._components import reading
from karczma._components.schema import ComponentSet
from karczma._components.words import MODULES
from karczma._processes import cores
from karczma.lab._matches import WHOLE_WIN, derived_seed, win_of
from karczma.lab._statistics import Mean
from karczma.lab._varying import varied
from karczma.lab._workers import start_workers

CHILD = Path(__file__).with_name("_expert_child.py")
DEALS = 200


class Result(NamedTuple):
    """The result of one game, from the side of this tree's expert."""

    module: int
    win: int
    lead: int
    seconds: float
    earlier_seconds: float
    turn_seconds: list[float]
    style: Style


class Expert:
    """One version's expert, in a process of its own."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process = process
        self.moves_sent = 0

    def begin(self, **game: object) -> None:
        self.moves_sent = 0
        self.send(**game)

    def choose(self, game: Game) -> tuple[str, float]:
        """Return its move, and the CPU seconds that it took."""
        history = [str(move) for move in game.history()]
        self.send(moves=history[self.moves_sent :])
        self.moves_sent = len(history)
        move, seconds = self.receive()
        return move, seconds

    def send(self, **message: object) -> None:
        print(json.dumps(message), file=self.process.stdin, flush=True)

    def receive(self) -> Any:
        assert self.process.stdout is not None
        return json.loads(self.process.stdout.readline() or sys.exit("An expert failed."))


@contextmanager
def expert_of(version: Path) -> Iterator[Expert]:
    variables = os.environ | {"PYTHONPATH": str(version)}
    pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, CHILD], env=variables, **pipes) as process:
        expert = Expert(process)
        if not Path(expert.receive()).is_relative_to(version):
            sys.exit(f"The expert was not loaded from {version}.")
        yield expert


def unseen_set(number: int) -> ComponentSet:
    """Return a random variation of the shipped set that every release can read.

    The first releases know neither a bonus of points nor a space with several bonuses.
    """
    components = varied(reading.shipped(), random.Random(f"unseen:{number}"))
    data = json.loads(components.model_dump_json().replace("points ", "thalers "))
    data["reputation"]["track"] = [_first(space) for space in data["reputation"]["track"]]
    for board in (data["summer"], data["winter"]):
        board["monastery"] = {key: _first(space) for key, space in board["monastery"].items()}
    return reading.check(data)


def _first(space: object) -> object:
    return space[0] if isinstance(space, list) else space


def both_seats(version: Path, is_varied: bool, number: int) -> list[Result]:
    components = unseen_set(number) if is_varied else reading.shipped()
    with expert_of(current()) as own, expert_of(version) as rival:
        return [one_game(own, rival, components, number, seat) for seat in (0, 1)]


def one_game(
    own: Expert, rival: Expert, components: ComponentSet, number: int, seat: int
) -> Result:
    module, deal = MODULES[number % len(MODULES)], derived_seed(number, "expert")
    game = Game(2, module, deal, components)
    for expert in (own, rival):
        expert.begin(module=module, deal=deal, seed=number, components=components.to_data())
    seconds = {own: 0.0, rival: 0.0}
    turns: dict[int, float] = defaultdict(float)
    while game.to_move is not None:
        expert = own if game.to_move == seat else rival
        move, spent = expert.choose(game)
        seconds[expert] += spent
        if expert is own and state_of(game).in_turn():
            turns[game.round] += spent
        game.play(move)
    lead = game.scores()[seat] - game.scores()[1 - seat]
    times = seconds[own], seconds[rival], [*turns.values()]
    return Result(module, win_of(game, seat), lead, *times, style_of(game, seat))


def strength(pairs: list[list[Result]]) -> dict[str, object]:
    wins, lead = Mean(), Mean()
    for pair in pairs:
        wins.add(sum(game.win for game in pair), len(pair))
        lead.add(sum(game.lead for game in pair), len(pair))
    return {
        "games": wins.count,
        "wins": wins.share(WHOLE_WIN).rounded(3),
        "lead": lead.estimate().rounded(1),
    }


def time_taken(games: list[Result]) -> dict[str, float]:
    turns = [seconds for game in games for seconds in game.turn_seconds]
    now, then = sum(game.seconds for game in games), sum(game.earlier_seconds for game in games)
    return {
        "cpu_over_earlier": round(now / then, 2),
        "mean_turn_s": round(fmean(turns), 3),
        "slowest_turn_over_mean": round(max(turns) / fmean(turns), 2),
    }


def main(deals: int = DEALS, commit: str = "HEAD", sets: str = "shipped") -> None:
    play, pairs = partial(both_seats, earlier(commit), sets == "varied"), []
    with start_workers(cores()) as workers:
        for pair in workers.map(play, range(deals)):
            pairs.append(pair)
            print(json.dumps(strength(pairs)), file=sys.stderr, flush=True)
    for module in MODULES[:deals]:
        own = [pair for pair in pairs if pair[0].module == module]
        style = mean_style([game.style for pair in own for game in pair])
        print(json.dumps({"module": module, **strength(own), "style": style}))
    print(json.dumps(strength(pairs) | time_taken([game for pair in pairs for game in pair])))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else DEALS, *sys.argv[2:4])
