"""A client for one seat at a server's table. It uses only the routes of docs/http.md."""

import json
import re
import time
from collections.abc import Callable, Iterator
from http import HTTPStatus
from http.client import HTTPException
from typing import Any, NamedTuple
from urllib import request
from urllib.error import HTTPError

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect

from karczma._errors import Problem
from karczma._texts import Text

_INVITATION = re.compile(
    r"(https?://[^\s#?]+?)/?(?:\?[^\s#]*)?(?:#|%23)(?:/|%2F)join(?:/|%2F)([\w-]+)(?:/|%2F)([\w-]+)",
    re.ASCII | re.IGNORECASE,
)
_TIMEOUT_SECONDS = 30
_FIRST_RETRY_SECONDS, _MAX_RETRY_SECONDS = 0.25, 5.0
_MAX_MESSAGE_BYTES = 2**24
_CLOSE_CODE_BASE = 4000  # a refused socket closes with this plus an HTTP status
_MAX_CAUSE_LENGTH = 300


class Invitation(NamedTuple):
    server: str
    game: str
    invite: str

    @classmethod
    def parse(cls, link: str) -> "Invitation":
        """Find the link in a text, whatever a chat app has put around it."""
        if not (parts := _INVITATION.search(link)):
            raise Problem(Text("bad_invitation"))
        return cls(*parts.groups())


class Refused(Problem):
    """The server refused the request, and a retry would not help."""


class ServerUnavailable(Exception):
    """The server is down, busy or out of reach."""


class RemoteSeat:
    """Plays one seat over HTTP and a WebSocket.

    After joining, it retries for as long as the server is unavailable, and calls
    `on_unavailable` with the cause at the start of each outage.
    """

    def __init__(self, invitation: Invitation, on_unavailable: Callable[[str], None]) -> None:
        self._invitation, self._on_unavailable = invitation, on_unavailable
        self._url = f"{invitation.server}/api/games/{invitation.game}"
        self._token: str | None = None
        self._retry_seconds = _FIRST_RETRY_SECONDS

    def components(self) -> Any:
        has_joined = self._token is not None
        return (self._call_until_answered if has_joined else self._call_once)("/components")

    def join(self, name: str, key: str) -> int:
        body = {"invite": self._invitation.invite, "name": name, "key": key}
        joined = self._call_once("/join", body)
        self._token = joined["token"]
        return int(joined["seat"])

    def states(self) -> Iterator[dict[str, Any]]:
        """Yield the current state, then each change. A reconnection begins with the current one."""
        while True:
            try:
                yield from self._listen()
            except ServerUnavailable as error:
                self._wait(error)

    def play(self, version: int, move: str) -> None:
        """Send a move. If the game has moved on, drop it, since a newer state will arrive."""
        self._call_until_answered("/moves", {"version": version, "move": move})

    def agree_to_abandon(self) -> None:
        self._call_until_answered("/abandon", {"agree": True})

    def _call_until_answered(self, route: str, body: object = None) -> Any:
        """Make a request that is harmless to repeat. Return None if it no longer fits the game."""
        while True:
            try:
                return self._call(route, body, HTTPStatus.CONFLICT)
            except ServerUnavailable as error:
                self._wait(error)

    def _wait(self, error: ServerUnavailable) -> None:
        if self._retry_seconds == _FIRST_RETRY_SECONDS:
            self._on_unavailable(str(error))
        time.sleep(self._retry_seconds)
        self._retry_seconds = min(2 * self._retry_seconds, _MAX_RETRY_SECONDS)

    def _listen(self) -> Iterator[dict[str, Any]]:
        url = f"ws{self._url.removeprefix('http')}/socket"
        try:
            with connect(url, open_timeout=_TIMEOUT_SECONDS, max_size=_MAX_MESSAGE_BYTES) as socket:
                socket.send(json.dumps({"token": self._token}))
                while True:
                    state = json.loads(socket.recv())
                    self._retry_seconds = _FIRST_RETRY_SECONDS
                    yield state
        except ConnectionClosed as closed:
            if closed.rcvd and closed.rcvd.code > _CLOSE_CODE_BASE:
                raise _failure(closed.rcvd.code - _CLOSE_CODE_BASE, closed.rcvd.reason) from None
            raise ServerUnavailable("the connection was closed") from None
        except (OSError, WebSocketException) as error:
            raise ServerUnavailable(error) from None

    def _call_once(self, route: str, body: object = None) -> Any:
        """Make a request without retries: before joining, no answer likely means a wrong link."""
        try:
            return self._call(route, body)
        except ServerUnavailable as error:
            address = self._invitation.server
            raise Problem(Text("no_server", address=address, cause=str(error))) from None

    def _call(self, route: str, body: object, ignored_status: int | None = None) -> Any:
        content = None if body is None else json.dumps(body).encode()
        http_request = request.Request(
            self._url + route, content, {"Content-Type": "application/json"}
        )
        if self._token:
            http_request.add_unredirected_header("Authorization", f"Bearer {self._token}")
        try:
            with request.urlopen(http_request, timeout=_TIMEOUT_SECONDS) as answer:
                return json.load(answer)
        except HTTPError as error:
            if (detail := _detail(error)) is None:
                raise ServerUnavailable(f"status {error.code}") from None
            if error.code == ignored_status:
                return None
            raise _failure(error.code, detail) from None
        except (OSError, HTTPException, ValueError) as error:
            raise ServerUnavailable(getattr(error, "reason", error)) from None


def _detail(error: HTTPError) -> str | None:
    """Return the server's explanation. A gateway that answers in its place gives none."""
    try:
        return str(json.load(error)["detail"])
    except (OSError, ValueError, LookupError, TypeError):
        return None


def _failure(status: int, cause: str) -> Exception:
    temporary = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
    if status in temporary or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return ServerUnavailable(f"status {status}")
    return Refused(Text("server_refused", status=str(status), cause=cause[:_MAX_CAUSE_LENGTH]))
