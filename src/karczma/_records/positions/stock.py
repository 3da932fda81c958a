"""Checks that a position uses only components of its set, and no more of them than the set has."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import chain

from karczma._checking import Fault, Where
from karczma._components.consistency import unknown
from karczma._components.words import AREAS, TAVERN_CARDS
from karczma._engine import tally
from karczma._engine.box import Box
from karczma._engine.market import display_size
from karczma._records.positions.schema import Market, Position, Seat
from karczma._texts import Text


def unknown_names(position: Position, box: Box) -> list[Fault]:
    market, turn = position.market, position.turn
    cards, shuffled = _card_names(box)
    piled = [box.cards[box.pile_guest].name] if box.pile_guest >= 0 else []
    lists: list[tuple[Where, Iterable[str], Collection[str]]] = [
        (("market", "display"), [offer.guest for offer in market.display], shuffled),
        (("market", "guest_deck"), market.guest_deck, shuffled),
        (("market", "supply"), market.supply, TAVERN_CARDS),
        (("market", "pile", "guest"), [market.pile.guest] if market.pile else [], piled),
    ]
    sides = box.components.sides
    for number, seat in enumerate(position.seats):
        lists.append((("seats", number, "upgraded"), seat.upgraded, AREAS))
        lists.append((("seats", number, "sides"), seat.sides, sides))
        lists += [(("seats", number, key), pile, cards) for key, pile in seat.piles().items()]
    if turn is not None:
        lists += [
            (("turn", "placed"), [die.space for die in turn.placed], box.numbers),
            (("turn", "free"), turn.free, box.numbers),
            (("turn", "served"), turn.served, cards),
            (("turn", "bought"), turn.bought, TAVERN_CARDS),
        ]
    faults: list[Fault] = []
    for where, names, known in lists:
        if missing := [name for name in names if name not in known]:
            faults += unknown(where, dict.fromkeys(missing), known)
    return faults


@lru_cache(maxsize=1)
def _card_names(box: Box) -> tuple[set[str], set[str]]:
    """Return the names of all cards, and of the guests that are shuffled into the guest deck."""
    cards = {card.name for card in box.cards if card.kind != "area"}
    return cards, {name for name, guest in box.components.guests.items() if not guest.pile}


def excesses(position: Position, box: Box) -> Iterator[Fault]:
    """Yield a fault for everything that the position has too much of."""
    held = [list(chain(*seat.piles().values())) for seat in position.seats]
    yield from _cards(position.market, held, box)
    yield from _tiles(position, box)
    yield from _market(position.market, box)
    for number, seat in enumerate(position.seats):
        yield from _seat(("seats", number), seat, held[number], box)


def _cards(market: Market, held: list[list[str]], box: Box) -> Iterator[Fault]:
    """Check the number of each card. Nobles are unlimited, and regulars are checked for each seat."""
    displayed = [offer.guest for offer in market.display]
    counts = Counter(chain(market.guest_deck, displayed, *held))
    for name, left in market.supply.items():
        counts[name] += left
    if market.pile is not None:
        counts[market.pile.guest] += market.pile.left
    for name, found in counts.items():
        card = box.cards[box.numbers[name]]
        if card.is_tavern_card:
            limit = tally.count(box.supply, card.slot)
        elif card.number == box.pile_guest:
            limit = box.pile_size
        elif card.kind == "guest":
            limit = box.guest_deck.count(card.number)
        else:
            continue
        if found > limit:
            yield Fault((), Text("more_than_boxed", card=name, found=found, limit=limit))


def _tiles(position: Position, box: Box) -> Iterator[Fault]:
    market = position.market
    offered = [offer.tile for offer in (*market.display, market.pile) if offer is not None]
    in_hand = position.turn is not None and position.turn.signs is not None
    signed = sum(sum(seat.guest_book) for seat in position.seats)
    found = market.tiles + sum(offered) + in_hand + signed
    if found > box.signature_tiles:
        yield Fault((), Text("more_tiles_than_boxed", found=found, limit=box.signature_tiles))


def _market(market: Market, box: Box) -> Iterator[Fault]:
    places = display_size(box, market.pile.left if market.pile else 0)
    if len(market.display) > places:
        yield Fault(("market", "display"), Text("too_many", limit=places))
    tiles = [offer.tile for offer in market.display]
    if tiles != sorted(tiles, reverse=True):
        yield Fault(("market", "display"), Text("tiles_from_the_left"))
    cards, last = market.start_cards, len(box.start_cards)
    if len(cards) > box.starts_shown:
        yield Fault(("market", "start_cards"), Text("too_many", limit=box.starts_shown))
    if len(set(cards).intersection(range(1, last + 1))) < len(cards):
        yield Fault(("market", "start_cards"), Text("bad_start_cards", limit=last))


def _seat(where: Where, seat: Seat, held: list[str], box: Box) -> Iterator[Fault]:
    if len(set(seat.upgraded)) < len(seat.upgraded):
        yield Fault((*where, "upgraded"), Text("named_twice"))
    for name in box.components.patrons:
        card = box.cards[box.numbers[name]]
        found, limit = held.count(name), box.regulars.count(card.number)
        if card.kind == "regular" and found > limit:
            yield Fault(where, Text("more_regulars", card=name, found=found, limit=limit))
    if seat.reputation and not box.reputation.length:
        yield Fault((*where, "reputation"), Text("not_in_module", module=box.module))
    if len(seat.guest_book) > len(box.book):
        yield Fault((*where, "guest_book"), Text("too_many", limit=len(box.book)))
    for column, (signed, cells) in enumerate(zip(seat.guest_book, box.book, strict=False)):
        if signed > len(cells):
            yield Fault((*where, "guest_book", column), Text("at_most", limit=len(cells)))
