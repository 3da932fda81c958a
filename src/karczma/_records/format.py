"""The format of a saved game: readable JSON that includes the whole component set."""

import json
import re
from itertools import accumulate
from typing import Annotated, Any, Final, NamedTuple

from pydantic import BeforeValidator, Field

from karczma import _files
from karczma._checking import Fault, Faulty, Name, PlayerName, Strict, refuse_newer, validate
from karczma._components import reading
from karczma._components.schema import ComponentSet, Module
from karczma._engine import versions
from karczma._engine.versions import Rules
from karczma._errors import InvalidFile, Problem
from karczma._texts import Text

# Format 2 adds `hints`, and format 3 adds `position`. All are read, and the newest is written.
FORMAT: Final = 3
MAX_KB: Final = 2048
MAX_SEED_DIGITS: Final = 100
_MAX_DEPTH: Final = 100
_ALL_BUT_BRACKETS: Final = re.compile(r'(?:"(?:[^"\\]++|\\.?)*+"?|[^"\[\]{}]++)++')
_DEPTH_CHANGE: Final = {"[": 1, "{": 1, "]": -1, "}": -1}


class Player(Strict):
    name: PlayerName | None = None
    bot: Name | None = None


class Record(NamedTuple):
    """Everything that a saved game holds."""

    rules: Rules
    components: ComponentSet
    players: int
    module: int
    seed: str
    moves: list[str]
    seats: list[Player]  # empty if it does not say who played
    hints: bool = False  # whether hints are allowed in a game of several people
    position: object = None  # the first position as `to_dict()` data, or None for the set-up


def _seed(seed: object) -> str:
    digits = str(seed).strip() if isinstance(seed, str | int) else ""
    if not (digits.isascii() and digits.isdigit() and len(digits) <= MAX_SEED_DIGITS):
        raise Problem(Text("bad_seed", limit=MAX_SEED_DIGITS))
    return str(int(digits))


Seed = Annotated[str, BeforeValidator(_seed)]


class _SavedGame(Strict):
    format: Annotated[int, Field(ge=1)]
    rules: Annotated[int, Field(ge=1)]
    players: Annotated[int, Field(ge=2, le=4)]
    module: Module
    seed: Seed
    seats: Annotated[list[Player], Field(max_length=4)] = []
    hints: bool = False
    position: dict[str, Any] | None = None
    components: dict[str, Any]
    moves: Annotated[list[str], Field(fail_fast=True)]


def dump(record: Record) -> bytes:
    seats = [seat.model_dump(exclude_none=True) for seat in record.seats]
    data = {
        "format": FORMAT,
        "rules": record.rules.version,
        "players": record.players,
        "module": record.module,
        "seed": record.seed,
        **({"seats": seats} if seats else {}),
        **({"hints": True} if record.hints else {}),
        **({"position": record.position} if record.position else {}),
        "components": record.components.to_stored(),
        "moves": record.moves,
    }
    return (json.dumps(data, indent=1, ensure_ascii=False) + "\n").encode()


def parse(content: bytes | str) -> Record:
    """Read a saved game. Its moves are not checked here, but when they are replayed."""
    data = json_of(content, MAX_KB)
    refuse_newer(data, "format", FORMAT)
    refuse_newer(data, "rules", versions.current().version)
    saved = validate(_SavedGame, data)
    if saved.seats and len(saved.seats) != saved.players:
        raise Faulty([Fault(("seats",), Text("bad_seats", players=saved.players))])
    with _files.naming("components"):
        components = reading.restore_json(json.dumps(saved.components))
    return Record(
        rules=versions.numbered(saved.rules),
        components=components,
        players=saved.players,
        module=saved.module,
        seed=saved.seed,
        moves=saved.moves,
        seats=saved.seats,
        hints=saved.hints,
        position=saved.position,
    )


def json_of(content: bytes | str, limit_kb: int) -> Any:
    """Parse a JSON file in any Unicode encoding. Raise `InvalidFile` if it is bad or repeats a key."""
    text = _files.text_of(content, limit_kb)
    # On the site, very deep JSON would crash Pyodide instead of raising `RecursionError`.
    changes = (_DEPTH_CHANGE[bracket] for bracket in _ALL_BUT_BRACKETS.sub("", text))
    if max(accumulate(changes), default=0) > _MAX_DEPTH:
        raise InvalidFile(Text("too_deep"))
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise InvalidFile(Text("bad_json", line=error.lineno)) from None
    except InvalidFile:
        raise
    except ValueError:
        raise InvalidFile(Text("huge_number")) from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    table: dict[str, object] = {}
    for key, value in pairs:
        if key in table:
            raise InvalidFile(Text("repeated_key", key=key))
        table[key] = value
    return table
