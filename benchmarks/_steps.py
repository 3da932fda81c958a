"""Steps a CPU second of an environment under random legal play. Picking the actions counts too.

python benchmarks/_steps.py {karczma,catanatron,karczma_vector,pgx} [GAMES AT ONCE]

It prints one measurement for each line on its standard input. The peers run in a Python
environment of their own, since catanatron-gym's pins clash with PettingZoo's.
"""

import random
import sys
from collections.abc import Callable, Iterator
from time import process_time
from typing import Any

import numpy as np

SECONDS = 1.0

Steps = Iterator[int]  # plays on, and yields how many steps it has just made


def one_game_at_a_time(env: Any, legal_actions: Callable[[Any, Any], Any]) -> Steps:
    rng = random.Random(1)
    while True:
        seen, info = env.reset()
        over, steps = False, 0
        while not over:
            legal = legal_actions(seen, info)
            seen, _, ended, cut, info = env.step(legal[rng.randrange(len(legal))])
            over, steps = ended or cut, steps + 1
        yield steps


def karczma() -> Steps:
    from karczma.lab import gym_env

    env = gym_env(["random"], module=5)
    return one_game_at_a_time(env, lambda seen, _: seen["action_mask"].nonzero()[0])


def catanatron() -> Steps:
    from catanatron_gym.envs.catanatron_env import CatanatronEnv

    return one_game_at_a_time(CatanatronEnv(), lambda _, info: info["valid_actions"])


def karczma_vector(games: int) -> Steps:
    """A step is the agent's move and the opponent's replies. Finished games are replaced at once."""
    from karczma.lab import vector_env

    envs = vector_env(games, ["random"], module=5, autoreset_mode="SameStep")
    rng, (seen, _) = np.random.default_rng(1), envs.reset(seed=1)
    while True:
        masks = seen["action_mask"]
        game, action = np.divmod(np.flatnonzero(masks.view(bool)), masks.shape[1])
        starts = np.searchsorted(game, np.arange(games + 1))
        seen = envs.step(action[rng.integers(starts[:-1], starts[1:])])[0]
        yield games


def pgx(games: int) -> Steps:
    """A step is one player's move in backgammon. One compiled call picks, steps and resets."""
    import jax
    from pgx import make
    from pgx.experimental import act_randomly, auto_reset

    env = make("backgammon")
    step_all = jax.vmap(auto_reset(env.step, env.init))

    def step(state: Any, key: Any) -> Any:
        key, for_actions, for_dice = jax.random.split(key, 3)
        actions = act_randomly(for_actions, state.legal_action_mask)
        return step_all(state, actions, jax.random.split(for_dice, games)), key

    key, compiled = jax.random.PRNGKey(1), jax.jit(step)
    state = jax.jit(jax.vmap(env.init))(jax.random.split(key, games))
    while True:
        state, key = jax.block_until_ready(compiled(state, key))
        yield games


def rate(steps: Steps) -> float:
    made, start = 0, process_time()
    while (spent := process_time() - start) < SECONDS:
        made += next(steps)
    return made / spent


def main(which: str, *games: str) -> None:
    players: list[Callable[..., Steps]] = [karczma, catanatron, karczma_vector, pgx]
    steps = {player.__name__: player for player in players}[which](*map(int, games))
    for _ in range(2):  # JAX compiles during these
        next(steps)
    for _ in sys.stdin:
        print(rate(steps), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
