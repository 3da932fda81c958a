"""Makes random variations of a component set, so that a network learns to play any set."""

import random
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from karczma._components import reading
from karczma._components.schema import ComponentSet
from karczma._components.words import AREAS, TAVERN_CARDS
from karczma._errors import InvalidFile

Data = dict[str, Any]

_TRIES = 5
# Each part of a set is varied with one of these chances, so that there are near sets and far ones.
_CHANCES = (0.2, 0.5, 0.9)
_RARELY, _SOMETIMES, _OFTEN = 0.15, 0.3, 0.5
_ROUNDS = (6, 7, 7, 8, 8, 8, 8, 8, 9, 9, 10, 10, 12)
_MONASTERY_LENGTHS, _REPUTATION_LENGTHS, _BOOK_ROWS = (12, 28), (10, 16), (3, 5)
_SHARES_OF_BONUS_SPACES = (0.3, 0.65)
_SHARES_OF_BONUS_CELLS = (0.3, 1.0)
_NOBLE_PRICE_FACTORS = (0.8, 1.35)
_NOBLE = "card noble"

_CARDS = [f"card {name}" for name in TAVERN_CARDS if name != "bard"]
_GOODS = ["thalers 2", "thalers 3", "thalers 4", "beer 2", "beer 3", "points 2", "points 3"]
_SUMMER_BONUSES = [*_CARDS, *_CARDS, *_GOODS, "remove", "remove", "remove", "counter_guest"]
_WINTER_BONUSES = [*_SUMMER_BONUSES, *["schnapps 1"] * 5]
_LARGE_BONUSES = [_NOBLE, "upgrade", "points 5", "thalers 5"]
_GUEST_BONUSES = [*_SUMMER_BONUSES, *[""] * 6, "monastery 1", "monastery 2", "monastery 3"]
_FAME_BONUSES = ["reputation 1", "reputation 2", "reputation 3", "schnapps 1"]
_ROUND_BONUSES = [*_CARDS, "die", "die", "counter_guest", "thalers 2", "beer 2", "monastery 2"]
_START_BONUSES = [*_CARDS, *_CARDS, "dismiss", "dismiss", *(f"upgrade {name}" for name in AREAS)]


def varied(components: ComponentSet, rng: random.Random) -> ComponentSet:
    """Return the set with other prices, guests, tracks, guest book or rounds."""
    edits: list[Callable[[Data, random.Random], None]] = [
        _prices, _figures, _guests, _monastery, _reputation, _guest_book, _rounds, _starts, _sides,
    ]  # fmt: skip
    chance = rng.choice(_CHANCES)
    for _ in range(_TRIES):
        data = components.to_stored()
        for edit in [edit for edit in edits if rng.random() < chance] or [rng.choice(edits)]:
            edit(data, rng)
        with suppress(InvalidFile):  # for example, a turn could go on for ever
            return reading.check(data)
    return components


def _near(number: int, distance: int, rng: random.Random, least: int = 1) -> int:
    """Return a random number within the distance. Nearer ones are likelier."""
    return max(round(rng.triangular(number - distance - 0.5, number + distance + 0.5)), least)


def _prices(data: Data, rng: random.Random) -> None:
    for card in data["tavern_cards"].values():
        card.update(cost=_near(card["cost"], 2, rng), vp=_near(card["vp"], 1, rng, least=0))
    for area in data["areas"].values():
        area["cost"] = _near(area["cost"], 5, rng)
        area["discount"] = area["discount"] and _near(area["discount"], 1, rng)
    if rng.random() < _OFTEN:
        factor, limits = rng.uniform(*_NOBLE_PRICE_FACTORS), data["limits"]
        prices = [_near(round(factor * price), 1, rng) for price in limits["noble_prices"]]
        limits["noble_prices"] = sorted(prices)


def _figures(data: Data, rng: random.Random) -> None:
    """Vary what the areas give, the limits, and the noble's points."""
    limits, areas = data["limits"], data["areas"]
    for name in ("safe", "storage", "barrel", "cashbox", "monk"):
        if rng.random() < _SOMETIMES:
            plain = _near(areas[name]["gives"][0], 1, rng)
            areas[name]["gives"] = [plain, _near(areas[name]["gives"][1], 2, rng, least=plain + 1)]
    if rng.random() < _RARELY:
        areas["brewer"]["gives"][1] += 1
    if rng.random() < _SOMETIMES:
        limits["guests_per_turn"] = [2] * len(limits["guests_per_turn"])
    if rng.random() < _SOMETIMES:
        data["patrons"]["noble"]["vp"] = _near(data["patrons"]["noble"]["vp"], 4, rng)
    for name in ("schnapps_kept", "coloured_dice", "display"):
        limits[name] = _near(limits[name], 1, rng)


