"""Could a turn go on for ever?

Only three things can be turned into more of each other without limit: schnapps (by a side),
monastery steps and reputation steps (by laps of their tracks). Call the *reach* of one unit the
number of units that it can set off in all, itself included. Every turn ends exactly when each reach
is finite for the greediest player. That player is found by policy iteration, in exact fractions.
"""

from fractions import Fraction
from operator import mul
from typing import NamedTuple

from karczma._checking import Fault
from karczma._components import words
from karczma._components.schema import ComponentSet
from karczma._texts import Text

# Chains that end can still be too long for a server to play through.
MAX_CHAIN = 20_000
_UNITS = ("schnapps", "monastery", "reputation")
_Amounts = list[Fraction]


class _Exchange(NamedTuple):
    """Spending `price` of a unit brings all of `bonuses`."""

    name: str
    price: int
    bonuses: list[str]

    def best_yield(self, reach: _Amounts) -> _Amounts:
        """What one unit brings, when every choice is made for the greatest reach."""
        picks = [
            max(map(_amounts, words.options(bonus)), key=lambda a: _worth(a, reach))
            for bonus in self.bonuses
            if bonus
        ]
        return [Fraction(sum(pick[u] for pick in picks), self.price) for u in range(len(_UNITS))]


def faults(components: ComponentSet) -> list[Fault]:
    for module in words.MODULES:
        loop, reach = _loop(_exchanges(components, module))
        if loop:
            return [Fault((), Text("endless", module=module, loop=loop))]
        if _all_chains(components, reach) > MAX_CHAIN:
            return [Fault((), Text("long_chains", module=module, limit=MAX_CHAIN))]
    return []


def _all_chains(components: ComponentSet, reach: _Amounts) -> Fraction:
    """The units set off by taking every printed bonus once, and by serving the monk."""
    printed = [option for _, bonus in components.bonuses() for option in words.options(bonus)]
    printed += [f"monastery {components.areas['monk'].gives[1]}"] * components.limits.white_dice
    return Fraction(sum(_worth(_amounts(option), reach) for option in printed))


def _exchanges(components: ComponentSet, module: int) -> list[list[_Exchange]]:
    """The ways to spend each unit."""
    board, track = components.board(module), components.reputation_track(module)
    season = components.season(module)
    unused = "winter" if season == "summer" else "summer"
    printed = {o for at, b in components.bonuses() if at[0] != unused for o in words.options(b)}
    sides = [
        _Exchange(f"sides.{name}", side.cost, side.bonuses)
        for name, side in components.sides.items()
        if side.bonuses and (module > 1 or f"side {name}" in printed)
    ]
    return [
        sides or [_Exchange("", 1, [])],
        [_Exchange(f"{season}.monastery", board.monastery_length, [*board.monastery.values()])],
        [_Exchange("reputation.track", len(track) or 1, [s for s in track if isinstance(s, str)])],
    ]


def _amounts(option: str) -> _Amounts:
    # A counter guest can pray for one step.
    kind, amount = words.split("monastery 1" if option == "counter_guest" else option)
    return [Fraction(amount if kind == unit else 0) for unit in _UNITS]


def _worth(amounts: _Amounts, reach: _Amounts) -> Fraction:
    return Fraction(sum(map(mul, amounts, reach)))


def _loop(exchanges: list[list[_Exchange]]) -> tuple[list[str], _Amounts]:
    """The names of exchanges that together pay for themselves; or none, and each unit's reach."""
    reach = [Fraction(1)] * len(_UNITS)
    while True:
        policy = [max(ways, key=lambda e: _worth(e.best_yield(reach), reach)) for ways in exchanges]
        yields = [exchange.best_yield(reach) for exchange in policy]
        better = _reach(yields, range(len(_UNITS)))
        if better is None:
            needed = list(range(len(_UNITS)))
            for unit in range(len(_UNITS)):
                rest = [u for u in needed if u != unit]
                needed = rest if _reach(yields, rest) is None else needed
            return [policy[unit].name for unit in needed], reach
        if better == reach:
            return [], reach
        reach = better


def _reach(yields: list[_Amounts], units: range | list[int]) -> _Amounts | None:
    """Solve reach = 1 + yields * reach among `units`. A pivot of 0 or less means it is infinite."""
    rows = [[int(u == v) - yields[u][v] for v in units] + [Fraction(1)] for u in units]
    for i in range(len(rows)):
        if rows[i][i] <= 0:
            return None
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[v - row[i] * p for v, p in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[-1] for row in rows]
