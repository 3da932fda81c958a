"""What a host can set."""

from dataclasses import dataclass, field, fields
from ipaddress import ip_address
from urllib.parse import urlsplit

from karczma._checking import MAX_PLAYER_NAME
from karczma._errors import Problem
from karczma._hosting.host import Terms
from karczma._texts import Text

DEFAULT_PORT = 8642


@dataclass(frozen=True)
class Limits:
    """docs/hosting.md explains each. A client is an address."""

    body_kb: int = 512
    message_kb: int = 4
    name_length: int = Terms().longest_name
    games: int = 500
    connections: int = 200
    requests: int = 3000
    away_seconds: int = Terms().away_seconds
    idle_seconds: int = 120

    @classmethod
    def parse(cls, settings: list[str]) -> "Limits":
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


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def origin_of(url: str) -> str:
    """As a browser would send it."""
    try:
        parts = urlsplit(url.strip().lower())
        usual = {"http": 80, "https": 443}[parts.scheme]
        if parts.hostname and parts.path in ("", "/") and not (parts.query or parts.username):
            netloc = parts.netloc.removesuffix(f":{usual}") if parts.port else parts.netloc
            return f"{parts.scheme}://{netloc}"
    except (KeyError, ValueError):
        pass
    raise Problem(Text("bad_public_url"))
