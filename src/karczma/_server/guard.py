"""The checks that every request passes first: its origin, its size, and its client's rate."""

from collections import Counter, deque
from time import monotonic
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from karczma._hosting.failures import HttpError
from karczma._server import sockets
from karczma._server.requests import client_of
from karczma._server.settings import KB, Settings, is_loopback
from karczma._server.tunnel import Tunnel
from karczma._texts import Text

_WINDOW_SECONDS = 10


class _RateLimit:
    """Counts each client's requests in a window of time that starts with its first request."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._counts: dict[str, int] = {}
        self._window_ends: deque[tuple[float, str]] = deque()

    def allows(self, client: str) -> bool:
        now = monotonic()
        while self._window_ends and self._window_ends[0][0] <= now:
            _, expired = self._window_ends.popleft()
            del self._counts[expired]
        if client not in self._counts:
            self._window_ends.append((now + _WINDOW_SECONDS, client))
        self._counts[client] = self._counts.get(client, 0) + 1
        return self._counts[client] <= self._most


class Guard:
    def __init__(self, settings: Settings, tunnel: Tunnel) -> None:
        self._tunnel = tunnel
        self._limits = settings.limits
        self._is_on_loopback = is_loopback(settings.host)
        self._public_name = urlsplit(settings.public_url or "").hostname
        self._public_origin = settings.public_origin
        self._rate = _RateLimit(settings.limits.requests)
        self._in_progress: Counter[str] = Counter()  # requests, by client

    @web.middleware
    async def check(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Refuse the request if it is foreign or past a limit, and otherwise handle it."""
        client = client_of(request)
        self._check(request, client)
        if request.match_info.handler is sockets.watch:  # sockets have a limit of their own
            return await handler(request)
        self._in_progress[client] += 1
        try:
            return await handler(request)
        finally:
            self._in_progress[client] -= 1
            if not self._in_progress[client]:
                del self._in_progress[client]

    def _check(self, request: web.Request, client: str) -> None:
        limits, headers = self._limits, request.headers
        header_bytes = sum(len(name) + len(value) for name, value in request.raw_headers)
        if len(request.raw_path) + header_bytes > limits.header_kb * KB:
            raise HttpError(431, Text("header_too_large", limit=limits.header_kb))
        if self._is_foreign(headers.get("Host", "").lower(), headers.get("Origin")):
            raise HttpError(403, Text("foreign"))
        if not self._rate.allows(client):
            raise HttpError(429, Text("too_fast", limit=limits.requests))
        if self._in_progress[client] >= limits.http_connections:
            raise HttpError(429, Text("too_many_at_once", limit=limits.http_connections))
        if (request.content_length or 0) > limits.body_kb * KB:
            raise HttpError(413, Text("body_too_large", limit=limits.body_kb))

    def _is_foreign(self, host: str, origin: str | None) -> bool:
        """Say whether another site's page sent the request, perhaps by a name that resolves here."""
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        is_public = name == self._public_name or self._tunnel.url == f"https://{name}"
        if self._is_on_loopback and not is_public and not is_loopback(name):
            return True
        own_origins = (f"http://{host}", f"https://{host}", self._public_origin)
        return origin is not None and origin.lower() not in own_origins
