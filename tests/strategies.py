"""Random games and random valid component sets, for Hypothesis."""

import random

from hypothesis import reject
from hypothesis import strategies as st
from scenes import DATA, played

from karczma import InvalidFile
from karczma._components import reading, words

players = st.integers(2, 4)
modules = st.integers(1, 5)
seeds = st.integers(0, 2**128)
games = st.builds(
    played,
    players,
    modules,
    seeds,
    st.integers(0, 500),
    st.sampled_from([None, DATA / "scarce.toml"]),
)


@st.composite
def component_sets(draw):
    rng = random.Random(draw(seeds))
    data, n = reading.shipped().to_data(), rng.randint

    def option():
        return rng.choice(
            [
                f"{rng.choice(words.COUNTED_BONUSES)} {n(1, 3)}",
                rng.choice(words.BARE_BONUSES),
                f"card {rng.choice([*words.TAVERN_CARDS, 'noble', 'guest0'])}",
                f"upgrade {rng.choice(words.AREAS)}",
                f"side {rng.choice(list(data['sides']))}",
            ]
        )

    def bonus(empty=0.0):
        return (
            "" if rng.random() < empty else " or ".join(sorted({option() for _ in range(n(1, 2))}))
        )

    def some():
        return [bonus() for _ in range(n(0, 2))]

    data["name"] = draw(st.sampled_from(["mine", 'Zażółć "<b>" \\ #1', "=1+1"]))
    data["limits"] |= {
        "white_dice": n(1, 6),
        "coloured_dice": n(0, 4),
        "display": n(1, 6),
        "guests_per_turn": [n(0, 3) for _ in range(5)],
        "noble_prices": [n(4, 20) for _ in range(n(0, 4))],
        "schnapps_kept": n(0, 6),
        "signature_tiles": n(0, 30),
    }
    data["patrons"]["regular3"] = {"die": n(1, 6), "vp": n(0, 1)}
    data["starting_deck"]["regulars"] = {f"regular{i}": n(0, 4) for i in (1, 2, 3)}
    for card in data["tavern_cards"].values():
        card |= {"cost": n(0, 7), "vp": n(0, 3), "count": n(0, 10), "module": n(1, 3)}
    for name, area in data["areas"].items():
        area |= {"gives": sorted([n(name == "table", 4), n(1, 5)]), "cost": n(0, 15)}
    data["guests"] = {
        f"guest{i}": {
            "cost": n(1, 9),
            "die": n(1, 6),
            "vp": n(0, 5),
            "count": n(0, 4),
            "bonus": bonus(0.4),
        }
        | {"pile": i == 0, "module": rng.choice([1, 1, 3])}
        for i in range(n(1, 12))
    }
    for board in (data["summer"], data["winter"]):
        length = n(4, 25)
        board["rounds"] = [some() for _ in range(n(1, 9))]
        board["schnapps_tiles"] = {str(n(1, len(board["rounds"]))): n(1, 2)}
        board["monastery_length"] = length
        board["monastery"] = {str(n(1, length)): bonus() for _ in range(length // 3)}
    data["sides"]["tips"] |= {"cost": n(2, 4), "bonuses": [bonus(), *some()]}
    data["reputation"]["track"] = [rng.choice([i, i, bonus(0.2)]) for i in range(n(3, 12))] + [
        "card noble"
    ]
    data["start_cards"] |= {"shown": n(1, 3), "cards": [some() for _ in range(n(3, 6))]}
    columns, rows = n(1, 5), n(1, 4)
    data["guest_book"]["columns"] = [
        {"costs": list(range(1 + c, 10, columns)), "cells": [bonus(0.3) for _ in range(rows)]}
        for c in range(columns)
    ]
    try:
        return reading.check(data)
    except InvalidFile as error:
        if "for ever" not in str(error):
            raise
        reject()
