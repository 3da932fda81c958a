"""Working out which client a connection or a request belongs to, also behind a proxy."""

import os
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

_DEFAULT_PROXIES = "127.0.0.1,::1"
_HOUSEHOLD_BITS = 64
_CACHED_ADDRESSES = 4096


def _parse(host: str) -> IPv4Address | IPv6Address:
    """Return the address. On `::`, an IPv4 peer arrives in IPv6 form, which this undoes."""
    address = ip_address(host)
    if isinstance(address, IPv6Address) and address.ipv4_mapped:
        return address.ipv4_mapped
    return address


@lru_cache(maxsize=_CACHED_ADDRESSES)
def client_at(host: str) -> str:
    """Return the name under which the limits count that address.

    On the internet, one household has a whole network of IPv6 addresses.
    """
    try:
        address = _parse(host)
    except ValueError:
        return host
    if address.version == 6 and address.is_global:
        return str(ip_network((address, _HOUSEHOLD_BITS), strict=False))
    return str(address)


def is_trusted_proxy(host: str) -> bool:
    return _is_among(host, os.environ.get("FORWARDED_ALLOW_IPS", _DEFAULT_PROXIES))


@lru_cache(maxsize=_CACHED_ADDRESSES)
def _is_among(host: str, networks: str) -> bool:
    for network in map(str.strip, networks.split(",")):
        with suppress(ValueError):
            if network == "*" or _parse(host) in ip_network(network, strict=False):
                return True
    return False


def forwarded_client(peer: str, forwarded_for: list[str]) -> str:
    """Return the client behind the trusted proxies, given all `X-Forwarded-For` headers."""
    hops = [_without_port(hop.strip()) for header in forwarded_for for hop in header.split(",")]
    while hops and is_trusted_proxy(peer):
        peer = hops.pop()
    return client_at(peer)


def _without_port(hop: str) -> str:
    """Return the address alone. Some proxies write `192.0.2.1:4711` or `[2001:db8::1]:4711`."""
    if hop.startswith("["):
        return hop[1:].partition("]")[0]
    return hop.partition(":")[0] if hop.count(":") == 1 else hop
