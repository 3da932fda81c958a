"""Times every documented Python call, command and route, on a small and a large input.

    python run.py bench calls [COMMIT] [python|commands|routes ...]

Given a commit, it also prints how many times as fast this tree is. See docs/benchmarks.md.
"""

import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from itertools import product
from operator import truediv
from pathlib import Path
from statistics import fmean, median

import _calls_commands
import _calls_routes
from _calls_inputs import Input, inputs
from _calls_timing import Timer, started
from _versions import current, earlier

RUNS = 3  # each has games and processes of its own
PEERS_FIRST_GAME = "import pyspiel; pyspiel.load_game('backgammon').new_initial_state()"

Seconds = dict[str, float]  # by the call
Times = dict[tuple[str, str], list[float]]  # each run's seconds, by the call and the input
# A part returns the seconds of each version, and then the peer's.
Part = Callable[[list[Path], Input, int], list[Seconds]]


def python_calls(versions: list[Path], given: Input, seed: int) -> list[Seconds]:
    files: list[object] = [given.game, given.game.with_name("saved.json")]
    with ExitStack() as stack:
        timers = [stack.enter_context(started("_calls_python.py", files, v)) for v in versions]
        timers.append(stack.enter_context(started("_calls_peer.py", [seed])))
        found: dict[Timer, Seconds] = {timer: {} for timer in timers}
        for call in timers[0].slices:
            able = [timer for timer in timers if call in timer.slices]
            for timer, seconds in in_turns(call, able).items():
                found[timer][call] = seconds
    return list(found.values())


def in_turns(call: str, timers: list[Timer]) -> dict[Timer, float]:
    """Return each timer's mean over the call's slices. Warn if they do not play alike."""
    seconds: dict[Timer, list[float]] = {timer: [] for timer in timers}
    for number in range(timers[0].slices[call]):
        outcomes = set()
        for timer in reversed(timers) if number % 2 else timers:  # going first may affect the time
            spent, outcome = timer.time(call, number)
            seconds[timer].append(spent)
            outcomes.add(outcome)
        if len(outcomes) > 1:
            print(f"The versions play differently in `{call}`: {outcomes}", file=sys.stderr)
    return {timer: fmean(slices) for timer, slices in seconds.items()}


def commands(versions: list[Path], given: Input, _: int) -> list[Seconds]:
    peer = {
        _calls_commands.FIRST_GAME: _calls_commands.seconds_of_program(["-c", PEERS_FIRST_GAME])
    }
    return [*[_calls_commands.seconds(version, given) for version in versions], peer]


def routes(versions: list[Path], given: Input, _: int) -> list[Seconds]:
    return [*[_calls_routes.seconds(version, given) for version in versions], {}]


PARTS: dict[str, Part] = {"python": python_calls, "commands": commands, "routes": routes}


def measure(parts: list[str], versions: list[Path]) -> list[Times]:
    """Return the times of each version, and then the peer's."""
    found: list[Times] = [defaultdict(list) for _ in range(len(versions) + 1)]
    for run in range(RUNS):
        with tempfile.TemporaryDirectory() as folder:
            for (size, given), part in product(inputs(Path(folder), seed=run).items(), parts):
                for times, calls in zip(found, PARTS[part](versions, given, run), strict=True):
                    for call, seconds in calls.items():
                        times[call, size].append(seconds)
    return found


def readable(seconds: float) -> str:
    unit, scale = ("µs", 1e6) if seconds < 1e-3 else ("ms", 1e3) if seconds < 1 else ("s", 1)
    return f"{seconds * scale:.3g} {unit}"


def report(own: Times, others: dict[str, Times]) -> None:
    """Print a Markdown table: the medians of this tree's times, and of each other's over them."""
    print("| Call | Small | Large |", *(f"Times as fast as {name} |" for name in others))
    print("|---" * (3 + len(others)) + "|")
    for call in dict.fromkeys(call for call, _ in own):
        keys = [(call, "small"), (call, "large")]
        cells = [readable(median(own[key])) for key in keys]
        for times in others.values():
            ratios = [median(map(truediv, times[key], own[key])) for key in keys if key in times]
            cells.append(", ".join(f"{ratio:.3g}" for ratio in ratios))
        print(f"| `{call}` |", *(f"{cell} |" for cell in cells))


def main(arguments: list[str]) -> None:
    parts = [word for word in arguments if word in PARTS] or list(PARTS)
    commits = [word for word in arguments if word not in PARTS]
    own, *others = measure(parts, [current(), *map(earlier, commits)])
    report(own, dict(zip([*commits, "OpenSpiel"], others, strict=True)))


if __name__ == "__main__":
    main(sys.argv[1:])
