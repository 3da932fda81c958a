import numpy as np
import pytest

from karczma._components import reading
from karczma.bots._network import POINTS
from karczma.lab import _learning, _selfplay, _training
from karczma.lab._training import Training
from karczma.lab._workers import Workers

pytestmark = pytest.mark.once


def test_the_slopes_are_those_of_the_error():
    rng = np.random.default_rng(0)
    network = _learning.untrained(rng)
    lessons, _ = _selfplay.play(network, reading.shipped(), "test", 1)
    network.weights = {
        name: w + rng.normal(0, 0.05, w.shape) for name, w in network.weights.items()
    }

    def error():
        return (
            np.mean(
                (network.layers(lessons.inputs, lessons.heads)[3] - lessons.to_come / POINTS) ** 2
            )
            / 2
        )

    for name, slope in _learning.slopes(network, lessons).items():
        before, nudge = error(), rng.normal(0, 1e-8, slope.shape)
        network.weights[name] += nudge
        assert error() - before == pytest.approx((slope * nudge).sum(), rel=1e-3), name


def test_a_stopped_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(_training, "_ROUND", 10)

    def run(folder):
        return Training(tmp_path / folder, reading.shipped(), 1, 20).run(Workers(), print)

    assert (list(run("whole")), next(run("parts")), list(run("parts"))) == ([10, 20], 10, [20])
    for file in ("weights.npz", "curve.csv"):
        assert (tmp_path / "whole" / file).read_bytes() == (tmp_path / "parts" / file).read_bytes()
    with pytest.raises(ValueError, match="other options"):
        Training(tmp_path / "whole", reading.shipped(), 2, 20)


def test_trained_weights_can_enter_a_tournament(karczma):
    assert karczma("train", "--games=4", "--out=mine", "--jobs=1").returncode == 0
    ran = karczma(
        "simulate",
        "--bots=expert@mine/weights.npz,expert@500",
        "--games=1",
        "--module=1",
        "--jobs=1",
    )
    assert "expert@mine/weights.npz" in ran.stdout
