"""A missing text fails here if its key is written out, and in the browser tests if it is made up."""

import json
import re
from pathlib import Path

from karczma._components import reading, words
from karczma._engine.state import PHASES

WEB = Path(__file__).parents[1] / "web/src"
EN, PL = (json.loads((WEB / f"i18n/{name}.json").read_bytes()) for name in ("en", "pl"))


def gaps(message):
    return set(re.findall(r"{(\w+)[,}]", message))


def test_both_languages_have_the_same_texts_and_gaps():
    assert EN.keys() == PL.keys()
    assert [key for key in EN if gaps(EN[key]) != gaps(PL[key]) or not PL[key]] == []


def test_every_key_in_the_source_has_a_text():
    source = "".join(file.read_text(encoding="utf-8") for file in WEB.rglob("*.ts*"))
    keys = set(re.findall(r'\bt\("([\w.]+)"', source))
    assert len(keys) > 100
    assert keys - EN.keys() == set()


def test_every_word_of_the_game_has_a_text():
    box = reading.shipped()
    verbs = [
        "start",
        "keep",
        "redraw",
        "draft",
        "place",
        "serve",
        "move",
        "sing",
        "pray",
        "buy",
        "upgrade",
    ]
    verbs += [
        "recruit",
        "nobles",
        "treat",
        "juggle",
        "encore",
        "end",
        "skip",
        "remove",
        "dismiss",
        "sign",
    ]
    families = {
        "card object": [*box.guests, *box.tavern_cards, "noble"],
        "area tile gives": words.AREAS,
        "bonus": words.COUNTED_BONUSES + words.BARE_BONUSES,
        "gain": [*words.COUNTED_BONUSES, "counter_guest", "die"],
        "side": box.sides,
        "do log": verbs,
        "prompt": [
            *(set(PHASES) - {"over"}),
            "upgrade",
            "remove",
            "eject",
            "dismiss",
            "signature",
        ],
    }
    wanted = {
        f"{family}.{name}"
        for key, names in families.items()
        for family in key.split()
        for name in names
    }
    assert wanted - EN.keys() == set()
