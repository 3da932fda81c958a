"""Serving on a listening socket until the process is told to stop."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from functools import partial

from aiohttp import web
from aiohttp.http import HttpProcessingError

from karczma._server.app import create_app
from karczma._server.connections import Admission, Connections, most_connections
from karczma._server.services import Services
from karczma._server.settings import BACKLOG, KB, Settings
from karczma._server.storage.server_lock import server_lock

_MOST_HEADERS = 64
_SHUTDOWN_SECONDS = 5
_SWITCH_SECONDS = 0.001
# More objects than a burst of moves holds. Moves leave no garbage, and a collection stops every table.
_GC_THRESHOLD = 10_000


def serve(settings: Settings, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Open the database and any tunnel, call `on_ready`, and serve until Ctrl-C or SIGTERM."""
    # Or else a database thread waits 5 ms for each turn on a busy server.
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.set_threshold(_GC_THRESHOLD)
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)  # its warnings quote headers
    with server_lock(settings.database), asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(_serve(Services(settings), listener, on_ready))


def new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        # Its usual loop stops listening if a client drops during accept (cpython#93821).
        return asyncio.SelectorEventLoop()
    import uvloop

    return uvloop.new_event_loop()


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Keep malformed requests out of the log: anybody could fill it, and it would quote headers."""
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | web.RequestPayloadError)


async def _serve(services: Services, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    limits, loop, stopping = services.settings.limits, asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
    connections = Connections(limits.http_connections, most_connections(), limits.request_seconds)
    runner = web.AppRunner(
        create_app(services, connections),
        access_log=None,
        auto_decompress=False,
        keepalive_timeout=limits.request_seconds,
        lingering_time=limits.request_seconds,  # for the rest of a refused body
        max_line_size=limits.header_kb * KB,
        max_field_size=limits.header_kb * KB,
        max_headers=_MOST_HEADERS,
        shutdown_timeout=_SHUTDOWN_SECONDS,
    )
    await runner.setup()
    assert runner.server is not None
    services.tasks.start(connections.sweep_for_ever())
    admission = partial(Admission, connections, runner.server)
    listening = await loop.create_server(admission, sock=listener, backlog=BACKLOG)
    try:
        on_ready()
        if services.settings.opens_tunnel:
            services.tunnel.open()
        await stopping.wait()
    finally:
        listening.close()
        await runner.cleanup()
