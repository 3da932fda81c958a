"""How a tournament scales, the environments' speed, and a trained policy's strength.

python run.py bench lab [cores|memory|steps|vector]
python run.py bench lab policy FILE [GAMES]
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from runpy import run_path
from statistics import median
from subprocess import PIPE
from time import perf_counter

from karczma import lab
from karczma._processes import cores as core_count
from karczma.bots._players.levels import LEVELS

PAIRS = 7
GAMES_AT_ONCE = ("64", "256", "1024")
POLICY_BOT = Path(__file__).parents[1] / "examples/policy_bot.py"
HARDLY_EVER = 0.2


def simulate(bots: str, games: int, jobs: int) -> tuple[float, int]:
    """Run `karczma simulate`, and return its seconds and its peak memory."""
    command = [
        sys.executable,
        "-m",
        "karczma",
        "simulate",
        f"--bots={bots}",
        f"--games={games}",
        f"--jobs={jobs}",
    ]
    start = perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"{command} failed")
    return perf_counter() - start, usage.ru_maxrss


def cores() -> object:
    ratios = [
        simulate("normal,normal", 500, 1)[0] / simulate("normal,normal", 500, 2)[0]
        for _ in range(3)
    ]
    return {"two_cores_over_one": sorted(round(ratio, 2) for ratio in ratios)}


def memory() -> object:
    few, many = (simulate("random,random", games, 2)[1] for games in (1000, 10_000))
    return {"memory_10000_over_1000_games": round(many / few, 3)}


@contextmanager
def python_with(*libraries: str) -> Iterator[str]:
    """Yield the interpreter of a new environment that has these libraries."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        python = str(Path(folder, "bin/python"))
        subprocess.run(
            [python, "-m", "pip", "install", "-qq", "--no-compile", *libraries], check=True
        )
        yield python


@contextmanager
def stepper(python: str, *arguments: str) -> Iterator[Callable[[], float]]:
    """Start `_steps.py`, and yield a function that has it measure once."""
    command = [python, str(Path(__file__).with_name("_steps.py")), *arguments]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True) as process:

        def measure() -> float:
            assert process.stdout is not None
            print(file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield measure


def beside(python: str, ours: str, peer: str, *arguments: str) -> dict[str, float]:
    """Let the two take turns, and return the medians of their steps a CPU second and of the ratios."""
    with (
        stepper(sys.executable, ours, *arguments) as our_rate,
        stepper(python, peer, *arguments) as their_rate,
    ):
        pairs = [(our_rate(), their_rate()) for _ in range(PAIRS)]
    our_median, their_median = (round(median(column)) for column in zip(*pairs, strict=True))
    ratio = round(median(a / b for a, b in pairs), 1)
    return {ours: our_median, peer: their_median, "ratio": ratio}


def steps() -> object:
    with python_with("catanatron-gym==4.0.0") as python:
        return beside(python, "karczma", "catanatron")


def vector() -> object:
    with python_with("pgx==2.6.0", "jax==0.10.2") as python:
        return {games: beside(python, "karczma_vector", "pgx", games) for games in GAMES_AT_ONCE}


def policy(file: str, games: int = 200) -> None:
    """Play a policy of examples/masked_ppo.py against each level, until it hardly ever wins."""
    bot = partial(run_path(str(POLICY_BOT))["Policy"], file=file)
    for rival in ("random", *LEVELS):
        ours, theirs = lab.simulate([bot, rival], games, module=1, jobs=core_count())["bots"]
        scores = [round(each["mean_score"]["value"]) for each in (ours, theirs)]
        result = {"wins": ours["win_share"], "scores": scores, "faults": ours["faults"]}
        print(json.dumps({"against": rival, "games": games, **result}), flush=True)
        if ours["win_share"]["value"] < HARDLY_EVER:
            break


if __name__ == "__main__":
    parts = {"cores": cores, "memory": memory, "steps": steps, "vector": vector}
    if sys.argv[1:2] == ["policy"]:
        policy(sys.argv[2], *map(int, sys.argv[3:]))
    else:
        for part in sys.argv[1:] or parts:
            print(json.dumps(parts[part]()), flush=True)
