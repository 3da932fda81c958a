"""Guests pasted from a spreadsheet. Each row is read, passed over with its reason, or a problem."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from karczma import _files
from karczma._components import cells, guest_row, headings, words
from karczma._components.bonus_words import folded
from karczma._components.cells import Row
from karczma._components.guest_row import PastedGuest
from karczma._components.schema import MAX_GUESTS
from karczma._errors import Problem
from karczma._texts import Text

MAX_KB = 64
MAX_ROWS = 500  # each is listed on the page

_TOTALS = ("total", "totals", "subtotal", "sum", "razem", "suma", "lacznie", "ogolem")
_LONE_NUMBER = re.compile(r"(?<![^\s;,|])\d{1,2}(?![^\s;,|])")
_NUMBERS_OF_A_GUEST = 3
_CELLS_OF_A_TITLE = 2


class Note(NamedTuple):
    row: Row | None  # none for the paste as a whole
    why: Text


@dataclass
class Account:
    guests: list[tuple[Row, PastedGuest]] = field(default_factory=list)
    passed_over: list[Note] = field(default_factory=list)
    problems: list[Note] = field(default_factory=list)


def read(content: bytes | str) -> Account:
    try:
        rows = cells.split(_files.text_of(content, MAX_KB))
    except Problem as problem:
        return Account(problems=[Note(None, problem.text)])
    if len(rows) > MAX_ROWS:
        return Account(problems=[Note(None, Text("too_many_rows", limit=MAX_GUESTS))])
    account, reader = Account(), _Reader(rows)
    for row in rows:
        try:
            if why := reader.passes_over(row):
                account.passed_over.append(Note(row, why))
            else:
                account.guests.append((row, reader.guest(row)))
        except Problem as problem:
            account.problems.append(Note(row, problem.text))
    if len(account.guests) > MAX_GUESTS:
        account.problems.append(Note(None, Text("too_many_rows", limit=MAX_GUESTS)))
    if not account.guests and not account.problems:
        account.problems.append(Note(None, Text("no_rows")))
    return account


class _Reader:
    """Takes the rows in order, and remembers what the earlier ones said of the later."""

    def __init__(self, rows: list[Row]) -> None:
        numeric = [row for row in rows if row.numbers > 1]
        self.margin = min((row.cells.index(row.filled[0]) for row in numeric), default=0)
        self.has_names = any(guest_row.is_name(row.cells[self.margin]) for row in numeric)
        self.first_header = next((row.number for row in rows if headings.is_header(row)), 0)
        self.first_numbers = numeric[0].number if numeric else 0
        self.columns: list[headings.Column] | None = None
        self.unclear_header: Row | None = None
        self.module: int = words.MODULES[0]
        self.pile: Row | None = None

    def passes_over(self, row: Row) -> Text | None:
        """Why the row is no guest, if it is none."""
        if headings.is_header(row):
            return self._take_header(row)
        if folded(row.filled[0]).partition(" ")[0] in _TOTALS:
            return Text("passed_total")
        if row.numbers <= 1 and any(map(_is_unsplit, row.filled)):
            raise Problem(Text("row_unsplit"))
        if why := self._take_module(row):
            return why
        if self._is_note(row):
            return Text("passed_note")
        if self.unclear_header:
            return Text("passed_unread", row=self.unclear_header.number)
        return None

    def guest(self, row: Row) -> PastedGuest:
        columns = self.columns or guest_row.usual_columns(row, self.margin, self.has_names)
        guest = guest_row.guest_of(row, columns, self.module)
        if guest["pile"]:
            if self.pile:
                raise Problem(Text("second_pile", row=self.pile.number))
            self.pile = row
        return guest

    def _take_header(self, row: Row) -> Text:
        self.unclear_header = row
        self.columns = headings.columns_of(row)
        self.unclear_header = None
        unread = [column.title for column in self.columns if column.holds == headings.REMARKS]
        return Text("passed_columns", titles=unread) if unread else Text("passed_header")

    def _take_module(self, row: Row) -> Text | None:
        if row.numbers > 1 or len(row.filled) > _CELLS_OF_A_TITLE:
            return None
        module = headings.module_named(" ".join(row.filled))
        if module is None:
            return None
        if module not in words.MODULES:
            raise Problem(Text("bad_module", found=module))
        self.module = module
        return Text("passed_module", module=module)

    def _is_note(self, row: Row) -> bool:
        if any(map(cells.is_error, row.filled)) or row.numbers > 1:
            return row.filled[0].startswith("# ")
        if row.filled[0].startswith("#") or row.number < self.first_header:
            return True
        if row.numbers:
            return False
        most_cells = _CELLS_OF_A_TITLE if row.number < self.first_numbers else 1
        return len(row.filled) <= most_cells or not folded(row.text)


def _is_unsplit(cell: str) -> bool:
    return len(_LONE_NUMBER.findall(cell)) >= _NUMBERS_OF_A_GUEST
