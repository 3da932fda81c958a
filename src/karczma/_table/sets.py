"""Describes component sets to the page, and checks the editor's drafts, which the browser stores."""

from collections.abc import Iterator, Mapping
from typing import Any

from karczma._access import components_of
from karczma._checking import Fault, Faulty
from karczma._components import (
    consistency,
    drafts,
    house_rules,
    reading,
    sheet_guests,
    trust,
    words,
    writing,
)
from karczma._components.schema import ComponentSet
from karczma._components.sheet import Sheet
from karczma._engine import deck, parts, scoring
from karczma._errors import InvalidFile
from karczma._table import encoding, positions
from karczma._table.protocol.pieces import Bonus, BonusOption
from karczma._table.protocol.sets import (
    SetCheck,
    SetDescription,
    SetIssue,
    SetReading,
    SheetMark,
    SheetReading,
    Tracks,
)
from karczma._table.protocol.updates import Layout
from karczma._table.table import Table

_MOST_ISSUES = 200


def layout(table: Table) -> Layout:
    components, module, box = components_of(table.game), table.game.module, table.state.box
    return {
        **tracks(components, module),
        "deal": table.seating.deal,
        "description": describe_for_module(components, module),
        "shipped_set": is_shipped(components),
        "season": components.season(module),
        "score_parts": scoring.parts_in_play(box),
        "patron_pays": {space.name: space.thalers for space in box.spaces if space.thalers},
        "coaster_holders": positions.coaster_holders(table.game.players),
    }


def tracks(components: ComponentSet, module: int) -> Tracks:
    return {
        "rounds": [_bonuses(entry) for entry in components.round_bonuses(module)],
        "monastery": [_bonuses(space) for space in components.monastery_track(module)],
        "reputation": [
            space if isinstance(space, int) else _bonuses(space)
            for space in components.reputation_track(module)
        ],
    }


def _bonuses(texts: list[str]) -> list[Bonus]:
    return [encoding.bonus(text) for text in texts]


def describe(components: ComponentSet) -> SetDescription:
    return {**_reading(components.to_stored()), "set": components}


def describe_for_module(components: ComponentSet, module: int) -> SetDescription:
    """Describe the set with only those of its house rules that take effect in the module."""
    rules = house_rules.in_force(components, module)
    return describe(components.model_copy(update={"house_rules": rules}))


def _reading(draft: Mapping[str, Any]) -> SetReading:
    bonuses = map(encoding.bonus, set(_texts_in(draft)))
    return {
        "bonuses": {bonus["text"]: bonus for bonus in bonuses if bonus["options"]},
        "unconfirmed": [".".join(where) for where in trust.unconfirmed_in(draft)],
        "dice_areas": {
            name: {
                "faces": list(rule.faces),
                "any_face": rule.faces == parts.FACES,
                "payout": rule.payout,
            }
            for name, rule in parts.DICE_AREAS.items()
        },
        "table_sharers": ["noble"] if _nobles_share_a_table() else [],
    }


def _nobles_share_a_table() -> bool:
    return deck.tables_taken(patrons=0, nobles=2, table_cards=0) == 1


def _texts_in(part: object) -> Iterator[str]:
    """Yield every string in a draft. It may have any shape, so bonuses are looked for everywhere."""
    if isinstance(part, str):
        yield part
    elif isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from _texts_in(inner)


def check(draft: Mapping[str, Any]) -> SetCheck:
    """Check a draft. The result has its faults or, if it is valid, its warnings and its TOML."""
    found: SetCheck = {
        "reading": _reading(draft),
        "choices": _choices(draft),
        "faults": [],
        "warnings": [],
        "toml": None,
    }
    try:
        components = reading.check(draft)
    except InvalidFile as error:
        faults = list(error.faults) if isinstance(error, Faulty) else [Fault((), error.text)]
        return {**found, "faults": _issues(drafts.all_faults(draft, faults))}
    toml = writing.to_toml(trust.settled(components))
    return {**found, "warnings": _issues(trust.odd_counts(components)), "toml": toml}


def _choices(draft: Mapping[str, Any]) -> list[BonusOption]:
    entries = {where: entry for where, _, entry in trust.entries(draft)}
    sides = [where[-1] for where in entries if where[0] == "sides"]
    pile = [where[-1] for where, entry in entries.items() if entry.get("pile")]
    counted = [f"{kind} 1" for kind in words.COUNTED_BONUSES]
    texts = counted + consistency.uncounted_bonuses(pile, sides)
    return [option for text in texts for option in encoding.bonus(text)["options"]]


def _issues(faults: list[Fault]) -> list[SetIssue]:
    return [
        {
            "places": [".".join(map(str, place)) for place in fault.places],
            "text": drafts.without_keys(fault.problem).to_data(),
        }
        for fault in faults[:_MOST_ISSUES]
    ]


def read_sheet(sheet: Sheet) -> SheetReading:
    """Read the guests from pasted rows, and mark the cells that are wrong or doubtful."""
    found = sheet_guests.read(sheet)
    return {
        "guests": [{"row": row, "guest": guest} for row, guest in found.guests.items()],
        "faults": _marks(found.faults),
        "doubts": _marks(found.doubts),
        "bonuses": {guest.bonus: encoding.bonus(guest.bonus) for guest in found.guests.values()},
    }


def _marks(marks: list[sheet_guests.Mark]) -> list[SheetMark]:
    return [
        {"row": row, "column": column, "text": why.to_data()}
        for row, column, why in marks[:_MOST_ISSUES]
    ]


def is_shipped(components: ComponentSet) -> bool:
    """Say whether that is the shipped set, apart from any house rules."""
    return components == house_rules.apply(reading.shipped(), components.house_rules)
