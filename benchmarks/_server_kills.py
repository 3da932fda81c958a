"""Kills a loaded server repeatedly, and checks every move against the game's record."""

import asyncio
import multiprocessing
import os
import random
import signal
import sys
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any

from _load import Connection, Databases, report
from servers import free_port

from karczma import Game

KILLS = 500  # on each database
PLAYERS = 24
# A short run ends before a bot's process can start, so some runs are long.
SHORT_RUN_SECONDS, LONG_RUN_SECONDS, LONG_RUN_EVERY = 0.4, 4, 25
# A server is forked from a process that has imported it, or starting would take most of the time.
_FORKING = multiprocessing.get_context("forkserver")
_FORKING.set_forkserver_preload(
    ["karczma._cli.serve", "karczma._server.running", "psycopg", "sights", "heavy_sets", "uvloop"]
)


def serve(database: str, port: int) -> None:
    from karczma._cli.main import run

    os.setsid()  # so that its workers die with it
    del sys.modules["__main__"].__file__  # or each of them would import this benchmark
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
    sys.argv[1:] = [
        "serve",
        f"--port={port}",
        f"--database={database}",
        "--limit=requests=99999999",
    ]
    run()


def started(database: str, port: int) -> BaseProcess:
    process = _FORKING.Process(target=serve, args=(database, port))
    process.start()
    return process


def kill(process: BaseProcess) -> None:
    assert process.pid is not None
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.join()


async def retrying_player(
    port: int, bots: int, stopping: asyncio.Event, moved: asyncio.Event
) -> tuple[int, int]:
    """Play two seats, retrying after kills. Return how many games and moves were checked."""
    connection, games, moves = Connection(port), 0, 0

    async def call_with_retries(path: str, body: object = None, token: str = "") -> Any:
        for _ in range(1200):
            try:
                return await connection.call(path, body, token)
            except (OSError, EOFError):
                await asyncio.sleep(0.05)
        raise TimeoutError("the server did not come back")

    while not stopping.is_set():
        created = await call_with_retries(
            "/api/games",
            {"module": 5, "seats": [{"name": "Ada"}, {"name": "Bob"}, *[{"bot": "random"}] * bots]},
        )
        path, token, stored = f"/api/games/{created['id']}", created["token"], []
        while not (state := await call_with_retries(path, None, token))["finished"]:
            if not state["legal"]:
                await asyncio.sleep(0.01)
                continue
            stored.append(random.choice(state["legal"]))
            try:
                await call_with_retries(
                    f"{path}/moves", {"version": state["version"], "move": stored[-1]}, token
                )
            except RuntimeError as refused:  # the retry of a move whose answer was lost
                if "stale" not in str(refused):
                    raise
            moved.set()
        record = await call_with_retries(f"{path}/record", None, token)
        game, found = Game(2 + bots, 5, int(record["seed"])), []
        for move in record["moves"]:
            found += [move] if game.to_move != 2 else []
            game.play(move)
        if found != stored:
            raise AssertionError(f"a move of {path} was lost or doubled")
        games, moves = games + 1, moves + len(stored)
    return games, moves


async def kill_on(name: str, database: str) -> None:
    port = free_port()
    server, stopping, moved = started(database, port), asyncio.Event(), asyncio.Event()
    players = asyncio.gather(
        *(retrying_player(port, int(n % 4 == 0), stopping, moved) for n in range(PLAYERS))
    )
    try:
        for killed in range(KILLS):
            moved.clear()
            await asyncio.wait_for(moved.wait(), 60)  # so that every kill meets a server at work
            longest = SHORT_RUN_SECONDS if killed % LONG_RUN_EVERY else LONG_RUN_SECONDS
            await asyncio.sleep(random.uniform(0, longest))
            kill(server)
            if players.done():  # a player has raised an error
                players.result()
            server = started(database, port)
            if killed % 50 == 0:
                print(f"{name}: {killed} kills", file=sys.stderr)
        stopping.set()
        games, moves = map(sum, zip(*await asyncio.wait_for(players, 300), strict=True))
    finally:
        kill(server)
    report(database=name, kills=KILLS, games_finished=games, moves_checked=moves)


async def kills(databases: Databases) -> None:
    await asyncio.gather(*(kill_on(name, new()) for name, new in databases.items()))
