"""The interface through which a search evaluates positions, and its form with two networks."""

import struct
from functools import lru_cache
from typing import Final, NamedTuple, Protocol

from karczma._engine.box import Box
from karczma._engine.state import State
from karczma.bots._search import features
from karczma.bots._search.printed import Printed
from karczma.bots._search.prospects import Prospects

_GAME_OVER: Final = 0  # the head after the last turn


class Estimator(Protocol):
    """Evaluates a batch of positions, which must all be at the same stage of the game."""

    def values(self, states: list[State]) -> list[float]:
        """Return the final score that each position's mover can expect."""
        ...

    def judge(self, states: list[State]) -> tuple[list[float], list[float]]:
        """Return each position's value and promise, as `beam.Judge` describes."""
        ...


class NetworkRunner(Protocol):
    """Runs one network, with NumPy or, in a browser, with JavaScript."""

    def points(self, rows: bytes, count: int, head: int) -> list[float]:
        """Return the output for each of `count` equally long rows. Surplus inputs are ignored."""
        ...


class Packed(NamedTuple):
    rows: bytes  # the packed inputs, one row for each position
    heads: list[int]
    banked: list[int]  # the score so far


@lru_cache(maxsize=32)
def _tables(box: Box) -> tuple[Prospects, Printed]:
    return Prospects(box), Printed(box)


def pack(states: list[State], with_spending: bool) -> Packed:
    prospects, of_set = _tables(states[0].box)
    words, heads, banked = features.encode(prospects, of_set, states, with_spending)
    return Packed(struct.pack(f"<{len(words)}q", *words), heads, banked)


class TwoNetworks:
    """`value` predicts the points of later turns, and `promise` those from unspent goods."""

    def __init__(self, value: NetworkRunner, promise: NetworkRunner) -> None:
        self._value = value
        self._promise = promise

    def values(self, states: list[State]) -> list[float]:
        return self._values(pack(states, with_spending=False))

    def judge(self, states: list[State]) -> tuple[list[float], list[float]]:
        packed = pack(states, with_spending=True)
        values = self._values(packed)
        gains = self._promise.points(packed.rows, len(states), packed.heads[0])
        pairs = zip(values, gains, strict=True)
        return values, [value + gain if gain > 0 else value for value, gain in pairs]

    def _values(self, packed: Packed) -> list[float]:
        rows, heads, banked = packed
        if heads[0] == _GAME_OVER:
            return [float(score) for score in banked]
        to_come = self._value.points(rows, len(banked), heads[0])
        return [score + points for score, points in zip(banked, to_come, strict=True)]
