"""A component set laid out for one module: all that a game looks up and never changes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from karczma._components import words
from karczma._engine import moves, parts, tally
from karczma._engine.notation import Moves
from karczma._engine.parts import Area, Bonus, Card, Side, Space, Track

if TYPE_CHECKING:
    from karczma._components.schema import ComponentSet

_BONUS_KINDS: Final = {
    "thalers": parts.THALERS,
    "beer": parts.BEER,
    "schnapps": parts.SCHNAPPS,
    "monastery": parts.MONASTERY,
    "reputation": parts.REPUTATION,
    "card": parts.CARD,
    "counter_guest": parts.COUNTER_GUEST,
    "die": parts.DIE,
    "side": parts.SIDE,
    "upgrade": parts.UPGRADE_ANY,
    "remove": parts.REMOVE,
    "eject": parts.EJECT,
    "dismiss": parts.DISMISS,
    "signature": parts.SIGNATURE,
}
_ANY_FACE: Final = [1, 2, 3, 4, 5, 6]
_AREA_FACES: Final = {"cashbox": _ANY_FACE, "barrel": _ANY_FACE, "brewer": [1, 6], "monk": [5]}


@final
class Box:
    def __init__(self, components: ComponentSet, module: int) -> None:
        limits, board, book = components.limits, components.board(module), components.guest_book
        self.components: Final = components
        self.module: Final[i64] = module
        self.white_dice: Final[i64] = limits.white_dice
        self.coloured_dice: Final[i64] = limits.coloured_dice
        self.display: Final[i64] = limits.display
        self.guests_per_turn: Final[i64] = limits.guests_per_turn[module - 1]
        self.noble_prices: Final = bytes(limits.noble_prices)
        self.schnapps_kept: Final[i64] = limits.schnapps_kept
        self.signature_tiles: Final[i64] = limits.signature_tiles if module == 5 else 0
        self.starts_shown: Final[i64] = components.start_cards.shown if module >= 4 else 0

        # Cards and spaces share one numbering. It follows their names, as the shuffle must.
        names = sorted({*components.patrons, *components.guests, *words.TAVERN_CARDS, *_AREA_FACES})
        numbers = {name: number for number, name in enumerate(names)}
        cards = [_card(components, number, name) for number, name in enumerate(names)]
        self.numbers: Final = numbers
        self.cards: Final = cards
        self.tavern_cards: Final = [cards[numbers[name]] for name in words.TAVERN_CARDS]
        self.noble: Final = cards[numbers["noble"]]
        self.spaces: Final = [_space(card) for card in cards]
        self.area_spaces: Final = bytes(sorted([numbers[name] for name in _AREA_FACES]))
        self.areas: Final = [_area(components, name) for name in words.AREAS]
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
        # Masks a tally of tavern cards, leaving those that can be returned for a discount.
        self.returnable: Final[i64] = sum(
            [
                255 << 8 * words.TAVERN_CARDS.index(n)
                for n, a in components.areas.items()
                if a.discount
            ]
        )

        self.moves: Final = Moves(
            cards,
            sides,
            len(components.start_cards.cards),
            len(limits.noble_prices),
            len(book.columns),
        )
        self._add_moves()
        printer = _BonusPrinter(numbers, sides, self.moves)
        self.bonuses: Final = printer.printed
        for name, guest in components.guests.items():
            cards[numbers[name]].bonuses.extend(printer.each([guest.bonus], f"guest {name}"))
        for side in sides:
            side.bonuses.extend(
                printer.each(components.sides[side.name].bonuses, f"side {side.name}")
            )
        self.starting_cards: Final = printer.each(
            [f"card {name}" for name in components.starting_deck.cards], "start"
        )
        self.start_cards: Final = [printer.each(c, "start") for c in components.start_cards.cards]
        self.rounds: Final = [
            printer.each(round_bonuses(components, module, number + 1), "round")
            for number in range(len(board.rounds))
        ]
        self.monastery: Final = printer.track(
            [board.monastery.get(str(i + 1), "") for i in range(board.monastery_length)],
            "monastery",
        )
        self.reputation: Final = printer.track(components.reputation_track(module), "reputation")
        self.book: Final = [[printer.each([b], "book") for b in c.cells] for c in book.columns]
        self.row_bonus: Final = printer.each([book.row_bonus], "row")
        self.guest_signs: Final = [
            printer.add(parts.GUEST_SIGNS, column, "signature", "recruit")
            for column in range(len(book.columns))
        ]
        self.plan_changed: Final = printer.add(parts.PLAN_CHANGED, 0, "reputation", "plan")

    def _add_moves(self) -> None:
        for area in self.areas:
            self.moves.add_upgrades(area)
        for space in self.spaces:
            self.moves.add_dice_moves(space, self.spaces)
        for _, bonus in self.components.bonuses():
            options = words.options(bonus)
            for option in options if len(options) > 1 else []:
                self.moves.catalogue.make(f"choose {option}", moves.CHOOSE)

    def __reduce__(self) -> tuple[object, tuple[object, int]]:
        return box_for, (self.components, self.module)


_BOXES_KEPT: Final = 40
_boxes: Final[dict[tuple[str, int], Box]] = {}


def box_for(components: ComponentSet, module: int) -> Box:
    """Equal sets share a box, so that starting or loading a game costs no new moves."""
    for box in list(_boxes.values()):
        if box.components is components and box.module == module:
            return box
    key = (components.model_dump_json(), module)
    known = _boxes.get(key)
    if known is None:
        if len(_boxes) >= _BOXES_KEPT:
            _boxes.clear()
        known = _boxes[key] = Box(components, module)
    return known


def round_bonuses(components: ComponentSet, module: int, number: int) -> list[str]:
    """The schnapps tiles lie face up in Module 2 only."""
    board = components.board(module)
    schnapps = board.schnapps_tiles.get(str(number), 0) if module == 2 else 0
    return ([f"schnapps {schnapps}"] if schnapps else []) + board.rounds[number - 1]


def _card(components: ComponentSet, number: int, name: str) -> Card:
    if name in components.tavern_cards:
        staff = components.tavern_cards[name]
        return Card(number, name, words.TAVERN_CARDS.index(name), staff.cost, 0, staff.vp)
    if name in components.patrons:
        patron = components.patrons[name]
        kind = parts.NOBLE if name == "noble" else parts.REGULAR
        return Card(number, name, kind, 0, patron.die, patron.vp)
    if name not in components.guests:
        return Card(number, name, -1, 0, 0, 0)  # the number of a space that is no card
    guest = components.guests[name]
    card = Card(number, name, parts.GUEST, guest.cost, guest.die, guest.vp)
    card.column = [guest.cost in c.costs for c in components.guest_book.columns].index(True)
    return card


def _space(card: Card) -> Space:
    if card.name in _AREA_FACES:
        return Space(card.number, card.name, words.AREAS.index(card.name), _AREA_FACES[card.name])
    return Space(card.number, card.name, parts.NO_AREA, [card.die])


def _area(components: ComponentSet, name: str) -> Area:
    printed = components.areas[name]
    area = Area(words.AREAS.index(name), name, printed.gives, printed.cost, printed.discount)
    if printed.discount:
        area.card_kind = words.TAVERN_CARDS.index(name)
    return area


def _side(sides: list[Side], name: str) -> Side:
    """A set without that side gets one that no seat can own."""
    for side in sides:
        if side.name == name:
            return side
    return Side(len(sides), name, 0)


def _pile(numbers: dict[str, int], counts: dict[str, int]) -> bytes:
    return bytes(sorted([numbers[name] for name, count in counts.items() for _ in range(count)]))


def _supply(components: ComponentSet, module: int) -> i64:
    supply: i64 = 0
    for name, card in components.tavern_cards.items():
        if card.module <= module:
            supply += card.count * tally.one(words.TAVERN_CARDS.index(name))
    return supply


@final
class _BonusPrinter:
    """Turns the texts of bonuses into numbered `Bonus` objects."""

    def __init__(self, numbers: dict[str, int], sides: list[Side], made: Moves) -> None:
        self.printed: Final[list[Bonus]] = []
        self.numbers: Final = numbers
        self.sides: Final = [side.name for side in sides]
        self.moves: Final = made.catalogue.by_text

    def add(self, kind: int, value: int, text: str, cause: str) -> Bonus:
        self.printed.append(Bonus(len(self.printed), kind, value, text, cause))
        return self.printed[-1]

    def each(self, texts: list[str], cause: str) -> list[Bonus]:
        return [self.bonus(text, cause) for text in texts if text]

    def track(self, spaces: list[int | str], cause: str) -> Track:
        return Track(
            [self.bonus(s, cause) if isinstance(s, str) and s else None for s in spaces],
            [s if isinstance(s, int) else None for s in spaces],
        )

    def bonus(self, text: str, cause: str) -> Bonus:
        options = words.options(text)
        if len(options) > 1:
            choice = self.add(parts.CHOICE, 0, text, cause)
            choice.options.extend(self.each(options, cause))
            choice.answers.extend([self.moves[f"choose {option}"] for option in options])
            return choice
        word, rest = words.split(text)
        if word == "upgrade" and rest:
            return self.add(parts.UPGRADE_AREA, words.AREAS.index(rest), text, cause)
        if word == "card":
            return self.add(parts.CARD, self.numbers[rest], text, cause)
        if word == "side":
            return self.add(parts.SIDE, self.sides.index(rest), text, cause)
        return self.add(_BONUS_KINDS[word], int(rest or 1), text, cause)
