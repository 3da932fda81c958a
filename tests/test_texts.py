import ast
import re
import tomllib
from pathlib import Path

import karczma
from karczma._texts import LANGUAGES, Text, catalogue, language_of


def gaps(message):
    return set(re.findall(r"{(\w+)", message))


def test_every_message_is_in_every_language():
    for key, message in catalogue().items():
        assert set(message) == set(LANGUAGES), key
        assert all(gaps(text) <= gaps(message["en"]) for text in message.values()), key


def test_every_text_in_the_source_has_a_message_and_fills_its_gaps():
    checked = 0
    for file in Path(karczma.__file__).parent.rglob("*.py"):
        source = file.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(source)) if "rich.text" not in source else ():
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Text":
                key, given = node.args[0], {word.arg for word in node.keywords}
                if isinstance(key, ast.Constant) and None not in given:
                    assert gaps(catalogue()[key.value]["en"]) <= given, (file.name, key.value)
                    checked += 1
    assert checked > 50


def test_polish_plurals():
    said = [Text("few_beer", need=n, have=0).say("pl").split(",")[0] for n in (1, 3, 5, 12, 22)]
    assert [phrase.split()[-1] for phrase in said] == ["piwo", "piwa", "piw", "piw", "piwa"]


def test_a_language_is_told_from_a_locale_or_a_header():
    tags = ["pl_PL.UTF-8", "PL-pl,en;q=0.8", "de-DE", "C", ""]
    assert [language_of(tag) for tag in tags] == ["pl", "pl", "en", "en", "en"]


def test_no_two_files_use_one_key():
    files = (Path(karczma.__file__).parent / "_texts").glob("*.toml")
    keys = [key for file in files for key in tomllib.loads(file.read_text(encoding="utf-8"))]
    assert sorted(keys) == sorted(catalogue())


def test_a_fraction_has_its_languages_mark():
    said = Text("merit_dice", amount=1.6, when=Text("next_evening")).in_all_languages()
    assert ("1.6" in said["en"], "1,6" in said["pl"]) == (True, True)
