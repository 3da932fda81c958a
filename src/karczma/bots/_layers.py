"""A small network's weights and its arithmetic. It knows nothing of the game."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from karczma.bots._search.features import HEADS
from karczma.bots._search.packing import TYPICAL

Floats = NDArray[np.float32]
Inputs = NDArray[np.uint8]
Heads = NDArray[np.intp]
Layers = dict[str, Floats]

POINTS: Final = 20.0  # for one unit of output

_BLAS = ThreadpoolController().select(user_api="blas")


@contextmanager
def one_thread() -> Iterator[None]:
    """The matrices are tiny: threads would only fight each other, and other processes, for cores."""
    with _BLAS.limit(limits=1):
        yield


def shapes(inputs: int, first: int, second: int) -> dict[str, tuple[int, ...]]:
    """Two hidden layers are shared.

    Each number of turns left has a head of its own, before and after a turn: its biases in the
    first layer, and an output that also sees the inputs directly.
    """
    return {
        "centre": (inputs,),
        "w1": (inputs, first),
        "b1": (HEADS, first),
        "w2": (first, second),
        "b2": (second,),
        "w3": (HEADS, second),
        "b3": (HEADS,),
        "direct": (HEADS, inputs),
    }


class Activations(NamedTuple):
    inputs: Floats
    first: Floats
    second: Floats
    output: Floats


def forward(w: Layers, inputs: Inputs, heads: Heads) -> Activations:
    """For learning: each row has its own head, and every layer is kept."""
    x = (inputs - w["centre"]) * np.float32(1 / TYPICAL)
    first = np.maximum(x @ w["w1"] + w["b1"][heads], 0)
    second = np.maximum(first @ w["w2"] + w["b2"], 0)
    output = np.einsum("ij,ij->i", second, w["w3"][heads]) + w["b3"][heads]
    output += np.einsum("ij,ij->i", x, w["direct"][heads])
    return Activations(x, first, second, output)


class Folded:
    """For play: the same sums in points, with the centre and the scales worked into the weights.

    `columns` says where each input stands in a row; the other columns are ignored.
    """

    def __init__(self, w: Layers, columns: Heads, width: int) -> None:
        self._w1 = np.zeros((width, w["w1"].shape[1]), np.float32)
        self._w1[columns] = w["w1"] / TYPICAL
        self._b1 = w["b1"] - w["centre"] @ w["w1"] / TYPICAL
        self._w2, self._b2 = w["w2"], w["b2"]
        self._w3 = POINTS * w["w3"]
        self._direct = np.zeros((HEADS, width), np.float32)
        self._direct[:, columns] = POINTS * w["direct"] / TYPICAL
        self._b3 = POINTS * (w["b3"] - w["direct"] @ w["centre"] / TYPICAL)

    def points(self, rows: Floats, head: int) -> Floats:
        first = rows @ self._w1
        first += self._b1[head]
        second = np.maximum(first, 0, out=first) @ self._w2
        second += self._b2
        output: Floats = np.maximum(second, 0, out=second) @ self._w3[head]
        output += rows @ self._direct[head]
        output += self._b3[head]
        return output
