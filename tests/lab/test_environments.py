import sys

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from hypothesis import given
from pettingzoo.test import api_test, seed_test
from strategies import games, seeds

from karczma import Game, IllegalMove, lab
from karczma.lab._observation import observe

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")  # advice about dict observations


@pytest.mark.once
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("module", [1, 2, 3, 4, 5])
def test_pettingzoos_own_tests(players, module):
    api_test(lab.env(players, module))
    seed_test(lambda: lab.env(players, module))


def test_an_episode_is_the_game_of_its_seed_with_one_action_for_each_legal_move():
    env, game, rng = lab.env(3, 5), Game(3, 5, 7), np.random.default_rng(0)
    env.reset(seed=7)
    while game.to_move is not None:
        actions = np.flatnonzero(env.last()[0]["action_mask"])
        assert env.agent_selection == f"player_{game.to_move}"
        assert sorted(map(env.move_of, actions)) == sorted(map(str, game.legal_moves()))
        assert sorted(map(env.action_of, game.legal_moves())) == list(actions)
        env.step(action := rng.choice(actions))
        game.play(env.move_of(action))
    assert [seat for seat in range(3) if env.rewards[f"player_{seat}"] == 1] == game.winners()


def test_the_actions_and_the_observation_keep_their_layout():
    envs = [lab.env(2, 1), lab.env(2, 5)]
    assert {
        (env.action_space("player_0").n, env.move_of(0), env.action_of("draft 1")) for env in envs
    } == {(4869, "keep", 21)}
    assert {env.observation_space("player_1")["observation"].shape for env in envs} == {(611,)}


@given(games, seeds)
def test_an_observation_holds_nothing_hidden(game, seed):
    twin = game.view(0).sample(seed)
    assert observe(game.view(1)._known, 1) == observe(twin.view(1)._known, 1)


def test_a_masked_action_is_refused():
    env = lab.env()
    env.reset(seed=1)
    with pytest.raises(IllegalMove):
        env.step(env.action_of("end"))


@pytest.mark.parametrize("opponents", [["random"], ["easy", "random", "random"]])
def test_gymnasiums_own_check(opponents):
    check_env(lab.gym_env(opponents, render_mode="ansi"), skip_render_check=True)


def test_points_paid_add_up_to_the_score_and_a_masked_action_changes_nothing():
    env = lab.gym_env(["easy"], module=4, seat=1, reward="points")
    env.reset(seed=3)
    assert "not allowed" in env.step(env.action_of("end"))[4]["illegal"]
    paid, over = 0, False
    while not over:
        _, reward, over, _, info = env.step(np.flatnonzero(env.action_masks())[-1])
        paid += reward
    assert paid == info["scores"][1] > 0


def test_a_missing_extra_gives_the_install_command(monkeypatch):
    monkeypatch.delitem(sys.modules, "karczma.lab._pettingzoo", raising=False)
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(ImportError, match=r'pip install ".\[rl\]"'):
        lab.env()