def _guests(data: Data, rng: random.Random) -> None:
    prices = [cost for column in data["guest_book"]["columns"] for cost in column["costs"]]
    extra_points, new_bonuses = rng.choice((-1, 0, 0, 1, 2)), rng.choice(_CHANCES)
    for guest in data["guests"].values():
        cost = _near(guest["cost"], 1, rng)
        guest["cost"] = cost if cost in prices else guest["cost"]
        guest["die"] = min(_near(guest["die"], 2, rng), 6)
        guest["vp"] = _near(guest["vp"] + extra_points, 1, rng, least=0)
        if not guest["pile"] and rng.random() < new_bonuses:
            guest["bonus"] = rng.choice(_GUEST_BONUSES if guest["module"] < 3 else _FAME_BONUSES)


def _space(bonuses: list[str], rng: random.Random) -> list[str]:
    """Return a track's space: usually one ordinary bonus, but sometimes a large one, or two."""
    if rng.random() < _RARELY:
        return rng.choice([[rng.choice(_LARGE_BONUSES)], rng.sample(bonuses, 2)])
    return [rng.choice(bonuses)]


def _monastery(data: Data, rng: random.Random) -> None:
    length, share = rng.randint(*_MONASTERY_LENGTHS), rng.uniform(*_SHARES_OF_BONUS_SPACES)
    for season, bonuses in (("summer", _SUMMER_BONUSES), ("winter", _WINTER_BONUSES)):
        spaces = [number for number in range(1, length) if rng.random() < share]
        track = {str(number): _space(bonuses, rng) for number in spaces}
        data[season].update(monastery_length=length, monastery={**track, str(length): _NOBLE})


def _reputation(data: Data, rng: random.Random) -> None:
    bonuses = ["schnapps 1", "schnapps 1", "schnapps 1 or remove", "signature"]
    bonuses += rng.sample(_SUMMER_BONUSES, rng.randint(0, 4))
    length = rng.randint(*_REPUTATION_LENGTHS)
    spaces = rng.sample(range(1, length - 1), rng.randint(2, 4))
    numbers = iter(range(1, length))
    track = [rng.choice(bonuses) if i in spaces else next(numbers) for i in range(length - 1)]
    crown = _NOBLE if rng.random() > _RARELY else rng.choice(_LARGE_BONUSES)
    data["reputation"]["track"] = [*track, crown]


def _guest_book(data: Data, rng: random.Random) -> None:
    book, bonuses = data["guest_book"], [*_WINTER_BONUSES, *_FAME_BONUSES * 3, _NOBLE]
    rows, share = rng.randint(*_BOOK_ROWS), rng.uniform(*_SHARES_OF_BONUS_CELLS)
    for column in book["columns"]:
        column["cells"] = [rng.choice(bonuses) if rng.random() < share else "" for _ in range(rows)]
    if rng.random() < _SOMETIMES:
        book["row_bonus"] = rng.choice(_LARGE_BONUSES)


def _rounds(data: Data, rng: random.Random) -> None:
    """Vary the number of rounds and their bonuses. The entertainers still come, in any order."""
    count = rng.choice(_ROUNDS)
    for board in (data["summer"], data["winter"]):
        first, *middle = board["rounds"][:-1] or [[]]
        with_sides = [entry for entry in middle if any("side " in bonus for bonus in entry)]
        others = [entry for entry in middle if entry not in with_sides]
        others = [entry for entry in others if rng.random() < _OFTEN]
        others += [[_round_bonus(rng)] for _ in range(count)]
        middle = [*with_sides, *others][: count - 2]
        # Sorting by a noisy place keeps the entertainers early, as a rule.
        places = [(_near(place, count, rng, least=0), entry) for place, entry in enumerate(middle)]
        middle = [entry for _, entry in sorted(places)]
        last = [*board["rounds"][-1], *([_NOBLE] if rng.random() < _RARELY else [])]
        tiles = {at: n for at, n in board["schnapps_tiles"].items() if int(at) <= count}
        board.update(rounds=[first, *middle, last], schnapps_tiles=tiles)


def _round_bonus(rng: random.Random) -> str:
    """Return one bonus, or more often a choice of two."""
    return " or ".join(sorted(set(rng.sample(_ROUND_BONUSES, rng.choice((1, 2, 2))))))


def _starts(data: Data, rng: random.Random) -> None:
    regulars = data["starting_deck"]["regulars"]
    for name in regulars:
        regulars[name] = _near(regulars[name], 2, rng)
    for card in data["start_cards"]["cards"]:
        if rng.random() < _OFTEN:
            card[:] = rng.sample(_START_BONUSES, rng.randint(2, 3))


def _sides(data: Data, rng: random.Random) -> None:
    for side in data["sides"].values():
        side["cost"] = _near(side["cost"], 1, rng)
        side["bonuses"] = [_near_amount(bonus, rng) for bonus in side["bonuses"]]


def _near_amount(bonus: str, rng: random.Random) -> str:
    kind, _, amount = bonus.partition(" ")
    return f"{kind} {_near(int(amount), 2, rng)}" if amount.isdecimal() else bonus
