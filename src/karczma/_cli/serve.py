"""`karczma serve`, and `karczma` alone, which also opens the browser."""

import gc
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated
from urllib.request import ProxyHandler, build_opener

import psutil
import typer

from karczma._cli.common import data_folder, warn
from karczma._cli.play import play
from karczma._errors import Problem
from karczma._server.settings import DEFAULT_PORT, Limits, Settings, is_loopback, origin_of
from karczma._texts import Text

_LOOPBACK = "127.0.0.1"


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 serves the local network.")] = _LOOPBACK,
    port: Annotated[int, typer.Option(min=0, max=65535)] = DEFAULT_PORT,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="KARCZMA_DATABASE",
            help="As SQLAlchemy spells it. [default: SQLite in your data folder]",
        ),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where a proxy or tunnel shows this server.")
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=NUMBER", help="Change a limit; see docs/hosting.md."),
    ] = None,
) -> None:
    """Run the server alone."""
    limits, public_url = Limits.parse(limit or []), public_url and origin_of(public_url)
    listener = _listen(host, port)
    shared = _shared_addresses(host, listener.getsockname()[1])
    for address in [public_url] if public_url else shared:
        warn(f"Share this address: {address}")
    share_url = public_url or next(iter(shared), None)
    _run(
        listener,
        Settings(database or _own_database(), host, public_url, share_url, limits),
        browse=False,
    )


def open_the_table() -> None:
    from karczma._server.app import has_page

    if not has_page():
        warn(Text("no_page").say())
        if sys.stdin.isatty() and typer.confirm(
            "Play in the terminal now?", default=True, err=True
        ):
            play()
    elif _is_running(url := _url(_LOOPBACK, DEFAULT_PORT)):
        warn(f"Karczma is running already, at {url}")
        webbrowser.open(url)
    else:
        _run(_listen(_LOOPBACK, DEFAULT_PORT), Settings(_own_database()), browse=True)


def _own_database() -> str:
    return f"sqlite:///{data_folder() / 'karczma.sqlite3'}"


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _is_running(url: str) -> bool:
    with (
        suppress(OSError),
        build_opener(ProxyHandler({})).open(f"{url}/api/health", timeout=2) as answer,
    ):
        return bool(answer.read(99) == b'{"status":"ok"}')
    return False


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise Problem(Text("port_taken", host=host, port=port, cause=error.strerror)) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _shared_addresses(host: str, port: int) -> list[str]:
    """Home networks first."""
    hosts = [host]
    if host in ("0.0.0.0", "::"):
        links = (link for interface in psutil.net_if_addrs().values() for link in interface)
        hosts = [link.address for link in links if link.family == socket.AF_INET]
    hosts.sort(
        key=lambda address: (not address.startswith("192.168."), not address.startswith("10."))
    )
    return [_url(address, port) for address in hosts if not is_loopback(address)]


def _run(listener: socket.socket, settings: Settings, browse: bool) -> None:
    import uvicorn

    from karczma._server.app import create_app, has_page

    config = uvicorn.Config(
        create_app(settings),
        log_level="warning",
        access_log=False,
        server_header=False,
        ws_max_size=settings.limits.message_kb * 1024,
        ws_per_message_deflate=False,
        timeout_keep_alive=75,  # people think between moves
        timeout_graceful_shutdown=5,
    )
    host = _LOOPBACK if settings.host in ("0.0.0.0", "::") else settings.host
    url = _url(host, listener.getsockname()[1])
    if not has_page():
        warn(Text("no_page").say())
    warn(f"Karczma is at {url} (Ctrl-C stops it; every game is kept)")
    if browse:
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    # A full collection is a pause for every table: leave the libraries out, and make it rare.
    gc.freeze()
    gc.set_threshold(20_000, 10, 20)
    sys.setswitchinterval(0.001)  # or a database thread waits 5 ms for each turn on a busy server
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
