"""Serving on a socket until the process is told to stop."""

import asyncio
import gc
import os
import re
import socket
import sys
from contextlib import suppress
from typing import Any

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from karczma._server.app import create_app
from karczma._server.services import Services
from karczma._server.settings import Settings

MOST_SELECTED = 480  # Windows' select() fails past 512 sockets
_OWN_MACHINE = "127.0.0.1,::1"


class _FewConnections(HttpToolsProtocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > MOST_SELECTED:
            transport.close()


def loop_options(platform: str) -> dict[str, Any]:
    """Windows' usual loop stops listening if a client drops during accept (cpython#93821)."""
    if platform == "win32":
        return {"loop": "asyncio:SelectorEventLoop", "http": _FewConnections}
    return {}


def trusted_proxies() -> list[str]:
    """On `::`, an IPv4 peer has its address in IPv6 form."""
    named = [one.strip() for one in os.environ.get("FORWARDED_ALLOW_IPS", _OWN_MACHINE).split(",")]
    mapped = [f"::ffff:{one}" for one in named if re.fullmatch(r"[\d.]+", one)]
    return named + mapped


class Server(uvicorn.Server):
    """Opens the database at once, so that a bad one is reported before anything is served."""

    def __init__(self, settings: Settings) -> None:
        self._services = Services(settings)
        config = uvicorn.Config(
            create_app(self._services),
            log_level="warning",
            access_log=False,
            server_header=False,
            forwarded_allow_ips=trusted_proxies(),
            ws_max_size=settings.limits.message_kb * 1024,
            ws_per_message_deflate=False,
            timeout_keep_alive=75,  # people think between moves
            timeout_graceful_shutdown=5,
            **loop_options(sys.platform),
        )
        super().__init__(config)

    def serve_on(self, listener: socket.socket) -> None:
        # A full collection is a pause for every table: leave the libraries out, and make it rare.
        gc.freeze()
        gc.set_threshold(20_000, 10, 20)
        # Or a database thread waits 5 ms for each turn on a busy server.
        sys.setswitchinterval(0.001)
        with suppress(KeyboardInterrupt):
            self.run([listener])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._services.dismiss_workers()  # whoever waits for a long job is refused, not cut off
        await super().shutdown(sockets)
