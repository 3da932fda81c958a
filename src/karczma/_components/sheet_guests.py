"""Reads the guests in a pasted grid. A fault blocks the import; a doubt is a warning to confirm."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from karczma._checking import MAX_NAME, plain
from karczma._components.bonus_words import bonus_of, folded, is_blank
from karczma._components.consistency import MAX_OPTIONS
from karczma._components.schema import MAX_GUESTS, MAX_NUMBER, Guest
from karczma._components.sheet import (
    SPREADSHEET_ERROR,
    TOTALS,
    Meaning,
    Sheet,
    has_several_cells,
    is_header,
    is_total,
    looks_like_a_guest,
    number_in,
)
from karczma._components.words import MODULES, options
from karczma._errors import Problem
from karczma._texts import Text

Values = dict[str, Any]

_NEEDED = ("cost", "die", "vp")
_NOT_READ = ("skip", "unset")
_RANGES = {"die": (1, 6), "module": (MODULES[0], MODULES[-1])}
_YES = ("yes", "y", "ja", "wahr", "tak", "t", "true", "prawda", "x", "1", "✓", "✔", "✔️", "☑", "✅")
_NO = ("no", "n", "nein", "falsch", "nie", "false", "fałsz", "0")
_MENTIONS_A_MODULE = re.compile(r"modul|\b(m|mod) ?\d")
_MODULE_NAMES = dict.fromkeys(("base game", "grundspiel", "podstawka"), MODULES[0]) | {
    f"{word} {numeral}": module
    for word in ("module", "modul")
    for module, roman in zip(MODULES, ("i", "ii", "iii", "iv", "v"), strict=True)
    for numeral in (module, roman)
}


class Mark(NamedTuple):
    """A message about a cell, or about a whole row, column or grid where an index is None."""

    row: int | None
    column: int | None
    why: Text


@dataclass
class Findings:
    guests: dict[int, Guest] = field(default_factory=dict)  # by row
    faults: list[Mark] = field(default_factory=list)
    doubts: list[Mark] = field(default_factory=list)


def read(sheet: Sheet) -> Findings:
    """Read each ticked row by the chosen columns."""
    found = Findings()
    _check_columns(sheet, found)
    if found.faults:
        return found
    defaults: Values = {"name": None, "count": 1, "module": MODULES[0]}
    above: Values = {}  # the last value of each column in this run of ticked rows
    for number, row in enumerate(sheet.rows):
        if row.ticked:
            above |= _read_row(sheet, number, defaults, above, found)
            continue
        above = {}
        text = folded(" ".join(row.cells))
        if text in _MODULE_NAMES:
            defaults["module"] = _MODULE_NAMES[text]
        elif is_header(row.cells):
            if found.guests and row not in sheet.rows[:number]:
                found.doubts.append(Mark(number, None, Text("second_header")))
        elif _MENTIONS_A_MODULE.search(text):
            found.doubts.append(Mark(number, None, Text("module_not_read")))
        elif number and _is_unreadable(row.cells):
            found.doubts.append(Mark(number, None, Text("row_not_read")))
    piles = [number for number, guest in found.guests.items() if guest.pile]
    for number in piles[1:]:
        found.faults.append(Mark(number, sheet.columns.index("pile"), Text("two_piles")))
    if len(found.guests) > MAX_GUESTS:
        found.faults.append(Mark(None, None, Text("too_many_rows", limit=MAX_GUESTS)))
    return found


def _is_unreadable(cells: list[str]) -> bool:
    """Say whether a full row is neither a guest nor a total, so that nobody chose to leave it out."""
    return has_several_cells(cells) and not looks_like_a_guest(cells) and not is_total(cells)


def _check_columns(sheet: Sheet, found: Findings) -> None:
    ticked = [row.cells for row in sheet.rows if row.ticked]
    if not ticked:
        found.faults.append(Mark(None, None, Text("no_rows")))
        return
    for needed in _NEEDED:
        if needed not in sheet.columns:
            why = Text("column_missing", column=Text(f"column_{needed}"))
            found.faults.append(Mark(None, None, why))
    for place, meaning in enumerate(sheet.columns):
        if meaning not in _NOT_READ and meaning in sheet.columns[:place]:
            found.faults.append(Mark(None, place, Text("column_twice")))
        if meaning == "unset" and any(cells[place] for cells in ticked):
            found.doubts.append(Mark(None, place, Text("column_unset")))


def _read_row(
    sheet: Sheet, number: int, defaults: Values, above: Values, found: Findings
) -> Values:
    """Note the row's guest or its faults, and return the values of its filled cells."""
    values: Values = {}
    faults_before = len(found.faults)
    cells = map(str.strip, sheet.rows[number].cells)
    for place, (meaning, cell) in enumerate(zip(sheet.columns, cells, strict=True)):
        if meaning == "name" and TOTALS.intersection(folded(cell).split()):
            found.doubts.append(Mark(number, place, Text("maybe_a_total", found=cell)))
        if meaning in _NEEDED or (cell and meaning not in _NOT_READ):
            try:
                values[meaning] = _value(meaning, cell)
            except Problem as problem:
                found.faults.append(Mark(number, place, problem.text))
        elif meaning in defaults and above.get(meaning, defaults[meaning]) != defaults[meaning]:
            found.doubts.append(Mark(number, place, Text("maybe_merged", above=above[meaning])))
    if len(found.faults) == faults_before:
        found.guests[number] = Guest(**defaults | values)
    return values


def _value(meaning: Meaning, cell: str) -> int | str | bool:
    if SPREADSHEET_ERROR.fullmatch(cell):
        raise Problem(Text("cell_error", found=cell))
    if meaning == "bonus":
        bonus = bonus_of(cell)
        if len(options(bonus)) > MAX_OPTIONS:
            raise Problem(Text("bad_choice_here", limit=MAX_OPTIONS))
        return bonus
    if meaning == "name":
        if len(cell) > MAX_NAME:
            raise Problem(Text("too_long", limit=MAX_NAME))
        return plain(cell)
    if meaning == "pile":
        if cell.lower() not in _YES + _NO and not is_blank(cell):
            raise Problem(Text("cell_switch", found=cell))
        return cell.lower() in _YES
    if meaning == "module" and folded(cell) in _MODULE_NAMES:
        return _MODULE_NAMES[folded(cell)]
    number, (low, high) = number_in(cell), _RANGES.get(meaning, (0, MAX_NUMBER))
    if number is None or not low <= number <= high:
        raise Problem(Text("cell_number" if cell else "cell_empty", low=low, high=high, found=cell))
    return number
