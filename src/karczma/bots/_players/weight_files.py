"""Reads and writes files of network weights. They are zipped NumPy arrays, never pickles."""

import io
import zipfile
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from karczma import _files
from karczma._errors import InvalidFile
from karczma._texts import Text
from karczma.bots._players.layers import POINTS, Layers, shapes
from karczma.bots._players.network import PROMISE_INPUTS, VALUE_INPUTS, Network
from karczma.bots._search.features import HEADS
from karczma.bots._search.packing import TYPICAL
from karczma.bots._search.spending import PER_SPARE_GOOD
from karczma.bots._search.weighing import POINTS_PER_SPARE_GOOD

Arrays = Mapping[str, NDArray[Any]]

FORMAT: Final = 3
MAX_KB: Final = 2048
NAMES: Final = list(shapes(0, 0, 0))
PROMISE_LAYERS: Final = (96, 32)
# The value network's inputs in each format. Format 1 had six more, which were only padding.
INPUTS: Final = {1: 127, 2: 175, FORMAT: VALUE_INPUTS}
_AXES_OF_INPUTS: Final = {"centre": 0, "w1": 0, "direct": 1, "inputs": 1}
_FORMAT_1_SHAPES: Final = shapes(133, 128, 48) | {"b1": (128,)}


def to_arrays(network: Network) -> dict[str, NDArray[Any]]:
    return network.value | {f"promise_{name}": w for name, w in network.promise.items()}


def to_bytes(network: Network) -> bytes:
    return pack({"format": np.array(FORMAT), **to_arrays(network)})


def pack(arrays: Arrays) -> bytes:
    buffer = io.BytesIO()
    np.savez_compressed(buffer, allow_pickle=False, **arrays)
    return buffer.getvalue()


def from_arrays(arrays: Arrays, version: int) -> Network:
    """Build the networks from a file's arrays. Raise `ValueError` or `KeyError` for bad ones."""
    value = {name: arrays[name].astype(np.float32) for name in NAMES}
    if version == 1:
        _check(value, _FORMAT_1_SHAPES)
        return Network(_all_widened(value, version), spare_goods_promise())
    promise = {name: arrays[f"promise_{name}"].astype(np.float32) for name in NAMES}
    _check(value, shapes(INPUTS[version], *value["w2"].shape))
    _check(promise, shapes(INPUTS[version] + PROMISE_INPUTS - VALUE_INPUTS, *promise["w2"].shape))
    return Network(_all_widened(value, version), _all_widened(promise, version))


def _check(weights: Layers, expected: dict[str, tuple[int, ...]]) -> None:
    if any(w.shape != expected[name] or not np.isfinite(w).all() for name, w in weights.items()):
        raise ValueError("not a network")


def _all_widened(weights: Layers, version: int) -> Layers:
    return {name: widened(name, w, version) for name, w in weights.items()}


def widened(name: str, w: NDArray[Any], version: int) -> NDArray[Any]:
    """Convert a named array of some format to the newest, with zeros for the newer inputs."""
    if name not in _AXES_OF_INPUTS:
        return np.tile(w, (HEADS, 1)) if (name, version) == ("b1", 1) else w
    axis, known = _AXES_OF_INPUTS[name], INPUTS[version]
    if version == 1:
        w = w.take(range(known), axis)
    return np.insert(w, [known] * (VALUE_INPUTS - known), 0, axis)


def blank(inputs: int, layers: tuple[int, int], rng: np.random.Generator) -> Layers:
    """Return untrained weights, whose output is 0 for every input."""
    weights = {name: np.zeros(shape, np.float32) for name, shape in shapes(inputs, *layers).items()}
    for name in ("w1", "w2"):
        weights[name] += rng.normal(0, len(weights[name]) ** -0.5, weights[name].shape)
    return weights


def spare_goods_promise() -> Layers:
    """Return an untrained promise network that values unspent goods as `normal` does."""
    weights = blank(PROMISE_INPUTS, PROMISE_LAYERS, np.random.default_rng(0))
    spare = slice(VALUE_INPUTS, VALUE_INPUTS + len(POINTS_PER_SPARE_GOOD))
    weights["direct"][:, spare] = (
        np.array(POINTS_PER_SPARE_GOOD) * TYPICAL / PER_SPARE_GOOD / POINTS
    )
    return weights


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
            return from_arrays(arrays, found)
    except InvalidFile:
        raise
    except Exception:  # zipfile, zlib and NumPy each have their own errors for a broken file
        raise InvalidFile(Text("bad_weights")) from None


@cache
def shipped() -> Network:
    return parse(files(__package__).joinpath("expert.npz").read_bytes())


def load(path: _files.AnyPath) -> Network:
    with _files.naming(path):
        return parse(_files.read(path, MAX_KB))
