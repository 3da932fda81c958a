"""The daily game, "Today's evening": one deal for each date, the same for everyone."""

import json
from calendar import SATURDAY
from datetime import date, timedelta
from functools import cache
from importlib.resources import files
from math import lcm
from typing import Final

from karczma._access import seed_of
from karczma._components import house_rules, reading
from karczma._components.schema import TwistName
from karczma._components.words import MODULES
from karczma._game import Game
from karczma._table.scenarios import Medals

RIVAL: Final = "level4"
MEDALS_FILE: Final = "medals.json"  # written by tools/daily_medals.py
# The weekends' days take these in turn. A change of this list changes the games of all weekends.
WEEKEND_TWISTS: Final[list[TwistName]] = [
    "rich_abbey", "sober_town", "market_day", "lean_guest_book",
    "servants_guild", "poor_harvest", "loyal_regulars", "one_start_card",
]  # fmt: skip
_PLAYERS: Final = 2
_DAYS_IN_A_WEEK: Final = 7
_DAYS_IN_A_WEEKEND: Final = 2
_EPOCH: Final = date(1970, 1, 1)


def _module_of(day: str) -> int:
    """Return the day's module. Monday has Module 1, and each later day the next, up to the last."""
    return MODULES[min(date.fromisoformat(day).weekday(), len(MODULES) - 1)]


def _seed_of(day: str) -> int:
    return int(day.replace("-", ""))


def twist_of(day: str) -> TwistName | None:
    """Return the day's twist. Only Saturday and Sunday have one."""
    week, weekday = divmod((date.fromisoformat(day) - date.min).days, _DAYS_IN_A_WEEK)
    if weekday < SATURDAY:
        return None
    weekend_days_before = week * _DAYS_IN_A_WEEKEND + weekday - SATURDAY
    return WEEKEND_TWISTS[weekend_days_before % len(WEEKEND_TWISTS)]


def deal(day: str) -> Game:
    twist = twist_of(day)
    components = house_rules.apply(reading.shipped(), [twist] if twist else [])
    return Game(_PLAYERS, _module_of(day), _seed_of(day), components)


def day_of(game: Game) -> str | None:
    """Return the day whose deal the game has, if there is one."""
    try:
        day = date.fromisoformat(str(seed_of(game))).isoformat()
    except ValueError:
        return None
    dealt = _seed_of(day), _PLAYERS, _module_of(day)
    return day if (seed_of(game), game.players, game.module) == dealt else None


def kind_of(day: str) -> str:
    """Return the day's twist, or else its module. Days of one kind have the same medals."""
    return twist_of(day) or f"module{_module_of(day)}"


@cache
def _medals_by_kind() -> dict[str, Medals]:
    stored = json.loads(files(__package__).joinpath(MEDALS_FILE).read_bytes())
    return {kind: Medals(**scores) for kind, scores in stored.items()}


def medals_of(day: str) -> Medals:
    return _medals_by_kind()[kind_of(day)]


def cycle() -> list[dict[str, object]]:
    """Return each day's module, twist and kind, from 1 January 1970 until they repeat.

    The page is built with them, so on the site it can show them before Python has started.
    """
    weeks = lcm(len(WEEKEND_TWISTS), _DAYS_IN_A_WEEKEND) // _DAYS_IN_A_WEEKEND
    days = [str(_EPOCH + timedelta(number)) for number in range(weeks * _DAYS_IN_A_WEEK)]
    return [
        {"module": _module_of(day), "twist": twist_of(day), "kind": kind_of(day)} for day in days
    ]
