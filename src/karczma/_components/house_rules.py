"""House rules are edits to a component set. The set records which of them were applied."""

from collections.abc import Iterable
from itertools import cycle, islice
from typing import Any, cast, get_args

from karczma._components import reading
from karczma._components.schema import ComponentSet, HouseRule
from karczma._components.twists import TWISTS
from karczma._errors import Problem
from karczma._texts import Text, nearest

GAME_LENGTHS = {"ten_rounds": 10, "twelve_rounds": 12}
_MORE_GUESTS = 2
_NOBLE = "card noble"


# The values that house rules changed in a set, as they were before, under their keys in the set.
Originals = dict[str, Any]


def originals(before: ComponentSet, after: ComponentSet) -> Originals:
    """Return what `revert` needs to turn the edited set back. A table stores it."""
    return _changed(before.to_stored(), after.to_stored())


def _changed(before: dict[str, Any], after: dict[str, Any]) -> Originals:
    return {
        key: _changed(value, after[key]) if isinstance(value, dict) else value
        for key, value in before.items()
        if value != after[key]
    }


def revert(components: ComponentSet, before: Originals) -> ComponentSet:
    """Return the set with those earlier values put back."""
    return reading.restore(_merged(components.to_stored(), before)) if before else components


def _merged(data: dict[str, Any], values: Originals) -> dict[str, Any]:
    return data | {
        key: _merged(data[key], value) if isinstance(value, dict) else value
        for key, value in values.items()
    }


def named(name: str) -> HouseRule:
    """Return the house rule of that name, as a person typed it. Raise if there is none."""
    key, known = "_".join(name.lower().replace("-", " ").split()), get_args(HouseRule)
    if key not in known:
        raise Problem(Text("unknown_house_rule", name=name, known=known, hint=nearest(key, known)))
    return cast(HouseRule, key)


def apply(components: ComponentSet, rules: Iterable[HouseRule]) -> ComponentSet:
    """Return the set with the rules applied. A rule that changes nothing is not recorded."""
    edited = components
    for rule in sorted(set(rules)):
        data = edited.to_stored()
        _edit(data, rule, again=rule in edited.house_rules)
        if data != edited.to_stored():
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
    holds |= {name: module >= twist.first_module for name, twist in TWISTS.items()}
    return [rule for rule in components.house_rules if holds[rule]]


def _edit(data: dict[str, Any], rule: HouseRule, again: bool) -> None:
    if rule in TWISTS and not again:
        TWISTS[rule].edit(data)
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
