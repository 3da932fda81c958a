import json
import re
from pathlib import Path

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from karczma._checking import validate
from karczma._components import reading, sheet, sheet_guests, words
from karczma._components.bonus_words import bonus_of
from karczma._errors import InvalidFile
from karczma._texts import LANGUAGES
from karczma._texts.formatting import catalogue

HERE = Path(__file__).parent
CLIPBOARDS = json.loads((HERE / "clipboards.json").read_bytes())
GUESTS = [(5, 4, 2, "thalers 3", 2), (6, 5, 3, "", 1), (7, 6, 4, "card server", 2)]
USUAL = ("cost", "die", "vp", "bonus", "count")
HEADER = "cost;die;vp;bonus;count"


def read(pasted):
    return sheet_guests.read(sheet.from_text(pasted))


def values(found, keys=USUAL):
    return [tuple(getattr(guest, key) for key in keys) for guest in found.guests.values()]


def marks(found):
    return [(row, column, why.key) for row, column, why in found.faults + found.doubts]


@pytest.mark.parametrize(
    "pasted",
    [
        "5\t4\t2\t3 thalers\t2\n6\t5\t3\t\t1\n7\t6\t4\tserver\t2",
        "cost,die,vp,notes,bonus,count\n5,4,2,torn,3 thalers,2\n6,5,3,,,1\n7,6,4,,server,2",
        "My guests\r\n\r\nCOST,Die,Points,Bonus,Count\r\n"
        "5,4,2,Thalers 3,2\r\n,,,,\r\n6,5,3,-,1\r\n7,6,4,card server,2\r\n",
        "Goście, pudełko 2019;;;;\nLiczba kart;Koszt;Kość;PZ;Bonus\n"
        "2;5;4;2;+3 DUKATY\n1;6;5;3,0;brak\n2;7;6;4;Kelnerkę\nRazem;5",
        '\t5\t4\t2\t"3\u00a0dukaty"\t2\t\n\t6\t5\t3\t\t1\n\t7\t6\t4\t1 kelnerka\t2',
        "5; 4; 2; 3 thalers; 2\n6; 5; 3; none; 1\n7; 6; 4; a server; 2",
    ],
)
def test_a_clean_paste_is_read_with_no_mark(pasted):
    found = read(pasted)
    assert (marks(found), values(found)) == ([], GUESTS)


@pytest.mark.parametrize("program", ["libreoffice", "excel", "sheets"])
def test_what_a_spreadsheet_puts_on_the_clipboard(program):
    found = read(CLIPBOARDS[program].replace('"Chudy', "Chudy"))
    assert values(found, ("name", *USUAL, "module", "pile")) == [
        ("Chłop", 3, 3, 1, "", 8, 1, True),
        ("Gruby Jan", 5, 4, 2, "thalers 3", 2, 1, False),
        ("Chudy", 6, 5, 3, "schnapps 1 or card server", 1, 1, False),
        ('Poeta "Wieszcz"', 7, 6, 4, "reputation 2", 1, 3, False),
    ]
    assert marks(found) == [(7, 0, "cell_error"), (8, 3, "cell_error")]


def test_stray_quotes_swallow_no_row():
    found = read('"Ola\t5\t4\t2\t\t1\nJan"\t6\t5\t3\t\t1')
    assert values(found, ("name", "cost")) == [('"Ola', 5), ('Jan"', 6)]
    assert values(read(CLIPBOARDS["libreoffice"]), ["cost"]) == [(3,), (5,), (6,), (7,)]


