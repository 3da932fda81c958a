"""A seat's position as the network's inputs: what its cards do, never what they are called.

An input is a byte, scaled so that 32 is a typical size. Seven are packed into each integer.
"""

from typing import Final, final

from mypy_extensions import i64

from karczma._engine import parts, reputation, tally
from karczma._engine.box import Box
from karczma._engine.parts import Bonus, Track
from karczma._engine.state import Seat, State
from karczma.bots._search import census
from karczma.bots._search.census import Census

WORDS: Final = 19
INPUTS: Final = 7 * WORDS
MOST_TURNS_LEFT: Final = 12
HEADS: Final = 2 * (MOST_TURNS_LEFT + 1)

_WHOLE: Final = 32  # a share of a pile is counted in these parts
_LOOK_AHEAD: Final = [1, 2, 3, 4, 6, 9]
_BOOK_COLUMNS: Final = 4


def rough_worth(box: Box, bonus: Bonus | None) -> i64:
    """About as many points as a bonus brings. The network learns how much to make of that."""
    if bonus is None:
        return 0
    if bonus.kind == parts.CHOICE:
        return max([int(rough_worth(box, option)) for option in bonus.options])
    if bonus.kind == parts.CARD:
        card = box.cards[bonus.value]
        return card.vp + (card.cost + 1) // 2
    if bonus.kind <= parts.REPUTATION:
        return 2 * bonus.value if bonus.kind == parts.SCHNAPPS else bonus.value
    return 4 if bonus.kind in (parts.SIGNATURE, parts.UPGRADE_ANY, parts.UPGRADE_AREA) else 2


def _ahead(box: Box, track: Track) -> list[bytes]:
    """For each space: the worth of the bonuses within so many steps of it."""
    if not track.length:
        return [bytes(len(_LOOK_AHEAD))]
    worths = [int(rough_worth(box, bonus)) for bonus in track.bonuses] * (max(_LOOK_AHEAD) + 1)
    return [
        bytes([min(sum(worths[space + 1 : space + 1 + steps]), 255) for steps in _LOOK_AHEAD])
        for space in range(track.length)
    ]


def _to_come(box: Box, kind: i64) -> bytes:
    """For each round: how much of a kind of bonus the later rounds bring."""
    each = [
        sum([int(b.value if kind < parts.CARD else 1) for b in entry if b.kind == kind])
        for entry in box.rounds
    ]
    return bytes([min(sum(each[number:]), 255) for number in range(len(each) + 1)])


@final
class Encoder:
    """What can be worked out once for a box."""

    def __init__(self, box: Box) -> None:
        self.box: Final = box
        self.monastery: Final = _ahead(box, box.monastery)
        self.reputation: Final = _ahead(box, box.reputation)
        self.to_come: Final = [
            _to_come(box, kind) for kind in (parts.COUNTER_GUEST, parts.SCHNAPPS, parts.CHOICE)
        ]

    def encode(self, states: list[State]) -> tuple[list[int], list[int], list[int]]:
        """The packed inputs; and for each position, the output that applies and the score so far.

        Each mover has either finished its turn, or has its tavern filled before the draft.
        """
        batch = _Batch(self)
        for state in states:
            batch.add(state)
        return batch.words, batch.heads, batch.banked


