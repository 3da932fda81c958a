"""Masked PPO learns to beat `random` in Module 1. See docs/environments.md.

pip install ".[rl]" sb3-contrib
python examples/masked_ppo.py
"""

from typing import Any

from gymnasium.wrappers import TransformObservation, TransformReward
from sb3_contrib import MaskablePPO

from karczma.lab import gym_env

STEPS = 40_000
GAMES = 200

table = gym_env(["random"], module=1, reward="points")
spaces: Any = table.observation_space
env: Any = TransformObservation(table, lambda seen: seen["observation"] / 4, spaces["observation"])
env = TransformReward(env, lambda points: float(points) / 10)
agent = MaskablePPO(
    "MlpPolicy", env, n_steps=1024, batch_size=128, n_epochs=4, learning_rate=1e-3, seed=0
)


def wins() -> int:
    won = 0
    for game in range(GAMES):
        seen, _ = env.reset(seed=10**6 + game)
        over = False
        while not over:
            action, _ = agent.predict(seen, action_masks=table.action_masks())
            seen, _, over, _, info = env.step(action)
        won += info["won"]
    return won


print(f"Before: {wins()} wins in {GAMES} games")
agent.learn(STEPS)
print(f"After {STEPS} steps: {wins()} wins in {GAMES} games")
