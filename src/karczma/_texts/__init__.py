"""Texts as a key and values, which are translated only when somebody reads them."""

import re
import shlex
import sys
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache, lru_cache
from unicodedata import category

from karczma._texts.formatting import DEFAULT_LANGUAGE as DEFAULT_LANGUAGE
from karczma._texts.formatting import LANGUAGES as LANGUAGES
from karczma._texts.formatting import TextData as TextData
from karczma._texts.formatting import TextValue, catalogue, translate

_LOOSELY_ALIKE = 0.5
TYPO_ALIKE = 0.75  # for free text in any language, where a loose match misleads
_LONGEST_QUOTE = 80
_LARGEST_JAVASCRIPT_INTEGER = 2**53
# Unicode counts these as letters or symbols, but they draw nothing: Hangul fillers, blank Braille.
_BLANK = "\u115f\u1160\u3164\uffa0\u2800"
_NAMES_KEPT = 4096


def language_of(tag: str) -> str:
    """Return the language named by a locale or a header, such as `pl_PL.UTF-8` or `pl-PL,en`."""
    code = re.split(r"[^a-z]", tag.strip().lower(), maxsplit=1)[0]
    return code if code in LANGUAGES else DEFAULT_LANGUAGE


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text cannot drive a terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


@lru_cache(maxsize=_NAMES_KEPT)
def visible(name: str | None) -> str | None:
    """Return the name, or None if it has no visible character."""
    shows = any(category(c)[0] not in "CZM" and c not in _BLANK for c in name or "")
    return name if shows else None


def shell_word(word: str) -> str:
    """Quote a word, if need be, for a command that the reader will type."""
    if sys.platform != "win32":
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w.:/\\-]+", word) else f'"{word}"'


class Text:
    """A key of the catalogue and the values for its placeholders, which may be texts themselves."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def say(self, language: str = DEFAULT_LANGUAGE) -> str:
        """Return the text in the language, or in English if it has no translation."""
        return translate(self.to_data(), language)

    def to_data(self) -> TextData:
        """Return the key and the values that its message uses, made safe to print and to send."""
        values = {
            name: _shortened(self.values[name]) if is_quoted else _to_value(self.values[name])
            for name, is_quoted in _placeholders(self.key).items()
            if name in self.values
        }
        return {"key": self.key, "values": values}

    def on_screen(self) -> "Text":
        """Return the variant for the page, `KEY_here`, which has no notation or keys of a set."""
        if self.key == "refused" and isinstance(why := self.values["why"], Text):
            return Text("refused_here", why=why.on_screen())
        here = f"{self.key}_here"
        return Text(here, **self.values) if here in catalogue() else self


@cache
def _placeholders(key: str) -> dict[str, bool]:
    """Return the names in the English message, and for each whether it stands in quotes."""
    message = catalogue()[key]
    return {name: f'"{{{name}}}"' in message for name in re.findall(r"{(\w+)[,}]", message)}


def _shortened(value: object) -> str:
    """Cut a quoted value short: it is a user's input, and can have any length."""
    words = value if isinstance(value, str) else str(_to_value(value))
    ellipsis = "..." if len(words) > _LONGEST_QUOTE else ""
    return printable(words[:_LONGEST_QUOTE]) + ellipsis


def _to_value(value: object) -> TextValue:
    if isinstance(value, Text):
        return value.to_data()
    if isinstance(value, list):
        return [_to_value(item) for item in value]
    if isinstance(value, int | float) and not isinstance(value, bool):
        if abs(value) <= _LARGEST_JAVASCRIPT_INTEGER:
            return value
        if isinstance(value, int) and abs(value) >= 10**_LONGEST_QUOTE:
            return "999..."  # Python refuses to spell a very long number
    return printable(str(value))


def nearest(word: str, known: Iterable[str], alike: float = _LOOSELY_ALIKE) -> Text | str:
    """Return a suggestion to append to a message about an unknown word, or an empty string."""
    matches = get_close_matches(word[:_LONGEST_QUOTE].lower(), list(known), n=1, cutoff=alike)
    return Text("nearest", word=matches[0]) if matches else ""
