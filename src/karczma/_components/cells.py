"""Pasted text as rows of cells."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

_SEPARATORS = "\t;,|"
_INVISIBLE = re.compile("[\0\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_NUMBER = re.compile(r"'?\+?(\d{1,9})(?:[.,]0{1,2})?")
# What a spreadsheet shows for a broken formula, in any language, or for a column too narrow.
_ERROR = re.compile(r"#[^\s#]+[!?]|#N/[AD]|#{2,}|(?:Err|Błąd): ?\d{3}")


class Row(NamedTuple):
    number: int  # of its first line
    text: str
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def numbers(self) -> int:
        return sum(number_in(cell) is not None for cell in self.cells)


def number_in(cell: str) -> int | None:
    match = _NUMBER.fullmatch(cell)
    return int(match[1]) if match else None


def is_error(cell: str) -> bool:
    return _ERROR.fullmatch(cell) is not None


def split(text: str) -> list[Row]:
    """By the separator that gives the most rows with several numbers. Empty rows are left out."""
    text = _INVISIBLE.sub("", unicodedata.normalize("NFC", text))
    ways = [[row for row in _rows(text, separator) if row.filled] for separator in _SEPARATORS]
    return max(ways, key=lambda rows: sum(row.numbers > 1 for row in rows))


def _rows(text: str, separator: str) -> Iterator[Row]:
    """LibreOffice copies a cell's quotes as they are, so `csv` would let one swallow later rows."""
    mark = re.escape(separator)
    quoted = re.compile(rf' *+"((?:[^"]|"")*+)" *+(?={mark}|\n|\Z)')
    plain = re.compile(rf"[^{mark}\n]*")
    other_cells = re.compile(rf"\t|{mark} *\d+ *{mark}")
    number, start, place = 1, 0, 0
    cells: list[str] = []
    while place <= len(text):
        match = quoted.match(text, place)
        if match and not ("\n" in match[1] and other_cells.search(match[1])):
            cell, place = match[1].replace('""', '"'), match.end()
        else:
            match = plain.match(text, place)
            assert match is not None
            cell, place = match[0], match.end()
        cells.append(" ".join(cell.split()))
        if not text.startswith(separator, place):
            yield Row(number, text[start:place], cells)
            number += text.count("\n", start, place) + 1
            start, cells = place + 1, []
        place += 1
