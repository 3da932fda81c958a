"""Times calls in a process of its own, one slice at a time. Requests and answers are lines of JSON.

The machine's speed drifts, so the versions that are compared take turns, slice by slice.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import repeat
from pathlib import Path
from time import process_time
from typing import Any

POSITIONS = 12  # each is a slice
LEAST_SECONDS = 0.004

Call = Callable[[], object]


def seconds_of(call: Call) -> float:
    """Return the CPU time of a call, repeating it until that can be measured."""
    repeats = 1
    while True:
        start = process_time()
        for _ in repeat(None, repeats):
            call()
        if (spent := process_time() - start) >= LEAST_SECONDS:
            return spent / repeats
        repeats *= 4


def serve(calls: dict[str, list[Call]]) -> None:
    """Name the calls and their numbers of slices, and then time each slice that is asked for."""
    if sys.platform == "linux":  # cores differ in speed, so every process gets the same one
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    print(json.dumps({name: len(slices) for name, slices in calls.items()}), flush=True)
    for line in sys.stdin:
        name, number = json.loads(line)
        result = calls[name][number]()  # not timed, since a first call may load or build something
        outcome = result if isinstance(result, str) else None
        print(json.dumps([seconds_of(calls[name][number]), outcome]), flush=True)


class Timer:
    """The other end of a process that runs `serve`."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self._process = process
        self.slices: dict[str, int] = self._read()

    def time(self, name: str, number: int) -> tuple[float, str | None]:
        """Time one slice. Return its seconds, and the call's result if that is a text."""
        print(json.dumps([name, number]), file=self._process.stdin, flush=True)
        seconds, outcome = self._read()
        return seconds, outcome

    def _read(self) -> Any:
        assert self._process.stdout is not None
        return json.loads(self._process.stdout.readline() or sys.exit("A timed process failed."))


@contextmanager
def started(script: str, arguments: list[object], version: Path | None = None) -> Iterator[Timer]:
    with subprocess.Popen(
        [sys.executable, Path(__file__).with_name(script), *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | ({"PYTHONPATH": str(version)} if version else {}),
    ) as process:
        yield Timer(process)
