"""The host's routes over HTTP, and those that only a server has."""

from collections.abc import Awaitable, Callable
from functools import partial

import segno
from fastapi import APIRouter, Request, Response

from karczma._hosting import routing
from karczma._hosting.routes import ROUTES
from karczma._server.replies import reply
from karczma._server.requests import client_of, content_of, services_of, token_of, until_gone
from karczma._table.protocol.lobby import Link, QrCode

router = APIRouter()
_own = routing.Router("")


@_own.on("POST", "/_/qr")
async def qr_code(request: routing.Request) -> QrCode:
    code = await request.aside(segno.make_qr, request.body(Link).text)
    return QrCode(dark=[list(map(bool, row)) for row in code.matrix])


def endpoint(route: routing.Route) -> Callable[[Request], Awaitable[Response]]:
    async def answer(request: Request) -> Response:
        content = await content_of(request) if route.method == "POST" else b""
        asked = routing.Request(
            services_of(request),
            request.path_params,
            request.query_params if request.scope["query_string"] else {},
            token_of(request),
            content,
            client_of(request),
            partial(until_gone, request),
        )
        return reply(await route.handle(asked), route.status)

    return answer


for _route in [*ROUTES, *_own.routes]:
    router.add_route(_route.path, endpoint(_route), methods=[_route.method])


@router.api_route("/api/health", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    await services_of(request).store.check()
    return reply({"status": "ok"})
