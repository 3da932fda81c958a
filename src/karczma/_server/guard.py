"""What every request passes first: where it is from, how often, how large. Adds the security headers."""

from urllib.parse import urlsplit

from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from karczma._hosting.failures import HttpError
from karczma._server.replies import explain
from karczma._server.settings import Settings, is_loopback
from karczma._texts import Text

_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        b"img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        b"frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app = app
        self.settings = settings
        self.private = is_loopback(settings.host)
        self.public_name = urlsplit(settings.public_url or "").hostname
        self.limiter = FixedWindowRateLimiter(MemoryStorage())
        self.rate = RateLimitItemPerSecond(settings.limits.requests, 10)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
        elif (refusal := self._refusal(scope, headers := Headers(scope=scope))) is not None:
            await explain(refusal, headers)(scope, receive, send_with_headers)
        else:
            await self.app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _refusal(self, scope: Scope, headers: Headers) -> HttpError | None:
        limits, length = self.settings.limits, headers.get("content-length", "0")
        if self._is_foreign(headers.get("host", "").lower(), headers.get("origin")):
            return HttpError(403, Text("foreign"))
        if not self.limiter.hit(self.rate, (scope["client"] or [""])[0]):
            return HttpError(429, Text("too_fast", limit=limits.requests))
        if not length.isdecimal() or len(length) > 18 or int(length) > limits.body_kb * 1024:
            return HttpError(413, Text("body_too_large", limit=limits.body_kb))
        return None

    def _is_foreign(self, host: str, origin: str | None) -> bool:
        """Another site's page must not reach this server, not even by a name that resolves here."""
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        if self.private and name != self.public_name and not is_loopback(name):
            return True
        return origin is not None and origin.lower() not in (
            f"http://{host}",
            f"https://{host}",
            self.settings.public_url,
        )
