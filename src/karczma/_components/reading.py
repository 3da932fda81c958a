"""From a file to a checked component set."""

import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from typing import Final

from karczma import _files
from karczma._checking import Faulty, refuse_newer, validate
from karczma._components import consistency, endless
from karczma._components.schema import FORMAT, ComponentSet
from karczma._errors import InvalidFile
from karczma._texts import Text

MAX_KB: Final = 256


def shipped_file() -> bytes:
    return files(__package__).joinpath("shipped.toml").read_bytes()


@cache
def shipped() -> ComponentSet:
    return parse(shipped_file())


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
    return check(data)


def check(data: object) -> ComponentSet:
    refuse_newer(data, "format", FORMAT)
    components = validate(ComponentSet, data)
    if faults := consistency.faults(components) or endless.faults(components):
        raise Faulty(faults)
    return components
