"""House rules are edits to a component set. The set notes which were made, so a game can say."""

from collections.abc import Iterable
from itertools import cycle, islice
from typing import Any

from karczma._components import reading
from karczma._components.schema import ComponentSet, HouseRule

_ROUNDS = {"ten_rounds": 10, "twelve_rounds": 12}


def apply(components: ComponentSet, rules: Iterable[HouseRule]) -> ComponentSet:
    new = sorted(set(rules) - set(components.house_rules))
    if not new:
        return components
    data = components.to_data()
    for rule in new:
        if rule == "more_guests":
            limits = data["limits"]
            limits["guests_per_turn"] = [max(guests, 2) for guests in limits["guests_per_turn"]]
        for board in (data["summer"], data["winter"]):
            if rule in _ROUNDS:
                _lengthen(board, _ROUNDS[rule])
            if rule == "last_noble" and "upgrade" in board["rounds"][-1]:
                board["rounds"][-1].append("card noble")
    noted = {*components.house_rules, *new}
    data["house_rules"] = sorted(noted - {"ten_rounds"} if "twelve_rounds" in noted else noted)
    return reading.check(data)


def _lengthen(board: dict[str, Any], rounds: int) -> None:
    """The two rounds before the last come again, without their entertainers."""
    *earlier, last = board["rounds"]
    repeated = [[b for b in entry if "side " not in b] for entry in earlier[-2:]] or [[]]
    added = [list(entry) for entry in islice(cycle(repeated), max(rounds - len(earlier) - 1, 0))]
    board["rounds"] = [*earlier, *added, last]
