"""Reading an HTTP request: its token, its body, its client."""

import asyncio

from starlette.requests import ClientDisconnect, HTTPConnection, Request

from karczma._hosting.failures import HttpError
from karczma._server.clients import client_at
from karczma._server.services import Services
from karczma._texts import Text

_BODY_SECONDS = 20


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def client_of(connection: HTTPConnection) -> str:
    return client_at(connection.scope["client"])


def token_of(request: Request) -> str | None:
    if (header := request.headers.get("authorization")) is None:
        return None
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def content_of(request: Request) -> bytes:
    """The guard has refused a declared size past the limit; this refuses an undeclared one."""
    limit, content = services_of(request).settings.limits.body_kb, bytearray()
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                content += chunk
                if len(content) > limit * 1024:
                    raise HttpError(413, Text("body_too_large", limit=limit))
    except (TimeoutError, ClientDisconnect):
        raise HttpError(408, Text("body_too_slow")) from None
    return bytes(content)


async def until_gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
