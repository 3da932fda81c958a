import random
import re
import shutil
from copy import deepcopy

import numpy as np
import pytest
from scenes import DATA, edited

from karczma import Game
from karczma._access import first_state
from karczma._components import reading
from karczma.bots._players import weight_files
from karczma.bots._players.layers import POINTS, forward
from karczma.bots._players.network import encode
from karczma.bots._players.shipped_networks import one_thread
from karczma.lab import _checkpoints, _learning, _selfplay, _training
from karczma.lab._training import Training
from karczma.lab._varying import varied
from karczma.lab._workers import Workers


def test_the_slopes_are_those_of_the_error():
    rng = np.random.default_rng(0)
    examples = _selfplay.play(weight_files.shipped(), reading.shipped(), 0, "test", 1).values
    weights = {
        name: w + rng.normal(0, 0.05, w.shape) for name, w in weight_files.shipped().value.items()
    }

    def error():
        output = forward(weights, examples.inputs, examples.heads).output
        return np.mean(importance * (output - examples.to_come / POINTS) ** 2) / 2

    importance = _learning.importance(forward(weights, examples.inputs, examples.heads).output)
    for name, slope in _learning.gradients(weights, examples).items():
        before, nudge = error(), rng.normal(0, 1e-8, slope.shape)
        weights[name] += nudge
        assert error() - before == pytest.approx((slope * nudge).sum(), rel=1e-3), name


@one_thread()
def test_luck_is_nothing_on_average_and_explains_much_of_a_score(monkeypatch):
    monkeypatch.setattr(_selfplay, "_NOISE_LEVELS", [0.0])
    monkeypatch.setattr(_selfplay, "_RANDOM_SHARES", [0.0])
    monkeypatch.setattr(_selfplay, "_EXTRA_RANDOM_BEFORE_FILLING", 0.0)
    monkeypatch.setattr(_selfplay.SelfPlay, "_record_alternatives", lambda *_: None)  # it is slow
    scores, lucks = [], []
    for seed in range(60):
        game = _selfplay.SelfPlay(weight_files.shipped(), random.Random(seed), 2)
        game.finish(first_state(Game(2, 1, seed)))
        scores += [trajectory.steps[-1].value for trajectory in game.trajectories]
        lucks += [sum(step.luck for step in trajectory.steps) for trajectory in game.trajectories]
    assert abs(np.mean(lucks)) < 3 * np.std(lucks) / len(lucks) ** 0.5
    assert np.var(np.subtract(scores, lucks)) < 0.6 * np.var(scores)


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_frozen_checkpoint_opens_whole_and_goes_on(version, tmp_path):
    sample = DATA / f"training-format{version}.npz"
    saved, opened = np.load(sample), _checkpoints.parse(sample.read_bytes())
    shared = slice(weight_files.INPUTS[version])
    assert np.array_equal(opened.value.weights["w1"][shared], saved["w1"][shared])
    assert np.array_equal(opened.value.momentum["w1"][:, shared], saved["momentum_w1"][:, shared])
    assert np.array_equal(opened.value.memory.inputs[:, shared], saved["inputs"][:, shared])
    shutil.copy(sample, tmp_path / "checkpoint.npz")
    seed, games, _, _ = opened.settings
    training = Training(tmp_path, reading.load(DATA / "components-format1.toml"), seed, None)
    assert 0 < training.played < games
    assert list(training.run(Workers(), print))[-1] == games
    assert len(weight_files.load(tmp_path / "weights.npz").value["b2"]) == len(saved["b2"])


def test_varied_sets_differ_in_every_part_and_are_all_valid():
    shipped = reading.shipped().to_stored()
    sets = [varied(reading.shipped(), random.Random(seed)).to_stored() for seed in range(30)]
    changed = {part for data in sets for part in data if data[part] != shipped[part]}
    assert changed == shipped.keys() - {"format", "name", "house_rules"}
    assert shipped not in sets
    assert {6, 8, 10} <= {len(data["winter"]["rounds"]) for data in sets}


def test_the_network_is_told_what_the_set_prints():
    def inputs(changes):
        return encode([first_state(Game(2, 5, 1, edited(changes)))], False).inputs().tolist()

    for changes in (
        {"patrons.noble.vp": 7},
        {"limits.noble_prices": [9, 16, 21]},
        {"areas.monk.gives": [1, 3]},
        {"sides.tips.cost": 2},
        {"guest_book.row_bonus": "thalers 2"},
    ):
        assert inputs(changes) != inputs({}), changes


def test_a_stopped_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(_training, "_ROUND", 10)

    def run(folder):
        return Training(tmp_path / folder, reading.shipped(), 1, 20).run(Workers(), print)

    assert (list(run("whole")), next(run("parts")), list(run("parts"))) == ([10, 20], 10, [20])
    for file in ("weights.npz", "curve.csv"):
        assert (tmp_path / "whole" / file).read_bytes() == (tmp_path / "parts" / file).read_bytes()
    with pytest.raises(ValueError, match="other options"):
        Training(tmp_path / "whole", reading.shipped(), 2, 20)
    with pytest.raises(ValueError, match="other options"):
        Training(tmp_path / "whole", reading.shipped(), 1, 20, variety=50)


def test_a_run_goes_on_from_given_weights_and_leaves_them_as_they_were(tmp_path):
    start, before = weight_files.shipped(), deepcopy(weight_files.shipped().value)
    training = Training(tmp_path, reading.shipped(), 1, 2, start=start)
    list(training.run(Workers(), print))
    trained = weight_files.load(tmp_path / "weights.npz").value
    assert 0 < abs(trained["w1"] - before["w1"]).max() < 0.001
    assert (trained["centre"] == before["centre"]).all()
    assert (start.value["w1"] == before["w1"]).all()
    assert Training(tmp_path, reading.shipped(), 1, 2, start=start).played == 2
    for other in (None, training.network):
        with pytest.raises(ValueError, match="other options"):
            Training(tmp_path, reading.shipped(), 1, 2, start=other)


def test_trained_weights_can_enter_a_tournament(karczma):
    refused = karczma("train", "--start=gone.npz", "--out=mine")
    assert (refused.returncode, "gone.npz" in refused.stderr) == (2, True)
    trained = karczma("train", "--start=shipped", "--games=2", "--out=mine", "--jobs=1")
    assert re.search(r"\+[1-9]\d+\.\d against normal", trained.stderr)
    ran = karczma(
        "simulate",
        "--bots=expert@mine/weights.npz,expert@500",
        "--games=1",
        "--module=1",
        "--jobs=1",
    )
    assert "expert@mine/weights.npz" in ran.stdout
