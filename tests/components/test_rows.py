import json
import re
from pathlib import Path

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from karczma._components import reading, rows, words
from karczma._components.bonus_words import bonus_of
from karczma._texts import LANGUAGES

HERE = Path(__file__).parent
CLIPBOARDS = json.loads((HERE / "clipboards.json").read_bytes())
GUESTS = [(5, 4, 2, "thalers 3", 2), (6, 5, 3, "", 1), (7, 6, 4, "card server", 2)]
USUAL = ("cost", "die", "vp", "bonus", "count")
HEADER = "cost;die;vp;bonus;count"


def values(account, keys=USUAL):
    return [tuple(guest[key] for key in keys) for _, guest in account.guests]


def said(notes):
    return [f"{note.row.number if note.row else '-'}: {note.why.say()}" for note in notes]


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
    account = rows.read(pasted)
    assert (said(account.problems), values(account)) == ([], GUESTS)


@pytest.mark.parametrize("program", ["libreoffice", "excel", "sheets"])
def test_what_a_spreadsheet_puts_on_the_clipboard(program):
    account = rows.read(CLIPBOARDS[program])
    assert values(account, ("name", *USUAL, "module", "pile")) == [
        ("Chłop", 3, 3, 1, "", 8, 1, True),
        ('"Gruby" Jan', 5, 4, 2, "thalers 3", 2, 1, False),
        ('"Chudy', 6, 5, 3, "schnapps 1 or card server", 1, 1, False),
        ('Poeta "Wieszcz"', 7, 6, 4, "reputation 2", 1, 3, False),
    ]
    assert [note.why.key for note in account.problems] == ["cell_error"] * 2
    reasons = [note.why.key.removeprefix("passed_") for note in account.passed_over]
    assert reasons == ["note", "header", "module", "total"]


def test_two_stray_quotes_swallow_no_row():
    account = rows.read('"Ola\t5\t4\t2\t\t1\nJan"\t6\t5\t3\t\t1')
    assert values(account, ("name", "cost")) == [('"Ola', 5), ('Jan"', 6)]


@pytest.mark.parametrize(
    ("pasted", "problem"),
    [
        ("5,4,2,,1\n\n5,4,2,3", "3: it has 4 cells"),
        ("5;7;2;;1", "1: the die must be a whole number from 1 to 6"),
        ("5;4;2,5;;1", 'not "2,5"'),
        ("5;4;;;1", "the cell for the points is empty"),
        ("5\t4\t2\t\t1\n#REF!\t4\t2\t\t2", '2: "#REF!" is the spreadsheet\'s error'),
        ("5\t4\t2\t\t1\n###\t\t", '2: "###" is the spreadsheet\'s error'),
        ("5\t4\t2\t\t1\nSmith 6 6 3 server 2", "2: its values are not in separate cells"),
        ("6;6;3;;2\n5\t4\t2\t\t1", "1: its values are not in separate cells"),
        ("Cook\t4\nNun\t5\t4\t2\t\t1", "1: the cell for the die is empty"),
        ("5;4;2;dukaty;1", "does not say how many"),
        ("5;4;2;2 server;1", "exactly one bonus"),
        ("5;4;2;servr;1", 'did you mean "server"'),
        ("cost;die;vp;bnus\n5;4;2;x", 'did you mean "bonus"'),
        ("cost;die;count\n5;4;2", "no column for the points"),
        ("cost;die;vp;pile\n3;3;1;yes\n4;3;1;x", "3: only one guest can have its own pile"),
        ("cost;die;vp;pile\n3;3;1;?", 'must be yes or no, not "?"'),
        ("cost;die;vp;from module 3\n3;3;1;1", 'must be yes or no, not "1"'),
        ("\x1b[32mOla;5;4;2", "control characters"),
        ("5²;4;2", 'not "5²"'),
        ("Module 7\n5;4;2", "1: the modules are 1 to 5"),
        ("\ufdfa" * 9000, "No row with a guest"),
        ("just a title", "No row with a guest"),
        ("5;4;2\n" * 101, "at most 100"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_what_is_ambiguous_is_named_with_its_row(pasted, problem):
    assert problem in said(rows.read(pasted).problems)[0]


@pytest.mark.parametrize("cell", ["no server", "2 kroki"])
def test_a_word_that_is_merely_similar_is_not_suggested(cell):
    assert "did you mean" not in said(rows.read(f"5;4;2;{cell};1").problems)[0]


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
    account = rows.read(f"5\t4\t2\t{cell}\t1")
    assert (account.guests, len(account.problems)) == ([], 1)


@pytest.mark.parametrize(
    ("pasted", "reason"),
    [
        ("5\t4\t2\t\t1\nCook\t\t\t\t\t", "2: a title or a note, or a guest without its numbers"),
        (f"{HEADER};colour\n5;4;2;;1;red", "1: the header; these columns are not read: colour"),
        ("cost;die;count\n5;4;2", "2: not read until the header in row 1 is clear"),
    ],
)
def test_what_is_passed_over_has_its_reason(pasted, reason):
    (note,) = said(rows.read(pasted).passed_over)
    assert note == reason


@pytest.mark.parametrize(
    ("pasted", "key", "expected"),
    [
        (f"{HEADER};own pile\n3;3;1;;8;✓\n4;3;1;;2;-", "pile", [True, False]),
        (f"{HEADER};Osobny stos\n3;3;1;;8;tak", "pile", [True]),
        (f"{HEADER};Od modułu\n3;3;1;;8;3\n4;3;1;;2;Moduł 2\n4;3;1;;2;", "module", [3, 2, 1]),
        (f"{HEADER};From Module 3\n3;3;1;;8;x\n4;3;1;;2;no", "module", [3, 1]),
        ("koszt;kość;liczba punktów;liczba kart\n5;4;2;7", "vp", [2]),
        ("5;4;2\nModule 3\n5;4;2\nBase game\n5;4;2\nModuł III;;\n5;4;2", "module", [1, 3, 1, 3]),
        (f"Goście z modułu 3\n{HEADER};module\n5;4;2\n5;4;2;;1;5", "module", [3, 5]),
        ("Gość № 4;5;4;2", "name", ["Gość № 4"]),
        ("Cook\t5\t4\t2\n\t6\t5\t3\t\t1", "name", ["Cook", None]),
    ],
)
def test_headers_and_headings_are_followed(pasted, key, expected):
    account = rows.read(pasted)
    assert (said(account.problems), [guest[key] for _, guest in account.guests]) == ([], expected)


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
    texts = json.loads((HERE.parents[1] / "web/src/i18n" / language / "table.json").read_bytes())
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
def test_every_row_that_is_not_empty_is_accounted_for_once(lines, separator, line_end):
    account = rows.read(line_end.join(separator.join(cells) for cells in lines))
    notes = account.passed_over + account.problems
    named = [row.number for row, _ in account.guests + notes if row]
    assert len(named) == len(set(named))
    assert {number for number, cells in enumerate(lines, 1) if any(cells)} <= set(named)
    assert all(note.why.say(language) for note in notes for language in LANGUAGES)
    assert account.guests or account.problems
