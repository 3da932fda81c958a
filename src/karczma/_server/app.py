"""The server, put together."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import FileResponse, PlainTextResponse
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from karczma._checking import Faulty, fault
from karczma._errors import Problem
from karczma._server import api, play_routes, set_routes, sockets, table_routes
from karczma._server.guard import Guard
from karczma._server.hall import Hall
from karczma._server.notices import Listener
from karczma._server.refusal import Refusal, explain
from karczma._server.settings import Settings
from karczma._server.store import Store
from karczma._texts import Text

PAGE = Path(__file__).with_name("page")


def has_page() -> bool:
    return (PAGE / "index.html").exists()


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    hall: Hall = app.state.hall
    loop = asyncio.get_running_loop()
    listener = Listener(
        hall.store, lambda game, what: loop.call_soon_threadsafe(hall.heard, game, what)
    )
    if hall.store.shared:
        listener.start()
    hall.start(hall.sweep())
    yield
    if hall.store.shared:
        listener.stop()
    await hall.close()


async def _refused(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        error = Refusal(error.status_code, Text("no_route"))
    if isinstance(error, RequestValidationError):
        error = Faulty([fault(detail) for detail in error.errors()])
    assert isinstance(error, Problem)
    return explain(error, request.headers)


async def _first_page() -> Response:
    if not has_page():
        return PlainTextResponse("\n\n".join(Text("no_page").in_all_languages().values()))
    return FileResponse(PAGE / "index.html", headers={"cache-control": "no-cache"})


def create_app(settings: Settings) -> ASGIApp:
    """Opens the database now, so that a bad one is reported before anything listens."""
    app = FastAPI(lifespan=_lifespan, openapi_url=None)
    app.state.hall = Hall(settings, Store(settings.database))
    app.state.analyses = OrderedDict()
    for routes in (api, play_routes, sockets, table_routes, set_routes):
        app.include_router(routes.router)
    for error in (Problem, HTTPException, RequestValidationError):
        app.add_exception_handler(error, _refused)
    app.add_api_route("/", _first_page, methods=["GET", "HEAD"])
    if has_page():
        app.mount(
            "/assets", GZipMiddleware(StaticFiles(directory=PAGE / "assets"), compresslevel=6)
        )
    return Guard(app, settings)
