"""Masked PPO learns Module 1 against `random`, and saves a policy for policy_bot.py.

    pip install ".[rl]" torch
    python examples/masked_ppo.py [STEPS] [FILE]

See docs/environments.md.
"""

import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.distributions import Categorical

from karczma.lab import vector_env

STEPS = 7_000_000
GAMES = 256  # played at once
HORIZON = 32  # steps of each game between two updates
EPOCHS = 2
BATCH = 1024
LEARNING_RATE = 2e-3  # at first; it falls to 0
DISCOUNT = 0.997
TRACE_DECAY = 0.9
CLIP = 0.2
VALUE_WEIGHT = 0.5
ENTROPY_WEIGHT = 0.02
MOST_GRADIENT = 0.5
POINTS_A_UNIT = 10  # of reward
WIDTHS = (128, 64)
UPDATES_A_REPORT = 50
PADDING = -1


class Agent(nn.Module):  # type: ignore[misc]
    """Scores only the legal actions, which are a handful out of thousands."""

    def __init__(self, cells: int, actions: int) -> None:
        super().__init__()
        self.first = nn.Linear(cells, WIDTHS[0])
        self.second = nn.Linear(*WIDTHS)
        self.actions = nn.Parameter(torch.zeros(actions, WIDTHS[1]))
        self.value = nn.Linear(WIDTHS[1], 1)

    def forward(self, rows: Tensor, legal: Tensor) -> tuple[Categorical, Tensor]:
        """Return a distribution over the places in `legal`, and each position's value."""
        hidden = self.second(self.first(rows).relu()).relu()
        row, place = (legal != PADDING).nonzero(as_tuple=True)
        vectors = self.actions.index_select(0, legal[row, place])
        scores = (vectors * hidden.index_select(0, row)).sum(dim=1)
        logits = torch.full(legal.shape, -1e9).index_put((row, place), scores)
        return Categorical(logits=logits, validate_args=False), self.value(hidden)[:, 0]


class Steps(NamedTuple):
    rows: Tensor
    legal: Tensor
    chosen: Tensor
    log_chances: Tensor
    values: Tensor
    advantages: Tensor


def inputs(seen: dict[str, Any]) -> tuple[Tensor, Tensor]:
    """Return the scaled observations, and each game's legal actions, padded to one length."""
    game, action = np.divmod(
        np.flatnonzero(seen["action_mask"].view(bool)), seen["action_mask"].shape[1]
    )
    place = np.arange(len(game)) - np.searchsorted(game, game)
    legal = np.full((GAMES, place.max() + 1), PADDING)
    legal[game, place] = action
    return torch.from_numpy(seen["observation"]).log1p(), torch.from_numpy(legal)


@torch.no_grad()  # type: ignore[untyped-decorator]
def play(agent: Agent, envs: Any, scores: list[int]) -> Iterator[Steps]:
    """Yield the next steps of all games, again and again. Final scores are added to `scores`."""
    rows, legal = inputs(envs.reset(seed=0)[0])
    while True:
        taken, rewards, going_on = [], [], []
        for _ in range(HORIZON):
            policy, values = agent(rows, legal)
            chosen, seats = policy.sample(), envs.seats
            seen, points, over, _, info = envs.step(legal[torch.arange(GAMES), chosen].numpy())
            taken.append((rows, legal, chosen, policy.log_prob(chosen), values))
            rewards.append(torch.from_numpy(points).float() / POINTS_A_UNIT)
            going_on.append(torch.from_numpy(~over))
            scores += [
                info["final_info"]["scores"][game][seats[game]] for game in over.nonzero()[0]
            ]
            rows, legal = inputs(seen)
        all_rows, all_legal, all_chosen, log_chances, values = zip(*taken, strict=True)
        width = max(each.shape[1] for each in all_legal)
        padded = [
            nn.functional.pad(each, (0, width - each.shape[1]), value=PADDING) for each in all_legal
        ]
        gains = advantages(rewards, going_on, [*values, agent(rows, legal)[1]])
        yield Steps(*map(torch.cat, (all_rows, padded, all_chosen, log_chances, values, gains)))


def advantages(rewards: list[Tensor], going_on: list[Tensor], values: list[Tensor]) -> list[Tensor]:
    """Return generalised advantage estimates. `values` has one more step than the others."""
    found = [torch.zeros(GAMES)]
    for step in reversed(range(HORIZON)):
        future = values[step + 1] + TRACE_DECAY * found[0]
        found.insert(0, rewards[step] + DISCOUNT * going_on[step] * future - values[step])
    return found[:-1]


def loss(agent: Agent, steps: Steps) -> Tensor:
    policy, values = agent(steps.rows, steps.legal)
    ratio = (policy.log_prob(steps.chosen) - steps.log_chances).exp()
    gain = (steps.advantages - steps.advantages.mean()) / steps.advantages.std()
    clipped = torch.min(ratio * gain, ratio.clamp(1 - CLIP, 1 + CLIP) * gain)
    error = (values - steps.values - steps.advantages).square()
    return (VALUE_WEIGHT * error - clipped - ENTROPY_WEIGHT * policy.entropy()).mean()


def main(total_steps: int, file: str) -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    # With "SameStep", a new game replaces a finished one at once, so every row has a legal action.
    envs: Any = vector_env(GAMES, ["random"], module=1, reward="points", autoreset_mode="SameStep")
    agent = Agent(envs.single_observation_space["observation"].shape[0], envs.single_action_space.n)
    optimiser = torch.optim.Adam(agent.parameters(), LEARNING_RATE, fused=True)
    updates = max(total_steps // (GAMES * HORIZON), 1)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.0, updates)
    scores: list[int] = []
    for update, steps in zip(range(1, updates + 1), play(agent, envs, scores), strict=False):
        for _ in range(EPOCHS):
            for batch in torch.randperm(GAMES * HORIZON).split(BATCH):
                optimiser.zero_grad()
                loss(agent, Steps(*(column[batch] for column in steps))).backward()
                nn.utils.clip_grad_norm_(agent.parameters(), MOST_GRADIENT)
                optimiser.step()
        schedule.step()
        if update % UPDATES_A_REPORT == 0:
            print(
                f"{update * GAMES * HORIZON} steps: {np.mean(scores):.1f} points a game", flush=True
            )
            scores.clear()
    np.savez(file, **{name: weights.numpy() for name, weights in agent.state_dict().items()})


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else STEPS, sys.argv[2] if sys.argv[2:] else "policy.npz")
