"""A worker in which bots and the coach think. JavaScript evaluates the networks."""

import struct
from collections.abc import Callable
from typing import Any, NamedTuple

from karczma._hosting.interfaces import Report
from karczma._local.browser import carry_out
from karczma.bots._players import shipped_networks
from karczma.bots._players.estimator import TwoNetworks


class _JavaScriptNetwork(NamedTuple):
    """`compute` is `Network.points` of web/src/local/network.ts. It fills the buffer that it is given."""

    compute: Callable[[bytes, int, bytearray], Any]

    def points(self, rows: bytes, count: int, head: int) -> list[float]:
        floats = struct.Struct(f"<{count}f")
        output = bytearray(floats.size)
        self.compute(rows, head, output)
        return list(floats.unpack(output))


def start(value: Any, promise: Any) -> Callable[[str, Report], str]:
    """Install the page's two networks, and return the function that runs a job."""
    shipped_networks.substitute(TwoNetworks(_JavaScriptNetwork(value), _JavaScriptNetwork(promise)))
    return carry_out
