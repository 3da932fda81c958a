"""Messages as data, worded in a language only when somebody reads them."""

import re
import shlex
import sys
import tomllib
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from string import Formatter

_LOOSELY_ALIKE = 0.4
TYPO_ALIKE = 0.75  # for free text in any language, where a loose match misleads
_LONGEST_QUOTE = 80


def _english_plural(number: int) -> int:
    return 0 if number == 1 else 1


def _polish_plural(number: int) -> int:
    few = number % 10 in (2, 3, 4) and number % 100 not in (12, 13, 14)
    return 0 if number == 1 else 1 if few else 2


# Each language, with the place among a word's forms that a number takes.
LANGUAGES: dict[str, Callable[[int], int]] = {"en": _english_plural, "pl": _polish_plural}
DEFAULT_LANGUAGE = "en"


def language_of(tag: str) -> str:
    """From a locale or a header, such as `pl_PL.UTF-8` or `pl-PL,en`."""
    code = re.split(r"[^a-z]", tag.strip().lower(), maxsplit=1)[0]
    return code if code in LANGUAGES else DEFAULT_LANGUAGE


@cache
def catalogue() -> dict[str, dict[str, str]]:
    """Every message, by key and then by language."""
    messages: dict[str, dict[str, str]] = {}
    for file in files(__name__).iterdir():
        if file.name.endswith(".toml"):
            messages |= tomllib.loads(file.read_text(encoding="utf-8"))
    return messages


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text cannot drive a terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def shell_word(word: str) -> str:
    """Quoted, if need be, for a command that the reader will type. Windows knows no single quotes."""
    if sys.platform != "win32":
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w.:/\\-]+", word) else f'"{word}"'


class Text:
    """A key of the catalogue and the values for its gaps, which may be texts themselves."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def say(self, language: str = DEFAULT_LANGUAGE) -> str:
        return _Wording(language).format(catalogue()[self.key][language], **self.values)

    def on_screen(self) -> "Text":
        """For a page, which shows it beside the thing meant: no notation, and no key of a set."""
        if self.key == "refused" and isinstance(why := self.values["why"], Text):
            return Text("refused_here", why=why.on_screen())
        here = f"{self.key}_here"
        return Text(here, **self.values) if here in catalogue() else self

    def in_all_languages(self) -> dict[str, str]:
        return {language: self.say(language) for language in LANGUAGES}


class _Wording(Formatter):
    """Adds `{x:quote}` for a user's words and `{n:one|few|many}` for counted things."""

    def __init__(self, language: str) -> None:
        self.language = language

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Text):
            return value.say(self.language)
        if isinstance(value, list):
            return (format_spec or ", ").join(self.format_field(item, "") for item in value)
        if isinstance(value, int) and abs(value) >= 10**_LONGEST_QUOTE:
            return "999..."  # Python refuses to spell a very long number
        if isinstance(value, int) and "|" in format_spec:
            forms = format_spec.split("|")
            return f"{value} {forms[min(LANGUAGES[self.language](value), len(forms) - 1)]}"
        if isinstance(value, float) and format_spec != "quote":
            return format(value, format_spec).replace(".", Text("decimal_mark").say(self.language))
        if format_spec == "quote":
            words = str(value)
            cut = "..." if len(words) > _LONGEST_QUOTE else ""
            return f'"{printable(words[:_LONGEST_QUOTE])}{cut}"'
        return printable(format(value, format_spec))


def nearest(word: str, known: Iterable[str], alike: float = _LOOSELY_ALIKE) -> Text | str:
    """A suggestion to append to a message about an unknown word."""
    matches = get_close_matches(word[:_LONGEST_QUOTE].lower(), list(known), n=1, cutoff=alike)
    return Text("nearest", word=matches[0]) if matches else ""
