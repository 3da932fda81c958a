"""House rules are edits to a component set. The set notes which were made, so a game can say."""

from collections.abc import Iterable
from itertools import cycle, islice
from typing import Any

from karczma._components import reading
from karczma._components.schema import ComponentSet, HouseRule

GAME_LENGTHS = {"ten_rounds": 10, "twelve_rounds": 12}
_MORE_GUESTS = 2
_NOBLE = "card noble"


def apply(components: ComponentSet, rules: Iterable[HouseRule]) -> ComponentSet:
    """A rule that finds nothing to change is not noted."""
    edited = components
    for rule in sorted(set(rules)):
        data = edited.to_data()
        _edit(data, rule, again=rule in edited.house_rules)
        if data != edited.to_data():
            noted = {*edited.house_rules, rule}
            outdone = {"ten_rounds"} if "twelve_rounds" in noted else set()
            edited = reading.check({**data, "house_rules": sorted(noted - outdone)})
    return edited


def in_force(components: ComponentSet, module: int) -> list[HouseRule]:
    """Those of the noted rules that are true of this module: its board may have been left as it was."""
    rounds = components.board(module).rounds
    holds = {rule: len(rounds) == length for rule, length in GAME_LENGTHS.items()}
    holds["more_guests"] = components.limits.guests_per_turn[module - 1] == _MORE_GUESTS
    holds["last_noble"] = {"upgrade", _NOBLE} <= set(rounds[-1])
    return [rule for rule in components.house_rules if holds[rule]]


def _edit(data: dict[str, Any], rule: HouseRule, again: bool) -> None:
    if rule == "more_guests":
        limits = data["limits"]
        limits["guests_per_turn"] = [max(n, _MORE_GUESTS) for n in limits["guests_per_turn"]]
    for board in (data["summer"], data["winter"]):
        last = board["rounds"][-1]
        if rule in GAME_LENGTHS:
            _lengthen(board, GAME_LENGTHS[rule])
        if rule == "last_noble" and "upgrade" in last and not (again and _NOBLE in last):
            last.append(_NOBLE)


def _lengthen(board: dict[str, Any], rounds: int) -> None:
    """The two rounds before the last come again, without their entertainers."""
    *earlier, last = board["rounds"]
    repeated = [[b for b in entry if "side " not in b] for entry in earlier[-2:]] or [[]]
    added = [list(entry) for entry in islice(cycle(repeated), max(rounds - len(earlier) - 1, 0))]
    board["rounds"] = [*earlier, *added, last]
