"""The shape of a component set, and the limits of each value."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Final, Literal, get_args

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainValidator,
    StringConstraints,
    TypeAdapter,
)

from karczma._checking import Name, Strict, Where
from karczma._components.words import tidy
from karczma._errors import Problem
from karczma._texts import Text

FORMAT: Final = 1
# The engine packs counts and card numbers into bytes, which these limits respect.
MAX_NUMBER: Final = 99
MAX_GUESTS: Final = 100
MAX_ROUNDS: Final = 20
MAX_BONUSES: Final = 12  # on one card, round or space


def _key(key: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9_-]{0,29}", key):
        raise Problem(Text("bad_key", key=key))
    return key


def _refuse_boolean(value: object) -> object:
    """Refuse `true` as a number, which pydantic's lax mode would read as 1."""
    if isinstance(value, bool):
        raise Problem(Text("need_number", found=value))
    return value


def _tidy_text(value: object) -> object:
    return tidy(value) if isinstance(value, str) else value


def _space(space: object) -> str | list[str]:
    """Return a track's space as its bonus, or as a list if it has several."""
    if not isinstance(space, list | tuple):
        return _WORDS.validate_python(space)
    bonuses = [bonus for bonus in _BONUSES.validate_python(space) if bonus]
    return bonuses if len(bonuses) > 1 else "".join(bonuses)


def _reputation_space(space: object) -> int | str | list[str]:
    """Return a space of the reputation track as its bonuses or its number, which may be quoted."""
    if isinstance(space, list | tuple):
        return _space(space)
    if isinstance(space, str) and not space.strip().isdecimal():
        return tidy(space)
    return _NUMBER.validate_python(space)


def listed(space: str | list[str]) -> list[str]:
    """Return the bonuses of a track's space as a list."""
    return space if isinstance(space, list) else [space] if space else []


NOT_BOOLEAN = BeforeValidator(_refuse_boolean)
_ANY_CASE = BeforeValidator(_tidy_text)

Key = Annotated[str, AfterValidator(_key)]
Number = Annotated[int, Field(ge=0, le=MAX_NUMBER), NOT_BOOLEAN]
Positive = Annotated[int, Field(ge=1, le=MAX_NUMBER), NOT_BOOLEAN]
Face = Annotated[int, Field(ge=1, le=6), NOT_BOOLEAN]
Module = Annotated[int, Field(ge=1, le=5), NOT_BOOLEAN]
Words = Annotated[str, StringConstraints(max_length=200), AfterValidator(tidy)]
Bonuses = Annotated[list[Words], Field(max_length=MAX_BONUSES)]
TwistName = Literal[
    "rich_abbey", "poor_harvest", "market_day", "servants_guild",
    "loyal_regulars", "sober_town", "one_start_card", "lean_guest_book",
]  # fmt: skip
HouseRule = Literal["ten_rounds", "twelve_rounds", "more_guests", "last_noble", TwistName]
MAX_HOUSE_RULES: Final = len(get_args(HouseRule))
HouseRules = Annotated[list[HouseRule], Field(max_length=MAX_HOUSE_RULES)]
Source = Literal["box", "booklet", "published", "recalled", "designed"]
_NUMBER: Final = TypeAdapter[int](Number)
_WORDS: Final = TypeAdapter[str](Words)
_BONUSES: Final = TypeAdapter[list[str]](Bonuses)


class Sourced(Strict):
    """An entry with a `source`, which says how far its values can be trusted."""

    source: Annotated[Source, _ANY_CASE] = "designed"
    confirmed: Annotated[list[Words], Field(max_length=12)] = []


class Limits(Sourced):
    white_dice: Annotated[int, Field(ge=1, le=8), NOT_BOOLEAN]
    coloured_dice: Annotated[int, Field(ge=0, le=7), NOT_BOOLEAN]
    display: Annotated[int, Field(ge=1, le=12), NOT_BOOLEAN]
    guests_per_turn: Annotated[list[Number], Field(min_length=5, max_length=5)]
    noble_prices: Annotated[list[Positive], Field(max_length=6)]
    schnapps_kept: Number
    signature_tiles: Annotated[int, Field(ge=0, le=999), NOT_BOOLEAN]


class StartingDeck(Sourced):
    regulars: dict[Key, Number]
    cards: Bonuses


class Patron(Sourced):
    die: Face
    vp: Number


class TavernCard(Sourced):
    cost: Number
    vp: Number
    count: Number
    module: Module = 1


class Area(Sourced):
    gives: Annotated[list[Number], Field(min_length=2, max_length=2)]
    cost: Number
    discount: Number = 0


class Guest(Sourced):
    cost: Number
    die: Face
    vp: Number
    count: Number
    module: Module = 1
    pile: Annotated[bool, _ANY_CASE] = False
    bonus: Words = ""
    name: Name | None = None
    picture: Key | None = None


