"""Runs that an earlier release left half done."""

import json
import shutil

import pytest
from scenes import DATA

from karczma._components import reading
from karczma.lab._entrants import Entrant
from karczma.lab._tournament import Run, Tournament
from karczma.lab._training import Training
from karczma.lab._workers import Workers

pytestmark = pytest.mark.once
COMPONENTS = reading.load(DATA / "components-format1.toml")
TOURNAMENT = Tournament([Entrant.named("easy"), Entrant.named("random")], 16, 1, 0, COMPONENTS)


@pytest.mark.parametrize("format_", [1, 2])
def test_a_frozen_tournament_goes_on(tmp_path, format_):
    shutil.copy(DATA / f"tournament-format{format_}.json", tmp_path / "run.json")
    run = Run(TOURNAMENT, tmp_path, tmp_path / "run.json")
    assert (run.report()["games"], run.report()["bots"][0]["win_share"]["value"]) == (8, 1)
    assert list(run.play(Workers(), print)) == [16]


def test_the_frozen_training_of_format_1_goes_on(tmp_path):
    shutil.copy(DATA / "training-format1.npz", tmp_path / "checkpoint.npz")
    training = Training(tmp_path, COMPONENTS, 1, 12)
    assert (training.played, list(training.run(Workers(), print))) == (2, [12])


def test_a_checkpoint_of_a_newer_format_is_refused(tmp_path):
    data = json.loads((DATA / "tournament-format2.json").read_bytes())
    (tmp_path / "run.json").write_text(json.dumps(data | {"format": 3}))
    with pytest.raises(ValueError, match="format 3 is newer"):
        Run(TOURNAMENT, tmp_path, tmp_path / "run.json")
