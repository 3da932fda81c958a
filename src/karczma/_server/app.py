"""The aiohttp application: its routes, its middleware and its background tasks."""

import asyncio
from collections.abc import AsyncIterator

from aiohttp import web
from aiohttp.typedefs import Handler

from karczma._errors import Problem
from karczma._hosting.failures import HttpError
from karczma._server import background, page_files, routes, sockets
from karczma._server.connections import Connections
from karczma._server.guard import Guard
from karczma._server.requests import SERVICES
from karczma._server.responses import error_response
from karczma._server.services import Services
from karczma._server.settings import KB
from karczma._server.storage.listener import Listener
from karczma._server.stray_links import page_address
from karczma._texts import Text

_SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "worker-src 'self'; manifest-src 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Server": "Karczma",  # in place of the libraries' versions
}


def create_app(services: Services, connections: Connections) -> web.Application:
    settings = services.settings
    app = web.Application(
        middlewares=[connections.track, _explain_errors, Guard(settings, services.tunnel).check],
        client_max_size=settings.limits.body_kb * KB,
    )
    app[SERVICES] = services
    # A proxy may pass the public URL's path on or take it off, so both are answered.
    for prefix in {"", settings.path}:
        for part in (routes, sockets, page_files):
            part.add_routes(app.router, prefix)
    headers = _SECURITY_HEADERS | {"Karczma-Build": page_files.page_build()}

    async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(headers)

    app.on_response_prepare.append(add_headers)
    app.cleanup_ctx.append(_background_tasks)
    app.on_shutdown.append(_release_clients)
    return app


@web.middleware
async def _explain_errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Answer a refusal as JSON, and lead a person with a garbled link to the page."""
    try:
        return await handler(request)
    except Problem as error:
        return error_response(error, request)
    except (web.HTTPNotFound, web.HTTPMethodNotAllowed) as error:
        prefix = request.app[SERVICES].settings.path
        path = request.path.removeprefix(prefix)
        address = page_address(path, request.headers.get("Accept", ""), prefix)
        if address and request.method == "GET":
            raise web.HTTPTemporaryRedirect(address) from None
        return error_response(HttpError(error.status, Text("no_route")), request)


async def _background_tasks(app: web.Application) -> AsyncIterator[None]:
    services, loop = app[SERVICES], asyncio.get_running_loop()
    listener = Listener(
        services.queries,
        lambda change: loop.call_soon_threadsafe(services.on_change_elsewhere, change),
    )
    await services.clock_time.tick()
    services.tasks.start(background.run_clocks_for_ever(services))
    services.tasks.start(background.count_club_games_for_ever(services))
    services.tasks.start(background.clean_up_for_ever(services))
    services.tasks.start(background.measure_load_for_ever(services))
    services.tasks.start(background.heartbeat_for_ever(services))
    if services.queries.shared:
        listener.start()
        services.tasks.start(background.follow_other_processes(services, listener))
    yield
    if services.queries.shared:
        listener.stop()
    await services.close()


async def _release_clients(app: web.Application) -> None:
    """End long jobs and sockets with a refusal, so that a stopping server need not wait for them."""
    services = app[SERVICES]
    services.refuse_jobs()
    await sockets.close_all(services.sockets)
