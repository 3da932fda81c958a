"""A light client for loading a server on loopback, and the bare route that it is compared with."""

import asyncio
import json
import random
import sqlite3
import sys
from time import perf_counter
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

LOOPBACK = "127.0.0.1"


class Line:
    """One kept-alive HTTP connection. A full client library would cost more than the server."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def call(self, path: str, body: object = None, token: str = "") -> Any:
        if self.streams is None or self.streams[0].at_eof():
            self.streams = await asyncio.open_connection(LOOPBACK, self.port)
        reader, writer = self.streams
        content = b"" if body is None else json.dumps(body).encode()
        head = f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\n"
        head += "Content-Type: application/json\r\n"
        head += f"Host: localhost\r\nContent-Length: {len(content)}\r\n"
        head += f"Authorization: Bearer {token}\r\n" if token else ""
        writer.write(f"{head}\r\n".encode() + content)
        try:
            headers = (await reader.readuntil(b"\r\n\r\n")).lower()
            answer = await reader.readexactly(int(headers.split(b"content-length:")[1].split()[0]))
        except (OSError, EOFError):
            self.streams = None
            raise
        if not headers.startswith(b"http/1.1 20"):
            raise RuntimeError(answer)
        return json.loads(answer)


class Party:
    """Four people, each with a socket, who play at random."""

    def __init__(self, port: int) -> None:
        self.line = Line(port)
        self.sockets: list[ClientConnection] = []
        self.seen: list[Any] = []

    async def open(self) -> None:
        seats = [{"name": "Ada"}] + [{"open": True}] * 3
        made = await self.line.call("/api/games", {"module": 5, "seats": seats})
        self.path, self.tokens = f"/api/games/{made['id']}", [made["token"]]
        for _ in range(3):
            joined = await self.line.call(
                f"{self.path}/join", {"invite": made["invite"], "name": "Bob"}
            )
            self.tokens.append(joined["token"])
        for token in self.tokens:
            self.sockets.append(
                await connect(
                    f"ws://{LOOPBACK}:{self.line.port}{self.path}/socket",
                    proxy=None,
                    max_queue=None,
                )
            )
            await self.sockets[-1].send(json.dumps({"token": token}))
            self.seen.append(json.loads(await self.sockets[-1].recv()))

    async def move(self) -> float:
        """The seconds from sending a move until all four sockets have it."""
        seat, version = self.seen[0]["to_move"], self.seen[0]["version"]
        body, start = (
            {"version": version, "move": random.choice(self.seen[seat]["legal"])},
            perf_counter(),
        )
        await self.line.call(f"{self.path}/moves", body, self.tokens[seat])
        for number, socket in enumerate(self.sockets):
            while self.seen[number]["version"] == version:
                self.seen[number] = json.loads(await socket.recv())
        return perf_counter() - start

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self.sockets))


def serve_bare(port: int, file: str) -> None:
    """A FastAPI route that writes one row, as durably as the real one, through SQLAlchemy."""
    import sqlalchemy as sa
    import uvicorn
    from fastapi import FastAPI

    with sqlite3.connect(file) as first:
        first.executescript("PRAGMA journal_mode = WAL; CREATE TABLE rows (move TEXT)")
    app, engine = FastAPI(), sa.create_engine(f"sqlite:///{file}")

    @app.post("/row")
    def write(body: dict[str, Any]) -> dict[str, bool]:
        with engine.begin() as connection:
            connection.execute(sa.text("INSERT INTO rows VALUES (:move)"), {"move": body["move"]})
        return {"ok": True}

    uvicorn.run(app, host=LOOPBACK, port=port, log_level="warning", timeout_keep_alive=60)


if __name__ == "__main__":
    serve_bare(int(sys.argv[1]), sys.argv[2])
