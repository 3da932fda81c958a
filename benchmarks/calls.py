"""Times every documented Python call, command and route, on a small and a large input.

    python run.py bench calls [COMMIT] [python|commands|routes ...]

Given a commit, it also prints how many times faster this tree is. See docs/benchmarks.md.
"""

import json
import os
import pickle
import random
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

import _calls_commands
import _calls_routes
import pyspiel
from _against_versions import current, earlier
from _calls_inputs import Input, inputs
from _calls_python import seconds_of

RUNS = 3  # each has games of its own
PEERS_MOVES = 100  # about half a game of backgammon

Times = dict[tuple[str, str], list[float]]  # each run's seconds, by the call and the input


def python_calls(version: Path, given: Input, scratch: Path) -> dict[str, float]:
    child = Path(__file__).with_name("_calls_python.py")
    command = [sys.executable, str(child), str(given.game), str(scratch / "saved.json")]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(version)})
    seconds: dict[str, float] = json.loads(output)
    return seconds


PARTS = {
    "python": python_calls,
    "commands": _calls_commands.seconds,
    "routes": _calls_routes.seconds,
}


def peer(seed: int) -> dict[str, float]:
    """Time the calls that OpenSpiel has too, in the middle of a game of backgammon."""
    rng, state = random.Random(seed), pyspiel.load_game("backgammon").new_initial_state()
    while len(state.history()) < PEERS_MOVES or state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    player, action = state.current_player(), state.legal_actions()[0]

    def play_and_undo() -> None:
        state.apply_action(action)
        state.undo_action(player, action)

    first_game = ["-c", "import pyspiel; pyspiel.load_game('backgammon').new_initial_state()"]
    return {
        "copy": seconds_of([state.clone]),
        "pickle and unpickle": seconds_of([lambda: pickle.loads(pickle.dumps(state))]),
        "play, undo": seconds_of([play_and_undo]),
        "import karczma, Game()": _calls_commands.seconds_of_program([*first_game]),
    }


def measure(parts: list[str], versions: list[Path]) -> list[Times]:
    """Return the times of each version, and then the peer's."""
    found: list[Times] = [defaultdict(list) for _ in range(len(versions) + 1)]
    for run in range(RUNS):
        with tempfile.TemporaryDirectory() as folder:
            for size, given in inputs(Path(folder), seed=run).items():
                for part in parts:
                    for version, times in zip(versions, found, strict=False):
                        with tempfile.TemporaryDirectory() as scratch:
                            for call, seconds in PARTS[part](version, given, Path(scratch)).items():
                                times[call, size].append(seconds)
                for call, seconds in peer(run).items():
                    found[-1][call, size].append(seconds)
    return found


def readable(seconds: float) -> str:
    unit, scale = ("µs", 1e6) if seconds < 1e-3 else ("ms", 1e3) if seconds < 1 else ("s", 1)
    return f"{seconds * scale:.3g} {unit}"


def report(own: Times, others: dict[str, Times]) -> None:
    """Print a Markdown table: the median times, and each other's time over this tree's."""
    print("| Call | Small | Large |", *(f"Times as fast as {name} |" for name in others))
    print("|---" * (3 + len(others)) + "|")
    for call in dict.fromkeys(call for call, _ in own):
        keys = [(call, "small"), (call, "large")]
        cells = [readable(median(own[key])) for key in keys]
        for times in others.values():
            ratios = [median(times[key]) / median(own[key]) for key in keys if key in times]
            cells.append(", ".join(f"{ratio:.1f}" for ratio in ratios))
        print(f"| `{call}` |", *(f"{cell} |" for cell in cells))


def main(arguments: list[str]) -> None:
    parts = [word for word in arguments if word in PARTS] or list(PARTS)
    commits = [word for word in arguments if word not in PARTS]
    own, *others = measure(parts, [current(), *map(earlier, commits)])
    report(own, dict(zip([*commits, "OpenSpiel"], others, strict=True)))


if __name__ == "__main__":
    main(sys.argv[1:])
