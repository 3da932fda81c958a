"""Checks that a position uses only components of its set, and no more of them than the set has."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final, final

from karczma._checking import Fault, Where
from karczma._components.consistency import unknown
from karczma._components.words import AREAS, TAVERN_CARDS
from karczma._engine import tally
from karczma._engine.box import Box
from karczma._engine.market import display_size
from karczma._records.positions.schema import PILES, Market, Position, Seat
from karczma._texts import Text

_AREAS: Final = frozenset(AREAS)
_TAVERN_CARDS: Final = frozenset(TAVERN_CARDS)


@final
class _Contents:
    """The names in a box, and how many copies it has of each card. Nobles are unlimited."""

    def __init__(self, box: Box) -> None:
        guests = box.components.guests
        self.cards: Final = frozenset([card.name for card in box.cards if card.kind != "area"])
        self.spaces: Final = frozenset(box.numbers)
        self.sides: Final = frozenset(box.components.sides)
        self.shuffled: Final = frozenset([name for name in guests if not guests[name].pile])
        self.piled: Final = frozenset([c.name for c in box.cards if c.number == box.pile_guest])
        self.copies: Final[dict[str, int]] = {}  # for the whole table
        self.regulars: Final[dict[str, int]] = {}  # for each seat
        for card in box.cards:
            if card.is_tavern_card:
                self.copies[card.name] = tally.count(box.supply, card.slot)
            elif card.number == box.pile_guest:
                self.copies[card.name] = box.pile_size
            elif card.kind == "guest":
                self.copies[card.name] = box.guest_deck.count(card.number)
            elif card.kind == "regular":
                self.regulars[card.name] = box.regulars.count(card.number)


@lru_cache(maxsize=1)
def _contents(box: Box) -> _Contents:
    return _Contents(box)


def unknown_names(position: Position, box: Box) -> list[Fault]:
    market, turn, known = position["market"], position["turn"], _contents(box)
    pile = market["pile"]
    lists: list[tuple[Where, Iterable[str], frozenset[str]]] = [
        (("market", "display"), [offer["guest"] for offer in market["display"]], known.shuffled),
        (("market", "guest_deck"), market["guest_deck"], known.shuffled),
        (("market", "supply"), market["supply"], _TAVERN_CARDS),
        (("market", "pile", "guest"), [pile["guest"]] if pile else [], known.piled),
    ]
    for number, seat in enumerate(position["seats"]):
        lists.append((("seats", number, "upgraded"), seat["upgraded"], _AREAS))
        lists.append((("seats", number, "sides"), seat["sides"], known.sides))
        for key in PILES:
            lists.append((("seats", number, key), seat[key], known.cards))
    if turn is not None:
        lists += [
            (("turn", "placed"), [die["space"] for die in turn["placed"]], known.spaces),
            (("turn", "free"), turn["free"], known.spaces),
            (("turn", "served"), turn["served"], known.cards),
            (("turn", "bought"), turn["bought"], _TAVERN_CARDS),
        ]
    faults: list[Fault] = []
    for where, names, allowed in lists:
        if names and not allowed.issuperset(names):
            faults += unknown(where, dict.fromkeys(names), allowed)
    return faults


def excesses(position: Position, box: Box) -> Iterator[Fault]:
    """Yield a fault for everything that the position has too much of."""
    held = [_cards_of(seat) for seat in position["seats"]]
    yield from _cards(position["market"], held, box)
    yield from _tiles(position, box)
    yield from _market(position["market"], box)
    for number, seat in enumerate(position["seats"]):
        yield from _seat(("seats", number), seat, held[number], box)


def _cards_of(seat: Seat) -> list[str]:
    cards: list[str] = []
    for key in PILES:
        cards.extend(seat[key])
    return cards


def _cards(market: Market, held: list[list[str]], box: Box) -> Iterator[Fault]:
    """Check the number of each card. Regulars are checked for each seat."""
    counts = dict(market["supply"])
    if market["pile"] is not None:
        counts[market["pile"]["guest"]] = market["pile"]["left"]
    for names in [market["guest_deck"], [offer["guest"] for offer in market["display"]], *held]:
        for name in names:
            counts[name] = counts.get(name, 0) + 1
    copies = _contents(box).copies
    for name, found in counts.items():
        limit = copies.get(name)
        if limit is not None and found > limit:
            yield Fault((), Text("more_than_boxed", card=name, found=found, limit=limit))


def _tiles(position: Position, box: Box) -> Iterator[Fault]:
    market = position["market"]
    offered = sum(offer["tile"] for offer in market["display"])
    on_pile = market["pile"] is not None and market["pile"]["tile"]
    in_hand = position["turn"] is not None and position["turn"]["signs"] is not None
    signed = sum(n for seat in position["seats"] for n in seat["guest_book"])
    found = market["tiles"] + offered + on_pile + in_hand + signed
    if found > box.signature_tiles:
        yield Fault((), Text("more_tiles_than_boxed", found=found, limit=box.signature_tiles))


def _market(market: Market, box: Box) -> Iterator[Fault]:
    places = display_size(box, market["pile"]["left"] if market["pile"] else 0)
    if len(market["display"]) > places:
        yield Fault(("market", "display"), Text("too_many", limit=places))
    tiles = [offer["tile"] for offer in market["display"]]
    if any(tiles[place] and not tiles[place - 1] for place in range(1, len(tiles))):
        yield Fault(("market", "display"), Text("tiles_from_the_left"))
    cards, last = market["start_cards"], len(box.start_cards)
    if len(cards) > box.starts_shown:
        yield Fault(("market", "start_cards"), Text("too_many", limit=box.starts_shown))
    if len({card for card in cards if 1 <= card <= last}) < len(cards):
        yield Fault(("market", "start_cards"), Text("bad_start_cards", limit=last))


def _seat(where: Where, seat: Seat, held: list[str], box: Box) -> Iterator[Fault]:
    if len(set(seat["upgraded"])) < len(seat["upgraded"]):
        yield Fault((*where, "upgraded"), Text("named_twice"))
    for name, limit in _contents(box).regulars.items():
        if (found := held.count(name)) > limit:
            yield Fault(where, Text("more_regulars", card=name, found=found, limit=limit))
    if seat["reputation"] and not box.reputation.length:
        yield Fault((*where, "reputation"), Text("not_in_module", module=box.module))
    if len(seat["guest_book"]) > len(box.book):
        yield Fault((*where, "guest_book"), Text("too_many", limit=len(box.book)))
    for column, (signed, cells) in enumerate(zip(seat["guest_book"], box.book, strict=False)):
        if signed > len(cells):
            yield Fault((*where, "guest_book", column), Text("at_most", limit=len(cells)))
