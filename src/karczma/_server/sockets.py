"""The WebSocket: a client says who it is, and is then sent the table whenever that changes."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from karczma._checking import Strict
from karczma._errors import Problem
from karczma._server import answers
from karczma._server.hall import Hall, Room
from karczma._server.refusal import Refusal
from karczma._server.requests import client_of, hall_of, parse
from karczma._texts import Text

router = APIRouter(prefix="/api")
_HELLO_SECONDS = 10
_SEND_SECONDS = 30


class _Hello(Strict):
    """The token comes in a message, since a URL would end up in a proxy's log."""

    token: str | None = None


@router.websocket("/games/{id_}/socket")
async def watch(socket: WebSocket, id_: str) -> None:
    hall, client = hall_of(socket), client_of(socket)
    hall.sockets[client] += 1
    try:
        await socket.accept()
        if hall.sockets[client] > (limit := hall.settings.limits.connections):
            raise Refusal(429, Text("too_many_sockets", limit=limit))
        hello = await asyncio.wait_for(socket.receive(), _HELLO_SECONDS)
        token = parse(_Hello, hello.get("text") or hello.get("bytes") or "").token
        member = (await hall.fresh(id_)).seating.member(token)
        await _attend(socket, hall, hall.room(id_), member)
    except Problem as error:
        await _close(socket, error.status if isinstance(error, Refusal) else 422, str(error))
    except TimeoutError:
        await _close(socket, 408, "")
    except WebSocketDisconnect:
        pass
    finally:
        hall.sockets[client] -= 1
        if not hall.sockets[client]:
            del hall.sockets[client]


async def _close(socket: WebSocket, status: int, reason: str) -> None:
    with suppress(RuntimeError, WebSocketDisconnect):  # it has gone already
        await socket.close(4000 + status, reason.encode()[:120].decode(errors="ignore"))


async def _attend(socket: WebSocket, hall: Hall, room: Room, member: int | None) -> None:
    """A slow client skips to the newest table: nothing queues up for it, and nobody waits."""
    changed = asyncio.Event()
    listening = asyncio.create_task(_listen(socket, changed))
    room.watchers.add(changed)
    room.members.update([] if member is None else [member])
    try:
        await hall.note_presence(room, member)
        while not listening.done():
            changed.clear()
            message = to_json(answers.for_the_page(room.current(), member, room.last_seen))
            async with asyncio.timeout(_SEND_SECONDS):
                await socket.send_text(message.decode())
            await changed.wait()
    except RuntimeError:  # it closed while we were sending
        pass
    finally:
        listening.cancel()
        room.watchers.discard(changed)
        if member is not None:
            room.members[member] -= 1
            hall.start(hall.note_presence(room, member))


async def _listen(socket: WebSocket, changed: asyncio.Event) -> None:
    """Any further message asks for the table again, which also shows that the line is alive."""
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            changed.set()
            await asyncio.sleep(0.2)  # however fast it asks
    finally:
        changed.set()
