"""The `normal` bot's judge: the score, plus a weight for each thing that pays later."""

from typing import Final, final

from mypy_extensions import i64

from karczma._components.words import AREAS, TAVERN_CARDS
from karczma._engine import parts, reputation, tally
from karczma._engine.state import SETUP, State
from karczma.bots._search import census
from karczma.bots._search.census import Census

# In the order in which `Scales` weighs them.
FEATURES: Final = (
    *[f"{name}_owned" for name in TAVERN_CARDS],
    *[f"{name}_on_top" for name in TAVERN_CARDS],
    *[f"{name}_upgrade" for name in AREAS],
    *["patrons", "mean_die", "nobles", "pips_on_top", "patrons_on_top", "noble_on_top"],
    *["thalers", "beer", "schnapps", "counter_guests", "extra_dice"],
    *["monastery_lap", "reputation_lap", "reputation_points", "signatures"],
    *["side_thalers", "side_beer", "side_upgrades", "side_removals", "side_encore", "side_juggle"],
)
_SIDES: Final = FEATURES.index("side_thalers")


@final
class Scales:
    """Each feature has two weights: one while any turn is left, and one for each turn left."""

    def __init__(self, weights: list[list[float]], state: State) -> None:
        self.turns_left: Final = census.turns_left(state)
        self.weights: Final = [once + each * float(self.turns_left) for once, each in weights]
        self.total = 0.0
        self.next: i64 = 0

    def values(self, states: list[State]) -> list[float]:
        return [self.value(state) for state in states]

    def weigh(self, amount: i64) -> None:
        self.total += self.weights[self.next] * float(amount)
        self.next += 1

    def value(self, state: State) -> float:
        seat, box = state.seat, state.box
        cards = census.owned(state, seat)
        self.total, self.next = float(census.banked(state, cards)), 0
        if not self.turns_left:
            return self.total
        top = Census().add_pile(box, seat.top, 0 if state.phase == SETUP else len(seat.top))
        for kind in range(i64(6)):
            self.weigh(tally.count(cards.staff, kind))
        for kind in range(i64(6)):
            self.weigh(tally.count(top.staff, kind))
        for area in box.areas:
            self.weigh(state.gives(seat, area.number) - area.plain)
        self.weigh(cards.patrons)
        self.total += self.weights[self.next] * float(cards.pips) / float(cards.patrons + 1)
        self.next += 1
        self.weigh(cards.nobles)
        self.weigh(top.pips)
        self.weigh(top.patrons)
        self.weigh(min(top.nobles, 1))
        self.weigh(min(seat.thalers, state.gives(seat, parts.SAFE)))
        self.weigh(min(seat.beer, state.gives(seat, parts.STORAGE)))
        self.weigh(min(seat.schnapps, box.schnapps_kept))
        self.weigh(seat.counter_guests)
        self.weigh(seat.extra_dice if census.before_turn(state) else 0)
        self.weigh(seat.monastery % box.monastery.length)
        self.weigh(seat.reputation % box.reputation.length if box.reputation.length else 0)
        self.weigh(reputation.points(state, seat))
        self.weigh(seat.book % 255)  # the sum of a tally's bytes
        for side in box.sides:
            if seat.owns(side):
                self.total += self.weights[_SIDES + census.role(box, side)]
        return self.total
