"""The network's inputs that describe the component set, so that one network can play any set."""

from typing import Final, final

from mypy_extensions import i64

from karczma._engine import parts, tally
from karczma._engine.box import Box
from karczma._engine.parts import Bonus, BonusKind, Track
from karczma._engine.state import State
from karczma.bots._search import census
from karczma.bots._search.packing import TYPICAL, Packer
from karczma.bots._search.prospects import rough_worth, worth_of_all

WORDS: Final = 4

# What one unit of each thing adds to its input.
_PER_POINT: Final = 6
_PER_BEER: Final = 8
_PER_FIGURE: Final = 16
_PER_DISCOUNT: Final = 3
_PER_GUEST_FIGURE: Final = 24
_PER_SCHNAPPS: Final = 12
_PER_WORTH: Final = 4
_PER_WORTH_TO_COME: Final = 2
_PER_ROW: Final = 12
_PER_SHARE: Final = 160  # of the spaces or guests that have some bonus

# Figures are capped, because the network misjudges sets far outside its training data.
_MOST_POINTS: Final = 14
_MOST_BEER: Final = 11
_MOST_FIGURE: Final = 5
_MOST_SCHNAPPS: Final = 8
_MOST_INPUT: Final = 4 * TYPICAL


@final
class Printed:
    """Computes these inputs once for a box."""

    def __init__(self, box: Box) -> None:
        inputs = Packer()
        _scoring(inputs, box)
        _upgrades(inputs, box)
        _track(inputs, box, box.monastery)
        _track(inputs, box, box.reputation)
        _guests(inputs, box)
        _schnapps(inputs, box)
        self.fixed_words: Final = inputs.words
        rounds = [int(worth_of_all(box, bonuses)) for bonuses in box.rounds]
        self.next_round: Final = [*rounds, 0]
        self.later_rounds: Final = [sum(rounds[number:]) for number in range(len(rounds) + 1)]
        self.cells_left: Final = [_cells_left(box, column) for column in box.book]
        self.row_worth: Final[i64] = worth_of_all(box, box.row_bonus)
        guests = [box.cards[card].bonuses for card in box.guest_deck]
        self.removing_guests: Final[i64] = _share(guests, "remove")

    def add(self, inputs: Packer, state: State) -> None:
        """Add the inputs. They must begin a word."""
        inputs.words.extend(self.fixed_words)
        _put(inputs, _PER_WORTH * self.next_round[state.round])
        _put(inputs, _PER_WORTH_TO_COME * self.later_rounds[state.round])
        cells: i64 = 0
        rows: i64 = 0
        for column in range(i64(len(self.cells_left) if state.box.signature_tiles else 0)):
            signed, worths = tally.count(state.seat.book, column), self.cells_left[column]
            cells += worths[signed]
            rows = max(rows, len(worths) - 1 - signed)
        _put(inputs, cells)
        _put(inputs, _PER_ROW * rows)
        _put(inputs, _PER_WORTH * self.row_worth if rows else 0)
        _put(inputs, self.removing_guests)
        _put(inputs, _PER_FIGURE * state.box.coloured_dice)


def _put(inputs: Packer, amount: i64) -> None:
    inputs.put(min(amount, _MOST_INPUT))


def _scoring(inputs: Packer, box: Box) -> None:
    """Add what a noble scores and costs, and what the tavern cards score."""
    inputs.put(_PER_POINT * min(box.noble.vp, _MOST_POINTS))
    unit_prices = [_PER_BEER * price // (entry + 1) for entry, price in enumerate(box.noble_prices)]
    dearest = int(_PER_BEER * _MOST_BEER)
    inputs.put(min([*unit_prices, dearest]))
    inputs.put(min([*unit_prices[:2], dearest]))
    _put(inputs, _PER_POINT * sum([int(card.vp) for card in box.tavern_cards]))


def _upgrades(inputs: Packer, box: Box) -> None:
    for area in (parts.CASHBOX, parts.BARREL, parts.MONK, parts.BREWER_AREA):
        inputs.put(_PER_FIGURE * min(box.areas[area].upgraded, _MOST_FIGURE))
    inputs.put(_PER_FIGURE * min(box.areas[parts.MONK].plain, _MOST_FIGURE))
    _put(inputs, _PER_DISCOUNT * sum([int(area.discount) for area in box.areas]))


def _track(inputs: Packer, box: Box, track: Track) -> None:
    """Add what the average step is worth, and how often it gives schnapps."""
    worth = sum([int(worth_of_all(box, bonuses)) for bonuses in track.bonuses])
    _put(inputs, TYPICAL * worth // max(track.length, 1))
    _put(inputs, _share(track.bonuses, "schnapps"))


def _guests(inputs: Packer, box: Box) -> None:
    """Add the average guest's price, points and bonus."""
    guests = [box.cards[card] for card in box.guest_deck]
    count = max(len(guests), 1)
    _put(inputs, _PER_BEER * sum([int(guest.cost) for guest in guests]) // count)
    _put(inputs, _PER_FIGURE * sum([int(guest.vp) for guest in guests]) // count)
    worth = sum([int(worth_of_all(box, guest.bonuses)) for guest in guests])
    _put(inputs, _PER_GUEST_FIGURE * worth // count)


def _schnapps(inputs: Packer, box: Box) -> None:
    """Add how much schnapps is kept, and what the sides give for it."""
    inputs.put(_PER_SCHNAPPS * min(box.schnapps_kept, _MOST_SCHNAPPS))
    for role in ("thalers", "beer", "upgrades"):
        rates = [
            int(_PER_GUEST_FIGURE * worth_of_all(box, side.bonuses) // side.cost)
            for side in box.sides
            if census.role(box, side) == role
        ]
        _put(inputs, max([*rates, 0]))


def _share(places: list[list[Bonus]], kind: BonusKind) -> i64:
    """Return the share of the places that can give a kind of bonus, in parts of `_PER_SHARE`."""
    having = [
        any([option.kind == kind for bonus in bonuses for option in bonus.options or [bonus]])
        for bonuses in places
    ]
    return _PER_SHARE * sum(having) // max(len(places), 1)


def _cells_left(box: Box, column: list[list[Bonus]]) -> list[int]:
    """Return the worth of a column's free cells, for each number of signatures in it."""
    worths = [int(rough_worth(box, cell[0])) if cell else 0 for cell in column]
    return [sum(worths[signed:]) for signed in range(len(worths) + 1)]
