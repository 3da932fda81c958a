"""`karczma.lab`. A trained agent depends on every action id and every cell, so none may move."""

import gymnasium
import numpy as np
import pettingzoo
import pytest
from released.frozen import BOX, GAMES, WEIGHTS, assert_frozen, assert_holds, digest

import karczma.lab
from karczma import Game, IllegalMove

MOST_STEPS = 5000
MOST_REFUSALS = 100


def table(players=2, module=5):
    return karczma.lab.env(players, module, components=BOX)


def seat_env(opponents=("random",), module=1, **options):
    return karczma.lab.gym_env(opponents, module, components=BOX, **options)


def cells(seen):
    return seen["observation"].tolist()


def unmasked(seen):
    return seen["action_mask"].nonzero()[0].tolist()


def observed(name):
    """Every agent's observation at each stop, and a digest of the mover's at every decision."""
    record = GAMES[name]
    env = table(record["players"], record["module"])
    env.reset(seed=record["seed"])
    stops, course = [], []
    for number, move in enumerate([*record["moves"], None]):
        seen = env.last()[0]
        if move is None or number in record["stops"]:
            everyone = [env.observe(agent) for agent in env.possible_agents]
            stops.append([{"cells": cells(each), "actions": unmasked(each)} for each in everyone])
        if move is not None:
            course.append([env.agent_selection, digest(cells(seen)), unmasked(seen)])
            env.step(env.action_of(move))
    return {"stops": stops, "course": digest(course), "rewards": dict(env.rewards)}


def episode(env, seed):
    """Plays the first unmasked action to the end. Returns the rewards and the last info."""
    seen, _ = env.reset(seed=seed)
    rewards = []
    for _ in range(MOST_STEPS):
        assert env.observation_space.contains(seen)
        seen, reward, over, truncated, info = env.step(unmasked(seen)[0])
        assert not truncated
        rewards.append(reward)
        if over:
            return rewards, info
    pytest.fail("the episode never ended")


def test_the_names_stay():
    assert {"env", "gym_env", "vector_env", "observe", "observation_names"} <= set(
        karczma.lab.__all__
    )
    assert {"action_of", "move_of", "seat_rows", "move_rows", "event_rows"} <= set(
        karczma.lab.__all__
    )
    assert isinstance(karczma.lab.env(), pettingzoo.AECEnv)
    assert isinstance(karczma.lab.gym_env(), gymnasium.Env)


def test_both_have_two_seats_and_module_5_by_default():
    for env in (karczma.lab.env(), karczma.lab.gym_env()):
        env.reset(seed=7)
        assert isinstance(env.game, Game)
        assert (env.game.players, env.game.module, env.render_mode) == (2, 5, None)


@pytest.mark.parametrize("name", GAMES)
def test_action_ids_stay_in_every_module_and_seat_count(name):
    players, module = GAMES[name]["players"], GAMES[name]["module"]
    whole, one = table(players, module), seat_env(["random"] * (players - 1), module)
    for env, space in ((whole, whole.action_space("player_0")), (one, one.action_space)):
        assert isinstance(space, gymnasium.spaces.Discrete)
        moves = [env.move_of(action) for action in range(space.n)]
        assert_frozen("actions.json.gz", moves)
        assert [env.action_of(move) for move in moves] == list(range(space.n))


def test_observations_keep_their_shape_and_types():
    def layout(space):
        parts = {key: space[key] for key in ("observation", "action_mask")}
        return {
            key: [list(box.shape), box.dtype.name, int(box.low.min()), int(box.high.max())]
            for key, box in parts.items()
        }

    found = {}
    for name, record in GAMES.items():
        players, module = record["players"], record["module"]
        found[name] = layout(table(players, module).observation_space("player_0"))
        assert layout(seat_env(["random"] * (players - 1), module).observation_space) == found[name]
    assert_frozen("spaces.json.gz", found)


def test_observations_masks_and_rewards_stay_in_every_phase_and_question():
    assert_frozen("observations.json.gz", {name: observed(name) for name in GAMES})


