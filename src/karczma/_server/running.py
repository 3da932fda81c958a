"""Serving on a socket until the process is told to stop."""

import socket
import sys
from contextlib import ExitStack, suppress
from typing import Any

import uvicorn

from karczma._server.app import create_app
from karczma._server.clients import trusted_proxies
from karczma._server.connections import Connection, Roster, most_connections
from karczma._server.services import Services
from karczma._server.settings import Settings
from karczma._server.storage.sole_server import as_sole_server


def loop_options(platform: str) -> dict[str, Any]:
    """Windows' usual loop stops listening if a client drops during accept (cpython#93821)."""
    return {"loop": "asyncio:SelectorEventLoop"} if platform == "win32" else {}


class Server(uvicorn.Server):
    """Opens the database at once, so that a bad one is reported before anything is served."""

    def __init__(self, settings: Settings) -> None:
        self._held = ExitStack()
        self._held.enter_context(as_sole_server(settings.database))
        self._services = Services(settings)
        config = uvicorn.Config(
            create_app(self._services),
            http=Connection.on(Roster(settings.limits, most_connections())),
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
        # Or else a database thread waits 5 ms for each turn on a busy server.
        sys.setswitchinterval(0.001)
        with self._held, suppress(KeyboardInterrupt):
            self.run([listener])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._services.dismiss_workers()  # whoever waits for a long job is refused, not cut off
        await super().shutdown(sockets)
