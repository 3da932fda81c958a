"""The value network: the points that a seat has still to gain."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib.resources import files
from typing import Final

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from karczma import _files
from karczma._engine.box import Box
from karczma._engine.state import State
from karczma._errors import InvalidFile
from karczma._texts import Text
from karczma.bots._search import features
from karczma.bots._search.features import HEADS, INPUTS, INPUTS_A_WORD, TYPICAL, WORDS
from karczma.bots._search.prospects import Prospects

Floats = NDArray[np.float32]
Inputs = NDArray[np.uint8]
Heads = NDArray[np.intp]

FORMAT: Final = 1
MAX_KB: Final = 2048
POINTS: Final = 20.0  # for one unit of output
# Two hidden layers are shared. Each number of turns left has its own output, before and after a
# turn, which also sees the inputs directly.
SHAPES: Final = {
    "centre": (INPUTS,),
    "w1": (INPUTS, 128),
    "b1": (128,),
    "w2": (128, 48),
    "b2": (48,),
    "w3": (HEADS, 48),
    "b3": (HEADS,),
    "direct": (HEADS, INPUTS),
}


_BLAS = ThreadpoolController().select(user_api="blas")


@contextmanager
def one_thread() -> Iterator[None]:
    """The matrices are tiny: threads would only fight each other, and other processes, for cores."""
    with _BLAS.limit(limits=1):
        yield


@lru_cache(maxsize=32)
def _prospects(box: Box) -> Prospects:
    return Prospects(box)


def encode(states: list[State]) -> tuple[Inputs, Heads, list[int]]:
    """The inputs, the output that applies, and the score so far."""
    words, heads, banked = features.encode(_prospects(states[0].box), states)
    packed = np.array(words, "<i8").view(np.uint8).reshape(len(states), WORDS, -1)
    inputs = packed[:, :, :INPUTS_A_WORD].reshape(len(states), INPUTS)
    return inputs, np.array(heads, np.intp), banked


class Network:
    def __init__(self, weights: dict[str, Floats]) -> None:
        self.weights = weights

    def layers(self, inputs: Inputs, heads: Heads) -> tuple[Floats, Floats, Floats, Floats]:
        w = self.weights
        x = (inputs - w["centre"]) * np.float32(1 / TYPICAL)
        first = np.maximum(x @ w["w1"] + w["b1"], 0)
        second = np.maximum(first @ w["w2"] + w["b2"], 0)
        out = np.einsum("ij,ij->i", second, w["w3"][heads]) + w["b3"][heads]
        out += np.einsum("ij,ij->i", x, w["direct"][heads])
        return x, first, second, out

    def values(self, states: list[State]) -> list[float]:
        """The final score that each position's mover can expect."""
        inputs, heads, banked = encode(states)
        to_come = (
            self.layers(inputs, heads)[3] * (heads > 0) if heads.any() else np.zeros(len(heads))
        )
        values: list[float] = (POINTS * to_come.astype(np.float64) + banked).tolist()
        return values

    def to_bytes(self) -> bytes:
        return pack({"format": np.array(FORMAT), **self.weights})


def pack(arrays: dict[str, NDArray[np.generic]]) -> bytes:
    buffer = io.BytesIO()
    np.savez_compressed(buffer, allow_pickle=False, **arrays)
    return buffer.getvalue()


def parse(content: bytes) -> Network:
    if len(content) > MAX_KB * 1024:
        raise InvalidFile(Text("too_large", limit=MAX_KB))
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_KB * 1024:
                raise InvalidFile(Text("too_large", limit=MAX_KB))
        with np.load(io.BytesIO(content), allow_pickle=False) as arrays:
            if (found := int(arrays["format"])) > FORMAT:
                raise InvalidFile(Text("newer_format", found=found, known=FORMAT))
            weights = {name: arrays[name].astype(np.float32) for name in SHAPES}
    except InvalidFile:
        raise
    except Exception:  # zipfile, zlib and NumPy each have their own errors for a broken file
        raise InvalidFile(Text("bad_weights")) from None
    if any(w.shape != SHAPES[name] or not np.isfinite(w).all() for name, w in weights.items()):
        raise InvalidFile(Text("bad_weights"))
    return Network(weights)


@cache
def shipped() -> Network:
    return parse(files(__package__).joinpath("expert.npz").read_bytes())


def load(path: _files.AnyPath | None) -> Network:
    if path is None:
        return shipped()
    with _files.naming(path):
        return parse(_files.read(path, MAX_KB))
