"""A challenge's file: the frozen sample, and the errors that an author can make."""

import json
import re

import pytest
from scenes import DATA, edited, played

from karczma._components import house_rules, reading, writing
from karczma._errors import Problem
from karczma._table.challenges import conditions, starting
from karczma._table.challenges import format as challenge_format
from karczma._texts import LANGUAGES

SMALLEST = {"format": 1, "title": "T", "stars": ["win"], "module": 1, "seed": 1, "rivals": "easy"}


def file(**changes):
    values = {key: value for key, value in (SMALLEST | changes).items() if value is not None}
    return "\n".join(f"{key} = {json.dumps(value)}" for key, value in values.items())


def test_the_frozen_sample_opens_whole():
    dealt = challenge_format.parse((DATA / "challenge-format1.toml").read_bytes())
    challenge, game = dealt
    assert challenge.title == {"en": "<b>Ada's</b> {inn}", "pl": "Karczma Ady"}
    assert challenge.story == {"en": "The second seat has fallen behind. Catch up."}
    assert (challenge.lesson, challenge.picture) == ({"pl": "Wydawaj wszystko."}, "miller")
    assert challenge.stars == [
        ["win"],
        ["nobles beer <= 0", "upgrades >= 2"],
        ["lead >= -5", "cards brewer>=1"],
    ]
    view = game.view(None).to_dict()
    assert (game.module, view["round"], view["rounds"], view["phase"]) == (2, 2, 10, "evening")
    assert (game.scores(), game.playout(1)) == ([5, 6, 11], [85, 81, 61])
    occupants = starting.new_table(dealt, "Ada", "token", 40).seating.occupants
    assert [one.bot or one.name for one in occupants] == ["level1", "Ada", "normal"]


def test_a_file_in_utf_16_with_loose_values_is_read():
    text = file(title="Żółć", module="2", seed="7", rivals=["Level3"], picture="Monk")
    challenge, game = challenge_format.parse(text.encode("utf-16"))
    assert (challenge.title, challenge.rivals, game.module) == ({"en": "Żółć"}, ["level3"], 2)
    assert challenge.picture == "monk"


def test_a_files_own_set_says_which_module_has_a_card():
    own = writing.to_toml(edited({"tavern_cards.bard.module": 4}))
    values = {"components": own, "stars": ["bought bard >= 1"]}
    assert challenge_format.parse(file(module=4, **values)).game.module == 4
    with pytest.raises(Problem, match="needs Module 4"):
        challenge_format.parse(file(module=3, **values))


def test_the_briefing_names_the_house_rules_that_the_table_will_have():
    own = writing.to_toml(house_rules.apply(reading.shipped(), ["rich_abbey", "sober_town"]))
    text = file(components=own, house_rules=["ten_rounds", "twelve_rounds"])
    info = starting.own_info(challenge_format.read(text))
    assert info["house_rules"] == ["rich_abbey", "twelve_rounds"]


WHOLE_GAME = [str(move) for move in played(2, 1, 1).history()]


def test_a_whole_saved_game_can_be_pasted_and_cut_at_a_round():
    game = challenge_format.parse(file(moves=WHOLE_GAME, round=6)).game
    assert (game.round, game.history()) == (6, ())


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2, "new": 1}, "format 2 is newer"),
        ({"rules": 99}, "rules version 99 is newer"),
        ({"title": None}, "title: is missing"),
        ({"title": " "}, "must not be empty"),
        ({"title": "a\x1b[2J"}, "control characters"),
        ({"title": "x" * 61}, "at most 60 characters"),
        ({"title.english": "x", "title": None}, '"english" is not the code of a language'),
        ({"rival": "easy"}, 'did you mean "rivals"'),
        ({"rivals": ["levl3"]}, 'rivals[1]: unknown bot "levl3"'),
        ({"rivals": ["easy"] * 4}, "rivals: may have at most 3"),
        ({"seat": 2}, "seat: there is no seat 2"),
        ({"seed": -1}, "seed: a seed is a whole number"),
        ({"house_rules": ["abbey"]}, "house_rules[1]: must be"),
        ({"house_rules": ["sober_town"]}, 'house_rules[1]: "sober_town" needs Module 2'),
        ({"components": "format = 1"}, "components: "),
        ({"stars": []}, "stars: needs at least 1"),
        ({"stars": ["win"] * 4}, "stars: may have at most 3"),
        ({"stars": ["win", []]}, "stars[2]: needs at least 1"),
        ({"stars": ["score > 5"]}, 'stars[1][1]: "score > 5" is not a condition'),
        ({"stars": ["win >= 1"]}, "is not a condition"),
        ({"stars": ["scor >= 5"]}, 'did you mean "score"'),
        ({"stars": ["score beer >= 5"]}, "score takes no name"),
        ({"stars": ["bought noble <= 0"]}, 'bought cannot count "noble", only: bard,'),
        ({"stars": ["score >= -1"]}, "only the lead can be negative"),
        ({"stars": ["cards bard >= 1"]}, 'stars[1]: "cards bard >= 1" needs Module 3'),
        (
            {"stars": ["upgrades <= 2", "upgrades >= 3"]},
            'stars[2]: "upgrades >= 3" and "upgrades <= 2"',
        ),
        ({"moves": ["keep", "end"]}, "moves[2]: "),
        ({"moves": ["keep"], "round": 3}, "round: the moves lead only as far as round 1"),
        ({"moves": WHOLE_GAME}, "moves: they finish the game"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(changes, cause):
    with pytest.raises(Problem, match=re.escape(cause)):
        challenge_format.parse(file(**changes))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_condition_has_words_of_its_own(language):
    counted = [f"{measure} {name}" for measure, names in conditions.NAMES.items() for name in names]
    counted += [measure for measure in conditions.MEASURES if measure != "win"]
    texts = [f"{what} {bound}" for what in counted for bound in (">= 2", "<= 2", "<= 0")]
    said = {
        conditions.parse(text).in_words().say(language) for text in [*texts, "win", "lead >= -2"]
    }
    assert len(said) == len(texts) + 2
