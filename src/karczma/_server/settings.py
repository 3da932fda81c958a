"""The server's settings and limits, and the checks of their values."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, fields
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from karczma._checking import MAX_PLAYER_NAME
from karczma._errors import Problem
from karczma._hosting.host import HostOptions
from karczma._texts import Text

DEFAULT_PORT = 8642
BACKLOG = 2048
KB = 1024
_FEWEST_HTTP_CONNECTIONS = 100
_PATH = re.compile(r"(/[\w~-][\w.~-]*)*", re.ASCII)
_OWN_FOLDERS = ("api", "_", "assets")


@dataclass(frozen=True)
class Limits:
    """The limits that `--limit` sets. docs/hosting.md explains each."""

    body_kb: int = 512
    header_kb: int = 32
    message_kb: int = 4
    name_length: int = HostOptions().longest_name
    games: int = 500
    connections: int = 200
    requests: int = 3000
    request_seconds: int = 10
    think_seconds: int = 20
    sets: int = HostOptions().most_sets
    away_seconds: int = HostOptions().away_seconds
    idle_seconds: int = 120

    @property
    def http_connections(self) -> int:
        """How many idle connections a client may hold, and how many requests it may make at once."""
        return max(self.connections, _FEWEST_HTTP_CONNECTIONS)

    @classmethod
    def parse(cls, settings: list[str]) -> "Limits":
        """Read settings of the form NAME=NUMBER."""
        known, changed = [limit.name for limit in fields(cls)], {}
        for setting in settings:
            name, _, number = (
                part.strip() for part in setting.lower().replace("-", "_").partition("=")
            )
            if name not in known or not (number.isdecimal() and len(number) < 10 and int(number)):
                raise Problem(Text("bad_limit", known=known))
            changed[name] = int(number)
        if changed.get("name_length", 0) > MAX_PLAYER_NAME:
            raise Problem(
                Text("at", where="name_length", problem=Text("at_most", limit=MAX_PLAYER_NAME))
            )
        return cls(**changed)


@dataclass(frozen=True)
class Settings:
    database: str
    host: str = "127.0.0.1"
    public_url: str | None = None
    # Where friends reach this server: the public URL, or its address on the local network.
    share_url: str | None = None
    limits: Limits = field(default_factory=Limits)
    push_services: tuple[str, ...] = ()  # origins, besides the known ones
    owner_file: Path | None = None  # it holds the owner's key; without it the server has no owner
    opens_tunnel: bool = False
    own_url: str = ""  # where a program on this machine reaches the server

    @property
    def public_origin(self) -> str | None:
        return self.public_url and self.public_url.removesuffix(self.path)

    @property
    def path(self) -> str:
        """The path of the public URL, which is empty if the server is at the root."""
        return urlsplit(self.public_url or "").path


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def public_url_of(url: str) -> str:
    """Check a public URL, and return it as a browser would write it."""
    origin, path = _split(url)
    first_folder = path.removeprefix("/").partition("/")[0]
    if origin is None or not _PATH.fullmatch(path) or first_folder in _OWN_FOLDERS:
        raise Problem(Text("bad_public_url", taken=list(_OWN_FOLDERS)))
    return origin + path


def push_service_of(url: str) -> str:
    """Check a push service's URL, and return its origin."""
    origin, path = _split(url)
    if origin is None or path:
        raise Problem(Text("bad_push_service"))
    return origin


def _split(url: str) -> tuple[str | None, str]:
    """Return the URL's origin as a browser sends it, or None if it is invalid, and its path."""
    with suppress(KeyError, ValueError):
        parts = urlsplit(url.strip())
        usual = {"http": 80, "https": 443}[parts.scheme]
        if parts.hostname and not (parts.query or parts.username):
            netloc = parts.netloc.removesuffix(f":{usual}") if parts.port else parts.netloc
            return f"{parts.scheme}://{netloc.lower()}", parts.path.rstrip("/")
    return None, ""
