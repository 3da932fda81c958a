"""The server under bounded load on loopback. See docs/benchmarks.md.

python run.py bench server [tables|cost|flat|clubs|neighbours|sets|kills ...] [COMMIT]

With a commit, `tables` measures that commit's server too.
"""

import asyncio
import gc
import random
import resource
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from functools import partial
from itertools import product
from pathlib import Path
from statistics import fmean, median, quantiles
from time import perf_counter

import psutil
import uvloop
from _load import Connection, Databases, RandomTable, report
from _server_clubs import clubs
from _server_kills import kills
from _server_neighbours import neighbours, sets
from _versions import current, earlier, serving
from servers import Postgres, Server, free_port

HIGH_LIMITS = {"connections": 10**5, "games": 10**6}
SECONDS = 15
TABLES = (200, 400, 500, 600, 700, 800, 900, 1000)
GOAL_MS = 100
MISSES = 2  # in a row, after which no more tables are tried


async def keep_playing(table: RandomTable, delays: list[float]) -> None:
    start = perf_counter() + random.random()
    for second in range(SECONDS):
        await asyncio.sleep(start + second - perf_counter())
        late = max(perf_counter() - start - second, 0)  # a move that had to wait for the last one
        delays.append(late + await table.move())


class RisingLoad:
    """Loads one server with more and more tables."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self.seated: list[RandomTable] = []
        self.held = self.misses = 0

    async def step(self, count: int) -> dict[str, float]:
        while len(self.seated) < count:
            self.seated.append(RandomTable(self.server.port))
            await self.seated[-1].open()
        delays: list[float] = []
        await asyncio.gather(*(keep_playing(table, delays) for table in self.seated))
        slowest = round(1000 * quantiles(delays, n=100)[98], 1)
        self.held, self.misses = (count, 0) if slowest <= GOAL_MS else (self.held, self.misses + 1)
        for table in self.seated if self.misses == MISSES else ():
            table.close()
        return {"median_ms": round(1000 * median(delays), 1), "p99_ms": slowest}


async def tables(databases: Databases, commits: list[str]) -> None:
    """Find the most tables with which 99% of moves arrive in time. The versions take steps in turn."""
    versions = {"now": current(), **{commit: earlier(commit) for commit in commits}}
    gc.disable()  # this client's own pauses are not the server's
    for name, new_database in databases.items():
        with ExitStack() as servers:
            loads = {
                version: RisingLoad(
                    servers.enter_context(serving(folder, new_database(), **HIGH_LIMITS))
                )
                for version, folder in versions.items()
            }
            for count, (version, load) in product(TABLES, loads.items()):
                if load.misses < MISSES:
                    report(database=name, version=version, tables=count, **await load.step(count))
            report(database=name, **{version: load.held for version, load in loads.items()})
    gc.enable()


async def new_game(connection: Connection, seats: list[dict[str, str]]) -> tuple[str, str]:
    created = await connection.call("/api/games", {"module": 5, "seats": seats})
    return f"/api/games/{created['id']}", created["token"]


async def whole_game(connection: Connection) -> dict[int, list[float]]:
    """Play a random game, and return the seconds of each move, by round."""
    path, token = await new_game(connection, [{"name": "Ada"}] * 4)
    state, seconds = await connection.call(path, None, token), dict[int, list[float]]()
    while not state["finished"]:
        body, start = (
            {"version": state["version"], "move": random.choice(state["legal"])},
            perf_counter(),
        )
        times = seconds.setdefault(state["view"]["round"], [])
        state = await connection.call(f"{path}/moves", body, token)
        times.append(perf_counter() - start)
    return seconds


async def move_seconds(connection: Connection) -> float:
    return fmean(seconds for times in (await whole_game(connection)).values() for seconds in times)


async def cost(databases: Databases) -> None:
    bare, file = Connection(free_port()), databases["sqlite"]().removeprefix("sqlite:///")
    command = [sys.executable, str(Path(__file__).with_name("_load.py")), str(bare.port), file]
    with Server(databases["sqlite"]()) as server, subprocess.Popen(command) as process:
        try:
            await asyncio.sleep(5)
            runs = []
            for _ in range(9):
                start = perf_counter()
                for _ in range(500):
                    await bare.call("/row", {"version": 1, "move": "draft 5"})
                runs.append(
                    ((perf_counter() - start) / 500, await move_seconds(Connection(server.port)))
                )
        finally:
            process.terminate()
    row, move = (round(1000 * median(column), 2) for column in zip(*runs, strict=True))
    report(bare_ms=row, move_ms=move, ratio=round(median(m / b for b, m in runs), 2))


async def flat(databases: Databases) -> None:
    for name, new_database in databases.items():
        with (
            Server(new_database(), idle_seconds=1, **HIGH_LIMITS) as few,
            Server(new_database(), idle_seconds=1, **HIGH_LIMITS) as many,
        ):
            for server, batches in ((few, 1), (many, 10)):
                for _ in range(batches):
                    connection = Connection(server.port)
                    for _ in range(300):
                        await new_game(connection, [{"name": "Ada"}] * 4)
                    await asyncio.sleep(3)  # long enough to leave memory
            times = [
                await move_seconds(Connection(many.port)) / await move_seconds(Connection(few.port))
                for _ in range(7)
            ]
            games = [await whole_game(Connection(many.port)) for _ in range(7)]
            small, large = (psutil.Process(s.process.pid).memory_info().rss for s in (few, many))
            report(
                database=name,
                time_3000_over_300_games=round(median(times), 2),
                memory_3000_over_300_games=round(large / small, 2),
                time_round_8_over_round_1=round(
                    median(fmean(g[8]) / fmean(g[1]) for g in games), 2
                ),
            )


def main() -> None:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    parts = {part.__name__: part for part in (cost, flat, clubs, neighbours, sets, kills)}
    commits = [word for word in sys.argv[1:] if word not in ("tables", *parts)]
    parts["tables"] = partial(tables, commits=commits)
    with Postgres(on_disk=True) as postgres, tempfile.TemporaryDirectory() as folder:
        databases: Databases = {
            "sqlite": lambda: f"sqlite:///{tempfile.mkdtemp(dir=folder)}/games.sqlite3",
            "postgresql": postgres.new_database,
        }
        for part in [word for word in sys.argv[1:] if word in parts] or parts:
            uvloop.run(parts[part](databases))


if __name__ == "__main__":
    main()
