"""Reads a bonus as a person might write it in a spreadsheet, in English, German or Polish."""

import re
import unicodedata

from karczma._components import words
from karczma._components.schema import MAX_NUMBER
from karczma._errors import Problem
from karczma._texts import TYPO_ALIKE, Text, nearest

# Word stems, so that plurals and cases match too.
_COUNTED = {
    "thalers": ("thaler", "taler", "talar", "dukat", "ducat", "coin", "monet"),
    "beer": ("beer", "piw", "bier"),
    "schnapps": ("schnap", "sznaps"),
    "monastery": ("monaster", "klasztor", "kloster"),
    "reputation": ("reputa", "slaw", "fame", "ruf"),
    "points": ("point", "punkt", "vp", "pz", "siegpunkt"),
}
_THINGS = {
    "bard": ("bard",),
    "barback": ("barback", "handlarz", "bierhandler"),
    "dishwasher": ("dishwasher", "pomywacz", "zmywak", "tellerwascher", "spulkuche"),
    "server": ("server", "waitress", "kelnerk", "kellnerin"),
    "table": ("table", "stol", "tisch"),
    "brewer": ("brewer", "dostawc", "piwowar", "lieferant"),
    "noble": ("noble", "szlachcic", "adlig", "adelig"),
    "peasant": ("peasant", "chlop", "bauer"),
    "safe": ("safe", "skarb", "sejf", "tresor"),
    "storage": ("storage", "magazyn", "bierlager"),
    "barrel": ("barrel", "beczk", "fass"),
    "cashbox": ("cashbox", "kas"),
    "monk": ("monk", "mnich", "monch"),
}
_BARE = {
    "counter_guest": ("counter", "barze", "tresengast"),
    "die": ("die", "dice", "kosc", "kostk", "wurfel", "zusatzwurfel"),
    "upgrade": ("upgrade", "ulepsz", "aufwert"),
    "dismiss": (
        "dismiss",
        "regular",
        "deck",
        "stalego",
        "talii",
        "stammgast",
        "stapel",
        "nachziehstapel",
    ),
    "eject": ("eject",),
    "remove": ("remov", "leaves", "usun", "entfern"),
    "signature": ("signature", "wpis", "podpis", "unterschrift"),
}
_SIDES = {
    "tips": ("tips", "napiwk", "trinkgeld"),
    "toast": ("toast", "trinkspruch"),
    "renovate": ("renovat", "remont", "umbau"),
    "scare": ("scare", "postrach", "schreck"),
    "encore": ("encore", "bis", "zugabe"),
    "juggle": ("juggle", "zonglerk", "jonglier"),
}
_CARDS = (*words.TAVERN_CARDS, "noble", "peasant")
# Words that mean something only together.
_PHRASES = {
    "is removed": "eject",
    "obowiazkowe usuniecie": "eject",
    "element z psem": "server area",
    "pole dostawcy": "brewer area",
    "entfernen pflicht": "eject",
    "bereich": "area",
    "in dieser runde": "",
    "this round": "",
    "w tej rundzie": "",
    "do ksiegi": "",
}
_FILLER = (
    "card cards karta karte karty guest goscia gosc przy z gry na o a an the of extra dodatkowa "
    "step steps space spaces pole pola pol x free darmowe area side seated patron may be your from "
    "karten gast besucher ein eine einen aus dem schritt schritte feld felder kostenlose freiwillig"
)
_NOTHING = {"none", "no", "no bonus", "brak", "brak bonusu", "bez", "bez bonusu", "nie", "0", "n a"}
_NOTHING |= {"kein", "keiner", "kein bonus", "nein", "nichts"}
_DASHES = "-\u2010\u2013\u2014\u2212"
# Signs that `folded` would drop, though they change the meaning: a question mark or an emoji,
# a minus, and whatever joins two bonuses.
_MEANINGFUL_SIGN = re.compile(
    rf"""[^\w\s.,:;+/()'"„“”×{re.escape(_DASHES)}]|[{_DASHES}] ?\d|[^\W\d] ?[+,;] ?[^\W\d]"""
)


def folded(text: str) -> str:
    """Return the text in lower case without accents, with only spaces between words and numbers."""
    plain = unicodedata.normalize("NFKD", text.casefold().replace("ł", "l"))
    letters = "".join(c for c in plain if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W\d_]+|\d+", letters))


def is_blank(cell: str) -> bool:
    return not cell.strip(f"{_DASHES} ")


def bonus_of(cell: str) -> str:
    """Return a cell's bonus in the game's notation, or raise if it is unknown or ambiguous."""
    if _MEANINGFUL_SIGN.search(unicodedata.normalize("NFC", cell)):
        raise Problem(Text("cell_unclear", bonus=cell))
    if is_blank(cell) or folded(cell) in _NOTHING:
        return ""
    text = folded(cell.replace("/", " or "))
    for phrase, meaning in _PHRASES.items():
        text = text.replace(phrase, meaning)
    return " or ".join(
        _option(option, cell) for option in re.split(r" (?:or|oder|albo|lub) ", text)
    )


def _meaning(word: str) -> str | None:
    """Return what a word names. The longest stem wins, so `piwowar` is a brewer and not beer."""
    stems = [
        (len(s), name)
        for group in (_COUNTED, _THINGS, _BARE, _SIDES)
        for name, known in group.items()
        for s in known
        if word.startswith(s)
    ]
    return max(stems)[1] if stems else None


def _option(text: str, cell: str) -> str:
    """Convert one option of a bonus to the game's notation. `cell` is quoted in errors."""
    numbers = [word for word in text.split() if word.isdecimal()]
    rest = [word for word in text.split() if not word.isdecimal() and word not in _FILLER.split()]
    meanings = {_meaning(word) for word in rest}
    if None in meanings or not meanings:
        known = [*_COUNTED, *_THINGS, *_BARE, "dukaty", "piwo", "sznaps", "klasztor", "kelnerka"]
        known += ["bier", "kloster", "kellnerin", "lieferant"]
        unknown = " ".join(word for word in rest if _meaning(word) is None)
        raise Problem(Text("unknown_bonus", bonus=cell, hint=nearest(unknown, known, TYPO_ALIKE)))
    # A regular or the deck alone does not say that a card goes.
    if "dismiss" in meanings and "remove" not in meanings and "dismiss" not in text:
        raise Problem(Text("cell_unclear", bonus=cell))
    # "Handlarz piwem", "magazyn na piwo" and "usuń z talii" each name one thing in two words.
    meanings -= {"beer"} if meanings & {"barback", "storage"} else set()
    meanings -= {"remove"} if "dismiss" in meanings else set()
    match sorted(map(str, meanings), key=lambda name: name != "upgrade"), numbers:
        case [name], [number] if name in _COUNTED:
            if len(number) > 9 or not 1 <= int(number) <= MAX_NUMBER:
                raise Problem(Text("bad_amount", bonus=cell, limit=MAX_NUMBER))
            return f"{name} {int(number)}"
        case [name], [] if name in _COUNTED:
            raise Problem(Text("cell_amount", bonus=cell))
        case [name], [] | ["1"] if name in _BARE:
            return name
        case [name], [] | ["1"] if name in _CARDS and "area" not in text.split():
            return f"card {name}"
        case [name], [] if name in _SIDES:
            return f"side {name}"
        case ["upgrade", name], [] if name in words.AREAS:
            return f"upgrade {name}"
    raise Problem(Text("cell_unclear", bonus=cell))
