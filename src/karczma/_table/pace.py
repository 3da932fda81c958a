"""How quickly a table is meant to be played. This is stored with its seating."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypeAliasType

from karczma._checking import Strict


class Tonight(Strict):
    """A game at one sitting. With a clock, each seat has a bank of `minutes` for the whole game."""

    kind: Literal["tonight"]
    minutes: Annotated[int, Field(ge=1, le=600)] | None


class OverDays(Strict):
    """A game by turns over days. With a clock, a seat has that many `days` each time it is called."""

    kind: Literal["days"]
    days: Annotated[int, Field(ge=1, le=30)] | None


Pace = TypeAliasType("Pace", Annotated[Tonight | OverDays, Field(discriminator="kind")])
DEFAULT_PACE = Tonight(kind="tonight", minutes=None)
