"""Validates data with pydantic, and turns its errors into messages that a user can act on."""

import reprlib
from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import Annotated, Any, NamedTuple, TypeVar
from unicodedata import category

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    ValidationError,
    model_validator,
)

from karczma._errors import InvalidFile, Problem
from karczma._texts import Text, nearest

Where = tuple[str | int, ...]

MAX_NAME = 40
MAX_PLAYER_NAME = 200  # in a file; a server has a lower limit of its own
_FAULTS_SHOWN = 5
_CONTROLS = ("Cc", "Cs", "Zl", "Zp")  # controls, lone surrogates, line and paragraph separators
_MESSAGE_KEYS = {
    "missing": "missing",
    "int_type": "need_number",
    "int_parsing": "need_number",
    "int_parsing_size": "need_number",
    "int_from_float": "need_number",
    "finite_number": "need_number",
    "string_type": "need_text",
    "list_type": "need_list",
    "dict_type": "need_table",
    "model_type": "need_table",
    "model_attributes_type": "need_table",
    "bool_type": "need_switch",
    "bool_parsing": "need_switch",
    "literal_error": "need_one_of",
    "greater_than_equal": "at_least",
    "less_than_equal": "at_most",
    "too_short": "too_few",
    "too_long": "too_many",
    "string_too_short": "too_short",
    "string_too_long": "too_long",
}


class Fault(NamedTuple):
    """One validation error: what is wrong, and the path of keys that leads to it."""

    where: Where
    problem: Text
    also: tuple[Where, ...] = ()  # other paths that contribute to the error

    @property
    def places(self) -> list[Where]:
        return [place for place in (self.where, *self.also) if place]

    def placed(self, first: int = 1) -> Text:
        """Return the message with its path in front. `first` is the index of a list's first entry."""
        steps = (f"[{s + first}]" if isinstance(s, int) else f".{s[:MAX_NAME]}" for s in self.where)
        where = "".join(steps).lstrip(".")
        return Text("at", where=where, problem=self.problem) if where else self.problem


class Faulty(InvalidFile):
    """An invalid file, with its separate faults so that an editor can show each beside its field."""

    def __init__(self, faults: Sequence[Fault], first: int = 1) -> None:
        shown = [fault.placed(first) for fault in faults[:_FAULTS_SHOWN]]
        super().__init__(Text("several", problems=shown))
        self.faults = faults
        self._first = first

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.faults, self._first)


class Strict(BaseModel):
    """A frozen model that converts no types and refuses unknown keys."""

    model_config = ConfigDict(
        strict=True,
        frozen=True,
        extra="forbid",
        json_schema_serialization_defaults_required=True,
        defer_build=True,  # most programs need few of the models
    )

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, data: object) -> object:
        return _with_known_keys(_keys_of(cls), data)


def closed(table: type) -> Any:
    """Decorate a `TypedDict` so that it refuses unknown keys in the same words as a `Strict`."""
    keys = frozenset(table.__annotations__)
    return Annotated[table, BeforeValidator(partial(_with_known_keys, keys))]


def _with_known_keys(known: frozenset[str], data: object) -> object:
    if isinstance(data, dict) and not known.issuperset(data):
        key = next(key for key in data if key not in known)
        raise Problem(Text("unknown_key", key=key, hint=nearest(str(key), known)))
    return data


@cache
def _keys_of(model: type[BaseModel]) -> frozenset[str]:
    return frozenset(model.model_fields)


def has_controls(text: str) -> bool:
    return any(category(c) in _CONTROLS for c in text)


def plain(name: str) -> str:
    """Return the name, or raise if it contains a control character."""
    if has_controls(name):
        raise Problem(Text("control_character"))
    return name


def line_of(longest: int) -> StringConstraints:
    """Return the constraints for a stripped, non-empty string of at most that length."""
    return StringConstraints(strip_whitespace=True, min_length=1, max_length=longest)


PLAIN = AfterValidator(plain)
Name = Annotated[str, line_of(MAX_NAME), PLAIN]
PlayerName = Annotated[str, line_of(MAX_PLAYER_NAME), PLAIN]
_Model = TypeVar("_Model", bound=BaseModel)


def validate(model: type[_Model], data: object, strict: bool = True) -> _Model:
    """Return the data as that model, or raise `Faulty`. Unless `strict`, "4" is read as 4."""
    try:
        return model.model_validate(data, strict=None if strict else False)
    except ValidationError as error:
        raise faulty(error) from None


def faulty(error: ValidationError) -> Faulty:
    return Faulty([fault(detail) for detail in error.errors()])


def refuse_newer(data: object, key: str, known: int) -> None:
    """Raise if the version under `key` is too new. Call it first: a newer file may hold anything."""
    found = data.get(key) if isinstance(data, dict) else None
    if isinstance(found, int) and found > known:
        raise InvalidFile(Text(f"newer_{key}", found=found, known=known))


def fault(detail: Mapping[str, Any]) -> Fault:
    """Convert one of pydantic's errors to a `Fault` with a translatable message."""
    where = tuple(step for step in detail["loc"] if step != "[key]")
    context = detail.get("ctx", {})
    if isinstance(context.get("error"), Problem):
        return Fault(where, context["error"].text)
    limit = next((context[k] for k in ("ge", "le", "min_length", "max_length") if k in context), 0)
    key = _MESSAGE_KEYS.get(detail["type"], "invalid")
    found = detail.get("input")
    if isinstance(found, list | dict):  # it may be nested too deeply to print whole
        found = reprlib.repr(found)
    problem = Text(
        "number_empty" if key == "need_number" and found == "" else key,
        found=found,
        limit=limit,
        expected=context.get("expected"),
        cause=detail["msg"],
    )
    return Fault(where, problem)
