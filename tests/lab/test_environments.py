import copy
import pickle
import runpy
import sys
from collections import Counter
from functools import partial
from pathlib import Path

import gymnasium
import numpy as np
import pytest
import supersuit
from gymnasium.utils.env_checker import check_env, data_equivalence
from hypothesis import given
from pettingzoo.test import api_test, render_test, seed_test
from strategies import games, seeds

from karczma import Game, IllegalMove, lab

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")  # advice about dict observations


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
    env = lab.env(game.players, game.module, components=game.components)
    env.reset()
    for env.game in (game, game.view(0).sample(seed)):
        assert data_equivalence(env.observe("player_1"), lab.observe(game.view(1)), exact=True)


@given(games)
def test_a_cell_holds_what_its_name_says(game):
    view = game.view(1)
    data, row = view.to_dict(), lab.observe(view)["observation"]
    cells = dict(zip(lab.observation_names(view), row, strict=True))
    assert len(cells) == len(row)
    assert (cells["game.round"], cells[f"game.phase.{data['phase']}"]) == (game.round, 1)
    assert cells["game.first_player.seat+0"] == (data["first_player"] == 1)
    for kind, left in data["market"]["supply"].items():
        assert cells[f"market.supply.{kind}"] == left
    for step in range(game.players):
        seat = data["seats"][(1 + step) % game.players]
        assert cells[f"seat+{step}.beer"] == seat["beer"]
        for part in ("dice", "coaster", "upgraded", "sides", "deck_unseen", "discard"):
            prefix = f"seat+{step}.{part}."
            named = {name: n for name, n in cells.items() if n and name.startswith(prefix)}
            assert named == Counter(f"{prefix}{item}" for item in seat[part])


def test_a_view_converts_moves_and_actions_as_an_environment_does():
    game, env = Game(2, 5, seed=1), lab.gym_env(["random"])
    view = game.view(0)
    actions = [lab.action_of(view, move) for move in view.legal_moves()]
    assert actions == list(map(env.action_of, view.legal_moves()))
    assert actions == lab.observe(view)["action_mask"].nonzero()[0].tolist()
    assert tuple(lab.move_of(view, np.int64(action)) for action in actions) == view.legal_moves()
    with pytest.raises(IllegalMove, match="not a move"):
        lab.move_of(view, -1)
    with pytest.raises(IllegalMove, match="not a move"):
        lab.action_of(view, "dance")
    with pytest.raises(ValueError, match="a spectator has no observation"):
        lab.observe(game.view(None))
    with pytest.raises(TypeError, match="a View, such as"):
        lab.observe(game)


def test_the_policy_bot_of_the_docs_plays_legal_moves(tmp_path):
    rng, root = np.random.default_rng(0), Path(__file__).parents[2]
    shapes = {"first.weight": (4, 611), "second.weight": (4, 4), "actions": (4869, 4)}
    shapes |= {"first.bias": 4, "second.bias": 4}
    np.savez(tmp_path / "policy.npz", **{name: rng.normal(size=n) for name, n in shapes.items()})
    example = root / "examples/policy_bot.py"
    bot = partial(runpy.run_path(example)["Policy"], file=tmp_path / "policy.npz")
    assert lab.simulate([bot, "random"], games=2, module=1, records=tmp_path)["faults"] == []
    code = example.read_text("utf-8").partition("\n\n")[2]
    assert code in (root / "docs/environments.md").read_text("utf-8")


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


def first_legal(seen):
    return int(np.flatnonzero(seen["action_mask"])[0])


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_of_either_environment_goes_on_alike_and_apart(clone):
    table, seat = lab.env(3, 5), lab.gym_env(["level2", "random"], 5)
    table.reset(seed=1)
    seen, _ = seat.reset(seed=1)

    def go_on(table, seat, seen):
        for _ in range(40):
            table.step(first_legal(table.last()[0]))
            seen = seat.step(first_legal(seen))[0]
        return table.game.history(), seat.game.history(), seen["observation"].tolist()

    assert go_on(clone(table), clone(seat), seen) == go_on(table, seat, seen)


def test_unseeded_copies_deal_different_games():
    twins = [env := lab.env(), copy.deepcopy(env)]
    for twin in twins:
        twin.reset()
    assert len({tuple(twin.game.playout(seed)[0] for seed in range(9)) for twin in twins}) == 2


COUNTING_BOT = """
class Counts:
    def __init__(self, seed): self.asked = 0
    def choose(self, view):
        self.asked += 1
        return view.legal_moves()[self.asked % len(view.legal_moves())]
"""


def test_two_environments_do_not_share_a_users_bot(tmp_path):
    (tmp_path / "counts.py").write_text(COUNTING_BOT)

    def histories(count):
        envs = [lab.gym_env([str(tmp_path / "counts.py")], 1) for _ in range(count)]
        seen = [env.reset(seed=1)[0] for env in envs]
        for _ in range(20):
            seen = [env.step(first_legal(s))[0] for env, s in zip(envs, seen, strict=True)]
        return {tuple(env.game.history()) for env in envs}

    assert histories(2) == histories(1)


def test_a_step_limit_truncates_the_table():
    env, steps = lab.env(2, 1), 0
    env.reset(seed=1)
    for _ in env.agent_iter():
        seen, _, over, truncated, _ = env.last()
        env.step(None if over or truncated else first_legal(seen))
        steps += 1
        if steps == 5:
            env.truncations = dict.fromkeys(env.agents, True)
    assert (steps, len(env.game.history()), env.agents) == (7, 5, [])


@pytest.mark.parametrize("processes", [False, True])
def test_supersuit_vectorises_the_seat(processes):
    envs = supersuit.gym_vec_env_v0(lab.gym_env(["random"], 1), 2, multiprocessing=processes)
    seen, _ = envs.reset(seed=1)
    for _ in range(150):
        seen, _, _, _, infos = envs.step(seen["action_mask"].argmax(axis=1))
        assert "illegal" not in infos
    envs.close()
    assert (seen["observation"][0] != seen["observation"][1]).any()


def test_supersuit_vectorises_the_table():
    envs, ended = supersuit.vectorize_aec_env_v0(lab.env(2, 1), 2), 0
    envs.reset(seed=1)
    for _ in range(900):
        envs.step([int(seen["action_mask"].argmax()) for seen in envs.last()[0]])
        ended += envs.envs_dones.sum()
    assert ended >= 2


def test_gymnasium_collects_the_pictures_for_ansi_list():
    env = gymnasium.make("karczma.lab:Karczma-v0", opponents=["random"], render_mode="ansi_list")
    seen, _ = env.reset(seed=1)
    env.step(seen["action_mask"].argmax())
    first, second = env.render()
    assert first != second == env.unwrapped.render()


def test_the_table_prints_each_position_for_a_human(capsys):
    render_test(partial(lab.env, 2, 1))
    capsys.readouterr()
    shown, drawn = lab.env(2, 1, render_mode="human"), lab.env(2, 1, render_mode="ansi")
    for call in (lambda env: env.reset(seed=1), lambda env: env.step(env.action_of("keep"))):
        call(shown)
        call(drawn)
        assert capsys.readouterr().out == drawn.render() + "\n"


def test_the_table_must_be_reset_first():
    env = lab.env()
    for call in (lambda: env.step(0), lambda: env.observe("player_0"), env.last, env.agent_iter):
        with pytest.raises(gymnasium.error.ResetNeeded, match="reset"):
            call()
