"""The small and the large input on which every call is timed."""

from pathlib import Path
from typing import NamedTuple

import heavy_sets

from karczma import Game
from karczma._components import house_rules, reading
from karczma._components.schema import ComponentSet
from karczma.bots import create_bot


class Input(NamedTuple):
    players: int
    module: int
    components: Path
    game: Path  # a finished game of `easy`


def inputs(folder: Path, seed: int) -> dict[str, Input]:
    """Write both inputs' files into the folder."""
    large = house_rules.apply(heavy_sets.wide(), ["twelve_rounds"])
    return {
        "small": _written(folder / "small", 2, 1, reading.shipped(), seed),
        "large": _written(folder / "large", 4, 5, large, seed),
    }


def _written(stem: Path, players: int, module: int, components: ComponentSet, seed: int) -> Input:
    given = Input(players, module, stem.with_suffix(".toml"), stem.with_suffix(".json"))
    given.components.write_text(heavy_sets.as_text(components), encoding="utf-8")
    game, bot = Game(players, module, seed, components), create_bot("easy", seed)
    while game.to_move is not None:
        game.play(bot.choose(game.view(game.to_move)))
    game.save(given.game)
    return given
