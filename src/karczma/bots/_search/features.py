"""Encodes a seat's position as the network's inputs. They say what cards do, not their names.

The order and the scales are part of the weights' format. Add a new input after all the others, in a
new format, so that older weights can be padded with zeros.
"""

from typing import Final, final

from mypy_extensions import i64

from karczma._engine import keeping, market, parts, reputation, staff, tally
from karczma._engine.state import State
from karczma.bots._search import census, printed, spending, surroundings
from karczma.bots._search.census import CardCounts
from karczma.bots._search.packing import TYPICAL, Packer
from karczma.bots._search.printed import Printed
from karczma.bots._search.prospects import DEAREST_CARD, Prospects, rough_worth

WORDS: Final = 25 + printed.WORDS
MOST_TURNS_LEFT: Final = 12
_HEADS_PER_TURN: Final = 2  # before it, and after it
HEADS: Final = _HEADS_PER_TURN * (MOST_TURNS_LEFT + 1)

# What one unit of each thing adds to its input.
_PER_TURN_LEFT: Final = 8
_PER_EMPTY_TABLE: Final = 16
_PER_CARD: Final = 12
_PER_SEATED_CARD: Final = 4
_PER_MEAN_PIP: Final = 24
_PER_AREA_COST: Final = 2
_PER_GOOD: Final = 12
_PER_COUNTER_GUEST: Final = 24
_PER_REPUTATION_POINT: Final = 6
_PER_SIGNATURE: Final = 16
_PER_CELL_WORTH: Final = 8
_PER_MISSING_SIGNATURE: Final = 12
_PER_TRACK_WORTH: Final = 4
_PER_LAP: Final = 48
_PER_EXTRA_SEAT: Final = 16
_PER_TILE: Final = 8
_PER_NOBLE_COST: Final = 3
_PER_BONUS_TO_COME: Final = 12
_PER_CARD_COST: Final = 6
_PER_GUEST_COST: Final = 4
_PER_STEP_NEARER: Final = 8
_PER_CROWDING_CARD: Final = 8

# How many of each thing make a typical input.
_TYPICAL_NEXT_PIPS: Final = 8
_TYPICAL_LATER_CARDS: Final = 2
_TYPICAL_LATER_PATRONS: Final = 4
_TYPICAL_LATER_PIPS: Final = 12
_TYPICAL_STORE_GAIN: Final = 3
_TYPICAL_BEER_A_DIE: Final = 2
_TYPICAL_BEER_OF_ALL_DICE: Final = 10
_TYPICAL_BEER_OF_RAISED_DICE: Final = 4

# Prices are capped, because the network misjudges positions far outside its training data.
_DEAREST_AREA: Final = 20
_DEAREST_NOBLE: Final = 12
_OUT_OF_REACH: Final = 20  # a dearer card counts as sold out

_WHOLE: Final = TYPICAL  # a share of a pile is counted in these parts
_MUCH_SCHNAPPS: Final = 4
_MOST_TILES: Final = 4
_SPARE_TABLES: Final = 3
_SMALL_CROWD: Final = 3
_DEAR_AREA: Final = 20
_BOOK_COLUMNS: Final = 4
_FEWEST_SEATS: Final = 2
_LATER_MODULES: Final = [2, 3, 4, 5]


def encode(
    prospects: Prospects, of_set: Printed, states: list[State], with_spending: bool
) -> tuple[list[int], list[int], list[int]]:
    """Return the packed inputs, and each position's output head and score so far.

    Each position's mover must either have served its dice, or have a filled tavern before the
    draft. The methods of `_Batch` call the second case `filled`.
    """
    batch = _Batch(prospects)
    for state in states:
        batch.add(state)
        of_set.add(batch.inputs, state)
        if with_spending:
            spending.add(batch.inputs, prospects, state)
    return batch.inputs.words, batch.heads, batch.banked


