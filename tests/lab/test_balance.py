import re

import pytest
from scenes import edited

from karczma._components import reading, writing
from karczma.lab._balance import Study, changes, findings, imbalances
from karczma.lab._entrants import Entrant
from karczma.lab._survey import Key, Survey
from karczma.lab._workers import Workers

pytestmark = pytest.mark.once


def study(box):
    made = Study(box)
    list(made.run(Survey(Entrant.named("easy"), 2, 0), [4], 250, Workers()))
    return made


@pytest.fixture(scope="module")
def shipped():
    return study(reading.shipped())


def test_a_planted_imbalance_is_found(shipped):
    planted = study(
        edited(
            {
                "start_cards.cards.#0": [
                    "card server",
                    "card table",
                    "card brewer",
                    *["card noble"] * 4,
                ]
            }
        )
    )
    key = Key("start", 4, "start 1")
    for found in (imbalances(planted), findings(changes(shipped, planted))):
        assert max((k for k in found if k.topic == "start"), key=lambda k: found[k].value) == key


def test_equal_sets_show_no_change_even_when_they_shuffle_differently(shipped):
    guests = reading.shipped().to_data()["guests"]
    renamed = {name if name == "peasant" else name[::-1]: guest for name, guest in guests.items()}
    differences = changes(shipped, study(edited({"guests": renamed})))
    assert any(figure.value for figure in differences.values())
    assert findings(differences) == {}


def test_the_report_stands_alone_and_names_its_bot_and_sets(karczma, tmp_path):
    (tmp_path / "new.toml").write_text(
        writing.to_toml(edited({"name": "<script>$x^$"})), encoding="utf-8"
    )
    ran = karczma("balance", "--games=3", "--bot=easy", "--compare=new.toml", "--jobs=1")
    report = (tmp_path / "balance.html").read_text(encoding="utf-8")
    assert "What the change did\n  Nothing stands out" in ran.stdout
    assert (report.count("<svg"), "<script" in report, "the bot easy" in report) == (8, False, True)
    assert re.findall(r'(?:src|href)="[^#]', report) == []
