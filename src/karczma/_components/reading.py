"""From a file to a checked component set."""

import tomllib
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Final

from karczma import _files
from karczma._checking import Fault, Faulty, refuse_newer, validate
from karczma._components import consistency, endless, leniency
from karczma._components.read_only import ReadOnlySet, editable
from karczma._components.schema import FORMAT, ComponentSet
from karczma._errors import InvalidFile
from karczma._texts import Text

MAX_KB: Final = 256

# The ways in which a program may name a set. None is the shipped one.
Given = _files.AnyPath | Mapping[str, Any] | ComponentSet | None
Check = Callable[[ComponentSet], list[Fault]]
# Every stored game of format 1 has passed these and the schema, so they must never grow stricter.
_FORMAT_CHECKS: Final[list[Check]] = [consistency.faults, endless.faults]
# A new check goes here.
LATER_CHECKS: Final[list[Check]] = []


def shipped_file() -> bytes:
    return files(__package__).joinpath("shipped.toml").read_bytes()


@cache
def shipped() -> ComponentSet:
    return parse(shipped_file())


def given(components: Given) -> ComponentSet:
    """Tables have perhaps come from a stored game, so they meet only the checks of one."""
    if isinstance(components, ComponentSet):
        return components
    if isinstance(components, ReadOnlySet):
        return components.checked
    if isinstance(components, Mapping):
        data = editable(components)
        leniency.mend(data)
        return restore(data)
    return load(components)


def load(path: _files.AnyPath | None) -> ComponentSet:
    """The set in that file, or the shipped one."""
    if path is None:
        return shipped()
    with _files.naming(path):
        return parse(_files.read(path, MAX_KB))


@lru_cache(maxsize=16)  # a tournament starts thousands of games from one file
def parse(content: bytes | str) -> ComponentSet:
    text = _files.decode(content, MAX_KB)
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise InvalidFile(Text("bad_toml", cause=str(error)[:200])) from None
    except ValueError:
        raise InvalidFile(Text("huge_number")) from None
    leniency.mend(data)
    return check(data)


def check(data: object) -> ComponentSet:
    """A set that a new game is to begin with."""
    return _passing(restore(data), LATER_CHECKS)


def restore(data: object) -> ComponentSet:
    """The set inside a stored game: it answers only to the checks that it once passed."""
    refuse_newer(data, "format", FORMAT)
    return _passing(validate(ComponentSet, data), _FORMAT_CHECKS)


def _passing(components: ComponentSet, checks: Sequence[Check]) -> ComponentSet:
    for faults_of in checks:
        if faults := faults_of(components):
            raise Faulty(faults)
    return components
