"""Names cards, spaces and bonuses in the coach's sentences."""

from collections import Counter
from itertools import groupby
from typing import Literal

from karczma._components import words
from karczma._engine.box import Box
from karczma._engine.parts import Bonus, Cause
from karczma._texts import Text
from karczma._texts.formatting import catalogue

_ADDED_GUEST = "my-"  # the editor's prefix for a guest that is named after a shipped one


def card(box: Box, number: int, form: Literal["card", "object"] = "card") -> Text:
    """Return a card's name. `object` is the accusative, with an article if the language has one."""
    piece = box.cards[number]
    if piece.kind == "regular":
        return Text(f"{form}_regular", die=int(piece.die), n=1)
    guest = box.components.guests.get(piece.name)
    given, usual = guest and guest.name, f"{form}.{piece.name.removeprefix(_ADDED_GUEST)}"
    if not given and usual in catalogue():
        return Text(usual)
    return Text(f"{form}.named", name=given or piece.name)


def objects(box: Box, numbers: list[int]) -> Text | str:
    """List cards as the object of a sentence."""
    names = []
    for number, times in Counter(numbers).items():
        if (piece := box.cards[number]).kind == "regular":
            names.append(Text("object_regular", die=int(piece.die), n=times))
        else:
            names += [card(box, number, "object")] * times
    return listed(names)


def the_card(box: Box, number: int) -> Text:
    return Text("the_thing", thing=card(box, number))


def area(box: Box, number: int) -> Text:
    return Text(f"area.{box.areas[number].name}")


def space(box: Box, number: int) -> Text:
    place = box.spaces[number]
    return card(box, number) if place.area < 0 else area(box, place.area)


def column(box: Box, number: int) -> str:
    """Name a column of the guest book by the costs above it."""
    return "/".join(map(str, box.components.guest_book.columns[number].costs))


def side(name: str) -> Text | str:
    return Text(f"side.{name}") if f"side.{name}" in catalogue() else name


def source(box: Box, cause: Cause) -> Text:
    """Say where a bonus is printed, in words that follow "the bonus"."""
    kind, name = words.split(cause)
    if kind == "guest":
        return Text("source_guest", card=card(box, box.numbers[name]))
    return Text("source_side", side=side(name)) if kind == "side" else Text(f"source_{kind}")


def option(box: Box, chosen: words.Option) -> Text | str:
    """Return the name of a bonus that is not a choice."""
    if chosen.kind == "card":
        return the_card(box, box.numbers[chosen.name])
    if chosen.kind == "side":
        return side(chosen.name)
    if chosen.kind == "upgrade_area":
        return Text("the_upgrade", area=Text(f"area.{chosen.name}"))
    if chosen.kind in ("remove", "eject", "dismiss"):
        return Text("thing_removal")
    return Text(f"bonus.{chosen.kind}", n=chosen.amount)


def bonuses(box: Box, printed: list[Bonus], times: int = 1) -> Text | str:
    """Name what a card or a side gives, with the amounts that come from using it several times."""
    gifts = []
    for bonus in printed:
        options = filter(None, map(words.parse, words.options(bonus.text)))
        parts = [option(box, each._replace(amount=each.amount * times)) for each in options]
        gifts.append(Text("alternatives", parts=parts))
    return listed(gifts or [Text("bonus.none")])


def listed(things: list[Text] | list[Text | str], joint: str = "and_last") -> Text | str:
    """Join things with commas, and the last one with "and". One that is repeated is named once."""
    parts: list[Text | str] = []
    for _, run in groupby(things, lambda each: each if isinstance(each, str) else each.to_data()):
        thing, *repeats = run
        parts.append(Text("repeated", thing=thing, n=len(repeats) + 1) if repeats else thing)
    return parts[0] if len(parts) == 1 else Text(joint, first=parts[:-1], last=parts[-1])
