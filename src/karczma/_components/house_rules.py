"""House rules are edits to a component set. The set records which of them were applied."""

from collections.abc import Iterable
from itertools import cycle, islice
from typing import Any

from karczma._checking import Strict
from karczma._components import reading
from karczma._components.schema import ComponentSet, HouseRule

GAME_LENGTHS = {"ten_rounds": 10, "twelve_rounds": 12}
_MORE_GUESTS = 2
_NOBLE = "card noble"


class Editable(Strict):
    """The values of a set that house rules edit. A table stores them, to take its rules out again."""

    house_rules: list[HouseRule]
    guests_per_turn: list[int]
    summer_rounds: list[list[str]]
    winter_rounds: list[list[str]]


def editable_of(components: ComponentSet) -> Editable:
    return Editable(
        house_rules=components.house_rules,
        guests_per_turn=components.limits.guests_per_turn,
        summer_rounds=components.summer.rounds,
        winter_rounds=components.winter.rounds,
    )


def revert(components: ComponentSet, before: Editable | None) -> ComponentSet:
    """Return the set as it was when `before` was taken from it. For None, return it unchanged."""
    if before is None:
        return components
    data = components.to_stored()
    data["house_rules"] = before.house_rules
    data["limits"]["guests_per_turn"] = before.guests_per_turn
    data["summer"]["rounds"] = before.summer_rounds
    data["winter"]["rounds"] = before.winter_rounds
    return reading.restore(data)


def apply(components: ComponentSet, rules: Iterable[HouseRule]) -> ComponentSet:
    """Return the set with the rules applied. A rule that changes nothing is not recorded."""
    edited = components
    for rule in sorted(set(rules)):
        data = edited.to_data()
        _edit(data, rule, again=rule in edited.house_rules)
        if data != edited.to_data():
            recorded = {*edited.house_rules, rule}
            superseded = {"ten_rounds"} if "twelve_rounds" in recorded else set()
            edited = reading.check({**data, "house_rules": sorted(recorded - superseded)})
    return edited


def in_force(components: ComponentSet, module: int) -> list[HouseRule]:
    """Return the recorded rules that took effect in this module, whose board may be unchanged."""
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
    """Add rounds before the last one by repeating the two before it, without their entertainers."""
    *earlier, last = board["rounds"]
    repeated = [[b for b in entry if "side " not in b] for entry in earlier[-2:]] or [[]]
    added = [list(entry) for entry in islice(cycle(repeated), max(rounds - len(earlier) - 1, 0))]
    board["rounds"] = [*earlier, *added, last]