@pytest.mark.parametrize(
    ("pasted", "fault"),
    [
        ("5,4,2,,1\n\n5,4,2,3", (1, 3, "unknown_bonus")),
        ("5;7;2;;1", (0, 1, "cell_number")),
        ("5;4;2,5;;1", (0, 2, "cell_number")),
        ("5²;4;2", (0, 0, "cell_number")),
        ("5;4;;;1", (0, 2, "cell_empty")),
        ("5\t4\t2\t\t1\n#REF!\t4\t2\t\t2", (1, 0, "cell_error")),
        ("5\t4\t2\t\t1\n6 6 3 server 2", (1, 0, "cell_number")),
        ("6;6;3;;2\n5\t4\t2\t\t1", (0, 0, "cell_number")),
        ("Nun;5;4;2\nCook;4", (1, 2, "cell_empty")),
        ("5;4;2\n###;###;###", (1, 0, "cell_error")),
        (f"5;4;2;{' or '.join(['server'] * 30)}", (0, 3, "bad_choice_here")),
        ("5;4;2;dukaty;1", (0, 3, "cell_amount")),
        ("5;4;2;2 server;1", (0, 3, "cell_unclear")),
        (";die;cost;\nBaker;4;6;9", (None, None, "column_missing")),
        ("cost;die;count\n5;4;2", (None, None, "column_missing")),
        ("Dado;Coste;Puntos\n4;5;2", (None, None, "column_missing")),
        ("cost;die;vp;price\n5;4;2;6", (None, 3, "column_twice")),
        ("cost;die;vp;pile\n3;3;1;yes\n4;3;1;x", (2, 3, "two_piles")),
        ("cost;die;vp;pile\n3;3;1;?", (1, 3, "cell_switch")),
        ("name;cost;die;vp\n\x1b[32mOla;5;4;2", (1, 0, "control_character")),
        (f"{'a' * 41};5;4;2", (0, 0, "too_long")),
        ("\ufdfa" * 9000, (None, None, "no_rows")),
        (";;;", (None, None, "no_rows")),
        ("5;4;2\n" * 101, (None, None, "too_many_rows")),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_what_cannot_be_read_is_a_fault_at_its_place(pasted, fault):
    row, column, why = read(pasted).faults[0]
    assert (row, column, why.key) == fault


@pytest.mark.parametrize("pasted", ["5;4;2\n" * 501, "5;" * 31], ids=["rows", "columns"])
def test_a_paste_that_is_too_large_is_refused(pasted):
    with pytest.raises(InvalidFile, match="at most 500 rows and 30 columns"):
        sheet.from_text(pasted)


@pytest.mark.parametrize(
    ("pasted", "key", "expected", "doubts"),
    [
        (f"All but Module 3\n{HEADER}\n5;4;2", "module", [1], [(0, None, "module_not_read")]),
        ("Module 7\n5;4;2", "module", [1], [(0, None, "module_not_read")]),
        ("cost;die;vp;module\n5;4;2;3\n6;5;3;", "module", [3, 1], [(2, 3, "maybe_merged")]),
        ("5;4;2;;2\n6;5;3;;", "count", [2, 1], [(1, 4, "maybe_merged")]),
        ("Cook;5;4;2\n;6;5;3", "name", ["Cook", None], [(1, 0, "maybe_merged")]),
        ("Card number;cost;die;vp\n11;5;4;2", "count", [1], [(None, 0, "column_unset")]),
        ("cost;die;vp;From Module 3\n5;4;2;1", "module", [1], [(None, 3, "column_unset")]),
        ("5;4;2;;1;3", "module", [1], [(None, 5, "column_unset")]),
        ("Cook;6;4;2\nAverage;6;4;2", "name", ["Cook"], []),
        ("cost;die;vp;notes\n5;4;2;average", "cost", [5], []),
        ("Sum taker;4;3;1", "name", ["Sum taker"], [(0, 0, "maybe_a_total")]),
        ("cost;die;vp\n5;4;2\ndie;cost;vp\n3;6;1", "cost", [5, 3], [(2, None, "second_header")]),
        ("cost;die;vp\n5;4;2\ncost;die;vp\n6;3;1", "cost", [5, 6], []),
        ("cost;die;vp\n5;4;2\npips;beer;score\n3;6;1", "cost", [5, 3], [(2, None, "row_not_read")]),
        ("Cook;5;4;2\nCarter;4 beer;⚃;2 VP", "name", ["Cook"], [(1, None, "row_not_read")]),
        ("Total;2;4\nname;die;cost;points\nBaker;4;6;9", "cost", [6], []),
        ("Mod. 3\n5;4;2", "module", [1], [(0, None, "module_not_read")]),
        ("Cook;6;4;2\nAvg;6;4;2\nMax;6;4;2", "name", ["Cook"], []),
        ("nr sztuki;koszt;kość;pz\n11;5;4;2", "count", [1], [(None, 0, "column_unset")]),
    ],
)
def test_a_row_is_read_rightly_or_its_doubt_is_marked(pasted, key, expected, doubts):
    found = read(pasted)
    assert (found.faults, marks(found)) == ([], doubts)
    assert [getattr(guest, key) for guest in found.guests.values()] == expected


def test_a_ragged_grid_is_refused():
    ragged = {"columns": ["cost", "die", "vp"], "rows": [{"cells": ["5"], "ticked": True}]}
    with pytest.raises(InvalidFile, match="one cell for each column"):
        validate(sheet.Sheet, ragged)


def test_the_owners_menus_ticks_and_cells_decide():
    grid = sheet.from_text("cost;die;vp;number\n4;5;2;7\nTotal;3;1;9").model_dump()
    grid["columns"] = ["die", "cost", "vp", "count"]
    grid["rows"][1]["ticked"] = False
    grid["rows"][2] = {"cells": [" 6", "3", "1", "9"], "ticked": True}
    found = sheet_guests.read(sheet.Sheet.model_validate(grid))
    assert (marks(found), values(found)) == ([], [(3, 6, 1, "", 9)])


@pytest.mark.parametrize(
    ("cell", "suggested"), [("servr", True), ("no server", False), ("2 kroki", False)]
)
def test_only_a_near_word_is_suggested(cell, suggested):
    assert ("did you mean" in read(f"5;4;2;{cell};1").faults[0].why.say()) == suggested


@pytest.mark.parametrize(
    "cell",
    [
        "?",
        "3 dukaty?",
        "🍺",
        "\u20133 thalers",
        "upgrade + server",
        "stół, stół",
        "table area",
        "a regular",
        ".",
    ],
)
def test_a_doubtful_bonus_is_not_guessed(cell):
    found = read(f"5\t4\t2\t{cell}\t1")
    assert (found.guests, len(found.faults)) == ({}, 1)


@pytest.mark.parametrize(
    ("pasted", "key", "expected"),
    [
        (f"{HEADER};own pile\n3;3;1;;8;✓\n4;3;1;;2;-", "pile", [True, False]),
        (f"{HEADER};Osobny stos\n3;3;1;;8;tak", "pile", [True]),
        (f"{HEADER};Od modułu\n3;3;1;;8;\n4;3;1;;2;Moduł 2\n4;3;1;;2;3", "module", [1, 2, 3]),
        ("koszt;kość;liczba punktów;liczba kart\n5;4;2;7", "vp", [2]),
        ("5;4;2\nModule 3\n5;4;2\nBase game\n5;4;2\nModuł III;;\n5;4;2", "module", [1, 3, 1, 3]),
        (f"Moduł 3\n{HEADER};module\n5;4;2\n5;4;2;;1;5", "module", [3, 5]),
        ("Gość № 4;5;4;2", "name", ["Gość № 4"]),
    ],
)
def test_headers_and_headings_are_followed(pasted, key, expected):
    found = read(pasted)
    assert (marks(found), [getattr(guest, key) for guest in found.guests.values()]) == (
        [],
        expected,
    )


@pytest.mark.parametrize(
    ("cell", "bonus"),
    [
        ("handlarz piwem", "card barback"),
        ("2 pola klasztoru", "monastery 2"),
        ("1 sznaps ALBO usuń gościa", "schnapps 1 or remove"),
        ("ulepszenie stołu", "upgrade table"),
        ("counter_guest", "counter_guest"),
        ("usuń stałego gościa", "dismiss"),
        ("Sława 3", "reputation 3"),
    ],
)
def test_bonuses_in_words(cell, bonus):
    assert bonus_of(cell) == bonus


def forms_of(message, amount):
    """Each plural form of one of the page's messages."""
    plural = re.fullmatch(r"{n, plural,(.*)}(.*)", message)
    forms = [f + plural[2] for f in re.findall(r"{(.*?)}", plural[1])] if plural else [message]
    return [re.sub(r"#|{n}", str(amount), form) for form in forms]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_bonus_as_the_page_words_it_is_read_back(language):
    texts = catalogue(language)
    box = reading.shipped()
    cards = [*words.TAVERN_CARDS, "noble", *(key for key, g in box.guests.items() if g.pile)]
    upgraded = texts["bonus.upgrade_area"]
    worded = [
        *((texts[f"bonus.{kind}"], kind) for kind in words.BARE_BONUSES),
        *((texts[f"card.{card}"], f"card {card}") for card in cards),
        *((texts[f"object.{card}"], f"card {card}") for card in cards),
        *((texts[f"side.{side}"], f"side {side}") for side in box.sides),
        *((upgraded.format(area=texts[f"area.{a}"]), f"upgrade {a}") for a in words.AREAS),
    ]
    for kind in words.COUNTED_BONUSES:
        worded += [(form, f"{kind} 12") for form in forms_of(texts[f"bonus.{kind}"], 12)]
    assert bonus_of(texts["bonus.none"]) == ""
    for text, bonus in worded:
        assert (bonus_of(text), bonus_of(bonus)) == (bonus, bonus)
        for other_text, other in worded:
            assert bonus_of(text + texts["bonus.or"] + other_text) == f"{bonus} or {other}"


CELLS = st.sampled_from(
    [
        *("", "", "1", "3", "4", "5", "112", "2,5", "?", "-", "#REF!", "# note", 'a "b'),
        *("Cook", "server", "3 dukaty", "yes", "Module 3", "Razem", "6 6 3", *USUAL, "pile"),
    ]
)
LINES = st.lists(CELLS, max_size=8) | st.just(["5", "4", "2", "", "1"]) | st.just(list(USUAL))


@seed(2019)
@settings(max_examples=300)
@given(st.lists(LINES, max_size=12), st.sampled_from("\t;|"), st.sampled_from(["\n", "\r\n"]))
def test_every_row_is_shown_and_each_ticked_one_is_a_guest_or_a_fault(lines, separator, line_end):
    lines = [["5", "4", "2"], *lines]
    grid = sheet.from_text(line_end.join(separator.join(cells) for cells in lines))
    found = sheet_guests.read(grid)
    assert len(grid.rows) >= sum(map(any, lines))
    ticked = {number for number, row in enumerate(grid.rows) if row.ticked}
    assert found.faults or set(found.guests) == ticked
    assert all(mark.why.say(code) for mark in found.faults + found.doubts for code in LANGUAGES)
