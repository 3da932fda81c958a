"""A box is a component set prepared for one module and one version of the rules.

It holds everything that a game looks up and never changes.
"""

from __future__ import annotations

import pickle
from collections.abc import Mapping
from hashlib import sha256
from typing import TYPE_CHECKING, Any, Final, final

from mypy_extensions import i64

from karczma._components import words
from karczma._engine import parts, tally
from karczma._engine.bonus_builder import BonusBuilder
from karczma._engine.notation import Moves
from karczma._engine.parts import DICE_AREAS, Area, Card, CardKind, NamedCause, Side, Space
from karczma._engine.versions import Rules

if TYPE_CHECKING:
    from karczma._components.schema import ComponentSet


@final
class Box:
    def __init__(self, components: ComponentSet, module: int, rules: Rules) -> None:
        limits, book = components.limits, components.guest_book
        self.rules: Final = rules
        self.components: Final = components
        self.printed: Mapping[str, Any] | None = None  # built on first use
        self._pickled: tuple[bytes, ...] = ()  # likewise
        self.module: Final[i64] = module
        self.white_dice: Final[i64] = limits.white_dice
        self.coloured_dice: Final[i64] = limits.coloured_dice
        self.display: Final[i64] = limits.display
        self.guests_per_turn: Final[i64] = limits.guests_per_turn[module - 1]
        self.noble_prices: Final = bytes(limits.noble_prices)
        self.schnapps_kept: Final[i64] = limits.schnapps_kept
        self.has_guest_book: Final = components.has_guest_book(module)
        self.signature_tiles: Final[i64] = limits.signature_tiles if self.has_guest_book else 0
        self.starts_shown: Final[i64] = components.start_cards.shown if module >= 4 else 0

        # Cards and spaces share one numbering. It is alphabetical, because shuffles sort by name.
        names = sorted({*components.patrons, *components.guests, *words.TAVERN_CARDS, *DICE_AREAS})
        numbers = {name: number for number, name in enumerate(names)}
        cards = [_card(components, number, name) for number, name in enumerate(names)]
        self.numbers: Final = numbers
        self.cards: Final = cards
        self.tavern_cards: Final = [cards[numbers[name]] for name in words.TAVERN_CARDS]
        self.noble: Final = cards[numbers["noble"]]
        self.spaces: Final = [_space(card) for card in cards]
        self.area_spaces: Final = bytes(sorted([numbers[name] for name in DICE_AREAS]))
        areas = [_area(components, name) for name in words.AREAS]
        self.areas: Final = areas
        sides = [Side(i, n, side.cost) for i, (n, side) in enumerate(components.sides.items())]
        self.sides: Final = sides
        self.encore: Final = _side(sides, "encore")
        self.juggle: Final = _side(sides, "juggle")

        guests = {n: guest for n, guest in components.guests.items() if guest.module <= module}
        pile = [name for name, guest in guests.items() if guest.pile]
        self.pile_guest: Final[i64] = numbers[pile[0]] if pile else -1
        self.pile_size: Final[i64] = guests[pile[0]].count if pile else 0
        self.guest_deck: Final = _pile(
            numbers, {n: g.count for n, g in guests.items() if not g.pile}
        )
        self.regulars: Final = _pile(numbers, components.starting_deck.regulars)
        self.supply: Final[i64] = _supply(components, module)

        self.cheapest_card: Final[i64] = min([c.cost for c in components.tavern_cards.values()])
        self.cheapest_area: Final[i64] = min([area.cost for area in components.areas.values()])
        self.cheapest_patron: Final[i64] = min(
            [guest.cost for guest in guests.values()] + limits.noble_prices, default=0
        )
        # A mask for a tally of tavern cards, which keeps those that can be returned for a discount.
        self.returnable: Final[i64] = sum(
            [int(tally.MOST * tally.one(area.card_slot)) for area in areas if area.discount]
        )

        self.moves: Final = Moves(
            cards,
            sides,
            len(components.start_cards.cards),
            len(limits.noble_prices),
            len(book.columns),
        )
        self._add_moves()
        builder = BonusBuilder(numbers, sides, self.moves)
        self.bonuses: Final = builder.built
        for name, guest in components.guests.items():
            cards[numbers[name]].bonuses.extend(
                builder.each([guest.bonus], NamedCause(f"guest {name}"))
            )
        for side in sides:
            side.bonuses.extend(
                builder.each(components.sides[side.name].bonuses, NamedCause(f"side {side.name}"))
            )
        self.starting_cards: Final = builder.each(
            [f"card {name}" for name in components.starting_deck.cards], "start"
        )
        self.start_cards: Final = [builder.each(c, "start") for c in components.start_cards.cards]
        self.rounds: Final = [
            builder.each(entry, "round") for entry in components.round_bonuses(module)
        ]
        self.monastery: Final = builder.track([*components.monastery_track(module)], "monastery")
        self.reputation: Final = builder.track(components.reputation_track(module), "reputation")
        self.book: Final = [[builder.each([b], "book") for b in c.cells] for c in book.columns]
        self.row_bonus: Final = builder.each([book.row_bonus], "row")
        self.guest_signs: Final = [
            builder.add("guest_signs", column, "signature", "recruit")
            for column in range(len(book.columns))
        ]
        self.plan_changed: Final = builder.add("plan_changed", 0, "reputation", "plan")
        self.has_points: Final = any([bonus.kind == "points" for bonus in self.bonuses])

    def _add_moves(self) -> None:
        for area in self.areas:
            self.moves.add_upgrades(area)
        self.moves.add_dice_moves(self.spaces)
        for _, bonus in self.components.bonuses():
            options = words.options(bonus)
            for option in options if len(options) > 1 else []:
                self.moves.choose(option)

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        if not self._pickled:
            settings = (self.components, int(self.module), self.rules)
            self._pickled = (_key(*settings), pickle.dumps(settings))
        return _unpickle_box, self._pickled


