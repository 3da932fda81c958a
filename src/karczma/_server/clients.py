"""Who counts as one client, and whose word is taken for it."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any

_OWN_MACHINE = "127.0.0.1,::1"
_HOUSEHOLD_BITS = 64
_ADDRESSES_KEPT = 4096


def client_at(peer: Sequence[Any] | None) -> str:
    """`peer` is a host and a port."""
    return _client(peer[0]) if peer else ""


@lru_cache(maxsize=_ADDRESSES_KEPT)
def _client(host: str) -> str:
    """On the internet, one household has a whole network of IPv6 addresses."""
    with suppress(ValueError):
        address = IPv6Address(host)
        if address.ipv4_mapped:
            return str(address.ipv4_mapped)
        if address.is_global:
            return str(ip_network((address, _HOUSEHOLD_BITS), strict=False))
    return host


def trusted_proxies() -> list[str]:
    """On `::`, an IPv4 peer has its address in IPv6 form."""
    named = [one.strip() for one in os.environ.get("FORWARDED_ALLOW_IPS", _OWN_MACHINE).split(",")]
    mapped = [f"::ffff:{one}" for one in named if re.fullmatch(r"[\d.]+", one)]
    return named + mapped


def is_among(host: str, proxies: list[str]) -> bool:
    for proxy in proxies:
        with suppress(ValueError):
            if proxy == "*" or ip_address(host) in ip_network(proxy, strict=False):
                return True
    return False