@final
class _Batch:
    def __init__(self, encoder: Encoder) -> None:
        self.box: Final = encoder.box
        self.encoder: Final = encoder
        self.words: Final[list[int]] = []
        self.banked: Final[list[int]] = []
        self.heads: Final[list[int]] = []
        self.word: i64 = 0
        self.slot: i64 = 0

    def put(self, amount: i64) -> None:
        self.word |= max(min(amount, 255), 0) << 8 * self.slot
        self.slot += 1
        if self.slot == 7:
            self.words.append(self.word)
            self.word = self.slot = 0

    def flag(self, on: bool) -> None:
        self.put(32 if on else 0)

    def add(self, state: State) -> None:
        cards, left = census.owned(state, state.seat), census.turns_left(state)
        filled = census.before_turn(state)
        self.banked.append(census.banked(state, cards))
        self.heads.append(2 * min(left, MOST_TURNS_LEFT) + (1 if filled else 0))
        self.flag(filled)
        self.put(8 * left)
        self._next_evening(state, cards, filled)
        self._whole_deck(state, cards)
        self._tavern(state, filled)
        self._tracks(state.seat, reputation.points(state, state.seat))
        self._table(state, filled)
        while self.slot:
            self.put(0)

    def _next_evening(self, state: State, cards: Census, filled: bool) -> None:
        """The cards expected in the next tavern, and those that the deck will hold after it."""
        box, seat = self.box, state.seat
        sure = Census().add_laid_out(box, seat) if filled else Census()
        later = Census()
        tables = state.gives(seat, parts.TABLE_AREA)
        for place in range(i64(len(seat.top)) - 1, -1, -1):
            (later if filled or sure.tables_taken() >= tables else sure).add(box, seat.top[place])
        unseen = Census().add_pile(box, state.deal.decks[seat.number], seat.unseen)
        rest = cards.less(sure).less(later).less(unseen)
        empty = 0 if filled else max(tables - sure.tables_taken(), 0)
        of_unseen = _share(empty, unseen)
        of_rest = _share(empty - unseen.tables_taken(), rest) if of_unseen == _WHOLE else 0
        for kind in range(i64(census.KINDS)):
            drawn = _WHOLE * sure.count(kind) + of_unseen * unseen.count(kind)
            self.put(drawn + of_rest * rest.count(kind))
        self.put((_WHOLE * sure.pips + of_unseen * unseen.pips + of_rest * rest.pips) // 8)
        self.put(16 * empty)
        self.put(of_unseen)
        self.put(of_rest)
        staying = _WHOLE - of_unseen
        for kind in range(i64(parts.NOBLE + 1)):
            self.put((_WHOLE * later.count(kind) + staying * unseen.count(kind)) // 2)
        self.put((_WHOLE * later.patrons + staying * unseen.patrons) // 4)
        self.put((_WHOLE * later.pips + staying * unseen.pips) // 12)

    def _whole_deck(self, state: State, cards: Census) -> None:
        for kind in range(i64(census.KINDS)):
            self.put(12 * cards.count(kind))
        tables, seats = state.gives(state.seat, parts.TABLE_AREA), max(cards.tables_taken(), 1)
        for kind in range(i64(parts.NOBLE)):
            self.put(32 * cards.count(kind) * tables // (seats + 1))
        self.put(4 * seats)
        self.put(24 * cards.pips // max(cards.patrons, 1) - 32)

    def _tavern(self, state: State, filled: bool) -> None:
        box, seat = self.box, state.seat
        for area in box.areas:
            self.put(
                32 * (state.gives(seat, area.number) - area.plain) // (3 if area.number < 2 else 1)
            )
            self.put(0 if seat.has_upgraded(area.number) else 2 * area.cost)
        self.put(
            12 * (seat.thalers if filled else min(seat.thalers, state.gives(seat, parts.SAFE)))
        )
        self.put(12 * (seat.beer if filled else min(seat.beer, state.gives(seat, parts.STORAGE))))
        schnapps = seat.schnapps if filled else min(seat.schnapps, box.schnapps_kept)
        self.put(12 * schnapps)
        self.flag(schnapps > 0)
        self.flag(schnapps >= 4)
        self.put(24 * seat.counter_guests)
        self.put(32 * seat.extra_dice if filled else 0)
        roles: i64 = 0
        for side in box.sides:
            if seat.owns(side):
                roles |= 1 << census.role(box, side)
        for role in range(i64(6)):
            self.flag(roles >> role & 1 == 1)

    def _tracks(self, seat: Seat, reputation_points: i64) -> None:
        box = self.box
        self._track(self.encoder.monastery, seat.monastery)
        self._track(self.encoder.reputation, seat.reputation)
        self.put(6 * reputation_points)
        columns: i64 = len(box.book) if box.signature_tiles else 0
        row: i64 = 255
        for column in range(columns):
            row = min(row, tally.count(seat.book, column))
        missing: i64 = 0
        for column in range(columns):
            missing += 1 if tally.count(seat.book, column) == row else 0
        for column in range(i64(_BOOK_COLUMNS)):
            signed = tally.count(seat.book, column)
            room = column < columns and signed < len(box.book[column])
            cell = box.book[column][signed] if room else []
            self.put(16 * signed)
            self.put(8 * rough_worth(box, cell[0]) if cell else 0)
            self.flag(room and signed == row)
        self.put(12 * missing)
        self.flag(missing == 1)

    def _track(self, ahead: list[bytes], steps: i64) -> None:
        space = steps % len(ahead)
        worths = ahead[space]
        for place in range(i64(len(worths))):
            self.put(4 * worths[place])
        self.put(48 * space // len(ahead))

    def _table(self, state: State, filled: bool) -> None:
        box, market = self.box, state.market
        for module in range(i64(2), i64(6)):
            self.flag(box.module >= module)
        self.put(16 * (len(state.seats) - 2))
        self.put(8 * min(market.tiles, 4))
        self.put(32 * (box.guests_per_turn - 1))
        self.put(3 * box.noble_prices[0] if box.noble_prices else 0)
        for bonuses in self.encoder.to_come:
            self.put(12 * bonuses[state.round])
        for card in box.tavern_cards:
            self.put(6 * card.cost if tally.count(market.supply, card.kind) else 0)
        # The display matters only shortly before the turn: the rivals change it.
        dear: i64 = 0
        for place in range(i64(len(market.display) if filled else 0)):
            dear = max(dear, box.cards[market.display[place]].cost)
        self.put(4 * dear)


def _share(tables: i64, pile: Census) -> i64:
    """How much of a shuffled pile is drawn to fill so many tables."""
    if tables <= 0:
        return 0
    if tables > pile.tables_taken():
        return _WHOLE
    return 2 * _WHOLE * tables // (2 * pile.tables_taken() + 1)
