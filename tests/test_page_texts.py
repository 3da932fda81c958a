"""A missing text fails here if its key is written out, and in the browser tests if it is made up."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest

from karczma._components import reading, words
from karczma._engine.moves import Verb
from karczma._engine.state import Phase
from karczma._texts import DEFAULT_LANGUAGE, LANGUAGES

WEB = Path(__file__).parents[1] / "web/src"


def texts_of(language):
    files = (WEB / "i18n" / language).glob("*.json")
    texts = [
        pair for file in files for pair in json.loads(file.read_bytes(), object_pairs_hook=list)
    ]
    assert len(dict(texts)) == len(texts), "a key is used twice"
    return dict(texts)


EN = texts_of(DEFAULT_LANGUAGE)


def gaps(message):
    return set(re.findall(r"{(\w+)[,}]", message))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_same_texts_and_gaps(language):
    texts = texts_of(language)
    assert texts.keys() == EN.keys()
    assert [key for key in EN if gaps(EN[key]) != gaps(texts[key]) or not texts[key]] == []


def test_every_key_in_the_source_has_a_text():
    source = "".join(file.read_text(encoding="utf-8") for file in WEB.rglob("*.ts*"))
    keys = set(re.findall(r'\bt\("([\w.]+)"', source))
    assert len(keys) > 100
    assert keys - EN.keys() == set()


def test_every_word_of_the_game_has_a_text():
    components = reading.shipped()
    families = {
        "card object": [*components.guests, *components.tavern_cards, "noble"],
        "area tile gives": words.AREAS,
        "bonus": words.COUNTED_BONUSES + words.BARE_BONUSES,
        "gain": [*words.COUNTED_BONUSES, *get_args(words.TokenKind)],
        "side": components.sides,
        "do": get_args(Verb),
        "log": set(get_args(Verb)) - {"ready", "choose"},
        "prompt": [*(set(get_args(Phase)) - {"over"}), *get_args(words.QuestionKind)],
    }
    wanted = {
        f"{family}.{name}"
        for key, names in families.items()
        for family in key.split()
        for name in names
    }
    assert wanted - EN.keys() == set()


def test_every_bonus_has_an_icon():
    icons = json.loads((WEB / "parts/icons.json").read_bytes())
    assert {*words.COUNTED_BONUSES, *words.BARE_BONUSES} - icons.keys() == set()
