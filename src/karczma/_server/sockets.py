"""The WebSocket: a client says who it is, and is then sent the table whenever that changes."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web

from karczma._errors import Problem
from karczma._hosting.entry import Entry
from karczma._hosting.failures import HttpError, status_of
from karczma._hosting.routing import parse
from karczma._hosting.updates import Part, joined
from karczma._server.requests import SERVICES, client_of
from karczma._server.services import Services
from karczma._server.settings import KB
from karczma._table import showing
from karczma._table.protocol.lobby import Hello
from karczma._texts import Text

_HELLO_SECONDS = 10
_PING_SECONDS = 30
_CLOSE_SECONDS = 2
_ASK_AGAIN_SECONDS = 0.2
_CLOSE_CODES = 4000  # plus an HTTP status
_LONGEST_REASON = 120  # bytes; the protocol allows little more


def add_routes(router: web.UrlDispatcher, prefix: str) -> None:
    """Add the documented socket under `/api`, and the page's own under `/_`."""
    router.add_get(prefix + "/{root:api|_}/games/{id}/socket", watch)


async def watch(request: web.Request) -> web.StreamResponse:
    """Serve one socket until it closes. A refusal closes it with 4000 plus its HTTP status."""
    services, client = request.app[SERVICES], client_of(request)
    limits = services.settings.limits
    socket = web.WebSocketResponse(
        timeout=_CLOSE_SECONDS,
        heartbeat=_PING_SECONDS,
        compress=False,
        max_msg_size=limits.message_kb * KB + 1,  # the least size that is refused
    )
    if not socket.can_prepare(request):
        raise HttpError(400, Text("no_route"))
    try:
        await socket.prepare(request)
    except ConnectionError:  # the client has gone already, and aiohttp would log that as our error
        return web.Response()
    services.sockets[client].add(socket)
    try:
        if len(services.sockets[client]) > limits.connections:
            raise HttpError(429, Text("too_many_sockets", limit=limits.connections))
        await _follow(socket, services, request.match_info["id"], request.match_info["root"] == "_")
    except Problem as error:
        await _refuse(socket, status_of(error), str(error))
    except TimeoutError:
        await _refuse(socket, 408, "")
    except ConnectionError:
        pass
    finally:
        services.sockets[client].remove(socket)
        if not services.sockets[client]:
            del services.sockets[client]
    return socket


async def close_all(by_client: Mapping[str, set[web.WebSocketResponse]]) -> None:
    code = WSCloseCode.SERVICE_RESTART
    closing = [one.close(code=code, drain=False) for own in by_client.values() for one in own]
    await asyncio.gather(*closing)


async def _refuse(socket: web.WebSocketResponse, status: int, reason: str) -> None:
    short = reason.encode()[:_LONGEST_REASON].decode(errors="ignore")
    await socket.close(code=_CLOSE_CODES + status, message=short.encode(), drain=False)


async def _follow(
    socket: web.WebSocketResponse, services: Services, id_: str, for_page: bool
) -> None:
    async with asyncio.timeout(_HELLO_SECONDS):
        first = await socket.receive()
    if first.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
        return
    hello = parse(Hello, first.data)
    member = (await services.registry.latest(id_)).seating.member(hello.token)
    watcher = _Watcher(
        socket, services, services.registry.entry(id_), hello.token, member, for_page
    )
    await watcher.run(not hello.hidden)


class _Watcher:
    """Sends a table to one socket. A slow client skips to the newest state, so nothing queues up."""

    def __init__(
        self,
        socket: web.WebSocketResponse,
        services: Services,
        entry: Entry,
        token: str | None,
        member: int | None,
        for_page: bool,
    ) -> None:
        self._socket = socket
        self._services = services
        self._entry = entry
        self._token = token
        self._member = member
        self._for_page = for_page
        self._changed = asyncio.Event()
        self._last_fingerprint: object = None
        self._last_parts: list[Part] = []
        self._is_looking = False

    async def run(self, is_looking: bool) -> None:
        self._entry.watchers.add(self._changed)
        self._set_looking(is_looking)
        self._count_socket(1)
        tasks = asyncio.create_task(self._send()), asyncio.create_task(self._receive())
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.gather(*done)
        finally:
            for task in tasks:
                task.cancel()
            self._entry.watchers.discard(self._changed)
            self._set_looking(False)
            self._count_socket(-1)

    async def _send(self) -> None:
        services, entry = self._services, self._entry
        await services.presence.refresh(entry)
        await services.registry.refresh(entry)  # it may have changed before anybody watched
        while True:
            self._changed.clear()
            table = entry.current()
            table.seating.member(self._token)  # this raises once the token has been revoked
            fingerprint = showing.fingerprint(table, self._member, self._for_page), entry.last_seen
            if fingerprint != self._last_fingerprint:
                self._last_fingerprint = fingerprint
                parts = await services.update_parts(entry, table, self._member, self._for_page)
                await self._send_new(parts)
            await self._changed.wait()

    async def _send_new(self, parts: list[Part]) -> None:
        """Send the first part, which has the revision, and any other that has changed."""
        first, *others = parts
        changed = [part for part in others if part not in self._last_parts]
        self._last_parts = others
        await self._socket.send_frame(joined([first, *changed]), WSMsgType.TEXT)

    async def _receive(self) -> None:
        """Take any further message as a request for the table, and note whether the page is hidden."""
        async for message in self._socket:
            if message.type is WSMsgType.ERROR:
                return
            with suppress(Problem):
                has_changed = self._set_looking(not parse(Hello, message.data).hidden)
                if has_changed and self._member is not None:
                    await self._services.presence.record_visibility(self._entry, self._member)
            self._last_fingerprint = None
            self._changed.set()
            await asyncio.sleep(_ASK_AGAIN_SECONDS)  # however fast it asks

    def _count_socket(self, change: int) -> None:
        """Count the member's socket in or out, and store that without making the client wait."""
        if self._member is not None:
            self._entry.members[self._member] += change
            self._services.tasks.start(self._services.presence.record(self._entry, self._member))

    def _set_looking(self, is_looking: bool) -> bool:
        """Note whether the member has the table on screen, and say whether that has changed."""
        if self._member is None or is_looking == self._is_looking:
            return False
        self._is_looking = is_looking
        self._entry.looking[self._member] += 1 if is_looking else -1
        return True