class Board(Sourced):
    rounds: Annotated[list[Bonuses], Field(min_length=1, max_length=MAX_ROUNDS)]
    schnapps_tiles: dict[str, Number] = {}
    monastery_length: Positive
    monastery: dict[str, Annotated[str | list[str], PlainValidator(_space)]]


class Side(Sourced):
    cost: Number
    bonuses: Bonuses = []


class Reputation(Sourced):
    track: Annotated[
        list[Annotated[int | str | list[str], PlainValidator(_reputation_space)]],
        Field(min_length=1, max_length=MAX_NUMBER),
    ]


class StartCards(Sourced):
    shown: Positive
    cards: Annotated[list[Bonuses], Field(min_length=1, max_length=30)]


class Column(Strict):
    costs: Annotated[list[Number], Field(max_length=MAX_NUMBER + 1)]
    cells: Annotated[list[Words], Field(min_length=1, max_length=12)]


class GuestBook(Sourced):
    row_bonus: Words
    columns: Annotated[list[Column], Field(min_length=1, max_length=7)]


class ComponentSet(Strict):
    """Everything that is printed on the cards and boards."""

    format: Annotated[int, Field(ge=1), NOT_BOOLEAN]
    name: Name
    house_rules: Annotated[
        list[Annotated[HouseRule, _ANY_CASE]], Field(max_length=MAX_HOUSE_RULES)
    ] = []
    limits: Limits
    starting_deck: StartingDeck
    patrons: Annotated[dict[Key, Patron], Field(max_length=12)]
    tavern_cards: dict[Key, TavernCard]
    areas: dict[Key, Area]
    guests: Annotated[dict[Key, Guest], Field(max_length=MAX_GUESTS)]
    summer: Board
    winter: Board
    sides: Annotated[dict[Key, Side], Field(max_length=16)]
    reputation: Reputation
    start_cards: StartCards
    guest_book: GuestBook

    def season(self, module: int) -> Literal["summer", "winter"]:
        return "summer" if module == 1 else "winter"

    def has_sides(self, module: int) -> bool:
        """Return whether the module uses the entertainers."""
        return module > 1

    def has_guest_book(self, module: int) -> bool:
        return module == 5

    def board(self, module: int) -> Board:
        return {"summer": self.summer, "winter": self.winter}[self.season(module)]

    def round_bonuses(self, module: int) -> list[list[str]]:
        """Return each round's bonuses. The schnapps tiles are used in Module 2 only."""
        board = self.board(module)
        tiles = board.schnapps_tiles if module == 2 else {}
        return [
            [f"schnapps {schnapps}", *entry] if (schnapps := tiles.get(str(number))) else entry
            for number, entry in enumerate(board.rounds, 1)
        ]

    def monastery_track(self, module: int) -> list[list[str]]:
        """Return the bonuses of each space."""
        board = self.board(module)
        return [listed(board.monastery.get(str(i + 1), "")) for i in range(board.monastery_length)]

    def reputation_track(self, module: int) -> list[int | list[str]]:
        """Return each space's number or bonuses: none below Module 3, and no signature below 5."""
        if module < 3:
            return []
        return [
            space if isinstance(space, int) else listed(space)
            for space in self.reputation.track
            if self.has_guest_book(module) or space != "signature"
        ]

    def bonuses(self) -> Iterator[tuple[Where, str]]:
        """Yield every bonus that is printed anywhere, with its path of keys."""
        lists: list[tuple[Where, list[str]]] = []
        for name, guest in self.guests.items():
            yield ("guests", name, "bonus"), guest.bonus
        for season, board in (("summer", self.summer), ("winter", self.winter)):
            lists += [((season, "rounds", i), entry) for i, entry in enumerate(board.rounds)]
            for key, bonuses in board.monastery.items():
                yield from _on_space((season, "monastery", key), bonuses)
        lists += [(("sides", name, "bonuses"), side.bonuses) for name, side in self.sides.items()]
        lists += [(("start_cards", "cards", i), c) for i, c in enumerate(self.start_cards.cards)]
        for i, column in enumerate(self.guest_book.columns):
            lists.append((("guest_book", "columns", i, "cells"), column.cells))
        yield ("guest_book", "row_bonus"), self.guest_book.row_bonus
        for i, space in enumerate(self.reputation.track):
            yield from _on_space(("reputation", "track", i), space)
        for where, entries in lists:
            yield from (((*where, i), bonus) for i, bonus in enumerate(entries))

    def to_data(self) -> dict[str, Any]:
        """Return the set as JSON-ready data, without the values that equal their defaults."""
        return self.model_dump(exclude_defaults=True)

    def to_stored(self) -> dict[str, Any]:
        """Return the set as JSON-ready data with all defaults, so that new defaults change no old game."""
        return self.model_dump()


def _on_space(where: Where, space: int | str | list[str]) -> Iterator[tuple[Where, str]]:
    """Yield the bonuses of a track's space, each with its path of keys."""
    if isinstance(space, str):
        yield where, space
    elif isinstance(space, list):
        yield from (((*where, i), bonus) for i, bonus in enumerate(space))
