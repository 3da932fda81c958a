"""A light client for loading a server on loopback, and the bare route that it is compared with."""

import asyncio
import json
import random
import re
import sqlite3
import sys
from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import Any

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

LOOPBACK = "127.0.0.1"
_PAGE_MOVES = re.compile(rb'"decision":{"legal":(.*?),"question":')
_VERSION = re.compile(rb'"version":(\d+)')
Databases = dict[str, Callable[[], str]]  # each creates a database and returns its URL


def report(**figures: object) -> None:
    print(json.dumps(figures), flush=True)


class Connection:
    """One kept-alive HTTP connection. A full client library would cost more than the server."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def call(self, path: str, body: object = None, token: str = "", key: str = "") -> Any:
        return json.loads(await self.call_raw(path, body, token, key))

    def close(self) -> None:
        if self.streams is not None:
            self.streams[1].close()
            self.streams = None

    async def call_raw(
        self, path: str, body: object = None, token: str = "", key: str = ""
    ) -> bytes:
        if self.streams is None or self.streams[0].at_eof():
            self.streams = await asyncio.open_connection(LOOPBACK, self.port)
        reader, writer = self.streams
        content = b"" if body is None else json.dumps(body).encode()
        head = f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\n"
        head += "Content-Type: application/json\r\n"
        head += f"Host: localhost\r\nContent-Length: {len(content)}\r\n"
        head += f"Authorization: Bearer {token}\r\n" if token else ""
        head += f"Karczma-Player: {key}\r\n" if key else ""
        writer.write(f"{head}\r\n".encode() + content)
        try:
            headers = (await reader.readuntil(b"\r\n\r\n")).lower()
            answer = await reader.readexactly(int(headers.split(b"content-length:")[1].split()[0]))
        except (OSError, EOFError):
            self.streams = None
            raise
        if not headers.startswith(b"http/1.1 20"):
            raise RuntimeError(answer)
        return answer


class Watcher(asyncio.Protocol):
    """A WebSocket that keeps its newest message unparsed. Parsing them all would take a core."""

    def __init__(self, url: str, token: str) -> None:
        self.protocol = ClientProtocol(parse_uri(url), max_size=None)
        self.token = token
        self.newest, self.version = b"", -1
        self.newest_with_a_decision = b""  # the page's socket leaves out one that has not changed
        self.received = asyncio.Event()

    def connection_made(self, transport: Any) -> None:
        self.transport = transport
        self.protocol.send_request(self.protocol.connect())
        self.transport.writelines(self.protocol.data_to_send())

    def data_received(self, data: bytes) -> None:
        self.protocol.receive_data(data)
        for event in self.protocol.events_received():
            if not isinstance(event, Frame):
                self.protocol.send_text(json.dumps({"token": self.token}).encode())
            elif event.opcode is Opcode.TEXT and (found := _VERSION.search(event.data)):
                self.newest, self.version = bytes(event.data), int(found[1])
                if b'"decision":{' in self.newest:
                    self.newest_with_a_decision = self.newest
                self.received.set()
        if answers := self.protocol.data_to_send():
            self.transport.writelines(answers)

    async def wait_for_newer(self, version: int) -> None:
        while self.version <= version:
            self.received.clear()
            await self.received.wait()

    def state(self) -> Any:
        """Parse the newest message up to its view, which is large and not needed."""
        return json.loads(self.newest.partition(b',"view":')[0] + b"}")

    def legal_moves(self) -> list[str]:
        """Return the legal moves of the newest message, in the page's form or the documented one."""
        if found := _PAGE_MOVES.search(self.newest_with_a_decision):
            return [move["text"] for move in json.loads(found[1])]
        return list(self.state()["legal"])


class RandomTable:
    """A table of four players, each with the socket that a page would have, who play at random."""

    def __init__(self, port: int) -> None:
        self.connection = Connection(port)
        self.sockets: list[Watcher] = []

    async def open(self) -> None:
        seats = [{"name": "Ada"}] + [{"open": True}] * 3
        created = await self.connection.call("/api/games", {"module": 5, "seats": seats})
        self.path, tokens = f"/api/games/{created['id']}", [created["token"]]
        for _ in range(3):
            join = {"invite": created["invite"], "name": "Bob"}
            tokens.append((await self.connection.call(f"{self.path}/join", join))["token"])
        page_path, loop = f"/_/games/{created['id']}", asyncio.get_running_loop()
        # In the commits whose page is sent the documented state too, it has no socket of its own.
        has_own_socket = "legal" not in await self.connection.call(page_path)
        path = page_path if has_own_socket else self.path
        url = f"ws://{LOOPBACK}:{self.connection.port}{path}/socket"
        for token in tokens:
            new_watcher = partial(Watcher, url, token)
            _, socket = await loop.create_connection(new_watcher, LOOPBACK, self.connection.port)
            self.sockets.append(socket)
            await socket.wait_for_newer(-1)

    @property
    def finished(self) -> bool:
        return bool(self.sockets[0].state()["finished"])

    async def move(self) -> float:
        """Play a random move, and return the seconds until all four sockets have it."""
        mover = self.sockets[self.sockets[0].state()["to_move"]]
        state = mover.state()
        body, start = (
            {"version": state["version"], "move": random.choice(mover.legal_moves())},
            perf_counter(),
        )
        await self.connection.call_raw(f"{self.path}/moves", body, mover.token)
        for socket in self.sockets:
            await socket.wait_for_newer(state["version"])
        return perf_counter() - start

    def close(self) -> None:
        self.connection.close()
        for socket in self.sockets:
            socket.transport.close()


def serve_bare(port: int, file: str) -> None:
    """Serve an aiohttp route that writes one row through SQLAlchemy, as durably as the real one."""
    import sqlalchemy as sa
    import uvloop
    from aiohttp import web

    with sqlite3.connect(file) as first:
        first.executescript("PRAGMA journal_mode = WAL; CREATE TABLE rows (move TEXT)")
    engine = sa.create_engine(f"sqlite:///{file}")

    def write(move: str) -> None:
        with engine.begin() as connection:
            connection.execute(sa.text("INSERT INTO rows VALUES (:move)"), {"move": move})

    async def handle(request: web.Request) -> web.Response:
        await asyncio.to_thread(write, (await request.json())["move"])
        return web.json_response({"ok": True})

    app = web.Application()
    app.router.add_post("/row", handle)
    web.run_app(app, host=LOOPBACK, port=port, print=None, loop=uvloop.new_event_loop())


if __name__ == "__main__":
    serve_bare(int(sys.argv[1]), sys.argv[2])
