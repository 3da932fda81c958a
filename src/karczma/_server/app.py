"""The server, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import FileResponse, PlainTextResponse
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from karczma._errors import Problem
from karczma._hosting.failures import HttpError
from karczma._server import routes, sockets
from karczma._server.guard import Guard
from karczma._server.replies import explain
from karczma._server.services import Services
from karczma._server.settings import Settings
from karczma._server.storage.notifications import Listener
from karczma._server.sweep import sweep_for_ever
from karczma._texts import Text

PAGE = Path(__file__).with_name("page")


def has_page() -> bool:
    return (PAGE / "index.html").exists()


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    services: Services = app.state.services
    loop = asyncio.get_running_loop()
    listener = Listener(
        services.store, lambda heard: loop.call_soon_threadsafe(services.notified, heard)
    )
    if services.store.shared:
        listener.start()
    services.tasks.start(sweep_for_ever(services))
    yield
    if services.store.shared:
        listener.stop()
    await services.close()


async def _refused(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        error = HttpError(error.status_code, Text("no_route"))
    assert isinstance(error, Problem)
    return explain(error, request.headers)


async def _first_page() -> Response:
    if not has_page():
        return PlainTextResponse("\n\n".join(Text("no_page").in_all_languages().values()))
    return FileResponse(PAGE / "index.html", headers={"cache-control": "no-cache"})


def create_app(settings: Settings) -> ASGIApp:
    """Opens the database now, so that a bad one is reported before anything listens."""
    app = FastAPI(lifespan=_lifespan, openapi_url=None)
    app.state.services = Services(settings)
    for part in (routes, sockets):
        app.include_router(part.router)
    for error in (Problem, HTTPException):
        app.add_exception_handler(error, _refused)
    app.add_api_route("/", _first_page, methods=["GET", "HEAD"])
    if has_page():
        app.mount(
            "/assets", GZipMiddleware(StaticFiles(directory=PAGE / "assets"), compresslevel=6)
        )
    return Guard(app, settings)