def test_the_table_is_played_by_the_pettingzoo_loop():
    env = karczma.lab.env(players=3, module=5, components=str(BOX))
    env.reset(seed=7)
    assert env.game.view(0) == Game(3, 5, 7, BOX).view(0)
    assert env.agents == env.possible_agents == ["player_0", "player_1", "player_2"]
    for agent in env.agents:
        env.action_space(agent).seed(1)
    paid = {}
    for agent in env.agent_iter(MOST_STEPS):
        seen, paid[agent], over, truncated, _ = env.last()
        assert env.observation_space(agent).contains(seen)
        assert not truncated
        assert over or paid[agent] == 0
        assert unmasked(seen) == sorted(env.action_of(move) for move in env.game.legal_moves())
        env.step(None if over else env.action_space(agent).sample(seen["action_mask"]))
    winners = env.game.winners()
    assert paid == {f"player_{seat}": 1 if seat in winners else -1 for seat in range(3)}
    assert env.agents == []
    env.close()


def test_a_win_that_all_share_pays_nothing():
    env = table(module=1)
    env.reset(seed=GAMES["a shared win"]["seed"])
    for move in GAMES["a shared win"]["moves"]:
        env.step(env.action_of(move))
    assert (env.game.winners(), env.rewards) == ([0, 1], {"player_0": 0, "player_1": 0})


def test_a_masked_action_raises_at_the_table():
    env = table()
    env.reset(seed=7)
    with pytest.raises(IllegalMove):
        env.step(env.action_of(move="end"))
    assert env.game.history() == ()


def test_one_seat_observes_what_it_would_at_the_table():
    env = seat_env(["random", "random"], module=5, seat=1)
    episode(env, seed=7)
    moves, whole = env.game.history(), table(3, 5)
    seen, _ = env.reset(seed=7)
    whole.reset(seed=7)
    for move in moves:
        if whole.agent_selection == "player_1":
            there = whole.observe("player_1")
            assert (cells(seen), unmasked(seen)) == (cells(there), unmasked(there))
            seen = env.step(env.action_of(move))[0]
        whole.step(whole.action_of(move))
    assert env.game.history() == moves


def test_one_seat_is_paid_for_the_win_at_the_end():
    env = seat_env(seat=1)
    rewards, info = episode(env, seed=7)
    winners = env.game.winners()
    assert_holds(info, {"scores": env.game.scores(), "won": 1 in winners})
    assert set(rewards[:-1]) == {0}
    assert rewards[-1] == {(0,): -1, (1,): 1, (0, 1): 0}[tuple(winners)]


def test_points_pay_each_change_of_the_score():
    env = karczma.lab.gym_env(opponents=["easy"], module=1, seat=0, reward="points", components=BOX)
    rewards, info = episode(env, seed=7)
    assert sum(rewards) == info["scores"][0] - Game(2, 1, 7, BOX).scores()[0]
    assert any(rewards[:-1])


def test_without_a_seat_each_game_draws_one():
    env, seats = seat_env(seat=None, reward="win"), set()
    for seed in range(30):
        env.reset(seed=seed)
        seats.add(env.game.to_move)
    assert seats == {0, 1}


def test_masked_actions_change_nothing_and_100_truncate():
    env = seat_env(seat=0)
    first, _ = env.reset(seed=7)
    for number in range(1, MOST_REFUSALS + 1):
        seen, reward, over, truncated, info = env.step(env.action_of("end"))
        assert (reward, over, truncated) == (0, False, number == MOST_REFUSALS)
        assert isinstance(info["illegal"], str)
        assert cells(seen) == cells(first)


def test_masked_ppo_finds_the_mask():
    env = seat_env()
    seen, _ = env.reset(seed=7)
    assert env.action_masks().dtype == np.bool_
    assert [env.move_of(action=a) for a in env.action_masks().nonzero()[0]] == ["keep", "redraw"]
    assert env.action_masks().tolist() == seen["action_mask"].astype(bool).tolist()


def test_opponents_are_named_as_in_a_tournament():
    env = seat_env(["normal", "expert@300", f"expert@{WEIGHTS}"], seat=0)
    env.reset(seed=7)
    assert (env.game.players, env.game.to_move) == (4, 0)


@pytest.mark.parametrize("make", [karczma.lab.env, karczma.lab.gym_env])
def test_ansi_renders_the_board(make):
    env = make(render_mode="ansi")
    env.reset(seed=7)
    for offer in env.game.view(None).to_dict()["market"]["display"]:
        assert offer["guest"] in env.render()
