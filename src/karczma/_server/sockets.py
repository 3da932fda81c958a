"""The WebSocket: a client says who it is, and is then sent the table whenever that changes."""

import asyncio
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from starlette.types import Message

from karczma._errors import Problem
from karczma._hosting.entry import Entry
from karczma._hosting.failures import HttpError, status_of
from karczma._hosting.routing import parse
from karczma._server.requests import client_of, services_of
from karczma._server.services import Services
from karczma._table.protocol.lobby import Hello
from karczma._texts import Text

PATH = "/api/games/{id}/socket"
_HELLO_SECONDS = 10
_SEND_SECONDS = 30
_ASK_AGAIN_SECONDS = 0.2
_CLOSE_CODES = 4000  # plus an HTTP status
_LONGEST_REASON = 120  # bytes; the protocol allows little more


async def watch(socket: WebSocket, id_: str) -> None:
    services, client = services_of(socket), client_of(socket)
    sockets = services.presence.sockets
    sockets[client] += 1
    try:
        await socket.accept()
        if sockets[client] > (limit := services.settings.limits.connections):
            raise HttpError(429, Text("too_many_sockets", limit=limit))
        hello = parse(Hello, _content(await asyncio.wait_for(socket.receive(), _HELLO_SECONDS)))
        member = (await services.registry.fresh(id_)).seating.member(hello.token)
        await _Watcher(socket, services, services.registry.entry(id_), member).attend(
            is_looking=not hello.hidden
        )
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


def _content(message: Message) -> str | bytes:
    return message.get("text") or message.get("bytes") or ""


async def _close(socket: WebSocket, status: int, reason: str) -> None:
    short = reason.encode()[:_LONGEST_REASON].decode(errors="ignore")
    with suppress(RuntimeError, WebSocketDisconnect):  # it has gone already
        await socket.close(_CLOSE_CODES + status, short)


class _Watcher:
    """A slow client skips to the newest table: nothing queues up for it, and nobody waits."""

    def __init__(
        self, socket: WebSocket, services: Services, entry: Entry, member: int | None
    ) -> None:
        self._socket = socket
        self._services = services
        self._entry = entry
        self._member = member
        self._changed = asyncio.Event()
        self._is_looking = False
        self._sending: str | None = None
        self._timer: asyncio.TimerHandle | None = None

    async def attend(self, is_looking: bool) -> None:
        services, entry, member = self._services, self._entry, self._member
        listening = asyncio.create_task(self._listen())
        entry.watchers.add(self._changed)
        entry.members.update([] if member is None else [member])
        self._look(is_looking)
        try:
            await services.presence.note(entry, member)
            await services.registry.refresh(entry)  # it may have changed before anybody watched
            async with asyncio.timeout(None) as patience:
                self._watch_the_clock(patience, None)
                while not listening.done():
                    self._changed.clear()
                    update = await services.update(entry, entry.current(), member)
                    self._sending = update.decode()
                    await self._socket.send_text(self._sending)
                    self._sending = None
                    await self._changed.wait()
        except RuntimeError:  # it closed while we were sending
            pass
        finally:
            listening.cancel()
            if self._timer is not None:
                self._timer.cancel()
            entry.watchers.discard(self._changed)
            self._look(False)
            if member is not None:
                entry.members[member] -= 1
                services.tasks.start(services.presence.note(entry, member))

    def _watch_the_clock(self, patience: asyncio.Timeout, was_sending: str | None) -> None:
        """Gives up a client that takes nothing. A timer for each message would cost more than it."""
        if was_sending is not None and self._sending is was_sending:
            patience.reschedule(0)
        else:
            self._timer = asyncio.get_running_loop().call_later(
                _SEND_SECONDS, self._watch_the_clock, patience, self._sending
            )

    async def _listen(self) -> None:
        """Any further message asks for the table again, which also shows that the line is alive."""
        try:
            while (message := await self._socket.receive())["type"] != "websocket.disconnect":
                with suppress(Problem):
                    is_news = self._look(not parse(Hello, _content(message)).hidden)
                    if is_news and self._member is not None:
                        await self._services.presence.note_a_look(self._entry, self._member)
                self._changed.set()
                await asyncio.sleep(_ASK_AGAIN_SECONDS)  # however fast it asks
        finally:
            self._changed.set()

    def _look(self, is_looking: bool) -> bool:
        """True if that is news."""
        if self._member is None or is_looking == self._is_looking:
            return False
        self._is_looking = is_looking
        self._entry.looking[self._member] += 1 if is_looking else -1
        return True