@final
class _Batch:
    """Collects the inputs of several positions. Each private method adds one group of inputs."""

    def __init__(self, prospects: Prospects) -> None:
        self.box: Final = prospects.box
        self.prospects: Final = prospects
        self.inputs: Final = Packer()
        self.banked: Final[list[int]] = []
        self.heads: Final[list[int]] = []

    def put(self, amount: i64) -> None:
        self.inputs.put(amount)

    def flag(self, on: bool) -> None:
        self.inputs.flag(on)

    def add(self, state: State) -> None:
        cards, left = census.owned(state, state.seat), census.turns_left(state)
        filled = census.before_turn(state)
        self.banked.append(census.banked(state, cards))
        self.heads.append(_HEADS_PER_TURN * min(left, MOST_TURNS_LEFT) + (1 if filled else 0))
        self.flag(filled)
        self.put(_PER_TURN_LEFT * left)
        next_staff = self._next_evening(state, cards, filled)
        self._whole_deck(state, cards)
        self._areas(state)
        self._stock(state, filled)
        self._sides(state)
        self._track(self.prospects.monastery, state.seat.monastery)
        self._track(self.prospects.reputation, state.seat.reputation)
        self.put(_PER_REPUTATION_POINT * reputation.points(state, state.seat))
        self._guest_book(state.seat.book)
        self._game(state)
        self._market(state, filled)
        self._expected_income(state, next_staff, filled)
        self._thresholds(state, cards)
        self._near(self.prospects.near_monastery, state.seat.monastery)
        self._near(self.prospects.near_reputation, state.seat.reputation)
        surroundings.add(self.inputs, self.prospects, state, filled)
        self.inputs.finish_word()

    def _next_evening(self, state: State, cards: CardCounts, filled: bool) -> i64:
        """Add the cards expected in the next tavern, and those left in the deck after it.

        Return a tally of the expected tavern cards, in parts of `_WHOLE`.
        """
        box, seat = self.box, state.seat
        sure = CardCounts().add_laid_out(box, seat) if filled else CardCounts()
        later = CardCounts()
        tables = state.gives(seat, parts.TABLE_AREA)
        for place in range(i64(len(seat.top)) - 1, -1, -1):
            buried = filled or sure.tables_taken() >= tables
            (later if buried else sure).add(box, seat.top[place])
        unseen = CardCounts().add_pile(box, state.deal.decks[seat.number], seat.unseen)
        rest = cards.less(sure).less(later).less(unseen)
        empty = 0 if filled else max(tables - sure.tables_taken(), 0)
        of_unseen = _share(empty, unseen)
        of_rest = _share(empty - unseen.tables_taken(), rest) if of_unseen == _WHOLE else 0
        next_staff: i64 = 0
        for kind in range(i64(census.KINDS)):
            drawn = _WHOLE * sure.count(kind) + of_unseen * unseen.count(kind)
            drawn += of_rest * rest.count(kind)
            self.put(drawn)
            if kind < census.STAFF_KINDS:
                next_staff += min(drawn, tally.MOST) * tally.one(kind)
        pips = _WHOLE * sure.pips + of_unseen * unseen.pips + of_rest * rest.pips
        self.put(pips // _TYPICAL_NEXT_PIPS)
        self.put(_PER_EMPTY_TABLE * empty)
        self.put(of_unseen)
        self.put(of_rest)
        self._left_in_deck(later, unseen, _WHOLE - of_unseen)
        return next_staff

    def _left_in_deck(self, top: CardCounts, unseen: CardCounts, share: i64) -> None:
        for kind in range(i64(census.STAFF_KINDS)):
            left = _WHOLE * top.count(kind) + share * unseen.count(kind)
            self.put(left // _TYPICAL_LATER_CARDS)
        self.put((_WHOLE * top.nobles + share * unseen.nobles) // _TYPICAL_LATER_CARDS)
        self.put((_WHOLE * top.patrons + share * unseen.patrons) // _TYPICAL_LATER_PATRONS)
        self.put((_WHOLE * top.pips + share * unseen.pips) // _TYPICAL_LATER_PIPS)

    def _whole_deck(self, state: State, cards: CardCounts) -> None:
        for kind in range(i64(census.KINDS)):
            self.put(_PER_CARD * cards.count(kind))
        tables = state.gives(state.seat, parts.TABLE_AREA)
        seated = max(cards.tables_taken(), 1)
        for kind in range(i64(census.STAFF_KINDS)):  # about how many are drawn in one round
            self.put(TYPICAL * cards.count(kind) * tables // (seated + 1))
        self.put(_PER_SEATED_CARD * seated)
        self.put(_PER_MEAN_PIP * cards.pips // max(cards.patrons, 1) - TYPICAL)

    def _areas(self, state: State) -> None:
        seat = state.seat
        for area in self.box.areas:
            gain = TYPICAL * (state.gives(seat, area.number) - area.plain)
            stores = area.number in (parts.SAFE, parts.STORAGE)
            self.put(gain // _TYPICAL_STORE_GAIN if stores else gain)
            cost = min(area.cost, _DEAREST_AREA)
            self.put(0 if seat.has_upgraded(area.number) else _PER_AREA_COST * cost)

    def _stock(self, state: State, filled: bool) -> None:
        seat = state.seat
        self.put(_PER_GOOD * (seat.thalers if filled else keeping.thalers(state)))
        self.put(_PER_GOOD * (seat.beer if filled else keeping.beer(state)))
        schnapps = seat.schnapps if filled else keeping.schnapps(state)
        self.put(_PER_GOOD * schnapps)
        self.flag(schnapps > 0)
        self.flag(schnapps >= _MUCH_SCHNAPPS)
        self.put(_PER_COUNTER_GUEST * seat.counter_guests)
        self.put(TYPICAL * seat.extra_dice if filled else 0)

    def _sides(self, state: State) -> None:
        owned: i64 = 0  # a bit for each role
        for side in self.box.sides:
            if state.seat.owns(side):
                owned |= 1 << i64(self.prospects.roles[side.number])
        for role in range(i64(len(census.ROLES))):
            self.flag(owned >> role & 1 == 1)

    def _track(self, ahead: list[bytes], steps: i64) -> None:
        space = steps % len(ahead)
        worths = ahead[space]
        for place in range(i64(len(worths))):
            self.put(_PER_TRACK_WORTH * worths[place])
        self.put(_PER_LAP * space // len(ahead))

    def _guest_book(self, book: i64) -> None:
        box = self.box
        columns: i64 = len(box.book) if box.signature_tiles else 0
        full_rows: i64 = tally.MOST
        for column in range(columns):
            full_rows = min(full_rows, tally.count(book, column))
        missing: i64 = 0  # for the next full row
        for column in range(columns):
            missing += 1 if tally.count(book, column) == full_rows else 0
        for column in range(i64(_BOOK_COLUMNS)):
            signed = tally.count(book, column)
            room = column < columns and signed < len(box.book[column])
            cell = box.book[column][signed] if room else []
            self.put(_PER_SIGNATURE * signed)
            self.put(_PER_CELL_WORTH * rough_worth(box, cell[0]) if cell else 0)
            self.flag(room and signed == full_rows)
        self.put(_PER_MISSING_SIGNATURE * missing)
        self.flag(missing == 1)

    def _game(self, state: State) -> None:
        box = self.box
        for module in _LATER_MODULES:
            self.flag(box.module >= module)
        self.put(_PER_EXTRA_SEAT * (len(state.seats) - _FEWEST_SEATS))
        self.put(_PER_TILE * min(state.market.tiles, _MOST_TILES))
        self.put(TYPICAL * (box.guests_per_turn - 1))
        self.put(
            _PER_NOBLE_COST * min(box.noble_prices[0], _DEAREST_NOBLE) if box.noble_prices else 0
        )
        for bonuses in self.prospects.to_come:
            self.put(_PER_BONUS_TO_COME * bonuses[state.round])

    def _market(self, state: State, filled: bool) -> None:
        box, display = self.box, state.market.display
        for card in box.tavern_cards:
            for_sale = market.in_stock(state, card) and card.cost <= _OUT_OF_REACH
            self.put(_PER_CARD_COST * min(card.cost, DEAREST_CARD) if for_sale else 0)
        # The display matters only shortly before the turn: the rivals change it.
        dearest: i64 = 0
        for place in range(i64(len(display) if filled else 0)):
            dearest = max(dearest, box.cards[display[place]].cost)
        self.put(_PER_GUEST_COST * min(dearest, DEAREST_CARD))

    def _expected_income(self, state: State, cards: i64, filled: bool) -> None:
        """Add the dice, beer and raises that the next tavern is expected to give."""
        seat, box = state.seat, self.box
        servers, bonus_dice = tally.count(cards, parts.SERVER), seat.extra_dice if filled else 0
        coloured = staff.coloured_dice(state, seat, servers, bonus_dice, _WHOLE)
        dice = _WHOLE * box.white_dice + coloured
        beer = staff.beer_per_die(state, seat, tally.count(cards, parts.BREWER), _WHOLE)
        raises = staff.raises(state, seat, tally.count(cards, parts.DISHWASHER), _WHOLE)
        self.put(coloured)
        self.put(beer // _TYPICAL_BEER_A_DIE)
        self.put(raises)
        self.put(beer * dice // (_WHOLE * _TYPICAL_BEER_OF_ALL_DICE))
        self.put(beer * min(raises, dice) // (_WHOLE * _TYPICAL_BEER_OF_RAISED_DICE))

    def _thresholds(self, state: State, cards: CardCounts) -> None:
        """Add flags for thresholds that a network would be slow to learn by itself."""
        seat = state.seat
        crowd = cards.tables_taken() - state.gives(seat, parts.TABLE_AREA)
        self.put(_PER_CROWDING_CARD * (crowd + _SPARE_TABLES))
        for most in range(i64(-1), i64(_SMALL_CROWD)):  # below 0, the whole deck is laid out
            self.flag(crowd <= most)
        self.flag(cards.nobles > 0)
        self.flag(seat.schnapps > 1)
        self.flag(seat.schnapps > 2)
        self.flag(seat.counter_guests > 0)
        cheapest: i64 = _DEAR_AREA
        for area in self.box.areas:
            if not seat.has_upgraded(area.number):
                cheapest = min(cheapest, area.cost)
        self.put(_PER_CARD_COST * cheapest)

    def _near(self, nearness: list[bytes], steps: i64) -> None:
        """Add how near the next bonus of each class is on a track."""
        near = nearness[steps % len(nearness)]
        for place in range(i64(len(near))):
            self.put(_PER_STEP_NEARER * near[place])


def _share(tables: i64, pile: CardCounts) -> i64:
    """Return the share of a shuffled pile that is drawn to fill the tables, in parts of `_WHOLE`."""
    if tables <= 0:
        return 0
    if tables > pile.tables_taken():
        return _WHOLE
    halves = 2 * pile.tables_taken() + 1  # half a table more, for the staff behind the last patron
    return 2 * _WHOLE * tables // halves
