"""Splits pasted text into a grid, and suggests its columns and rows for the user to correct."""

import csv
import io
import re
import unicodedata
from itertools import product, takewhile
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from karczma import _files
from karczma._checking import Strict
from karczma._components.bonus_words import folded
from karczma._errors import InvalidFile
from karczma._texts import Text

MAX_KB = 64
MAX_ROWS = 500
MAX_COLUMNS = 30

Meaning = Literal["name", "cost", "die", "vp", "bonus", "count", "module", "pile", "skip", "unset"]

TOTALS = {"total", "totals", "subtotal", "sum", "average", "avg", "mean", "median", "max", "min"}
TOTALS |= {"razem", "suma", "lacznie", "ogolem", "srednia", "mediana", "maks"}
TOTALS |= {"summe", "gesamt", "insgesamt", "durchschnitt", "mittelwert"}
# A spreadsheet shows these for a broken formula, in any language, or in a column too narrow.
SPREADSHEET_ERROR = re.compile(r"#[^\s#]+[!?]|#N/[AD]|#NV|#{2,}|(?:Err|Fehler|Błąd): ?\d{3}")
_USUAL_ORDER: list[Meaning] = ["cost", "die", "vp", "bonus", "count"]
_TITLE_WORDS: dict[Meaning, str] = {
    "name": "name nazwa imie",
    "cost": "cost costs price koszt cena kosten preis",
    "die": "die dice kosc kosci kostka kostki oczka wurfel",
    "vp": "vp vps points point pts pz punkty punkt punktow pkt sp punkte siegpunkte",
    "bonus": "bonus bonuses effect reward bonusy premia efekt nagroda boni effekt",
    "count": "count copies quantity qty ilosc sztuk sztuki szt kopie kopii anzahl stuck",
    "module": "module modul modulu",
    "pile": "pile stos stosie stapel",
    "skip": "note notes remarks comment comments id lp uwagi notatki komentarz notiz kommentar",
}
_WHOLE_TITLES: dict[str, Meaning] = {
    "guest": "name",
    "gast": "name",
    "gosc": "name",
    "number of cards": "count",
    "liczba": "count",
    "liczba kart": "count",
}
_NUMBER = re.compile(r"'?\+?(\d{1,9})(?:[.,]0{1,2})?")
_NUMBERED = re.compile(r"\d|\b(nr|no|numer)\b")
_UNSPLIT = re.compile(r"\b\d\d?[ ;,|]+\d[ ;,|]+\d\d?\b")  # a cost, a die and points
_INVISIBLE = re.compile("[\0\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")


class SheetRow(Strict):
    cells: list[str]
    ticked: bool


class Sheet(Strict):
    columns: Annotated[list[Meaning], Field(max_length=MAX_COLUMNS)]
    rows: Annotated[list[SheetRow], Field(max_length=MAX_ROWS)]

    @model_validator(mode="after")
    def _check_rectangular(self) -> Self:
        if any(len(row.cells) != len(self.columns) for row in self.rows):
            raise ValueError("each row needs one cell for each column")
        return self


def from_text(content: str) -> Sheet:
    """Split the text into a grid, preset its columns, and tick the rows that look like guests."""
    text = _INVISIBLE.sub("", unicodedata.normalize("NFC", _files.text_of(content, MAX_KB)))
    # LibreOffice copies a cell's quotes as they are, so a quote does not always open a cell.
    # The way of splitting that gives the most rows with numbers is taken.
    dialects = product("\t;,|", (True, False))
    splits = (_split(text, delimiter, quoted) for delimiter, quoted in dialects)
    rows = max(splits, key=lambda rows: sum(map(_has_numbers, rows)))
    filled = {place for row in rows for place, cell in enumerate(row) if cell}
    used = range(min(filled, default=0), max(filled, default=0) + 1)
    if len(rows) > MAX_ROWS or len(used) > MAX_COLUMNS:
        raise InvalidFile(Text("paste_too_large", rows=MAX_ROWS, columns=MAX_COLUMNS))
    rows = [[row[place] if place < len(row) else "" for place in used] for row in rows]
    presets = dict(enumerate(_preset_columns(rows)))
    return Sheet(
        columns=[presets.get(place, "unset") for place in range(len(used))],
        rows=[SheetRow(cells=row, ticked=looks_like_a_guest(row)) for row in rows],
    )


def number_in(cell: str) -> int | None:
    match = _NUMBER.fullmatch(cell)
    return int(match[1]) if match else None


def is_header(row: list[str]) -> bool:
    return not _has_numbers(row) and _known_titles(row) > 1


def is_total(row: list[str]) -> bool:
    return folded(next(filter(None, row), "")) in TOTALS


def has_several_cells(row: list[str]) -> bool:
    """Say whether the row is too full to be a title or a heading."""
    return sum(map(bool, row)) > 2


def _split(text: str, delimiter: str, quoted: bool) -> list[list[str]]:
    quote = '"' if quoted else None
    lines = csv.reader(
        io.StringIO(text), delimiter=delimiter, quotechar=quote, skipinitialspace=True
    )
    rows = ([" ".join(cell.split()) for cell in line] for line in lines)
    return [row for row in rows if any(row)]


def _has_numbers(row: list[str]) -> bool:
    return sum(number_in(cell) is not None for cell in row) > 1


def looks_like_a_guest(row: list[str]) -> bool:
    """Accept a damaged or unsplit row too, so that it is marked and not left out unnoticed."""
    if is_total(row):
        return False
    has_value = any(number_in(cell) is not None or SPREADSHEET_ERROR.match(cell) for cell in row)
    return has_value or any(map(_UNSPLIT.search, row))


def _preset_columns(rows: list[list[str]]) -> list[Meaning]:
    """Follow the header, even one whose words are unknown. Without one, take the usual order."""
    above = takewhile(lambda row: is_total(row) or not _has_numbers(row), rows)
    worded = [row for row in above if not _has_numbers(row)]
    headers = [row for row in worded if has_several_cells(row) or is_header(row)]
    if headers:
        return [_meaning(title) for title in max(headers, key=_known_titles)]
    has_names = any(row[0].lstrip('"')[:1].isalpha() for row in rows if looks_like_a_guest(row))
    return ["name", *_USUAL_ORDER] if has_names else _USUAL_ORDER


def _known_titles(row: list[str]) -> int:
    return sum(_meaning(title) != "unset" for title in row)


def _meaning(title: str) -> Meaning:
    """Return what a title names. Brackets only explain, and "From Module 3" holds no modules."""
    text = folded(title.partition("(")[0])
    meanings = [
        key for key, known in _TITLE_WORDS.items() if set(text.split()) & set(known.split())
    ]
    if len(meanings) == 1 and not _NUMBERED.search(text):
        return meanings[0]
    return _WHOLE_TITLES.get(text, "unset")
