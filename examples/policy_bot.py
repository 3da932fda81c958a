"""Plays the policy that masked_ppo.py has saved. See docs/environments.md."""

import numpy as np

from karczma import View
from karczma.lab import move_of, observe


class Policy:
    def __init__(self, seed: int, file: str = "policy.npz") -> None:
        self.net = dict(np.load(file))

    def choose(self, view: View) -> str:
        seen, net = observe(view), self.net
        hidden = np.log1p(seen["observation"])
        for layer in ("first", "second"):
            hidden = np.maximum(net[f"{layer}.weight"] @ hidden + net[f"{layer}.bias"], 0)
        legal = seen["action_mask"].nonzero()[0]
        return move_of(view, legal[np.argmax(net["actions"][legal] @ hidden)])
