import re

import pytest
from hypothesis import given
from scenes import edited, finish
from strategies import component_sets

from karczma import Game
from karczma._components import house_rules, reading, trust, writing
from karczma._table import opening, sets
from karczma._texts import LANGUAGES
from karczma._texts.formatting import translate

RULES = ("last_noble", "more_guests", "ten_rounds")


@given(component_sets())
def test_export_then_import_changes_nothing_and_keeps_the_comments(box):
    text = writing.to_toml(box)
    again = reading.parse(text)
    assert (again, list(again.guests), list(again.sides)) == (
        box,
        list(box.guests),
        list(box.sides),
    )
    assert writing.to_toml(again) == text
    assert "# Recruited with beer." in text


def test_the_shipped_set_exports_as_its_own_file():
    assert writing.to_toml(reading.shipped()).encode() == reading.shipped_file()


def test_house_rules_survive_an_export():
    box = house_rules.apply(reading.shipped(), ["twelve_rounds", "more_guests", "last_noble"])
    assert reading.parse(writing.to_toml(box)) == box


@pytest.mark.parametrize("module", [1, 2])
def test_house_rules_change_the_game(module):
    box = house_rules.apply(reading.shipped(), ["ten_rounds", "more_guests", "last_noble"])
    assert finish(Game(2, module, 0, box), "random").round == 10
    assert box.board(module).rounds[-1][-2:] == ["upgrade", "card noble"]
    assert box.limits.guests_per_turn == [2] * 5
    assert house_rules.apply(box, ["last_noble"]) == box


def test_a_checked_value_is_no_longer_a_stand_in():
    left = trust.unconfirmed(edited({"guests.cook.confirmed": ["die"], "guests.nun.source": "box"}))
    assert [path for path in left if "cook" in path or "nun" in path] == [
        ("guests", "cook", key) for key in ("cost", "vp", "count", "bonus")
    ]


def test_a_total_that_differs_from_the_boxs_is_a_warning():
    assert trust.odd_counts(reading.shipped()) == []
    (warning,) = trust.odd_counts(edited({"guests.cook.count": 5}))
    assert "41 cards; the box has 38" in warning.problem.say()


@pytest.mark.parametrize(
    ("rule", "changes"),
    [
        ("last_noble", {"summer.rounds": [["die"]], "winter.rounds": [["upgrade or die"]]}),
        ("ten_rounds", {"summer.rounds": [[]] * 11, "winter.rounds": [[]] * 11}),
        ("twelve_rounds", {"summer.rounds": [[]] * 12, "winter.rounds": [[]] * 14}),
        ("more_guests", {"limits.guests_per_turn": [3] * 5}),
    ],
)
def test_a_house_rule_that_changes_nothing_is_not_noted(rule, changes):
    box = edited({"winter.schnapps_tiles": {}, **changes})
    assert house_rules.apply(box, [rule]) == box


@pytest.mark.parametrize(("module", "listed"), [(1, list(RULES)), (2, [])])
def test_the_page_lists_the_house_rules_that_hold_in_its_module(module, listed):
    box = edited({"winter.rounds": [["die"]] * 11, "limits.guests_per_turn": [1, 3, 3, 3, 3]})
    table = opening.from_game(Game(2, module, 0, house_rules.apply(box, RULES)), "token")
    assert sets.layout(table)["description"]["set"].house_rules == listed


@pytest.mark.parametrize("rules", [(), RULES, ("ten_rounds", "twelve_rounds")])
@pytest.mark.parametrize(("changes", "shipped"), [({}, True), ({"guests.cook.vp": 9}, False)])
def test_the_shipped_set_is_told_by_its_values_and_not_its_name(changes, shipped, rules):
    box = house_rules.apply(edited(changes), rules)
    table = opening.from_game(Game(2, 1, 0, box), "token")
    assert (box.name, sets.layout(table)["shipped_set"]) == ("reconstructed", shipped)


def test_a_house_rule_that_a_file_only_notes_is_still_applied():
    box = edited({"house_rules": ["ten_rounds"]})
    assert house_rules.in_force(box, 1) == []
    assert len(house_rules.apply(box, ["ten_rounds"]).summer.rounds) == 10


def faults_of(change):
    draft = reading.shipped().to_stored()
    change(draft)
    return sets.check(draft)["faults"]


@pytest.mark.parametrize(
    ("change", "places"),
    [
        (lambda d: d["guests"]["cook"].update(cost=9), ["guests.cook.cost", "guest_book.columns"]),
        (lambda d: d["guests"].pop("peasant"), ["summer.rounds.1.0", "guests"]),
        (lambda d: d["sides"]["tips"].update(bonuses=["schnapps 1"]), ["sides.tips"]),
        (
            lambda d: (
                d["winter"]["monastery"].update({"1": "schnapps 30"})
                or d["sides"]["tips"].update(bonuses=["monastery 1"])
            ),
            ["sides.tips", "winter.monastery"],
        ),
        (lambda d: d["guests"]["cook"].update(bonus="die or die"), ["guests.cook.bonus"]),
    ],
)
def test_a_fault_names_every_place_with_a_share_in_it_and_quotes_no_key(change, places):
    (fault,) = faults_of(change)
    assert fault["places"] == places
    assert not re.search(
        r'"|\w\.\w', " ".join(translate(fault["text"], code) for code in LANGUAGES)
    )


def test_a_fault_in_one_part_hides_none_in_another():
    def change(draft):
        draft["areas"]["monk"]["cost"] = 112
        draft["guests"]["cook"]["cost"] = 9
        draft["sides"]["tips"]["bonuses"] = ["schnapps 1"]

    assert [fault["places"][0] for fault in faults_of(change)] == [
        "areas.monk.cost",
        "guests.cook.cost",
        "sides.tips",
    ]


def test_the_shipped_parts_that_stand_in_for_faulty_ones_cause_no_fault():
    def change(draft):
        draft["guests"]["cook"]["cost"] = 9
        draft["guest_book"]["columns"][0]["costs"] += [9, "x"]

    assert [fault["places"] for fault in faults_of(change)] == [["guest_book.columns.0.costs.3"]]
