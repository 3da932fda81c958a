"""The WebSocket: a client says who it is, and is then sent the table whenever that changes."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from karczma._errors import Problem
from karczma._hosting.failures import HttpError, status_of
from karczma._hosting.registry import Entry
from karczma._hosting.routing import parse
from karczma._server.requests import client_of, services_of
from karczma._server.services import Services
from karczma._table.protocol.lobby import Hello
from karczma._texts import Text

router = APIRouter(prefix="/api")
_HELLO_SECONDS = 10
_SEND_SECONDS = 30
_ASK_AGAIN_SECONDS = 0.2
_CLOSE_CODES = 4000  # plus an HTTP status
_LONGEST_REASON = 120  # bytes; the protocol allows little more


@router.websocket("/games/{id_}/socket")
async def watch(socket: WebSocket, id_: str) -> None:
    services, client = services_of(socket), client_of(socket)
    sockets = services.presence.sockets
    sockets[client] += 1
    try:
        await socket.accept()
        if sockets[client] > (limit := services.settings.limits.connections):
            raise HttpError(429, Text("too_many_sockets", limit=limit))
        hello = await asyncio.wait_for(socket.receive(), _HELLO_SECONDS)
        token = parse(Hello, hello.get("text") or hello.get("bytes") or "").token
        member = (await services.registry.fresh(id_)).seating.member(token)
        await _attend(socket, services, services.registry.entry(id_), member)
    except Problem as error:
        await _close(socket, status_of(error), str(error))
    except TimeoutError:
        await _close(socket, 408, "")
    except WebSocketDisconnect:
        pass
    finally:
        sockets[client] -= 1
        if not sockets[client]:
            del sockets[client]


async def _close(socket: WebSocket, status: int, reason: str) -> None:
    short = reason.encode()[:_LONGEST_REASON].decode(errors="ignore")
    with suppress(RuntimeError, WebSocketDisconnect):  # it has gone already
        await socket.close(_CLOSE_CODES + status, short)


async def _attend(socket: WebSocket, services: Services, entry: Entry, member: int | None) -> None:
    """A slow client skips to the newest table: nothing queues up for it, and nobody waits."""
    changed = asyncio.Event()
    listening = asyncio.create_task(_listen(socket, changed))
    entry.watchers.add(changed)
    entry.members.update([] if member is None else [member])
    try:
        await services.presence.note(entry, member)
        await services.registry.refresh(entry)  # it may have changed before anybody watched
        while not listening.done():
            changed.clear()
            update = services.update(entry, entry.current(), member)
            async with asyncio.timeout(_SEND_SECONDS):
                await socket.send_text(to_json(update).decode())
            await changed.wait()
    except RuntimeError:  # it closed while we were sending
        pass
    finally:
        listening.cancel()
        entry.watchers.discard(changed)
        if member is not None:
            entry.members[member] -= 1
            services.tasks.start(services.presence.note(entry, member))


async def _listen(socket: WebSocket, changed: asyncio.Event) -> None:
    """Any further message asks for the table again, which also shows that the line is alive."""
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            changed.set()
            await asyncio.sleep(_ASK_AGAIN_SECONDS)  # however fast it asks
    finally:
        changed.set()
