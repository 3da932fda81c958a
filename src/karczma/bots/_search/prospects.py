"""Tables computed once for a box: roughly what its tracks, rounds and guests give the network."""

from typing import Final, assert_never, final

from mypy_extensions import i64

from karczma._engine import tally
from karczma._engine.box import Box
from karczma._engine.parts import Bonus, BonusKind, Card, Track
from karczma.bots._search import census

_STEPS_AHEAD: Final = [1, 2, 3, 4, 6, 9]
_SCHNAPPS_WORTH: Final = 2
_LARGE_BONUS: Final = 4
_SMALL_BONUS: Final = 2
DEAREST_CARD: Final = 10  # higher prices are capped at this
_LOWEST_PRICE: Final = 3  # of the first price class
_LAST_PRICE_CLASS: Final = 5
_IN_SIGHT: Final = 8  # steps
_MOST_BEER: Final = 60  # more beer is capped at this

# The classes of bonus that the network tells apart. Guests and tracks bring different ones.
_STAFF: Final = 0
_REMOVAL: Final = 1
_SCHNAPPS: Final = 2
_GOODS: Final = 3
_MONASTERY: Final = 4
_REPUTATION: Final = 5
_NOBLE: Final = 6
_OTHER: Final = 7
_ON_TRACKS: Final = [_STAFF, _REMOVAL, _SCHNAPPS, _NOBLE]


@final
class GuestSummary:
    """The network's summary of one guest card."""

    def __init__(self, box: Box, guest: Card) -> None:
        bonus = guest.bonuses[0] if guest.bonuses else None
        self.price_class: Final[i64] = max(min(guest.cost - _LOWEST_PRICE, _LAST_PRICE_CLASS), 0)
        self.bonus_class: Final[i64] = min(_classes(box, bonus)[0], _REPUTATION)
        self.bonus_worth: Final[i64] = min(rough_worth(box, bonus), tally.MOST)
        self.worth: Final[i64] = min(guest.vp + guest.die + self.bonus_worth, tally.MOST)


@final
class Prospects:
    def __init__(self, box: Box) -> None:
        self.box: Final = box
        self.roles: Final = [census.ROLES.index(census.role(box, side)) for side in box.sides]
        self.monastery: Final = _ahead(box, box.monastery)
        self.reputation: Final = _ahead(box, box.reputation)
        self.to_come: Final = [
            _to_come(box, "counter_guest"),
            _to_come(box, "schnapps"),
            _to_come(box, "choice"),
        ]
        self.near_monastery: Final = _nearness(box, box.monastery)
        self.near_reputation: Final = _nearness(box, box.reputation)
        self.guests: Final = [GuestSummary(box, card) for card in box.cards]
        self.nobles: Final = _nobles_by_beer(box)

    def nobles_for(self, beer: i64) -> i64:
        """Return the most nobles that this much beer can buy."""
        return self.nobles[min(beer, _MOST_BEER)]


def rough_worth(box: Box, bonus: Bonus | None) -> i64:
    """Return a rough value of a bonus in points. The network learns how to weigh it."""
    if bonus is None:
        return 0
    kind = bonus.kind
    match kind:
        case "choice":
            return max([int(rough_worth(box, option)) for option in bonus.options])
        case "card":
            card = box.cards[bonus.value]
            return card.vp + (min(card.cost, DEAREST_CARD) + 1) // 2
        case "thalers" | "beer" | "monastery" | "reputation" | "points":
            return bonus.value
        case "schnapps":
            return _SCHNAPPS_WORTH * bonus.value
        case "signature" | "upgrade" | "upgrade_area":
            return _LARGE_BONUS
        case "counter_guest" | "die" | "side" | "remove" | "eject" | "dismiss":
            return _SMALL_BONUS
        case "guest_signs" | "plan_changed":  # internal bonuses
            return 0
        case _:
            assert_never(kind)


def worth_of_all(box: Box, bonuses: list[Bonus]) -> i64:
    return sum([int(rough_worth(box, bonus)) for bonus in bonuses])


def _classes(box: Box, bonus: Bonus | None) -> list[int]:
    """Return the class of a bonus, or the classes of all the options of a choice."""
    if bonus is None:
        return [_OTHER]
    kind = bonus.kind
    match kind:
        case "choice":
            return [found for option in bonus.options for found in _classes(box, option)]
        case "card":
            return [_NOBLE if box.cards[bonus.value].is_noble else _STAFF]
        case "remove" | "eject" | "dismiss":
            return [_REMOVAL]
        case "schnapps":
            return [_SCHNAPPS]
        case "thalers" | "beer":
            return [_GOODS]
        case "monastery":
            return [_MONASTERY]
        case "reputation":
            return [_REPUTATION]
        case "signature" | "upgrade" | "upgrade_area" | "counter_guest" | "die" | "side":
            return [_OTHER]
        case "points" | "guest_signs" | "plan_changed":
            return [_OTHER]
        case _:
            assert_never(kind)


def _nearness(box: Box, track: Track) -> list[bytes]:
    """Return, for each space, how near the next bonus of each class is. 0 means far away."""
    if not track.length:
        return [bytes(len(_ON_TRACKS))]
    lap = [[found for b in bonuses for found in _classes(box, b)] for bonuses in track.bonuses]
    classes = lap * (_IN_SIGHT + 1)
    found = []
    for space in range(track.length):
        ahead = classes[space + 1 : space + 1 + _IN_SIGHT]
        found.append(bytes([_nearest(ahead, wanted) for wanted in _ON_TRACKS]))
    return found


def _nearest(ahead: list[list[int]], wanted: int) -> int:
    return max([_IN_SIGHT - steps for steps, there in enumerate(ahead) if wanted in there] + [0])


def _nobles_by_beer(box: Box) -> bytes:
    most: list[int] = []
    for beer in range(_MOST_BEER + 1):
        offers = [
            most[beer - price] + entry + 1
            for entry, price in enumerate(box.noble_prices)
            if price <= beer
        ]
        most.append(max(offers, default=0))
    return _as_bytes(most)


def _ahead(box: Box, track: Track) -> list[bytes]:
    """Return, for each space, the value of the bonuses within each distance of `_STEPS_AHEAD`."""
    if not track.length:
        return [bytes(len(_STEPS_AHEAD))]
    laps = max(_STEPS_AHEAD) + 1
    worths = [int(worth_of_all(box, bonuses)) for bonuses in track.bonuses] * laps
    return [
        _as_bytes([sum(worths[space + 1 : space + 1 + steps]) for steps in _STEPS_AHEAD])
        for space in range(track.length)
    ]


def _to_come(box: Box, kind: BonusKind) -> bytes:
    """Return, for each round, how much of a bonus the later rounds give. A choice counts as 1."""
    each = [
        sum([max(int(bonus.value), 1) for bonus in entry if bonus.kind == kind])
        for entry in box.rounds
    ]
    return _as_bytes([sum(each[number:]) for number in range(len(each) + 1)])


def _as_bytes(amounts: list[int]) -> bytes:
    return bytes([min(amount, tally.MOST) for amount in amounts])
