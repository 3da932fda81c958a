"""The server under bounded load on loopback. See docs/benchmarks.md.

python run.py bench server [tables|cost|flat|kills]
"""

import asyncio
import gc
import json
import random
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import fmean, median, quantiles
from time import perf_counter
from typing import Any

import psutil
import uvloop
from _load import Line, Party
from servers import Postgres, Server, free_port

from karczma import Game

ROOMY = {"connections": 10**5, "games": 10**6}
SECONDS = 15
KILLS = 50
Databases = dict[str, Callable[[], str]]


def report(**figures: object) -> None:
    print(json.dumps(figures), flush=True)


async def keep_playing(table: Party, delays: list[float]) -> None:
    start = perf_counter() + random.random()
    for second in range(SECONDS):
        await asyncio.sleep(start + second - perf_counter())
        late = max(perf_counter() - start - second, 0)  # a move that had to wait for the last one
        delays.append(late + await table.move())


async def tables(databases: Databases) -> None:
    """More and more tables, until 99% of moves no longer arrive within 100 ms."""
    for name, new_database in databases.items():
        with Server(new_database(), **ROOMY) as server:
            seated: list[Party] = []
            for count in (200, 250, 300, 350, 400, 500, 600):
                while len(seated) < count:
                    seated.append(Party(server.port))
                    await seated[-1].open()
                delays: list[float] = []
                gc.disable()  # this client's own pauses are not the server's
                await asyncio.gather(*(keep_playing(table, delays) for table in seated))
                slowest = round(1000 * quantiles(delays, n=100)[98], 1)
                report(
                    database=name,
                    tables=count,
                    median_ms=round(1000 * median(delays), 1),
                    p99_ms=slowest,
                )
                if slowest > 100:
                    break
            await asyncio.gather(*(table.close() for table in seated))


async def new_game(line: Line, seats: list[dict[str, str]]) -> tuple[str, str]:
    made = await line.call("/api/games", {"module": 5, "seats": seats})
    return f"/api/games/{made['id']}", made["token"]


async def whole_game(line: Line) -> dict[int, list[float]]:
    """The seconds of each move, by round."""
    path, token = await new_game(line, [{"name": "Ada"}] * 4)
    seen, seconds = await line.call(path, None, token), dict[int, list[float]]()
    while not seen["finished"]:
        body, start = (
            {"version": seen["version"], "move": random.choice(seen["legal"])},
            perf_counter(),
        )
        times = seconds.setdefault(seen["view"]["round"], [])
        seen = await line.call(f"{path}/moves", body, token)
        times.append(perf_counter() - start)
    return seconds


async def move_seconds(line: Line) -> float:
    return fmean(seconds for times in (await whole_game(line)).values() for seconds in times)


async def cost(databases: Databases) -> None:
    bare, file = Line(free_port()), databases["sqlite"]().removeprefix("sqlite:///")
    command = [sys.executable, str(Path(__file__).with_name("_load.py")), str(bare.port), file]
    with Server(databases["sqlite"]()) as server, subprocess.Popen(command) as process:
        try:
            await asyncio.sleep(5)
            runs = []
            for _ in range(9):
                start = perf_counter()
                for _ in range(500):
                    await bare.call("/row", {"version": 1, "move": "draft 5"})
                runs.append(((perf_counter() - start) / 500, await move_seconds(Line(server.port))))
        finally:
            process.terminate()
    row, move = (round(1000 * median(column), 2) for column in zip(*runs, strict=True))
    report(bare_ms=row, move_ms=move, ratio=round(median(m / b for b, m in runs), 2))


async def flat(databases: Databases) -> None:
    for name, new_database in databases.items():
        with (
            Server(new_database(), idle_seconds=1, **ROOMY) as few,
            Server(new_database(), idle_seconds=1, **ROOMY) as many,
        ):
            for server, batches in ((few, 1), (many, 10)):
                for _ in range(batches):
                    line = Line(server.port)
                    for _ in range(300):
                        await new_game(line, [{"name": "Ada"}] * 4)
                    await asyncio.sleep(3)  # long enough to leave memory
            times = [
                await move_seconds(Line(many.port)) / await move_seconds(Line(few.port))
                for _ in range(7)
            ]
            games = [await whole_game(Line(many.port)) for _ in range(7)]
            small, large = (psutil.Process(s.process.pid).memory_info().rss for s in (few, many))
            report(
                database=name,
                time_3000_over_300_games=round(median(times), 2),
                memory_3000_over_300_games=round(large / small, 2),
                time_round_8_over_round_1=round(
                    median(fmean(g[8]) / fmean(g[1]) for g in games), 2
                ),
            )


async def stubborn_player(
    port: int, bots: int, stopping: asyncio.Event, moved: asyncio.Event
) -> tuple[int, int]:
    """Plays two seats through the kills. Returns its games and the moves known to be stored."""
    line, games, moves = Line(port), 0, 0

    async def insist(path: str, body: object = None, token: str = "") -> Any:
        for _ in range(1200):
            try:
                return await line.call(path, body, token)
            except (OSError, EOFError):
                await asyncio.sleep(0.05)
        raise TimeoutError("the server did not come back")

    while not stopping.is_set():
        made = await insist(
            "/api/games",
            {"module": 5, "seats": [{"name": "Ada"}, {"name": "Bob"}, *[{"bot": "random"}] * bots]},
        )
        path, token, stored = f"/api/games/{made['id']}", made["token"], []
        while not (seen := await insist(path, None, token))["finished"]:
            if not seen["legal"]:
                await asyncio.sleep(0.01)
                continue
            stored.append(random.choice(seen["legal"]))
            try:
                await insist(
                    f"{path}/moves", {"version": seen["version"], "move": stored[-1]}, token
                )
            except RuntimeError as refused:  # the retry of a move whose answer was lost
                if "stale" not in str(refused):
                    raise
            moved.set()
        record = await insist(f"{path}/record", None, token)
        game, found = Game(2 + bots, 5, int(record["seed"])), []
        for move in record["moves"]:
            found += [move] if game.to_move != 2 else []
            game.play(move)
        if found != stored:
            raise AssertionError(f"a move of {path} was lost or doubled")
        games, moves = games + 1, moves + len(stored)
    return games, moves


async def kills(databases: Databases) -> None:
    for name, new_database in databases.items():
        with Server(new_database(), **ROOMY) as server:
            stopping, moved = asyncio.Event(), asyncio.Event()
            players = asyncio.gather(
                *(stubborn_player(server.port, n % 2, stopping, moved) for n in range(8))
            )
            for _ in range(KILLS):
                moved.clear()
                await asyncio.wait_for(
                    moved.wait(), 60
                )  # so that every kill meets a server at work
                await asyncio.sleep(random.uniform(0, 1))
                server.kill()
                await asyncio.to_thread(server.start)
            stopping.set()
            games, moves = map(sum, zip(*await asyncio.wait_for(players, 300), strict=True))
            report(database=name, kills=KILLS, games_finished=games, moves_checked=moves)


def main() -> None:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    parts = {"tables": tables, "cost": cost, "flat": flat, "kills": kills}
    with Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        databases: Databases = {
            "sqlite": lambda: f"sqlite:///{tempfile.mkdtemp(dir=folder)}/games.sqlite3",
            "postgresql": postgres.new_database,
        }
        for part in sys.argv[1:] or parts:
            uvloop.run(parts[part](databases))


if __name__ == "__main__":
    main()
