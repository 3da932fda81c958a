"""What the tracks and the rounds of a box hold in store, roughly in points. For the network."""

from typing import Final, assert_never, final

from mypy_extensions import i64

from karczma._engine import tally
from karczma._engine.box import Box
from karczma._engine.parts import Bonus, BonusKind, Track

_STEPS_AHEAD: Final = [1, 2, 3, 4, 6, 9]
_SCHNAPPS_WORTH: Final = 2
_LARGE_BONUS: Final = 4
_SMALL_BONUS: Final = 2


@final
class Prospects:
    def __init__(self, box: Box) -> None:
        self.box: Final = box
        self.monastery: Final = _ahead(box, box.monastery)
        self.reputation: Final = _ahead(box, box.reputation)
        self.to_come: Final = [
            _to_come(box, "counter_guest"),
            _to_come(box, "schnapps"),
            _to_come(box, "choice"),
        ]


def rough_worth(box: Box, bonus: Bonus | None) -> i64:
    """About as many points as a bonus brings. The network learns how much to make of that."""
    if bonus is None:
        return 0
    kind = bonus.kind
    match kind:
        case "choice":
            return max([int(rough_worth(box, option)) for option in bonus.options])
        case "card":
            card = box.cards[bonus.value]
            return card.vp + (card.cost + 1) // 2
        case "thalers" | "beer" | "monastery" | "reputation":
            return bonus.value
        case "schnapps":
            return _SCHNAPPS_WORTH * bonus.value
        case "signature" | "upgrade" | "upgrade_area":
            return _LARGE_BONUS
        case "counter_guest" | "die" | "side" | "remove" | "eject" | "dismiss":
            return _SMALL_BONUS
        case "guest_signs" | "plan_changed":  # printed nowhere
            return 0
        case _:
            assert_never(kind)


def _ahead(box: Box, track: Track) -> list[bytes]:
    """For each space: the worth of the bonuses within so many steps of it."""
    if not track.length:
        return [bytes(len(_STEPS_AHEAD))]
    laps = max(_STEPS_AHEAD) + 1
    worths = [int(rough_worth(box, bonus)) for bonus in track.bonuses] * laps
    return [
        _as_bytes([sum(worths[space + 1 : space + 1 + steps]) for steps in _STEPS_AHEAD])
        for space in range(track.length)
    ]


def _to_come(box: Box, kind: BonusKind) -> bytes:
    """For each round: how much of a kind of bonus the later rounds bring. A choice counts 1."""
    each = [
        sum([max(int(bonus.value), 1) for bonus in entry if bonus.kind == kind])
        for entry in box.rounds
    ]
    return _as_bytes([sum(each[number:]) for number in range(len(each) + 1)])


def _as_bytes(amounts: list[int]) -> bytes:
    return bytes([min(amount, tally.MOST) for amount in amounts])
