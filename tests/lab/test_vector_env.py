import copy
import pickle
import subprocess
import sys
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv, VectorEnv
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from karczma import Game, lab
from karczma.bots import create_bot

STEPS_OF_A_GAME = 250  # more than any of these games has


def random_actions(seen, rng):
    return (seen["action_mask"] * rng.random(seen["action_mask"].shape[1])).argmax(axis=1)


def first_actions(seen):
    return seen["action_mask"].argmax(axis=1)


@pytest.mark.parametrize(
    ("mode", "settings"),
    [
        (AutoresetMode.NEXT_STEP, {"opponents": ["random"], "module": 5}),
        (AutoresetMode.SAME_STEP, {"opponents": ["random"] * 2, "module": 1, "reward": "points"}),
        (AutoresetMode.DISABLED, {"opponents": ["easy"], "module": 3, "seat": 1}),
    ],
)
def test_it_gives_what_gymnasium_gives_for_single_environments(mode, settings):
    ours = lab.vector_env(3, autoreset_mode=mode, **settings)
    theirs = SyncVectorEnv([partial(lab.gym_env, **settings)] * 3, autoreset_mode=mode)
    assert isinstance(ours, VectorEnv)
    assert ours.metadata == theirs.metadata
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    rng, finished, truncated = np.random.default_rng(0), 0, 0
    result = ours.reset(seed=5)
    assert data_equivalence(result, theirs.reset(seed=5), exact=True)
    for _ in range(STEPS_OF_A_GAME):
        actions = random_actions(result[0], rng)
        actions[2] = ours.action_of("end")  # always refused, until that game is truncated
        result = ours.step(actions)
        assert data_equivalence(result, theirs.step(actions), exact=True)
        finished, truncated = finished + result[2].sum(), truncated + result[3].sum()
        if mode == AutoresetMode.DISABLED and (ended := result[2] | result[3]).any():
            result = ours.reset(options={"reset_mask": ended})
            assert data_equivalence(result, theirs.reset(options={"reset_mask": ended}), exact=True)
    assert finished >= 2
    assert truncated == 2


def test_the_shortcut_for_random_plays_what_that_bot_plays():
    class Asked:
        def __init__(self, seed):
            self.choose = create_bot("random", seed).choose

    def moves(opponent):
        envs = lab.vector_env(1, [opponent])
        seen, _ = envs.reset(seed=1)
        for _ in range(60):
            seen = envs.step(first_actions(seen))[0]
        return envs.games[0].history()

    assert moves("random") == moves(Asked)


def test_each_game_has_its_seed_and_earlier_arrays_stay():
    envs = lab.vector_env(2, ["random"], seat=0, render_mode="ansi")
    seen, _ = envs.reset(seed=[7, None])
    assert (envs.games[0].view(0), envs.seats) == (Game(2, 5, 7).view(0), (0, 0))
    assert (envs.action_masks() == seen["action_mask"]).all()
    assert ["Player 1 to move" in board for board in envs.render()] == [True, True]
    before = copy.deepcopy(seen)
    envs.step(first_actions(seen))
    assert data_equivalence(seen, before)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda envs: pickle.loads(pickle.dumps(envs))])
def test_a_copy_goes_on_alike_and_apart(clone):
    envs = lab.vector_env(2, ["random"], 1)
    first, _ = envs.reset(seed=1)

    def go_on(envs, seen):
        for _ in range(STEPS_OF_A_GAME):
            seen = envs.step(first_actions(seen))[0]
        return seen

    assert data_equivalence(go_on(clone(envs), first), go_on(envs, first), exact=True)


def test_bad_calls_are_named_and_change_nothing():
    with pytest.raises(ValueError, match="num_envs: must be at least 1"):
        lab.vector_env(0)
    envs = lab.vector_env(2, ["random"], seat=0)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    seen, _ = envs.reset(seed=1)
    with pytest.raises(ValueError, match=r"actions: .* the shape \(2,\) and not \(2, 1\)"):
        envs.step(first_actions(seen)[:, None])
    with pytest.raises(TypeError, match=r"actions .* not float64"):
        envs.step(first_actions(seen) / 1)
    with pytest.raises(ValueError, match=r"seed: .* not \(3,\)"):
        envs.reset(seed=[1, 2, 3])
    assert all("is not a move" in why for why in envs.step([-1, 10**9])[4]["illegal"])
    assert [game.history() for game in envs.games] == [(), ()]


def test_without_autoreset_a_game_that_has_ended_must_be_reset():
    envs = lab.vector_env(1, ["random"], 1, autoreset_mode="Disabled")
    seen, over = envs.reset(seed=1)[0], [False]
    while not over[0]:
        seen, _, over, _, _ = envs.step(first_actions(seen))
    with pytest.raises(ResetNeeded):
        envs.step([0])


def test_gymnasium_makes_both_by_name_and_wraps_them():
    name, settings = "karczma.lab:Karczma-v0", {"opponents": ["random"], "module": 1}
    env = gymnasium.make(name, **settings)
    envs = RecordEpisodeStatistics(gymnasium.make_vec(name, 2, reward="points", **settings))
    assert type(envs.unwrapped) is type(lab.vector_env(1, ["random"]))
    seen, info = envs.reset(seed=1)
    assert (seen["observation"][0] == env.reset(seed=1)[0]["observation"]).all()
    start = envs.unwrapped.games[0].scores()
    while not info.get("_episode", [False])[0]:
        seen, _, _, _, info = envs.step(first_actions(seen))
    seat = envs.unwrapped.seats[0]
    assert info["episode"]["r"][0] == info["scores"][0][seat] - start[seat]


def test_the_name_is_known_if_the_lab_is_imported_first():
    program = "import karczma.lab, gymnasium; gymnasium.spec('Karczma-v0')"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_both_environments_take_a_numpy_seed():
    one, many = lab.gym_env(["random"]), lab.vector_env(1, ["random"])
    rows = many.reset(seed=np.int64(3))[0]["observation"]
    assert data_equivalence(one.reset(seed=np.int64(3))[0]["observation"], rows[0])


@pytest.mark.parametrize("action", [1.0, "keep", np.array([1])])
def test_an_action_that_is_no_whole_number_is_named(action):
    single, table = lab.gym_env(["random"]), lab.env()
    for env in (single, table):
        env.reset(seed=1)
        with pytest.raises(TypeError, match="action must be a whole number"):
            env.step(action)


def test_a_huge_action_is_illegal_like_any_other():
    envs = lab.vector_env(1, ["random"])
    envs.reset(seed=1)
    assert "not a move" in envs.step(np.array([2**63], np.uint64))[-1]["illegal"][0]
