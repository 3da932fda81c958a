"""Twists are house rules that change what good play is. Each edits the values of any set.

A twist changes values only, and adds or removes no key, so that `house_rules` can take it out again.
"""

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from karczma._components import words
from karczma._components.schema import MAX_BONUSES, MAX_NUMBER, TwistName, listed

Data = dict[str, Any]

_ABBEY_POINTS: Final = "points 3"
_HARVEST_FACTOR: Final = 1.5
_STAFF_POINTS: Final = 3
_REGULAR_POINTS, _REGULAR_PIPS = 5, 2
_HIGHEST_FACE: Final = 6
_GUESTS_ON_MARKET_DAY, _GUEST_POINTS_FACTOR = 2, 3
_BARDS_SURCHARGE: Final = 3


class Twist(NamedTuple):
    first_module: int  # below it, the twist changes nothing that is in play
    edit: Callable[[Data], None]


def _scale(entry: Data, key: str, factor: float) -> None:
    entry[key] = min(round(entry[key] * factor), MAX_NUMBER)


def _add(entry: Data, key: str, amount: int, most: int = MAX_NUMBER) -> None:
    entry[key] = min(entry[key] + amount, most)


def _rich_abbey(data: Data) -> None:
    """Give points with each of the monastery's bonuses, and a step more for each of the monk's dice."""
    for board in (data["summer"], data["winter"]):
        spaces = board["monastery"].items()
        board["monastery"] = {at: [*listed(space), _ABBEY_POINTS] for at, space in spaces}
    monk = data["areas"]["monk"]
    monk["gives"] = [min(steps + 1, MAX_NUMBER) for steps in monk["gives"]]


def _poor_harvest(data: Data) -> None:
    """Make brewers and nobles dearer."""
    _scale(data["tavern_cards"]["brewer"], "cost", _HARVEST_FACTOR)
    prices = data["limits"]["noble_prices"]
    prices[:] = [min(round(price * _HARVEST_FACTOR), MAX_NUMBER) for price in prices]


def _market_day(data: Data) -> None:
    """Triple the guests' points, and let a seat recruit more of them."""
    for guest in data["guests"].values():
        _scale(guest, "vp", _GUEST_POINTS_FACTOR)
    most = data["limits"]["guests_per_turn"]
    most[:] = [max(guests, _GUESTS_ON_MARKET_DAY) for guests in most]


def _servants_guild(data: Data) -> None:
    """Make every tavern card worth more points."""
    for card in data["tavern_cards"].values():
        _add(card, "vp", _STAFF_POINTS)


def _loyal_regulars(data: Data) -> None:
    """Make the regulars pay more, and score points."""
    for name, patron in data["patrons"].items():
        if name != "noble":
            _add(patron, "vp", _REGULAR_POINTS)
            _add(patron, "die", _REGULAR_PIPS, most=_HIGHEST_FACE)


def _sober_town(data: Data) -> None:
    """Double the price of every entertainer side, and make bards dearer."""
    for side in data["sides"].values():
        _scale(side, "cost", 2)
    _add(data["tavern_cards"]["bard"], "cost", _BARDS_SURCHARGE)


def _one_start_card(data: Data) -> None:
    """Show one start card, and double its bonuses, except for upgrades."""
    data["start_cards"]["shown"] = 1
    for card in data["start_cards"]["cards"]:
        again = [bonus for bonus in card if not _offers_an_upgrade(bonus)]
        doubled = [*card, *again][:MAX_BONUSES]
        card[:] = sorted(doubled, key=doubled.index)  # each copy beside its original


def _offers_an_upgrade(bonus: str) -> bool:
    return any(words.split(option)[0] == "upgrade" for option in words.options(bonus))


def _lean_guest_book(data: Data) -> None:
    """Take the bonuses out of the guest book's cells. A full row keeps its own."""
    for column in data["guest_book"]["columns"]:
        column["cells"] = [""] * len(column["cells"])


TWISTS: Final[dict[TwistName, Twist]] = {
    "rich_abbey": Twist(1, _rich_abbey),
    "poor_harvest": Twist(1, _poor_harvest),
    "market_day": Twist(1, _market_day),
    "servants_guild": Twist(1, _servants_guild),
    "loyal_regulars": Twist(1, _loyal_regulars),
    "sober_town": Twist(2, _sober_town),
    "one_start_card": Twist(4, _one_start_card),
    "lean_guest_book": Twist(5, _lean_guest_book),
}
