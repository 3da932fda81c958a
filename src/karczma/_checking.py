"""Checking data against a pydantic model, with faults that a person can act on."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple, TypeVar
from unicodedata import category

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints, ValidationError
from pydantic import model_validator as checks_model

from karczma._errors import InvalidFile, Problem
from karczma._texts import Text, nearest

Where = tuple[str | int, ...]

MAX_NAME = 40
MAX_PLAYER_NAME = 200  # in a file; a server has a lower limit of its own
_FAULTS_SHOWN = 5
_CONTROLS = ("Cc", "Cs", "Zl", "Zp")  # with lone surrogates, and line and paragraph ends
_KEYS = {
    "missing": "missing",
    "int_type": "need_number",
    "int_parsing": "need_number",
    "string_type": "need_text",
    "list_type": "need_list",
    "dict_type": "need_table",
    "model_type": "need_table",
    "model_attributes_type": "need_table",
    "bool_type": "need_switch",
    "literal_error": "need_one_of",
    "greater_than_equal": "at_least",
    "less_than_equal": "at_most",
    "too_short": "too_few",
    "too_long": "too_many",
    "string_too_short": "too_short",
    "string_too_long": "too_long",
}


class Fault(NamedTuple):
    """What is wrong, and at which key."""

    where: Where
    problem: Text
    also: tuple[Where, ...] = ()  # other places that have a share in it

    @property
    def places(self) -> list[Where]:
        return [place for place in (self.where, *self.also) if place]

    def placed(self, first: int = 1) -> Text:
        """`first` is the number of a list's first entry: 1 for a person's file, 0 for a program's data."""
        steps = (f"[{s + first}]" if isinstance(s, int) else f".{s[:MAX_NAME]}" for s in self.where)
        where = "".join(steps).lstrip(".")
        return Text("at", where=where, problem=self.problem) if where else self.problem


class Faulty(InvalidFile):
    """Keeps the faults apart, so that an editor can show each beside its field."""

    def __init__(self, faults: Sequence[Fault], first: int = 1) -> None:
        shown = [fault.placed(first) for fault in faults[:_FAULTS_SHOWN]]
        super().__init__(Text("several", problems=shown))
        self.faults = faults
        self._first = first

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.faults, self._first)


class Strict(BaseModel):
    """A frozen model that converts nothing and knows all its keys."""

    model_config = ConfigDict(
        strict=True, frozen=True, extra="forbid", json_schema_serialization_defaults_required=True
    )

    @checks_model(mode="before")
    @classmethod
    def _know_every_key(cls, data: object) -> object:
        for key in data if isinstance(data, dict) else ():
            if key not in cls.model_fields:
                hint = nearest(str(key), cls.model_fields)
                raise Problem(Text("unknown_key", key=key, hint=hint))
        return data


def has_controls(text: str) -> bool:
    return any(category(c) in _CONTROLS for c in text)


def plain(name: str) -> str:
    if has_controls(name):
        raise Problem(Text("control_character"))
    return name


def line_of(longest: int) -> StringConstraints:
    return StringConstraints(strip_whitespace=True, min_length=1, max_length=longest)


PLAIN = AfterValidator(plain)
Name = Annotated[str, line_of(MAX_NAME), PLAIN]
PlayerName = Annotated[str, line_of(MAX_PLAYER_NAME), PLAIN]
_Model = TypeVar("_Model", bound=BaseModel)


def validate(model: type[_Model], data: object) -> _Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise Faulty([fault(detail) for detail in error.errors()]) from None


def refuse_newer(data: object, key: str, known: int) -> None:
    """Comes before any other check, since a newer file may hold anything."""
    found = data.get(key) if isinstance(data, dict) else None
    if isinstance(found, int) and found > known:
        raise InvalidFile(Text(f"newer_{key}", found=found, known=known))


def fault(detail: Mapping[str, Any]) -> Fault:
    """One of pydantic's errors, in our words."""
    where = tuple(step for step in detail["loc"] if step != "[key]")
    context = detail.get("ctx", {})
    if isinstance(context.get("error"), Problem):
        return Fault(where, context["error"].text)
    limit = next((context[k] for k in ("ge", "le", "min_length", "max_length") if k in context), 0)
    key = _KEYS.get(detail["type"], "invalid")
    problem = Text(
        "number_empty" if key == "need_number" and detail.get("input") == "" else key,
        found=detail.get("input"),
        limit=limit,
        expected=context.get("expected"),
        cause=detail["msg"],
    )
    return Fault(where, problem)
