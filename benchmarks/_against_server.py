"""A move over /api with four sockets attached, on two versions' servers in turns, with SQLite.

The API takes no seed, so the deals differ; a pair is therefore a whole game of random moves on each.
"""

import asyncio
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from statistics import fmean
from unittest.mock import patch

import psutil
from _against_versions import Pair, Samples
from _load import Party
from servers import Server

RESTARTS = 4  # as for the engine, no one process decides a result
GAMES = 5
MOVES_A_SLICE = 10
LONGEST_GAME_SECONDS = 120


class Timed:
    """One game on a server, and what its moves cost."""

    def __init__(self, server: Server) -> None:
        self.process = psutil.Process(server.process.pid)
        self.table = Party(server.port)
        self.waits: list[float] = []

    async def open(self) -> None:
        await self.table.open()
        self.cpu_at_start = self.cpu()

    def cpu(self) -> float:
        times = self.process.cpu_times()
        return times.user + times.system

    @property
    def finished(self) -> bool:
        return self.table.finished

    async def play_a_slice(self) -> None:
        for _ in range(MOVES_A_SLICE):
            if not self.finished:
                self.waits.append(await self.table.move())

    def cpu_a_move(self) -> float:
        """Over the whole game, since the system counts CPU time in coarse ticks."""
        return (self.cpu() - self.cpu_at_start) / len(self.waits)


@contextmanager
def serving(version: Path, database: str | None = None, **limits: int) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        with patch.dict(os.environ, PYTHONPATH=str(version)):
            started = Server(database or f"sqlite:///{folder}/games.sqlite3", **limits)
        with started:
            yield started


async def play(servers: Pair[Server]) -> tuple[Pair[float], Pair[float]]:
    """The server's CPU seconds for a move, and the seconds until all four sockets have it."""
    games = Pair(Timed(servers.current), Timed(servers.earlier))
    async with asyncio.timeout(LONGEST_GAME_SECONDS):
        for game in games:
            await game.open()
        turns = count()
        while not all(game.finished for game in games):
            for game in games.in_turn(next(turns)):
                await game.play_a_slice()
        cpu = Pair(games.current.cpu_a_move(), games.earlier.cpu_a_move())
        for game in games:
            game.table.close()
    return cpu, Pair(fmean(games.current.waits), fmean(games.earlier.waits))


def server(versions: Pair[Path]) -> list[Samples]:
    cpu, wall = Samples("server_move_cpu"), Samples("server_move_wall")
    for _ in range(RESTARTS):
        with serving(versions.current) as now, serving(versions.earlier) as then:
            servers = Pair(now, then)
            asyncio.run(play(servers))  # to warm them up
            for _ in range(GAMES):
                spent, waited = asyncio.run(play(servers))
                cpu.seconds.append(spent)
                wall.seconds.append(waited)
    return [cpu, wall]
