"""The expert's two networks: the points still to come after a turn, and those still in it."""

import struct
from functools import cached_property, lru_cache
from typing import Final, NamedTuple, Protocol

import numpy as np

from karczma._engine.box import Box
from karczma._engine.state import State
from karczma.bots._layers import Folded, Heads, Inputs, Layers
from karczma.bots._search import features, spending
from karczma.bots._search.packing import INPUTS_A_WORD
from karczma.bots._search.prospects import Prospects

_BYTES_A_WORD: Final = 8
_ALL_WORDS: Final = features.WORDS + spending.WORDS
VALUE_INPUTS: Final = INPUTS_A_WORD * features.WORDS
PROMISE_INPUTS: Final = INPUTS_A_WORD * _ALL_WORDS
# Where each input stands among the bytes of a position's words.
_COLUMNS: Final = (
    np.arange(_BYTES_A_WORD * _ALL_WORDS).reshape(-1, _BYTES_A_WORD)[:, :INPUTS_A_WORD].ravel()
)
_VALUE_BYTES: Final = _BYTES_A_WORD * features.WORDS
_GAME_OVER: Final = 0  # the head after the last turn


class Encoded(NamedTuple):
    rows: Inputs  # the bytes of the words, a row for each position
    heads: list[int]
    banked: list[int]  # the score so far

    def inputs(self) -> Inputs:
        return self.rows[:, _COLUMNS[self.rows.shape[1] > _COLUMNS]]

    def head_array(self) -> Heads:
        return np.array(self.heads, np.intp)


@lru_cache(maxsize=32)
def _prospects(box: Box) -> Prospects:
    return Prospects(box)


def encode(states: list[State], with_spending: bool) -> Encoded:
    words, heads, banked = features.encode(_prospects(states[0].box), states, with_spending)
    packed = np.frombuffer(struct.pack(f"<{len(words)}q", *words), np.uint8)
    return Encoded(packed.reshape(len(states), -1), heads, banked)


class Estimator(Protocol):
    """What a search asks. The positions of one question are all at the same stage of the game."""

    def values(self, states: list[State]) -> list[float]:
        """The final score that each position's mover can expect."""
        ...

    def judge(self, states: list[State]) -> tuple[list[float], list[float]]:
        """A `beam.Judge`."""
        ...


class Network:
    """`value` expects the points of the turns to come; `promise`, those of goods still unspent.

    Its weights must not change once it has been asked.
    """

    def __init__(self, value: Layers, promise: Layers) -> None:
        self.value = value
        self.promise = promise

    def __reduce__(self) -> tuple[object, tuple[Layers, Layers]]:
        return Network, (self.value, self.promise)

    @cached_property
    def _value(self) -> Folded:
        return Folded(self.value, _COLUMNS[:VALUE_INPUTS], _VALUE_BYTES)

    @cached_property
    def _promise(self) -> Folded:
        return Folded(self.promise, _COLUMNS, _BYTES_A_WORD * _ALL_WORDS)

    def values(self, states: list[State]) -> list[float]:
        rows, heads, banked = encode(states, with_spending=False)
        values = np.array(banked, np.float64)
        if heads[0] != _GAME_OVER:
            values += self._value.points(rows.astype(np.float32), heads[0])
        found: list[float] = values.tolist()
        return found

    def judge(self, states: list[State]) -> tuple[list[float], list[float]]:
        packed, heads, banked = encode(states, with_spending=True)
        rows, values = packed.astype(np.float32), np.array(banked, np.float64)
        if heads[0] != _GAME_OVER:
            values += self._value.points(rows[:, :_VALUE_BYTES], heads[0])
        gains = np.maximum(self._promise.points(rows, heads[0]), 0)
        return values.tolist(), (values + gains).tolist()
