"""Fitting the value network to lessons: back-propagation and Adam, in NumPy."""

import numpy as np

from karczma.bots._network import POINTS, SHAPES, Floats, Network, one_thread
from karczma.lab._selfplay import Lessons

_BATCH = 256
_DECAY = 0.02
_LEARNED = [name for name in SHAPES if name != "centre"]


def untrained(rng: np.random.Generator) -> Network:
    """It expects nothing more of any position, so it begins by playing for points at once."""
    weights = {name: np.zeros(shape, np.float32) for name, shape in SHAPES.items()}
    for name in ("w1", "w2"):
        weights[name] += rng.normal(0, SHAPES[name][0] ** -0.5, SHAPES[name])
    return Network(weights)


def no_momentum() -> dict[str, Floats]:
    """Adam's running means of each slope and of its square."""
    return {name: np.zeros((2, *SHAPES[name]), np.float32) for name in _LEARNED}


@one_thread()
def fit(
    network: Network,
    momentum: dict[str, Floats],
    lessons: Lessons,
    rates: list[float],
    rng: np.random.Generator,
) -> None:
    """One step for each learning rate."""
    for rate in rates:
        rows = rng.integers(len(lessons.heads), size=_BATCH)
        for name, slope in slopes(network, lessons.rows(rows)).items():
            mean, square = momentum[name]
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope + 1e-14 - square)
            step = mean / (np.sqrt(square) + 1e-6)
            if not name.startswith("b"):
                step += _DECAY * network.weights[name]
            network.weights[name] -= rate * step


def slopes(network: Network, batch: Lessons) -> dict[str, Floats]:
    """Of half the mean squared error, in the network's own units."""
    w = network.weights
    x, first, second, out = network.layers(batch.inputs, batch.heads)
    error = ((out - batch.to_come / POINTS) / len(out))[:, None]
    by_head = np.eye(len(w["b3"]), dtype=np.float32)[batch.heads] * error
    to_second = error * w["w3"][batch.heads] * (second > 0)
    to_first = to_second @ w["w2"].T * (first > 0)
    return {
        "w1": x.T @ to_first,
        "b1": to_first.sum(0),
        "w2": first.T @ to_second,
        "b2": to_second.sum(0),
        "w3": by_head.T @ second,
        "b3": by_head.sum(0),
        "direct": by_head.T @ x,
    }
