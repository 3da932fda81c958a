"""Checks that the parts of a component set fit together. Each check yields the faults it finds."""

from collections.abc import Collection, Iterable, Iterator

from karczma._checking import Fault, Where
from karczma._components import words
from karczma._components.schema import MAX_NUMBER, ComponentSet
from karczma._texts import Text, nearest

MAX_OPTIONS = 4
# For each kind of bonus, the part of the set that defines the names it may use.
_NAMED_IN: dict[str, tuple[Where, ...]] = {"card": (("guests",),), "side": (("sides",),)}


def faults(components: ComponentSet) -> list[Fault]:
    checks = (_names, _areas, _guests, _tracks, _sides, _bonuses)
    return [fault for check in checks for fault in check(components)]


def unknown(
    where: Where, names: Iterable[str], known: Collection[str], *also: Where
) -> Iterator[Fault]:
    """Yield a fault, with a suggestion, for each name that is not known."""
    for name in names:
        if name not in known:
            yield Fault(where, Text("unknown_name", key=name, hint=nearest(name, known)), also)


def _names(components: ComponentSet) -> Iterator[Fault]:
    for table, found, needed in (
        ("tavern_cards", components.tavern_cards, words.TAVERN_CARDS),
        ("areas", components.areas, words.AREAS),
    ):
        yield from unknown((table,), found, needed)
        yield from (Fault((table, name), Text("missing")) for name in needed if name not in found)
    if "noble" not in components.patrons:
        yield Fault(("patrons", "noble"), Text("missing"))
    taken = {*words.TAVERN_CARDS, *words.AREAS, "or"}
    for table, names in (
        ("patrons", list(components.patrons)),
        ("guests", list(components.guests)),
    ):
        yield from (Fault((table, n), Text("name_taken", key=n)) for n in names if n in taken)
        taken.update(names)
    regulars = components.patrons.keys() - {"noble"}
    deck, gainable = components.starting_deck, _gainable(_pile(components))
    yield from unknown(("starting_deck", "regulars"), deck.regulars, regulars, ("patrons",))
    yield from unknown(("starting_deck", "cards"), deck.cards, gainable, ("guests",))


def _pile(components: ComponentSet) -> list[str]:
    """Return the guests that are marked as the pile's guest. A valid set has at most one."""
    return [name for name, guest in components.guests.items() if guest.pile]


def _gainable(pile: list[str]) -> list[str]:
    """Return the cards that a `card` bonus can give."""
    return [*words.TAVERN_CARDS, "noble", *pile]


def uncounted_bonuses(pile: list[str], sides: Iterable[str]) -> list[str]:
    """Return every bonus without an amount that a set with this pile and these sides allows."""
    return [
        *(f"card {name}" for name in _gainable(pile)),
        *words.BARE_BONUSES,
        *(f"upgrade {name}" for name in words.AREAS),
        *(f"side {name}" for name in sides),
    ]


def _areas(components: ComponentSet) -> Iterator[Fault]:
    for name, area in components.areas.items():
        if area.gives[1] < area.gives[0]:
            yield Fault(("areas", name, "gives", 1), Text("worse_upgrade"))
        if name == "table" and not area.gives[0]:
            yield Fault(("areas", name, "gives", 0), Text("no_table"))
        if area.discount and name not in words.TAVERN_CARDS:
            yield Fault(("areas", name, "discount"), Text("no_discount"))


def _guests(components: ComponentSet) -> Iterator[Fault]:
    for name in _pile(components)[1:]:
        yield Fault(("guests", name, "pile"), Text("two_piles"))
    costs: set[int] = set()
    columns = components.guest_book.columns
    for i, column in enumerate(columns):
        for cost in sorted(costs.intersection(column.costs)):
            yield Fault(("guest_book", "columns", i, "costs"), Text("two_columns", cost=cost))
        costs.update(column.costs)
        if len(column.cells) != len(columns[0].cells):
            yield Fault(("guest_book", "columns", i, "cells"), Text("ragged_book"))
    for name, guest in components.guests.items():
        if guest.cost not in costs:
            problem = Text("no_column", cost=guest.cost)
            yield Fault(("guests", name, "cost"), problem, (("guest_book", "columns"),))


def _tracks(components: ComponentSet) -> Iterator[Fault]:
    for season, board in (("summer", components.summer), ("winter", components.winter)):
        for table, keys, last in (
            ("monastery", list(board.monastery), board.monastery_length),
            ("schnapps_tiles", list(board.schnapps_tiles), len(board.rounds)),
        ):
            for key in keys:
                if not _is_number(key, last):
                    yield Fault((season, table, key), Text("off_track", key=key, limit=last))
    track = components.reputation.track
    if isinstance(track[-1], int) or track[-1] in ("", "signature"):
        yield Fault(("reputation", "track", len(track) - 1), Text("bad_crown"))
    if components.start_cards.shown > len(components.start_cards.cards):
        yield Fault(
            ("start_cards", "shown"), Text("at_most", limit=len(components.start_cards.cards))
        )


def _is_number(text: str, last: int) -> bool:
    """Return whether the text is a number from 1 to `last`."""
    return text in map(str, range(1, last + 1))


def _sides(components: ComponentSet) -> Iterator[Fault]:
    for name, side in components.sides.items():
        if name in words.SIDES_WITH_RULES and side.bonuses:
            yield Fault(("sides", name, "bonuses"), Text("side_with_bonus"))
        if name not in words.SIDES_WITH_RULES and not any(side.bonuses):
            yield Fault(("sides", name, "bonuses"), Text("side_without_bonus"))
        if not side.cost and name != "encore":  # an encore is once a round
            yield Fault(("sides", name, "cost"), Text("endless_side"))


def _bonuses(components: ComponentSet) -> Iterator[Fault]:
    known = uncounted_bonuses(_pile(components), components.sides)
    for where, bonus in components.bonuses():
        options = words.options(bonus)
        if len(options) > min(MAX_OPTIONS, len(set(options))):
            yield Fault(where, Text("bad_choice", bonus=bonus, limit=MAX_OPTIONS))
        for option in options:
            kind, rest = words.split(option)
            if kind in words.COUNTED_BONUSES:
                if not _is_number(rest, MAX_NUMBER):
                    yield Fault(where, Text("bad_amount", bonus=option, limit=MAX_NUMBER))
            elif option not in known:
                counted = [f"{c} {rest if rest.isdigit() else 1}" for c in words.COUNTED_BONUSES]
                hint = nearest(option, known + counted)
                problem = Text("unknown_bonus", bonus=option, hint=hint)
                yield Fault(where, problem, _NAMED_IN.get(kind, ()))
