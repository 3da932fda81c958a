"""The catalogue of ICU messages, and their formatting in Python.

Each language is a folder of JSON files beside this module. The page formats the same files, in
web/src/i18n/.
"""

import json
from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, TypeAlias

from typing_extensions import TypeAliasType, TypedDict

TextValue = TypeAliasType("TextValue", "str | int | float | TextData | list[TextValue]")
_Parts: TypeAlias = list[str | dict[str, Any]]  # the literal text and the placeholders of a message


class TextData(TypedDict):
    """A key of the catalogue and the values for its placeholders, as JSON can carry them."""

    key: str
    values: dict[str, TextValue]


def _one_or_other(number: int) -> str:
    return "one" if number == 1 else "other"


def _polish_plural(number: int) -> str:
    is_few = number % 10 in (2, 3, 4) and number % 100 not in (12, 13, 14)
    return "one" if number == 1 else "few" if is_few else "many"


# Each language, with the function that gives a whole number's plural category.
LANGUAGES: dict[str, Callable[[int], str]] = {
    "en": _one_or_other,
    "de": _one_or_other,
    "pl": _polish_plural,
}
DEFAULT_LANGUAGE = "en"

# The ICU number styles that Python's messages use, with the format specification of each.
_NUMBER_STYLES = {None: "", "::.": ".0f"}
_LIST_SEPARATOR = ", "


@cache
def catalogue(language: str = DEFAULT_LANGUAGE) -> dict[str, str]:
    """Return the messages of one language, by key."""
    messages: dict[str, str] = {}
    for file in (files(__package__) / language).iterdir():
        if file.name.endswith(".json"):
            messages |= json.loads(file.read_bytes())
    return messages


def translate(text: TextData, language: str) -> str:
    """Format the text in the language, or in English if the language lacks its message.

    A list is joined with commas, unless the catalogue has an entry `KEY.separator`.
    """
    key = text["key"]
    source = language if key in catalogue(language) else DEFAULT_LANGUAGE
    separator = catalogue(source).get(f"{key}.separator", _LIST_SEPARATOR)

    def flatten(value: TextValue) -> str | int | float:
        if isinstance(value, list):
            return separator.join(str(flatten(item)) for item in value)
        return translate(value, language) if isinstance(value, dict) else value

    values = {name: flatten(value) for name, value in text["values"].items()}
    return _format(_parse(catalogue(source)[key]), values, source)


@cache
def _parse(message: str) -> _Parts:
    from pyicumessageformat import Parser  # imported late, to keep `import karczma` quick

    parts: _Parts = Parser().parse(message)
    return parts


def _format(parts: _Parts, values: Mapping[str, Any], language: str) -> str:
    return "".join(
        part if isinstance(part, str) else _format_placeholder(part, values, language)
        for part in parts
    )


def _format_placeholder(part: dict[str, Any], values: Mapping[str, Any], language: str) -> str:
    value = values[part["name"]]
    match part.get("type"):
        case None:
            return str(value)
        case "number":
            return format(value, _NUMBER_STYLES[part.get("format")])
        case "plural":
            forms = part["options"]
            category = LANGUAGES[language](abs(value)) if isinstance(value, int) else "other"
            form = forms.get(f"={value}", forms.get(category, forms["other"]))
            return _format(form, values, language)
        case other:
            raise NotImplementedError(f"Python does not format ICU placeholders of type {other}")
