"""One pasted row as a guest. What is ambiguous is named, never guessed."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from karczma._checking import MAX_NAME, plain
from karczma._components import words
from karczma._components.bonus_words import bonus_of, folded, is_blank
from karczma._components.cells import Row, is_error, number_in
from karczma._components.headings import REMARKS, USUAL_ORDER, Column, module_named
from karczma._components.schema import MAX_NUMBER
from karczma._errors import Problem
from karczma._texts import Text

_RANGES = {
    "cost": (0, MAX_NUMBER),
    "die": (1, 6),
    "vp": (0, MAX_NUMBER),
    "count": (0, MAX_NUMBER),
    "module": (words.MODULES[0], words.MODULES[-1]),
}
_YES = ("yes", "y", "tak", "t", "true", "prawda", "x", "1")
_NO = ("no", "n", "nie", "false", "falsz", "0")
_TICKS = ("✓", "✔", "☑", "✅")


class PastedGuest(TypedDict):
    cost: int
    die: int
    vp: int
    count: int
    module: int
    bonus: str
    pile: bool
    name: str | None


def is_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not cell[0].isdigit() and not is_error(cell)


def usual_columns(row: Row, margin: int, names_beside: bool) -> list[Column]:
    """For a row with no header. Where other rows have names, its own may be empty."""
    first = row.cells[margin] if margin < len(row.cells) else ""
    named = is_name(first) if first else names_beside
    holds = [""] * margin + ["name"] * named + [*USUAL_ORDER]
    # Four numbers alone could end in a count or in a bonus's amount.
    if len(row.cells) == len(holds) - 1 and number_in(row.cells[-1]) is not None:
        raise Problem(Text("row_shape", found=len(row.cells) - margin))
    return [Column(each) for each in holds]


def guest_of(row: Row, columns: Sequence[Column], module: int) -> PastedGuest:
    """`module` is for a row that does not give its own."""
    cells = _by_column(row, columns)
    name = cells.get("name", "")
    if len(name) > MAX_NAME:
        raise Problem(Text("guest_name_too_long", limit=MAX_NAME))
    plain(name)
    module_title = next((column.title for column in columns if column.holds == "module"), "")
    return {
        "cost": _number("cost", cells.get("cost", "")),
        "die": _number("die", cells.get("die", "")),
        "vp": _number("vp", cells.get("vp", "")),
        "count": _number("count", cells.get("count", "1")),
        "module": _module(cells["module"], module_title) if "module" in cells else module,
        "bonus": bonus_of(cells.get("bonus", "")),
        "pile": _switch("pile", cells.get("pile", "")),
        "name": name or None,
    }


def _by_column(row: Row, columns: Sequence[Column]) -> dict[str, str]:
    """The cells that are filled."""
    cells = {}
    for place, cell in enumerate(row.cells):
        holds = columns[place].holds if place < len(columns) else ""
        if not cell or holds == REMARKS:
            continue
        if is_error(cell):
            raise Problem(Text("cell_error", found=cell))
        if not holds:
            raise Problem(Text("row_shape", found=len(row.cells)))
        cells[holds] = cell
    return cells


def _number(column: str, cell: str) -> int:
    low, high = _RANGES[column]
    number, label = number_in(cell), Text(f"column_{column}")
    if not cell:
        raise Problem(Text("cell_empty", column=label))
    if number is None or not low <= number <= high:
        raise Problem(Text("cell_number", column=label, low=low, high=high, found=cell))
    return number


def _module(cell: str, title: str) -> int:
    """A column such as "From Module 3" is ticked, and there a 1 could be a tick or a module."""
    ticked = module_named(title)
    if ticked is None or number_in(cell) == ticked:
        return _number("module", str(module_named(cell) or cell))
    if number_in(cell) == 1:
        raise Problem(Text("cell_switch", column=Text("column_module"), found=cell))
    return _number("module", str(ticked)) if _switch("module", cell) else words.MODULES[0]


def _switch(column: str, cell: str) -> bool:
    said = "" if "?" in cell else folded(cell)
    if said in _YES or cell.startswith(_TICKS):
        return True
    if said in _NO or is_blank(cell):
        return False
    raise Problem(Text("cell_switch", column=Text(f"column_{column}"), found=cell))
