"""Fits a network's weights to training examples, by back-propagation and Adam in NumPy."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from karczma.bots._players.layers import POINTS, Floats, Heads, Inputs, Layers, forward
from karczma.bots._players.shipped_networks import one_thread

_BATCH = 512
_DECAY = 0.1
_HIGH_SCORE = 250  # points to come, at which an example counts half
# Adam's 1 - beta1 and 1 - beta2: how quickly its means follow each gradient and its square.
_MEAN_PACE, _SQUARE_PACE = 0.1, 0.01
_LEAST_SQUARE, _LEAST_ROOT = 1e-14, 1e-6  # they keep denormals and division by zero away


class Examples(NamedTuple):
    inputs: Inputs
    heads: Heads
    to_come: Floats  # the points that followed each position

    def rows(self, rows: slice | Heads) -> "Examples":
        return Examples(self.inputs[rows], self.heads[rows], self.to_come[rows])


def joined(examples: list[Examples]) -> Examples:
    return Examples(*(np.concatenate(column) for column in zip(*examples, strict=True)))


@dataclass
class Learner:
    """One network's weights, with its optimiser state and its replay memory."""

    weights: Layers
    momentum: Layers  # Adam's two running means, for each array but the centre
    memory: Examples

    @classmethod
    def of(cls, weights: Layers) -> "Learner":
        learned = {name: w for name, w in weights.items() if name != "centre"}
        momentum = {name: np.zeros((2, *w.shape), np.float32) for name, w in learned.items()}
        inputs = np.zeros((0, len(weights["centre"])), np.uint8)
        return cls(
            weights, momentum, Examples(inputs, np.zeros(0, np.intp), np.zeros(0, np.float32))
        )

    def remember(self, examples: list[Examples], kept: int) -> None:
        """Add examples to the memory, keeping the newest `kept`. They centre a new network's inputs."""
        is_new = not self.weights["centre"].any()
        self.memory = joined([self.memory, *examples]).rows(slice(-kept, None))
        if is_new and len(self.memory.heads):
            self.weights["centre"] += self.memory.inputs.mean(0)

    @one_thread()
    def fit(self, rates: list[float], rng: np.random.Generator) -> None:
        """Take one Adam step for each learning rate, each on a random batch from the memory."""
        if not len(self.memory.heads):
            return
        for rate in rates:
            rows = rng.integers(len(self.memory.heads), size=_BATCH)
            for name, gradient in gradients(self.weights, self.memory.rows(rows)).items():
                mean, square = self.momentum[name]
                mean += _MEAN_PACE * (gradient + _LEAST_SQUARE - mean)
                square += _SQUARE_PACE * (gradient * gradient + _LEAST_SQUARE - square)
                step = mean / (np.sqrt(square) + _LEAST_ROOT)
                if not name.startswith("b"):
                    step += _DECAY * self.weights[name]
                self.weights[name] -= rate * step


def importance(output: Floats) -> Floats:
    """Return each example's weight. High scores are noisy, and would drown out the others."""
    weights: Floats = np.reciprocal(1 + np.square(output * np.float32(POINTS / _HIGH_SCORE)))
    return weights


def gradients(w: Layers, batch: Examples) -> Layers:
    """Return the gradients of half the weighted mean squared error, in the network's own units."""
    x, first, second, output = forward(w, batch.inputs, batch.heads)
    error = (importance(output) * (output - batch.to_come / POINTS) / len(output))[:, None]
    in_head = np.eye(len(w["b3"]), dtype=np.float32)[batch.heads]
    by_head = in_head * error
    to_second = error * w["w3"][batch.heads] * (second > 0)
    to_first = to_second @ w["w2"].T * (first > 0)
    return {
        "w1": x.T @ to_first,
        "b1": in_head.T @ to_first,
        "w2": first.T @ to_second,
        "b2": to_second.sum(0),
        "w3": by_head.T @ second,
        "b3": by_head.sum(0),
        "direct": by_head.T @ x,
    }
