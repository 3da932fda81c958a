"""The host's routes over HTTP, and those that only a server has."""

import asyncio
from collections.abc import Awaitable, Callable

import segno
from fastapi import APIRouter, Request, Response

from karczma._hosting import routing
from karczma._hosting.routes import ROUTES
from karczma._server.replies import reply
from karczma._server.requests import client_of, content_of, services_of, token_of
from karczma._table.protocol.lobby import Link, QrCode

router = APIRouter()


def _endpoint(route: routing.Route) -> Callable[[Request], Awaitable[Response]]:
    async def answer(request: Request) -> Response:
        parts = request.path_params
        if request.scope["query_string"]:
            parts = {**request.query_params, **parts}
        content = await content_of(request) if route.method == "POST" else b""
        asked = routing.Request(
            services_of(request), parts, token_of(request), content, client_of(request)
        )
        return reply(await route.handle(asked), route.status)

    return answer


for _route in ROUTES:
    router.add_route(_route.path, _endpoint(_route), methods=[_route.method])


@router.get("/api/health")
async def health(request: Request) -> Response:
    await services_of(request).store.check()
    return reply({"status": "ok"})


@router.post("/_/qr")
async def qr_code(request: Request) -> Response:
    link = routing.parse(Link, await content_of(request))
    code = await asyncio.to_thread(segno.make_qr, link.text)
    return reply(QrCode(dark=[list(map(bool, row)) for row in code.matrix]))
