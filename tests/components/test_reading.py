import pytest
from scenes import DATA, edited

from karczma import Game, InvalidFile
from karczma._components import reading

TEXT = reading.shipped_file().decode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_files_as_people_save_them(encoding, newline):
    assert reading.parse(TEXT.replace("\n", newline).encode(encoding)) == reading.shipped()


def test_the_shipped_set_passes_every_check():
    assert reading.parse(TEXT) == reading.shipped()


@pytest.mark.parametrize(
    "line",
    ["[guests.młynarz]", "młynarz = { cost = 4 }", "x = { młynarz=1 }", "guests.młynarz.vp = 1"],
)
def test_a_key_with_an_accent_is_named(line):
    with pytest.raises(
        InvalidFile, match='line 2: the key "młynarz" may have only the letters a-z'
    ):
        reading.parse(f"format = 1\n{line}\n")


def test_an_accent_in_a_text_is_not_blamed_for_another_error():
    with pytest.raises(InvalidFile, match="not valid TOML"):
        reading.parse('name = "Żuk." oops # młyn = 1')


def test_a_list_in_place_of_a_bonus_is_quoted_whole():
    listed = TEXT.replace('row_bonus = "', 'row_bonus = ["schnapps 1", "card bard"] # "')
    with pytest.raises(InvalidFile, match=r"\['schnapps 1', 'card bard'\]"):
        reading.parse(listed)


def test_spaces_and_capitals_in_a_bonus():
    untidy = TEXT.replace('"schnapps 1 or remove"', '" Schnapps  1 OR Remove "')
    assert untidy != TEXT
    assert reading.parse(untidy) == reading.shipped()


@pytest.mark.parametrize(
    ("tidy", "typed"),
    [
        ('source = "recalled"', 'source = " Recalled"'),
        ("cost = 4", 'cost = "4"'),
        ("cost = 4", "cost = 4.0"),
        ("format = 1", 'format = "1"'),
        ("gives = [2, 5]", 'gives = ["2", " 5"]'),
        ("track = [1, 2,", 'track = ["1", 2.0,'),
        ("pile = true,", 'pile = "True",'),
        ("pile = true,", "pile = 1,"),
        ("pile = true,", 'pile = " Yes ",'),
    ],
)
def test_a_value_that_can_mean_one_thing_only_is_read(tidy, typed):
    assert tidy in TEXT
    assert reading.parse(TEXT.replace(tidy, typed)) == reading.shipped()


@pytest.mark.parametrize("typed", ['"4,5"', "4.5", '"four"', "true", "inf", "[4]"])
def test_a_value_that_is_no_whole_number_is_still_refused(typed):
    with pytest.raises(InvalidFile, match="must be a whole number"):
        reading.parse(TEXT.replace("display = 4", f"display = {typed}"))


def test_the_frozen_sample_of_format_1_opens():
    assert Game(4, 5, 0, DATA / "components-format1.toml").scores() == [0, 0, 0, 0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (TEXT[:-60], "cut off"),
        (TEXT[: TEXT.index("[guest_book]")], "guest_book: is missing"),
        (TEXT.replace("format = 1", "format = 2\nnews = 1"), "format 2 is newer"),
        (
            TEXT.replace("white_dice = 4", "white_dise = 4"),
            '"white_dise"; did you mean "white_dice"',
        ),
        (TEXT.replace('"thalers 5"', '"talers 5"'), '"talers 5"; did you mean "thalers 5"'),
        (TEXT.replace("display = 4", "display = " + "9" * 5000), "far too long"),
        (TEXT.replace("format = 1", "format = 0x" + "f" * 4000), "is newer"),
        (TEXT + "#" * 300_000, "larger than the limit"),
        ("a = " + "[" * 100_000, "nested too deeply"),
        ("a." * 100_000 + "a = 1", "nested too deeply"),
        ("\"a\" . 'b'." * 20_000 + "a = 1", "nested too deeply"),
        (TEXT.replace("format = 1", 'format = "2"'), "format 2 is newer"),
        (
            TEXT.replace("display = 4", "display = " + "{a.a.a.a.a=" * 250 + "1" + "}" * 250),
            "number",
        ),
        ("\n", "empty"),
        (b"name = '\xb3'", "not UTF-8"),
    ],
    ids=lambda value: repr(value)[-20:],
)
def test_a_bad_file_names_its_cause(content, cause):
    with pytest.raises(InvalidFile, match=cause):
        reading.parse(content)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"guests.miller.die": 7}, "guests.miller.die: must be at most 6"),
        ({"guests.miller.cost": "5"}, "must be a whole number"),
        ({"guests.miller.cost": True}, "must be a whole number"),
        ({"guests.miller.cost": 9}, "no column for a cost of 9"),
        ({"guests.miller.pile": True}, "only one guest"),
        ({"guests.miller.bonus": "card smith"}, "unknown bonus"),
        ({"guests.miller.bonus": "beer -1"}, "needs an amount"),
        ({"guests.monk": {"cost": 3, "die": 1, "vp": 0, "count": 1}}, "already means"),
        (
            {"guests.old man": {"cost": 3, "die": 1, "vp": 0, "count": 1}},
            "cannot be used in a move",
        ),
        ({"areas.safe": None}, "areas.safe: is missing"),
        ({"areas.safe.discount": 1}, "discount"),
        ({"winter.monastery.23": "die"}, "from 1 to 22"),
        ({"reputation.track": [1, 2]}, "crown"),
        (
            {"summer.monastery": {"1": "monastery 21"}, "summer.rounds": [["monastery 99"] * 12]},
            "longer than the limit",
        ),
        ({"start_cards.shown": 8}, "at most 7"),
        ({"name": "a\x1b[2J"}, "control characters"),
    ],
)
def test_parts_that_do_not_fit_are_named(changes, cause):
    with pytest.raises(InvalidFile, match=cause):
        edited(changes)


def tracks(from_monastery, from_reputation):
    return {
        "winter.monastery_length": 4,
        "winter.monastery": {"4": from_monastery},
        "reputation.track": [1, 2, 3, from_reputation],
    }


@pytest.mark.parametrize(
    "changes",
    [
        {"sides.tips.bonuses": ["schnapps 1"]},
        {"sides.tips.bonuses": ["thalers 1 or schnapps 1"]},
        {"sides.tips.cost": 0},
        {"sides.juggle.cost": 0},
        {"sides.tips.bonuses": ["monastery 11"]},
        {"summer.monastery_length": 1, "summer.monastery": {"1": "counter_guest"}},
        tracks("reputation 4", "monastery 4"),
        tracks("reputation 8", "monastery 2"),
    ],
)
def test_a_turn_that_could_go_on_for_ever_is_refused(changes):
    with pytest.raises(InvalidFile, match="for ever"):
        edited(changes)


@pytest.mark.parametrize(
    "changes",
    [
        {"sides.toast.bonuses": ["schnapps 1"]},
        {"sides.tips.bonuses": ["monastery 10"]},
        tracks("reputation 5", "monastery 3"),
        tracks("reputation 2 or monastery 2", "monastery 5"),
    ],
)
def test_tracks_that_feed_each_other_and_die_out_are_fine(changes):
    assert edited(changes) != reading.shipped()
