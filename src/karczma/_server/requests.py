"""Reading an HTTP request: its client, its token and its body."""

import asyncio

from aiohttp import web
from aiohttp.http import HttpProcessingError

from karczma._hosting.failures import HttpError
from karczma._server.clients import forwarded_client
from karczma._server.services import Services
from karczma._server.tunnel import DOMAIN
from karczma._texts import Text

SERVICES = web.AppKey("services", Services)
_BODY_SECONDS = 20
_POLL_SECONDS = 0.1


def client_of(request: web.Request) -> str:
    return forwarded_client(request.remote or "", request.headers.getall("X-Forwarded-For", []))


def came_through_tunnel(request: web.Request) -> bool:
    """Say whether a quick tunnel has passed the request on. The peer is loopback either way."""
    is_marked = (
        DOMAIN in request.headers.get("Host", "").lower() or "Cf-Connecting-Ip" in request.headers
    )
    return request.app[SERVICES].tunnel.is_wanted and is_marked


def token_of(request: web.Request) -> str | None:
    """Return the bearer token. Another scheme gives an empty one, which no table knows."""
    if (header := request.headers.get("Authorization")) is None:
        return None
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def body_of(request: web.Request) -> bytes:
    """Read the body, within the limits on its size and its time."""
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            return await request.read()
    except web.HTTPRequestEntityTooLarge:
        limit = request.app[SERVICES].settings.limits.body_kb
        raise HttpError(413, Text("body_too_large", limit=limit)) from None
    except (TimeoutError, ConnectionError):
        raise HttpError(408, Text("body_too_slow")) from None
    except (web.RequestPayloadError, HttpProcessingError):
        raise HttpError(400, Text("bad_body")) from None


async def until_disconnected(request: web.Request) -> None:
    # aiohttp could cancel the handler instead, but that might strike between two writes.
    while request.transport is not None:
        await asyncio.sleep(_POLL_SECONDS)
