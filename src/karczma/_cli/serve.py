"""`karczma serve`, and `karczma` alone, which also opens the browser."""

import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from dataclasses import replace
from importlib import invalidate_caches
from pathlib import Path
from typing import Annotated
from urllib.request import ProxyHandler, build_opener

import typer

from karczma._cli.addresses import (
    LOOPBACK,
    WILDCARD_HOSTS,
    listen,
    local_host,
    reachable_hosts,
    url_of,
)
from karczma._cli.common import Database, data_folder, default_database, warn
from karczma._cli.launcher import command_line, install
from karczma._cli.play import play
from karczma._errors import MissingExtra, Problem
from karczma._server.settings import (
    DEFAULT_PORT,
    Limits,
    Settings,
    is_loopback,
    public_url_of,
    push_service_of,
)
from karczma._server.tunnel import find_program
from karczma._texts import Text


def serve(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="0.0.0.0 serves the local network.")
    ] = LOOPBACK,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535)] = DEFAULT_PORT,
    database: Database = None,
    share: Annotated[
        bool, typer.Option("--share", help="Get a public address for tonight, through cloudflared.")
    ] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where a proxy or tunnel shows this server.")
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=NUMBER", help="Change a limit; see docs/hosting.md."),
    ] = None,
    push_service: Annotated[
        list[str] | None,
        typer.Option(
            metavar="URL", help="Send notifications to this service too, besides the browsers' own."
        ),
    ] = None,
) -> None:
    """Run the server alone."""
    limits, public_url = Limits.parse(limit or []), public_url and public_url_of(public_url)
    push_services = tuple(map(push_service_of, push_service or []))
    if share and public_url:
        raise Problem(Text("share_and_public_url"))
    if share:
        find_program()
    if push_services or (public_url or "").startswith("https:"):  # browsers push only with TLS
        _install_push_or_warn()
    with listen(host, port) as listener:
        shared = _shared_urls(host, listener.getsockname()[1])
        for address in [public_url] if public_url else shared:
            warn(f"Share this address: {address}")
        if host in WILDCARD_HOSTS and not (shared or public_url or share):
            warn("No network was found that friends could reach; name one with --public-url.")
        share_url = public_url or next(iter(shared), None)
        url = database or default_database()
        owner_file = None if database else _owner_file()
        settings = Settings(
            url, host, public_url, share_url, limits, push_services, owner_file, share
        )
        _run(listener, settings, open_browser=False)


def _install_push_or_warn() -> None:
    """Install the `push` extra if it is missing, or warn if that is not possible."""
    from karczma._server.push.notifier import can_send

    if not can_send() and install("push"):
        invalidate_caches()
    if not can_send():
        warn(f"Players will get no notifications with the tab closed: {MissingExtra('push')}")


def open_in_browser() -> None:
    if _warn_if_no_page():
        warn(f"The terminal needs no page: {command_line('play')}")
        if sys.stdin.isatty() and typer.confirm(
            "Play in the terminal now?", default=True, err=True
        ):
            play()
    elif _is_running(url := url_of(LOOPBACK, DEFAULT_PORT)):
        warn(f"Karczma is running already, at {url}")
        webbrowser.open(_owners_link(url, _owner_file()))
    else:
        settings = Settings(default_database(), owner_file=_owner_file())
        _run(listen(LOOPBACK, DEFAULT_PORT), settings, open_browser=True)


def _owner_file() -> Path:
    return data_folder() / "owner.key"


def _owners_link(url: str, owner_file: Path) -> str:
    """Return a link that gives a browser the owner's key, once."""
    from karczma._server.players.owner import Owner

    return f"{url}/#/owner/{Owner(owner_file).new_code()}"


def _is_running(url: str) -> bool:
    with (
        suppress(OSError),
        build_opener(ProxyHandler({})).open(f"{url}/api/health", timeout=2) as answer,
    ):
        return bool(answer.read(99) == b'{"status":"ok"}')
    return False


def _shared_urls(host: str, port: int) -> list[str]:
    hosts = reachable_hosts(host) if host in WILDCARD_HOSTS else [host]
    return [url_of(address, port) for address in hosts if not is_loopback(address)]


def _warn_if_no_page() -> bool:
    from karczma._server.page_files import has_page, why_no_page

    if has_page():
        return False
    for line in why_no_page():
        warn(line)
    return True


def _run(listener: socket.socket, settings: Settings, open_browser: bool) -> None:
    from karczma._server import running

    url = url_of(local_host(settings.host), listener.getsockname()[1])

    def announce() -> None:
        _warn_if_no_page()
        warn(f"Karczma is at {url} (Ctrl-C stops it; every game is kept)")
        link = settings.owner_file and _owners_link(url, settings.owner_file)
        if link and open_browser:
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        elif link and sys.stderr.isatty():
            warn(f"To play as its owner, open this within two minutes: {link}")

    running.serve(replace(settings, own_url=url), listener, announce)
