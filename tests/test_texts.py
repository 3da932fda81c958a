import ast
import json
from pathlib import Path

import pytest

import karczma
from karczma._texts import LANGUAGES, Text, formatting, language_of
from karczma._texts.formatting import catalogue, translate

PACKAGE = Path(karczma.__file__).parent
NOT_BUNDLED = ("terminal.json", "push.json")
PYTHON_ONLY_PARTS = ("_cli", "lab", "_server")


def fields(parts):
    for part in parts:
        if isinstance(part, dict):
            yield part
            for form in part.get("options", {}).values():
                yield from fields(form)


def placeholders(message):
    return {field["name"] for field in fields(formatting._parse(message))}


def printed(message):
    """The placeholders whose value is shown, and does not only select a plural form."""
    return {field["name"] for field in fields(formatting._parse(message)) if "options" not in field}


def keys_in(file):
    return [key for key, _ in json.loads(file.read_bytes(), object_pairs_hook=list)]


def texts_in_the_source():
    """Yield the file, the key and the names of the values of each `Text` with a literal key."""
    for file in PACKAGE.rglob("*.py"):
        source = file.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(source)) if "rich.text" not in source else ():
            is_text = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Text"
            if is_text and isinstance(node.args[0], ast.Constant):
                yield file, node.args[0].value, {word.arg for word in node.keywords}


@pytest.fixture(scope="module")
def used():
    return list(texts_in_the_source())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_message_with_the_english_placeholders(language):
    english, messages = catalogue(), catalogue(language)
    assert messages.keys() == english.keys()
    # These quote English words of the notation, which Polish cannot inflect and so leaves out.
    refusals = keys_in(PACKAGE / "_texts/en/refusals.json")
    for key, message in messages.items():
        assert message, key
        needed = set() if language == "pl" and key in refusals else printed(english[key])
        assert needed <= placeholders(message) <= placeholders(english[key]), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_plurals_have_the_forms_of_their_language(language):
    categories = {"other", *map(LANGUAGES[language], range(30))}
    for key, message in catalogue(language).items():
        for field in fields(formatting._parse(message)):
            if field.get("type") == "plural":
                forms = {form for form in field["options"] if not form.startswith("=")}
                assert {"other"} <= forms <= categories, key
                assert forms == {"other"} or "one" in forms, key


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_defined_twice(language):
    files = (PACKAGE / "_texts" / language).glob("*.json")
    assert sorted(key for file in files for key in keys_in(file)) == sorted(catalogue(language))


def test_every_text_in_the_source_has_a_message_and_fills_its_placeholders(used):
    assert len(used) > 50
    for file, key, given in used:
        wanted = placeholders(catalogue()[key])
        assert None in given or wanted <= given, (file.name, key)
        for language in LANGUAGES:
            assert "{" not in Text(key, **dict.fromkeys(wanted, 2)).say(language)


def test_messages_that_the_page_lacks_are_not_sent_to_it(used):
    lacking = {key for name in NOT_BUNDLED for key in keys_in(PACKAGE / "_texts/en" / name)}
    users = {file.relative_to(PACKAGE).parts[0] for file, key, _ in used if key in lacking}
    assert users <= set(PYTHON_ONLY_PARTS)


def test_a_missing_translation_falls_back_to_english_with_its_plurals(monkeypatch):
    monkeypatch.delitem(catalogue("pl"), "few_thalers")
    text = Text("refused", move="buy brewer", why=Text("few_thalers", need=2, have=0))
    assert text.say("pl") == "Ten ruch jest niedozwolony: it costs 2 thalers, and you have 0"


def test_polish_plurals():
    said = [Text("few_beer", need=n, have=0).say("pl").split(",")[0] for n in (1, 3, 5, 12, 22)]
    assert [phrase.split()[-1] for phrase in said] == ["piwo", "piwa", "piw", "piw", "piwa"]


def test_german_plurals():
    said = [Text("advise_nobles", n=n).say("de") for n in (1, 2)]
    assert said == ["Wirb für Bier 1 Adligen an.", "Wirb für Bier 2 Adlige an."]


def test_set_up_is_not_called_round_0():
    said = [Text("round", n=0).say(language) for language in ("en", "de", "pl")]
    assert said == ["Set-up", "Aufbau", "Przygotowanie"]


def test_a_language_is_told_from_a_locale_or_a_header():
    tags = ["pl_PL.UTF-8", "PL-pl,en;q=0.8", "de-AT", "fr-FR", "C", ""]
    assert [language_of(tag) for tag in tags] == ["pl", "pl", "de", "en", "en", "en"]


def test_a_list_is_joined_by_its_messages_separator():
    assert Text("alternatives", parts=[Text("card.table"), "x"]).say("pl") == "stół albo x"
    assert Text("mistake_better", moves=["keep", "end"]).say() == "Better: keep, end"


@pytest.mark.parametrize(
    ("found", "quoted"),
    [
        ("{found} '{x}' # <b>", "{found} '{x}' # <b>"),
        ("\x1b[2J\ud800", r"\x1b[2J\ud800"),
        ("x" * 500, "x" * 80 + "..."),
        ([1, 2], "[1, 2]"),
        ({"key": "game_over", "values": {}}, "{'key': 'game_over', 'values': {}}"),
        (float("nan"), "nan"),
        pytest.param(10**5000, "999...", id="huge"),
    ],
    ids=ascii,
)
def test_a_users_value_stays_text_on_its_way_through_json(found, quoted):
    data = Text("need_number", found=found, unused="x" * 500).to_data()
    assert data == {"key": "need_number", "values": {"found": quoted}}
    arrived = json.loads(json.dumps(data, allow_nan=False))
    assert translate(arrived, "en") == f'must be a whole number, not "{quoted}"'
