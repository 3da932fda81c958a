"""Steps a second of a Gymnasium environment under random legal play, against random opponents.

It runs in either of two Python environments, since catanatron-gym's pins clash with PettingZoo's.
"""

import random
import sys
from time import process_time
from typing import Any

SECONDS = 1.0


def main(which: str) -> None:
    env: Any
    if which == "karczma":
        from karczma.lab import gym_env

        env = gym_env(["random"], module=5)
    else:
        from catanatron_gym.envs.catanatron_env import CatanatronEnv

        env = CatanatronEnv()
    rng, steps, start = random.Random(1), 0, process_time()
    while (spent := process_time() - start) < SECONDS:
        seen, info = env.reset()
        over = False
        while not over:
            legal = (
                seen["action_mask"].nonzero()[0] if which == "karczma" else info["valid_actions"]
            )
            seen, _, ended, cut, info = env.step(legal[rng.randrange(len(legal))])
            over, steps = ended or cut, steps + 1
    print(steps / spent)


if __name__ == "__main__":
    main(sys.argv[1])
