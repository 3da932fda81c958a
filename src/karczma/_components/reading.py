"""Reads a component set from a file or from data, and checks it."""

import json
import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Final

from karczma import _files
from karczma._checking import Fault, Faulty, refuse_newer, validate
from karczma._components import consistency, endless
from karczma._components.read_only import ReadOnlySet, editable
from karczma._components.schema import FORMAT, ComponentSet
from karczma._errors import InvalidFile
from karczma._texts import Text

MAX_KB: Final = 256
_SETS_KEPT: Final = 16
# tomllib needs time and memory that grow with the square of a dotted key's length.
_MAX_KEY_PARTS: Final = 16
_KEY_PART: Final = r"""[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_LONG_KEY: Final = re.compile(rf"(?:\.[ \t]*+(?:{_KEY_PART})[ \t]*+){{{_MAX_KEY_PARTS}}}")
_STRING_OR_COMMENT: Final = re.compile(r"""#.*|"[^"]*+"?|'[^']*+'?""")
_BARE_KEY: Final = re.compile(r"(?<![^\s.,\[{])[^\s.,=\[\]{}]++(?=\s*+[=.\]])")

# The ways in which a program may name a set. None is the shipped one.
Given = _files.AnyPath | Mapping[str, Any] | ComponentSet | None
Check = Callable[[ComponentSet], list[Fault]]
# Every stored game has passed these and the schema, so they must never become stricter.
_FORMAT_CHECKS: Final[list[Check]] = [consistency.faults, endless.faults]
# A new check goes here.
LATER_CHECKS: Final[list[Check]] = []


def shipped_file() -> bytes:
    return files(__package__).joinpath("shipped.toml").read_bytes()


@cache
def shipped() -> ComponentSet:
    """Return the shipped set. A test runs the other checks on it, so that no program waits for them."""
    return validate(ComponentSet, tomllib.loads(shipped_file().decode()))


def given(components: Given) -> ComponentSet:
    """Return the set that a program passed. A mapping may be from a stored game, so `restore` checks it."""
    if isinstance(components, ComponentSet):
        return components
    if isinstance(components, ReadOnlySet):
        return components.checked
    if isinstance(components, Mapping):
        return restore(editable(components), strict=False)
    return load(components)


def load(path: _files.AnyPath | None) -> ComponentSet:
    """Read the set in that file. For None, return the shipped set."""
    if path is None:
        return shipped()
    with _files.naming(path):
        return parse(_files.read(path, MAX_KB))


@lru_cache(maxsize=_SETS_KEPT)  # a tournament starts thousands of games from one file
def parse(content: bytes | str) -> ComponentSet:
    """Parse and check a set's TOML. Values in a loose form, such as "4" for 4, are accepted."""
    return check(toml_of(content, MAX_KB), strict=False)


def toml_of(content: bytes | str, limit_kb: int) -> dict[str, Any]:
    """Parse a TOML file in any Unicode encoding. Raise `InvalidFile` if it is bad."""
    text = _files.text_of(content, limit_kb)
    if _LONG_KEY.search(text):
        raise InvalidFile(Text("too_deep"))
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise InvalidFile(_toml_problem(str(error), text)) from None
    except ValueError:
        raise InvalidFile(Text("huge_number")) from None
    except RecursionError:
        raise InvalidFile(Text("too_deep")) from None


def _toml_problem(cause: str, text: str) -> Text:
    """Return the message for a syntax error. tomllib's own is no help for a key with an accent."""
    if place := re.search(r"\(at line (\d+),", cause):
        line = text.split("\n")[int(place[1]) - 1]
        keys = _BARE_KEY.findall(_STRING_OR_COMMENT.sub("", line))
        if accented := [key for key in keys if not key.isascii()]:
            return Text("accented_key", line=place[1], key=accented[0])
    return Text("bad_toml", cause=cause[:200])


def check(data: object, strict: bool = True) -> ComponentSet:
    """Validate a set for a new game, with all checks."""
    return _run_checks(restore(data, strict), LATER_CHECKS)


def restore(data: object, strict: bool = True) -> ComponentSet:
    """Validate the set of a stored game, without the checks that were added to its format later."""
    refuse_newer(data, "format", FORMAT)
    components = validate(ComponentSet, data, strict)
    refuse_newer({"format": components.format}, "format", FORMAT)  # it may have been quoted
    return _run_checks(components, _FORMAT_CHECKS)


@lru_cache(maxsize=_SETS_KEPT)  # the games in a folder mostly share their set
def restore_json(text: str) -> ComponentSet:
    return restore(json.loads(text))


def _run_checks(components: ComponentSet, checks: Sequence[Check]) -> ComponentSet:
    for faults_of in checks:
        if faults := faults_of(components):
            raise Faulty(faults)
    return components
