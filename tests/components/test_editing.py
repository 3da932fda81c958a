import pytest
from hypothesis import given
from scenes import edited, finish
from strategies import component_sets

from karczma import Game
from karczma._components import house_rules, reading, rows, trust, writing
from karczma._components.bonus_words import bonus_of

GUESTS = [(5, 4, 2, "thalers 3", 2), (6, 5, 3, "", 1), (7, 6, 4, "card server", 2)]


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
    "pasted",
    [
        "5\t4\t2\t3 thalers\t2\n6\t5\t3\t\t1\n7\t6\t4\tserver\t2",
        "cost,die,vp,notes,bonus,count\n5,4,2,torn,3 thalers,2\n6,5,3,,,1\n7,6,4,,server,2",
        "My guests\r\n\r\nCOST,Die,Points,Bonus,Count\r\n"
        "5,4,2,Thalers 3,2\r\n,,,,\r\n6,5,3,-,1\r\n7,6,4,card server,2\r\n",
        "Goście, pudełko 2019;;;;\nLiczba kart;Koszt;Kość;PZ;Bonus\n"
        "2;5;4;2;+3 DUKATY\n1;6;5;3,0;brak\n2;7;6;4;Kelnerkę\nRazem;5",
        '\t5\t4\t2\t"3\u00a0dukaty"\t2\t\n\t6\t5\t3\n\t7\t6\t4\t1 kelnerka\t2',
        "5; 4; 2; 3 thalers; 2\n6; 5; 3; none; 1\n7; 6; 4; a server; 2".encode("utf-16"),
    ],
)
def test_rows_as_people_paste_them(pasted):
    guests, problems = rows.read(pasted)
    assert [problem.say() for problem in problems] == []
    assert [
        tuple(g[key] for key in ("cost", "die", "vp", "bonus", "count")) for g in guests
    ] == GUESTS


@pytest.mark.parametrize(
    ("pasted", "said"),
    [
        ("5,4,2,,1\n\n5,4,2,3", "Row 3: it has 4 cells"),
        ("5;7;2;;1", "Row 1: the die must be a whole number from 1 to 6"),
        ("5;4;2,5;;1", 'not "2,5"'),
        ("5;4;2;dukaty;1", "does not say how many"),
        ("5;4;2;2 server;1", "more than one way"),
        ("5;4;2;servr;1", 'did you mean "server"'),
        ("cost;die;vp;bnus\n5;4;2;x", 'did you mean "bonus"'),
        ("cost;die;count\n5;4;2", "no column for the points"),
        ("\ufdfa" * 9000, "No row with a guest"),
        ("just a title", "No row with a guest"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_what_is_ambiguous_is_named_with_its_row(pasted, said):
    assert said in rows.read(pasted)[1][0].say()


@pytest.mark.parametrize(
    ("cell", "bonus"),
    [
        ("handlarz piwem", "card barback"),
        ("2 pola klasztoru", "monastery 2"),
        ("1 sznaps ALBO usuń gościa", "schnapps 1 or remove"),
        ("ulepszenie stołu", "upgrade table"),
        ("counter_guest", "counter_guest"),
        ("Sława 3", "reputation 3"),
    ],
)
def test_bonuses_in_words(cell, bonus):
    assert bonus_of(cell) == bonus
