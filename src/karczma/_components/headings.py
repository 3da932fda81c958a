"""What the header of pasted rows says of their columns, and a heading of their module."""

import re
from typing import NamedTuple

from karczma._components import words
from karczma._components.bonus_words import folded
from karczma._components.cells import Row
from karczma._errors import Problem
from karczma._texts import TYPO_ALIKE, Text, nearest

USUAL_ORDER = ("cost", "die", "vp", "bonus", "count")
REMARKS = "remarks"

_NEEDED = ("cost", "die", "vp")
_CLEAR_WORDS = {
    "cost": "cost costs price koszt cena",
    "die": "die dice kosc kosci kostka kostki oczka",
    "vp": "vp vps points point pts victory pz punkty punkt punktow pkt",
    "bonus": "bonus bonuses effect reward bonusy premia efekt nagroda",
    "count": "count copies quantity qty sztuk sztuki szt kopie kopii",
    "name": "name nazwa imie",
    "module": "module modules modul modulu",
    "pile": "pile stos stosie",
    REMARKS: "note notes remark remarks comment comments id lp nr uwagi notatki komentarz",
}
# These count only without a clear word beside them: "liczba punktów" is no count.
_VAGUE_WORDS = {
    "cost": "beer piwo",
    "die": "face wartosc",
    "count": "number many cards liczba ilosc ile",
    "name": "guest gosc",
}
_ROMAN = dict(zip(("i", "ii", "iii", "iv", "v"), words.MODULES, strict=True))
_MODULE = re.compile(r"\b(?:modul[a-z]{0,3}|mod|m) (?:nr |no )?(\d{1,3}|i{1,3}|iv|v)\b")
_MODULE_AFTER = re.compile(r"\b(\d) (?:st |nd |rd |th )?modul")
_BASE_GAME = re.compile(r"\b(?:base game|podstaw)")


class Column(NamedTuple):
    holds: str  # empty if it has no title
    title: str = ""


def is_header(row: Row) -> bool:
    return not row.numbers and sum(_meaning(cell) is not None for cell in row.cells) > 1


def columns_of(header: Row) -> list[Column]:
    meanings = [_meaning(cell) for cell in header.cells]
    columns: list[Column] = []
    for title, meaning in zip(header.cells, meanings, strict=True):
        # An unknown column is passed over, unless it might be one that is missing.
        if title and meaning is None and not {*USUAL_ORDER} <= {*meanings}:
            known = " ".join(_CLEAR_WORDS.values()).split()
            raise Problem(Text("unknown_column", key=title, hint=nearest(title, known, TYPO_ALIKE)))
        if meaning not in (None, REMARKS) and meaning in (column.holds for column in columns):
            raise Problem(Text("column_twice", key=title))
        columns.append(Column(meaning or (REMARKS if title else ""), title))
    for needed in _NEEDED:
        if needed not in meanings:
            raise Problem(Text("column_missing", column=Text(f"column_{needed}")))
    return columns


def _meaning(title: str) -> str | None:
    """What stands in brackets, as in "Bonus (points)", only explains."""
    said = set(folded(title.partition("(")[0] or title).split())
    for vocabulary in (_CLEAR_WORDS, _VAGUE_WORDS):
        meant = [column for column, known in vocabulary.items() if said & set(known.split())]
        if meant:
            return meant[0] if len(meant) == 1 else None
    return None


def module_named(text: str) -> int | None:
    """As in "Module 3", "Od Modułu III" or "base game". It need not be one that exists."""
    said = folded(text)
    if match := _MODULE.search(said) or _MODULE_AFTER.search(said):
        return _ROMAN.get(match[1]) or int(match[1])
    return words.MODULES[0] if _BASE_GAME.search(said) else None
