"""Reads and writes a training checkpoint, which holds all that is needed to resume exactly."""

import io
import json
from typing import Any, NamedTuple

import numpy as np

from karczma._errors import InvalidFile
from karczma._texts import Text
from karczma.bots._players import weight_files
from karczma.bots._players.network import Network
from karczma.bots._players.weight_files import Arrays, widened
from karczma.lab._learning import Examples, Learner

FORMAT = 3
_OLD_VARIETY = 15  # formats 1 and 2 did not store it
_PROMISE = "promise_"  # the prefix of the second network's arrays


class Checkpoint(NamedTuple):
    settings: list[Any]  # the seed, games, set and variety, and a checksum of any first weights
    curve: list[list[float]]
    value: Learner
    promise: Learner


def dump(checkpoint: Checkpoint) -> bytes:
    arrays = {
        "settings": np.array(json.dumps([FORMAT, *checkpoint.settings])),
        "curve": np.array(checkpoint.curve),
        **weight_files.to_arrays(Network(checkpoint.value.weights, checkpoint.promise.weights)),
    }
    for prefix, learner in (("", checkpoint.value), (_PROMISE, checkpoint.promise)):
        arrays |= {f"{prefix}momentum_{name}": m for name, m in learner.momentum.items()}
        arrays |= {f"{prefix}{name}": column for name, column in learner.memory._asdict().items()}
    return weight_files.pack(arrays)


def parse(content: bytes) -> Checkpoint:
    try:
        with np.load(io.BytesIO(content), allow_pickle=False) as saved:
            version, *settings = json.loads(str(saved["settings"]))
            if version > FORMAT:
                raise InvalidFile(Text("newer_format", found=version, known=FORMAT))
            network = weight_files.from_arrays(saved, version)
            value, promise = Learner.of(network.value), Learner.of(network.promise)
            _restore(value, saved, "", version)
            if version > 1:
                _restore(promise, saved, _PROMISE, version)
            if version < FORMAT:
                settings.append(_OLD_VARIETY)
            return Checkpoint(settings, saved["curve"].tolist(), value, promise)
    except InvalidFile:
        raise
    except Exception:  # zipfile, zlib and NumPy each have their own errors
        raise InvalidFile(Text("bad_checkpoint")) from None


def _restore(learner: Learner, saved: Arrays, prefix: str, version: int) -> None:
    """Give a learner its stored momentum and memory, with zeros for inputs that are newer."""
    for name in learner.momentum:
        means = saved[f"{prefix}momentum_{name}"]
        learner.momentum[name] = np.stack([widened(name, mean, version) for mean in means])
    columns = [widened(name, saved[f"{prefix}{name}"], version) for name in Examples._fields]
    learner.memory = Examples(*columns)
