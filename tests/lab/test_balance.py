import json
import os
import re
from collections import Counter, defaultdict

import pytest
from scenes import edited

from karczma._components import reading, words, writing
from karczma.lab._balance import Study, changes, dead, findings, imbalances, winner_differences
from karczma.lab._entrants import Entrant
from karczma.lab._removals import removals
from karczma.lab._survey import Key, Survey
from karczma.lab._workers import Workers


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


def test_what_is_priced_out_is_dead_and_has_an_interval():
    made = Study(edited({"tavern_cards.barback.cost": 99, "winter.monastery_length": 99}))
    list(made.run(Survey(Entrant.named("easy"), 2, 0), [2], 25, Workers()))
    found = {key.item: figure.estimate() for key, figure in dead(made).items()}
    assert found["buy barback"] == pytest.approx((0, 0, 13.3), abs=0.1)
    assert "track monastery" in found
    assert "buy brewer" not in found
    assert not any(item.startswith(("start", "buy bard", "track reputation")) for item in found)


def test_the_interval_of_a_share_of_wins_is_a_share_and_never_a_point():
    made = Study(reading.shipped())
    list(made.run(Survey(Entrant.named("easy"), 2, 0), [5], 4, Workers()))
    wins = {key: f for key, f in made.figures.items() if "wins" in key.topic and f.deals > 1}
    assert {key.topic for key in wins} == {"wins", "start_wins", "side_wins"}
    for key, figure in wins.items():
        _, low, high = figure.estimate()
        assert 0 <= low < high <= 100, key


def test_the_sources_of_nobles_add_up_to_their_points(shipped):
    nobles = {key.item: f.value for key, f in shipped.figures.items() if key.topic == "nobles"}
    assert 10 * sum(nobles.values()) == pytest.approx(
        shipped.figures[Key("points", 4, "nobles")].value
    )
    assert (nobles["guest book"], nobles["upgrades"] > 0, nobles["beer"] > 0) == (0, True, True)


def test_json_needs_no_plots_and_writes_no_report(karczma, tmp_path):
    (tmp_path / "matplotlib.py").write_text("raise ImportError")
    options = ("--games=2", "--module=1", "--bot=easy", "--jobs=1", "--json")
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    ran = karczma("balance", *options, PYTHONPATH=path)
    assert json.loads(ran.stdout)["sets"][0]["dead"] == []
    assert not (tmp_path / "balance.html").exists()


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
    assert (report.count("<svg"), "<script" in report, "the bot easy" in report) == (
        13,
        False,
        True,
    )
    assert re.findall(r'(?:src|href)="[^#]', report) == []


def report_on(karczma, tmp_path, box, *more):
    (tmp_path / "set.toml").write_text(writing.to_toml(box), encoding="utf-8")
    options = ("--games=30", "--module=1", "--components=set.toml", "--json")
    return json.loads(karczma("balance", *options, "--jobs=1", *more).stdout)["sets"][0]


def test_a_planted_exploit_is_found_unasked(karczma, tmp_path):
    three_rounds = reading.shipped().summer.rounds[:3]  # they are enough to show it
    planted = edited({"tavern_cards.barback.vp": 9, "summer.rounds": three_rounds})
    found = report_on(karczma, tmp_path, planted, "--bot=level2", "--out=balance.html")
    assert {line["item"] for line in found["dominant"]} == {"buy barback", "bonus card barback"}
    assert "without buy barback" in (tmp_path / "balance.html").read_text(encoding="utf-8")


def test_a_set_without_one_has_no_dominant_line(karczma, tmp_path):
    # An innkeeper would depend on what its style buys.
    found = report_on(karczma, tmp_path, reading.shipped(), "--bot=easy")
    assert sum(figure["topic"] == "without" for figure in found["figures"]) == 12
    assert found["dominant"] == []


def test_the_interval_of_a_count_ends_at_zero_but_that_of_a_difference_does_not():
    few = Study(reading.shipped())
    list(few.run(Survey(Entrant("easy"), 2, 0), [5], 3, Workers()))
    lowest = defaultdict(list)
    for key, figure in few.figures.items():
        lowest[key.topic].append(figure.estimate().low or 0)
    assert [min(lowest[topic]) for topic in ("bought", "nobles", "points")] == [0, 0, 0]
    assert min(lowest["seat"]) < 0


def test_what_winners_do_is_found():
    planted = study(edited({"guests.smith": {"cost": 4, "die": 6, "vp": 60, "count": 3}}))
    found = winner_differences(planted)
    assert max(found, key=lambda key: found[key].value / found[key].error).item == "recruit smith"


def test_a_removed_bonus_is_printed_nowhere_and_the_others_stay():
    whole, sets = reading.shipped(), removals(reading.shipped(), 5)

    def printed(box):
        in_play = (bonus for at, bonus in box.bonuses() if at[0] not in ("summer", "sides"))
        return Counter(option for bonus in in_play for option in words.options(bonus))

    for kind in ("schnapps", "card noble", "signature", "upgrade", "remove"):
        kept = {option: n for option, n in printed(whole).items() if not option.startswith(kind)}
        kept |= {"card noble": 1} if kind == "card noble" else {}  # the end of the track
        assert printed(sets[f"bonus {kind}"]) == kept
    assert {f"side {name}" for name in whole.sides} | {"buy bard", "recruit peasant"} <= set(sets)
