"""Connections before they have a request: counted, timed, and read only up to a size.

uvicorn has no setting for any of this, so its protocol is extended.
"""

import asyncio
import sys
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, ClassVar

from starlette.datastructures import Headers
from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)

from karczma._hosting.failures import HttpError
from karczma._server.clients import client_at, is_among, trusted_proxies
from karczma._server.replies import explain
from karczma._server.settings import Limits
from karczma._texts import Text

MOST_SELECTED = 480  # Windows' select() fails past 512 sockets
_MOST_FILES = 65_536
_OTHER_FILES = 128  # for the database, the workers, the page's files and notices
_MOST_PIPELINED = 32
_READ_SECONDS = 120
_BODY_SECONDS = 30  # longer than a route waits for one, so that it can say why


def most_connections() -> int:
    """As many as the system allows this process, once it has asked for more."""
    if sys.platform == "win32":
        return MOST_SELECTED
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _MOST_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_FILES)
    with suppress(OSError, ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    files = min(resource.getrlimit(resource.RLIMIT_NOFILE)[0], _MOST_FILES)
    return max(files - _OTHER_FILES, files // 2)


class Roster:
    """The connections that are no WebSockets. At a limit, the one that has idled longest gives way."""

    def __init__(self, limits: Limits, most: int) -> None:
        self.limits = limits
        self._most = most
        self._proxies = trusted_proxies()
        self._by_client: defaultdict[str, set[Connection]] = defaultdict(set)
        self._idle: dict[Connection, None] = {}  # in the order in which they became so

    def admit(self, new: "Connection", in_all: int) -> bool:
        own = self._by_client[client_at(new.client)]
        own.add(new)
        # A proxy speaks for many, and the guard counts their requests.
        if len(own) > self.limits.lines and not is_among(client_at(new.client), self._proxies):
            idlest = next((idle for idle in self._idle if idle in own), None)
        elif in_all > self._most:
            idlest = next(iter(self._idle), None)
        else:
            return True
        if idlest is not None:
            idlest.drop()
        return idlest is not None

    def note(self, connection: "Connection", is_idle: bool) -> None:
        self._idle.pop(connection, None)
        if is_idle:
            self._idle[connection] = None

    def forget(self, connection: "Connection") -> None:
        client = client_at(connection.client)
        self._idle.pop(connection, None)
        self._by_client[client].discard(connection)
        if not self._by_client[client]:
            del self._by_client[client]


class Connection(HttpToolsProtocol):
    roster: ClassVar[Roster]
    _timer: asyncio.TimerHandle | None = None
    _unread: asyncio.TimerHandle | None = None  # while the client takes nothing of an answer
    _unanswered: Sequence[RequestResponseCycle] = ()
    _unparsed = 0  # bytes, since the last that led anywhere
    _is_inside_a_request = False

    @classmethod
    def on(cls, roster: Roster) -> type["Connection"]:
        """uvicorn takes a class."""
        return type(cls.__name__, (cls,), {"roster": roster})

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        if self.roster.admit(self, len(self.connections)):
            self.roster.note(self, is_idle=True)
            self._allow(self.roster.limits.request_seconds)
        else:
            self.drop()

    def connection_lost(self, exc: Exception | None) -> None:
        self._leave()
        for cycle in self._unanswered:  # uvicorn tells only the last request of a pipeline
            cycle.disconnected = True
            cycle.message_event.set()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self) -> None:
        self._leave()
        super().handle_websocket_upgrade()

    def data_received(self, data: bytes) -> None:
        limits = self.roster.limits
        if self._timer is None:  # empty lines begin no request, so the parser would not tell
            self._allow(limits.request_seconds)
        self._unparsed += len(data)
        super().data_received(data)
        if self._unparsed > limits.header_kb * 1024:
            self._refuse(HttpError(431, Text("header_too_large", limit=limits.header_kb)))

    def on_message_begin(self) -> None:
        self._is_inside_a_request = True
        self._allow(self.roster.limits.request_seconds)
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        if len(self.pipeline) >= _MOST_PIPELINED:
            raise ValueError("too many requests wait on one connection")  # uvicorn answers 400
        self._unparsed = 0
        self.roster.note(self, is_idle=False)
        self._allow(_BODY_SECONDS)
        super().on_headers_complete()
        if self.cycle is not None:
            self._unanswered = [
                c for c in (*self._unanswered, self.cycle) if not c.response_complete
            ]

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._unparsed, self._is_inside_a_request = 0, False
        self._stop_the_clock()
        if self.cycle is not None and self.cycle.response_complete:  # it was answered early
            self._allow(self.timeout_keep_alive)
        super().on_message_complete()

    def pause_writing(self) -> None:
        self._unread = self.loop.call_later(_READ_SECONDS, self.drop)
        super().pause_writing()

    def resume_writing(self) -> None:
        if self._unread is not None:
            self._unread.cancel()
        super().resume_writing()

    def on_response_complete(self) -> None:
        if not self.transport.is_closing():
            self.roster.note(self, is_idle=not self.pipeline)
        super().on_response_complete()

    def timeout_keep_alive_handler(self) -> None:
        self.drop()  # closing would wait for ever for a client that reads nothing

    def drop(self) -> None:
        self._leave()
        self.connections.discard(self)
        self.transport.abort()

    def _leave(self) -> None:
        if self._unread is not None:
            self._unread.cancel()
        self._stop_the_clock()
        self.roster.forget(self)

    def _allow(self, seconds: float) -> None:
        self._stop_the_clock()
        self._timer = self.loop.call_later(seconds, self._too_slow)

    def _stop_the_clock(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None

    def _too_slow(self) -> None:
        if self._is_inside_a_request:
            self._refuse(HttpError(408, Text("body_too_slow")))
        else:
            self.drop()

    def _refuse(self, error: HttpError) -> None:
        is_answering = self.cycle is not None and not self.cycle.response_complete
        if not is_answering and not self.transport.is_closing():
            answer = explain(error, Headers())
            lines = [b"%s: %s\r\n" % header for header in answer.raw_headers]
            head = [STATUS_LINE[error.status], *lines, b"connection: close\r\n\r\n"]
            self.transport.write(b"".join([*head, answer.body]))
        self.drop()
