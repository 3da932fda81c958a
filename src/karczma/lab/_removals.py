"""Builds variants of a component set that each lack one card, upgrade, side or kind of bonus."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from karczma._components import reading, words
from karczma._components.schema import MAX_NUMBER, ComponentSet
from karczma._errors import InvalidFile

Data = dict[str, Any]


def removals(components: ComponentSet, module: int) -> dict[str, ComponentSet]:
    """Return the variants by the name of what they lack. Invalid variants are left out."""
    found = {}
    for name, data in (*_priced_out(components, module), *_without_each_bonus(components, module)):
        with suppress(InvalidFile):
            found[name] = reading.check(data)
    return found


def _priced_out(components: ComponentSet, module: int) -> Iterator[tuple[str, Data]]:
    """Yield variants in which one thing is too expensive to buy, though bonuses still give it.

    A guest is removed from the set instead, since it would block the display.
    """

    def changed(section: str, name: str, **values: int) -> Data:
        data = components.to_data()
        data[section][name] |= values
        return data

    for name, card in components.tavern_cards.items():
        if card.module <= module:
            yield f"buy {name}", changed("tavern_cards", name, cost=MAX_NUMBER)
    for name, guest in components.guests.items():
        if guest.module <= module:
            yield f"recruit {name}", changed("guests", name, count=0)
    for name in components.areas:
        yield f"upgrade {name}", changed("areas", name, cost=MAX_NUMBER, discount=0)
    for name in components.sides if components.has_sides(module) else ():
        yield f"side {name}", changed("sides", name, cost=MAX_NUMBER)


def _without_each_bonus(components: ComponentSet, module: int) -> Iterator[tuple[str, Data]]:
    """Yield variants with one kind of bonus deleted, except on the sides and on the crown."""
    other_board = "winter" if components.season(module) == "summer" else "summer"
    crown = ("reputation", "track", len(components.reputation.track) - 1)
    printed = [
        (at, bonus)
        for at, bonus in components.bonuses()
        if at[0] not in (other_board, "sides") and at[:3] != crown  # no set may leave these empty
    ]
    kinds = {_kind(option) for _, bonus in printed for option in words.options(bonus)}
    for kind in sorted(kind for kind in kinds if not kind.startswith("side ")):
        data = components.to_stored()
        # From the end, so that deleting an entry moves none that is still to come.
        for (*steps, last), bonus in reversed(printed):
            if (left := _without(bonus, kind)) != bonus:
                _set_bonus(data, steps, last, left)
        yield f"bonus {kind}", data


def _kind(option: str) -> str:
    """Return a bonus's kind. `thalers 2` and `thalers 3` are one kind; each `card` is its own."""
    word, _ = words.split(option)
    return word if word in (*words.COUNTED_BONUSES, "upgrade") else option


def _without(bonus: str, kind: str) -> str:
    return " or ".join(option for option in words.options(bonus) if _kind(option) != kind)


def _set_bonus(data: Data, steps: list[Any], last: Any, bonus: str) -> None:
    """Write a bonus at a path in the set's data. An empty one is deleted where the format needs that."""
    holder: Any = data
    for step in steps:
        holder = holder[step]
    if bonus or last in ("bonus", "row_bonus") or steps[-1] == "cells":
        holder[last] = bonus
    elif steps[-1] == "track":  # the space stays, and scores as the one before it
        holder[last] = next((n for n in reversed(holder[:last]) if isinstance(n, int)), 0)
    else:
        del holder[last]