_BOXES_KEPT: Final = 40
_boxes: Final[dict[bytes, Box]] = {}


def box_for(components: ComponentSet, module: int, rules: Rules) -> Box:
    """Return the box for these settings. Boxes are cached, because building their moves is slow."""
    for box in list(_boxes.values()):
        if box.components is components and box.module == module and box.rules == rules:
            return box
    key = _key(components, module, rules)
    known = _boxes.get(key)
    if known is None:
        if len(_boxes) >= _BOXES_KEPT:
            _boxes.clear()
        known = _boxes[key] = Box(components, module, rules)
    return known


def _key(components: ComponentSet, module: int, rules: Rules) -> bytes:
    return sha256(f"{module} {rules} {components.model_dump_json()}".encode()).digest()


def _unpickle_box(key: bytes, settings: bytes) -> Box:
    """Find the box by its key if it is cached, because unpickling a component set is slow."""
    return _boxes.get(key) or box_for(*pickle.loads(settings))


def _card(components: ComponentSet, number: int, name: str) -> Card:
    """Build the card of that name. An area that takes dice gets a placeholder card."""
    if name in components.tavern_cards:
        staff = components.tavern_cards[name]
        return Card(number, name, "tavern_card", staff.cost, 0, staff.vp)
    if name in components.patrons:
        patron = components.patrons[name]
        kind: CardKind = "noble" if name == "noble" else "regular"
        return Card(number, name, kind, 0, patron.die, patron.vp)
    if name not in components.guests:
        return Card(number, name, "area", 0, 0, 0)
    guest = components.guests[name]
    card = Card(number, name, "guest", guest.cost, guest.die, guest.vp)
    card.column = [guest.cost in c.costs for c in components.guest_book.columns].index(True)
    return card


def _space(card: Card) -> Space:
    if card.name in DICE_AREAS:
        return Space(card.number, card.name, words.AREAS.index(card.name), DICE_AREAS[card.name])
    return Space(card.number, card.name, parts.NO_AREA, parts.patron_rule(card.die))


def _area(components: ComponentSet, name: str) -> Area:
    printed = components.areas[name]
    return Area(words.AREAS.index(name), name, printed.gives, printed.cost, printed.discount)


def _side(sides: list[Side], name: str) -> Side:
    """Find a side by name. If the set lacks it, return a placeholder that no seat can own."""
    for side in sides:
        if side.name == name:
            return side
    return Side(len(sides), name, 0)


def _pile(numbers: dict[str, int], counts: dict[str, int]) -> bytes:
    """Return a sorted pile with that many copies of each named card."""
    return bytes(sorted([numbers[name] for name, count in counts.items() for _ in range(count)]))


def _supply(components: ComponentSet, module: int) -> i64:
    """Return a tally of the tavern cards that are used in this module."""
    supply: i64 = 0
    for name, card in components.tavern_cards.items():
        if card.module <= module:
            supply += card.count * tally.one(words.TAVERN_CARDS.index(name))
    return supply
