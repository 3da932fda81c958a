"""Checks that no turn can go on for ever with a component set.

Only three things can be turned into more of each other without limit: schnapps (by a side),
monastery steps and reputation steps (by laps of their tracks). Call the *reach* of one unit the
number of units that it can set off in all, itself included. Every turn ends exactly when each reach
is finite under the greediest choices. Those are found by policy iteration, in exact fractions.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, assert_never

from karczma._checking import Fault, Where
from karczma._components import words
from karczma._components.schema import ComponentSet
from karczma._texts import Text

# Chains that end can still be too long for a server to play through.
MAX_CHAIN = 20_000
_UNITS = ("schnapps", "monastery", "reputation")
_Amounts = list[Fraction]


class _Exchange(NamedTuple):
    """A way to spend a unit: paying `price` of it gives all of `bonuses`."""

    where: Where
    price: int
    bonuses: list[str]

    def best_yield(self, reach: _Amounts) -> _Amounts:
        """Return the units that one unit gives, with every choice made for the greatest reach."""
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
            names = [".".join(map(str, where)) for where in loop]
            return [Fault((), Text("endless", module=module, loop=names), tuple(loop))]
        if _all_chains(components, reach) > MAX_CHAIN:
            problem = Text("long_chains", module=module, limit=MAX_CHAIN)
            return [Fault((), problem, _chain_makers(components, module, reach))]
    return []


def _chain_makers(components: ComponentSet, module: int, reach: _Amounts) -> tuple[Where, ...]:
    """Return the places to blame for long chains: the exchanges, and the bonus with most reach."""
    exchanges = [exchange for ways in _exchanges(components, module) for exchange in ways]
    feeding = [exchange.where for exchange in exchanges if any(exchange.best_yield(reach))]
    worths = {
        where: _worth(_Exchange(where, 1, [bonus]).best_yield(reach), reach)
        for where, bonus in components.bonuses()
    }
    return (*feeding, max(worths, key=worths.__getitem__))


def _all_chains(components: ComponentSet, reach: _Amounts) -> Fraction:
    """Return the units set off by taking every printed bonus once, and by serving the monk."""
    printed = [option for _, bonus in components.bonuses() for option in words.options(bonus)]
    printed += [f"monastery {components.areas['monk'].gives[1]}"] * components.limits.white_dice
    totals = [sum(amounts) for amounts in zip(*map(_amounts, printed), strict=True)]
    return Fraction(_worth(totals, reach))


def _exchanges(components: ComponentSet, module: int) -> list[list[_Exchange]]:
    """Return the ways to spend each unit in this module."""
    monastery, track = components.monastery_track(module), components.reputation_track(module)
    season = components.season(module)
    unused = "winter" if season == "summer" else "summer"
    printed = {o for at, b in components.bonuses() if at[0] != unused for o in words.options(b)}
    sides = [
        _Exchange(("sides", name), side.cost, side.bonuses)
        for name, side in components.sides.items()
        if side.bonuses and (components.has_sides(module) or f"side {name}" in printed)
    ]
    on_monastery = [bonus for space in monastery for bonus in space]
    on_track = [bonus for space in track if isinstance(space, list) for bonus in space]
    return [
        sides or [_Exchange((), 1, [])],
        [_Exchange((season, "monastery"), len(monastery), on_monastery)],
        [_Exchange(("reputation", "track"), len(track) or 1, on_track)],
    ]


@lru_cache(maxsize=1024)
def _amounts(text: str) -> tuple[int, ...]:
    """Return how much of each unit a bonus gives."""
    option = words.parse(text)
    unit, amount = (_unit_given(option.kind), option.amount) if option else (None, 0)
    return tuple(amount if unit == each else 0 for each in _UNITS)


def _unit_given(kind: words.EffectKind | words.QuestionKind) -> str | None:
    match kind:
        case "schnapps" | "monastery" | "reputation":
            return kind
        case "counter_guest":
            return "monastery"  # it can pray for one step
        case "thalers" | "beer" | "points" | "card" | "side" | "upgrade_area" | "die":
            return None
        case "upgrade" | "remove" | "eject" | "dismiss" | "signature":
            return None
        case _:
            assert_never(kind)


def _worth(amounts: Sequence[Fraction | int], reach: _Amounts) -> Fraction | int:
    # Most amounts are zero, and arithmetic with fractions is slow.
    return sum(amount * each for amount, each in zip(amounts, reach, strict=True) if amount)


def _loop(exchanges: list[list[_Exchange]]) -> tuple[list[Where], _Amounts]:
    """Return the places of exchanges that together pay for themselves, if any, and each unit's reach."""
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
            return [policy[unit].where for unit in needed], reach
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
