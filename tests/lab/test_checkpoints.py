"""Runs that an earlier release left half done."""

import shutil

import pytest
from scenes import DATA

from karczma._components import reading
from karczma.lab._entrants import Entrant
from karczma.lab._tournament import Run, Tournament
from karczma.lab._training import Training
from karczma.lab._workers import Workers

pytestmark = pytest.mark.once
BOX = reading.load(DATA / "components-format1.toml")


def test_the_frozen_tournament_of_format_1_goes_on(tmp_path):
    shutil.copy(DATA / "tournament-format1.json", tmp_path / "run.json")
    tournament = Tournament([Entrant.named("easy"), Entrant.named("random")], 16, 1, 0, BOX)
    run = Run(tournament, tmp_path, tmp_path / "run.json")
    assert (run.report()["games"], run.report()["bots"][0]["win_share"]["value"]) == (8, 1)
    assert list(run.play(Workers(), print)) == [16]


def test_the_frozen_training_of_format_1_goes_on(tmp_path):
    shutil.copy(DATA / "training-format1.npz", tmp_path / "checkpoint.npz")
    training = Training(tmp_path, BOX, 1, 12)
    assert (training.played, list(training.run(Workers(), print))) == (2, [12])
