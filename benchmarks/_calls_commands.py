"""Times each command from the start of Python to its exit, and `serve` until it listens."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

from _calls_inputs import Input
from _versions import ROOT, serving
from servers import Server

FIRST_GAME = "import karczma, Game()"
CHALLENGE = ROOT / "src/karczma/_table/challenges/shipped/01-last_orders.toml"


def seconds_of_program(arguments: list[object], version: Path | None = None) -> float:
    variables = os.environ | ({"PYTHONPATH": str(version)} if version else {})
    command, start = [sys.executable, *map(str, arguments)], perf_counter()
    subprocess.run(command, env=variables, input=b"quit\n", capture_output=True, check=True)
    return perf_counter() - start


def _has_command(version: Path, name: str) -> bool:
    command = [sys.executable, "-m", "karczma", *name.split(), "--help"]
    variables = os.environ | {"PYTHONPATH": str(version)}
    return subprocess.run(command, env=variables, capture_output=True, check=False).returncode == 0


def _invitation(server: Server, given: Input) -> str:
    """Return the link to the one open seat at a table of `random` bots."""
    seats = [{"open": True}, *[{"bot": "random"}] * (given.players - 1)]
    components = given.components.read_text(encoding="utf-8")
    body = {"module": given.module, "seats": seats, "components": components}
    made = server.http.post("/api/games", json=body).json()
    return f"{server.url}/#/join/{made['id']}/{made['invite']}"


def seconds(version: Path, given: Input) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as scratch:
        return _seconds(version, given, Path(scratch))


def _seconds(version: Path, given: Input, scratch: Path) -> dict[str, float]:
    options = ["--module", given.module, "--components", given.components]
    database = f"sqlite:///{scratch / 'commands.sqlite3'}"
    tournament = ["--bots", ",".join(["easy"] * given.players), "--games", 20, "--jobs", 1]
    report = ["--bot", "easy", "--players", given.players, "--games", 10, "--jobs", 1]
    commands: dict[str, list[object]] = {
        "--help": [],
        "--version": [],
        "play": ["--save", scratch / "played.json", *options],
        "replay": [given.game],
        "analyse": [given.game, "--seat", 1],
        "components check": [given.components],
        "components export": [],
        "simulate": [*tournament, *options],
        "balance": [*report, "--out", scratch / "balance.html", *options],
        "train": ["--games", 10, "--jobs", 1, "--out", scratch, "--components", given.components],
        "games list": ["--database", database],
    }
    newer: dict[str, list[object]] = {
        "games backup": [scratch / "backup.sqlite3", "--database", database],
        "challenge check": [CHALLENGE],
    }
    commands |= {name: rest for name, rest in newer.items() if _has_command(version, name)}
    start = perf_counter()
    with serving(version, database) as server:  # which also creates the database
        found = {"karczma serve, until it listens": perf_counter() - start}
        join = ["-m", "karczma", "join", _invitation(server, given), "--bot", "easy", "--seed", 1]
        found["karczma join, for a whole game"] = seconds_of_program(join, version)
    first_game = f"import karczma; karczma.Game({given.players}, {given.module})"
    found[FIRST_GAME] = seconds_of_program(["-c", first_game], version)
    for name, arguments in commands.items():
        program = ["-m", "karczma", *name.split(), *arguments]
        found[f"karczma {name}"] = seconds_of_program(program, version)
    return found
