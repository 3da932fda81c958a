"""Guests pasted from a spreadsheet. What is ambiguous is named with its row, never guessed."""

import csv
import io
import re
import unicodedata
from typing import Any, cast

from typing_extensions import TypedDict

from karczma import _files
from karczma._checking import MAX_NAME
from karczma._components.bonus_words import bonus_of, folded
from karczma._components.schema import MAX_GUESTS, MAX_NUMBER
from karczma._errors import Problem
from karczma._texts import Text, nearest

MAX_KB = 64
_ORDER = ["cost", "die", "vp", "bonus", "count"]
_HEADERS = {
    "cost": ("cost", "price", "beer", "koszt", "cena", "piwo"),
    "die": ("die", "dice", "face", "kosc", "kosci", "kostka", "wartosc"),
    "vp": ("vp", "vps", "points", "point", "victory", "pz", "punkty", "punkt", "pkt"),
    "bonus": ("bonus", "bonuses", "effect", "premia", "efekt"),
    "count": (
        "count",
        "copies",
        "quantity",
        "qty",
        "number",
        "cards",
        "liczba",
        "ilosc",
        "sztuk",
        "szt",
        "ile",
    ),
    "name": ("name", "guest", "nazwa", "imie", "gosc"),
    "module": ("module", "modul"),
    "pile": ("pile", "stos"),
}
_RANGES = {
    "cost": (0, MAX_NUMBER),
    "die": (1, 6),
    "vp": (0, MAX_NUMBER),
    "count": (0, MAX_NUMBER),
    "module": (1, 5),
}
_SWITCHES = dict.fromkeys(("yes", "tak", "true", "prawda", "x", "1"), True) | dict.fromkeys(
    ("no", "nie", "false", "falsz", "0", ""), False
)
_TOTALS = ("total", "sum", "razem", "suma")
_NUMBER = re.compile(r"\+?([0-9]{1,9})(?:[.,]0{1,2})?")


class PastedGuest(TypedDict):
    cost: int
    die: int
    vp: int
    count: int
    module: int
    bonus: str
    pile: bool
    name: str | None


def read(content: bytes | str) -> tuple[list[PastedGuest], list[Text]]:
    """The guests that could be read, and what is wrong with the other rows."""
    try:
        rows = _split(_files.text_of(content, MAX_KB))
    except Problem as problem:
        return [], [problem.text]
    except csv.Error:
        return [], [Text("no_rows")]
    guests: list[PastedGuest] = []
    problems: list[Text] = []
    columns: list[str] | None = None
    margin = min((_indent(cells) for _, cells in rows if _numbers(cells) > 1), default=0)
    for number, cells in rows:
        try:
            if sum(_column(cell) is not None for cell in cells) > 1 and not _numbers(cells):
                columns = _header(cells)
            elif _is_guest(cells, begun=bool(guests or problems or columns)):
                guests.append(_guest(_named(cells, columns, margin)))
        except Problem as problem:
            problems.append(Text("in_row", row=number, problem=problem.text))
            if not _numbers(cells) and not guests and columns is None:
                break  # without its header, no row can be trusted
    if len(guests) > MAX_GUESTS:
        return [], [Text("too_many_rows", limit=MAX_GUESTS)]
    return guests, problems[:MAX_GUESTS] or ([] if guests else [Text("no_rows")])


def _split(text: str) -> list[tuple[int, list[str]]]:
    """By the separator that gives the most rows with several numbers. Empty rows are left out."""
    text = unicodedata.normalize("NFKC", text).replace("\u200b", "").replace("\0", "")

    def cut(separator: str) -> list[tuple[int, list[str]]]:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        return [(reader.line_num, [cell.strip() for cell in row]) for row in reader]

    rows = max(map(cut, "\t;,|"), key=lambda rows: sum(_numbers(cells) > 1 for _, cells in rows))
    return [(number, cells) for number, cells in rows if any(cells)]


def _numbers(cells: list[str]) -> int:
    return sum(_NUMBER.fullmatch(cell) is not None for cell in cells)


def _indent(cells: list[str]) -> int:
    return next(place for place, cell in enumerate(cells) if cell)


def _is_guest(cells: list[str], begun: bool) -> bool:
    """Titles, notes and totals are not."""
    first = cells[_indent(cells)]
    if first.startswith("#") or folded(first) in _TOTALS:
        return False
    if not begun:
        return sum(map(bool, cells)) > 2 or _numbers(cells) > 1
    return sum(map(bool, cells)) > 1 or first[0].isdigit()


def _column(cell: str) -> str | None:
    first = folded(cell).partition(" ")[0]
    return next((column for column, names in _HEADERS.items() if first in names), None)


def _header(cells: list[str]) -> list[str]:
    columns: list[str] = []
    for cell in cells:
        column = _column(cell)
        # A column of remarks is passed over, unless it might be one that is missing.
        if cell and column is None and not {*_ORDER} <= {*map(_column, cells)}:
            known = [name for names in _HEADERS.values() for name in names]
            raise Problem(Text("unknown_column", key=cell, hint=nearest(cell, known)))
        if column in columns:
            raise Problem(Text("column_twice", key=cell))
        columns.append(column or ("remarks" if cell else ""))
    for needed in ("cost", "die", "vp"):
        if needed not in columns:
            raise Problem(Text("column_missing", column=Text(f"column_{needed}")))
    return columns


def _named(cells: list[str], columns: list[str] | None, margin: int) -> dict[str, str]:
    if columns is None:
        cells = cells[margin:]
        named = bool(cells) and re.match(r"[^\W\d_]", cells[0]) is not None
        columns = ["name"] * named + _ORDER
        # Four numbers alone could end in a count or in a bonus's amount.
        if len(cells) == len(columns) - 1 and _numbers(cells[-1:]):
            raise Problem(Text("row_shape", found=len(cells)))
    if any(cell for place, cell in enumerate(cells) if place >= len(columns) or not columns[place]):
        raise Problem(Text("row_shape", found=len(cells)))
    return dict(zip(columns, cells, strict=False))


def _guest(cells: dict[str, str]) -> PastedGuest:
    guest: dict[str, Any] = {}
    for column, (low, high) in _RANGES.items():
        cell = cells.get(column, "") or ("1" if column in ("count", "module") else "")
        match = _NUMBER.fullmatch(cell)
        if match is None or not low <= int(match[1]) <= high:
            raise Problem(
                Text("cell_number", column=Text(f"column_{column}"), low=low, high=high, found=cell)
            )
        guest[column] = int(match[1])
    if (pile := _SWITCHES.get(folded(cells.get("pile", "")))) is None:
        raise Problem(Text("cell_switch", column=Text("column_pile"), found=cells["pile"]))
    name = " ".join(cells.get("name", "").split())
    if len(name) > MAX_NAME:
        raise Problem(Text("too_long", limit=MAX_NAME))
    guest |= {"bonus": bonus_of(cells.get("bonus", "")), "pile": pile, "name": name or None}
    return cast(PastedGuest, guest)
