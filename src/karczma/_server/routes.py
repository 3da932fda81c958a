"""The host's routes over HTTP, and those that only a server has."""

from functools import partial

import segno
from aiohttp import web
from aiohttp.typedefs import Handler

from karczma._hosting import routing
from karczma._hosting.routes import ROUTES
from karczma._server.clubs import routes as clubs
from karczma._server.players import routes as players
from karczma._server.push import routes as push
from karczma._server.requests import (
    SERVICES,
    body_of,
    came_through_tunnel,
    client_of,
    token_of,
    until_disconnected,
)
from karczma._server.responses import json_response
from karczma._server.services import services_of
from karczma._table.protocol.lobby import Link, QrCode, ServerAddress

_router = routing.Router("")


@_router.on("POST", "/_/qr")
async def qr_code(request: routing.Request) -> QrCode:
    code = await request.in_thread(segno.make_qr, request.body(Link).text)
    return QrCode(dark=[list(map(bool, row)) for row in code.matrix])


async def _health(request: web.Request) -> web.Response:
    await request.app[SERVICES].store.check()
    return json_response({"status": "ok"})


@_router.on("GET", "/_/address")
async def address(request: routing.Request) -> ServerAddress:
    services = services_of(request)
    tunnel = services.tunnel
    url = tunnel.url if tunnel.is_wanted else services.settings.share_url
    return ServerAddress(url=url, is_tunnel=tunnel.is_wanted, failure=tunnel.failure)


def _handler_of(route: routing.Route) -> Handler:
    async def handle(request: web.Request) -> web.Response:
        host_request = routing.Request(
            host=request.app[SERVICES],
            parts=request.match_info,
            query=request.query,
            token=token_of(request),
            content=await body_of(request) if route.method == "POST" else b"",
            client=client_of(request),
            until_disconnected=partial(until_disconnected, request),
            through_tunnel=came_through_tunnel(request),
            offered_key=request.headers.get("Karczma-Player", ""),
        )
        return json_response(await route.handle(host_request), route.status)

    return handle


def add_routes(router: web.UrlDispatcher, prefix: str) -> None:
    server_only = (players.router, clubs.router, push.router, _router)
    for route in [*ROUTES, *(route for part in server_only for route in part.routes)]:
        add = router.add_get if route.method == "GET" else partial(router.add_route, route.method)
        add(prefix + route.path, _handler_of(route))
    router.add_get(f"{prefix}/api/health", _health)
