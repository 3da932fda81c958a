"""Which values of a set are known to be the printed ones."""

from collections.abc import Iterator

from karczma._checking import Fault, Where
from karczma._components import reading, words
from karczma._components.schema import ComponentSet, Sourced
from karczma._texts import Text

_NOT_PRINTED = {"source", "confirmed", "name", "picture"}


def entries(box: ComponentSet) -> Iterator[tuple[tuple[str, ...], Sourced]]:
    for key, part in box:
        if isinstance(part, Sourced):
            yield (key,), part
        elif isinstance(part, dict):
            yield from (((key, name), entry) for name, entry in part.items())


def unconfirmed(box: ComponentSet) -> list[tuple[str, ...]]:
    """The values that are recalled or stand-ins, each as its keys in the file."""
    return [
        (*where, key)
        for where, entry in entries(box)
        if entry.source in ("recalled", "designed")
        for key in entry.model_dump(exclude_defaults=True)
        if key not in _NOT_PRINTED and key not in entry.confirmed
    ]


def odd_counts(box: ComponentSet) -> list[Fault]:
    """Totals that differ from the box's, which the shipped set has."""
    printed, warnings = reading.shipped(), []
    for module in words.MODULES:
        found, expected = (
            sum(guest.count for guest in s.guests.values() if guest.module == module)
            for s in (box, printed)
        )
        if found != expected:
            warnings.append(
                Fault(
                    ("guests",), Text("odd_guests", module=module, found=found, expected=expected)
                )
            )
    for (where, found), expected in zip(
        _totals(box).items(), _totals(printed).values(), strict=True
    ):
        if found != expected:
            warnings.append(Fault(where, Text("odd_count", found=found, expected=expected)))
    return warnings


def _totals(box: ComponentSet) -> dict[Where, int]:
    return {
        ("starting_deck", "regulars"): sum(box.starting_deck.regulars.values()),
        ("start_cards", "cards"): len(box.start_cards.cards),
        **{
            ("tavern_cards", name, "count"): box.tavern_cards[name].count
            for name in words.TAVERN_CARDS
        },
    }
