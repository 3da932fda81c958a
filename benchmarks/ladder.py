"""Measures how much stronger each bot level is than the one below. See docs/bots.md.

    python run.py bench ladder [GAMES] [LOWEST LEVEL] [HIGHEST LEVEL]
    python run.py bench ladder site [GAMES]
    python run.py bench ladder BOT LEVEL [GAMES]

Each level plays the one below it: with two seats in Modules 1 and 5; then, over half as many games
in all the modules, two against two at four seats, and with two seats on another set.
`site` measures the top level with the budget that it has in a browser.
Any other bot, such as examples/ismcts.py, finds its place by playing a level in Modules 1 and 5.
"""

import json
import sys
from functools import partial
from pathlib import Path
from typing import NamedTuple

from karczma import Game
from karczma._components import reading
from karczma._components.schema import ComponentSet
from karczma._components.words import MODULES
from karczma._processes import cores
from karczma.bots._players.effort import HURRIED_BUDGET
from karczma.bots._players.levels import LEVELS
from karczma.lab import _matches
from karczma.lab._entrants import Entrant
from karczma.lab._statistics import Mean
from karczma.lab._workers import Workers, start_workers

GAMES = 200


class Setting(NamedTuple):
    name: str
    seats: int
    modules: tuple[int, ...]
    components: ComponentSet
    share_of_games: float


class Deal(NamedTuple):
    """The sums over the two games of one deal. `wins` are the upper level's."""

    wins: int
    upper_scores: int
    lower_scores: int


def settings() -> list[Setting]:
    shipped, changed = reading.shipped(), reading.load(Path(__file__).with_name("changed.toml"))
    return [
        Setting("module 1", 2, (1,), shipped, 1),
        Setting("module 5", 2, (5,), shipped, 1),
        Setting("four seats", 4, MODULES, shipped, 0.5),
        Setting("changed set", 2, MODULES, changed, 0.5),
    ]


def play_both_seatings(setting: Setting, upper: Entrant, lower: Entrant, number: int) -> Deal:
    wins = upper_scores = lower_scores = 0
    for first in (0, 1):
        module = setting.modules[number % len(setting.modules)]
        seed = _matches.derived_seed(number, f"step:{upper.name}:{setting.name}")
        game = Game(setting.seats, module, seed, setting.components)
        own = range(first, setting.seats, 2)
        entrants = [upper if seat in own else lower for seat in range(setting.seats)]
        seeds = [_matches.derived_seed(seed, f"{first}:{seat}") for seat in range(setting.seats)]
        _matches.play_out(game, entrants, seeds)
        wins += sum(_matches.win_of(game, seat) for seat in own)
        upper_scores += sum(game.scores()[first::2])
        lower_scores += sum(game.scores()[1 - first :: 2])
    return Deal(wins, upper_scores, lower_scores)


def compare(
    workers: Workers, setting: Setting, upper: Entrant, lower: Entrant, games: int
) -> object:
    wins, uppers, lowers = Mean(), Mean(), Mean()
    deals = range(int(setting.share_of_games * games) // 2)
    for deal in workers.map(partial(play_both_seatings, setting, upper, lower), deals):
        wins.add(deal.wins, 2)
        uppers.add(deal.upper_scores, setting.seats)
        lowers.add(deal.lower_scores, setting.seats)
    return {
        "bots": [upper.name, lower.name],
        "setting": setting.name,
        "games": wins.count,
        "wins": wins.share(_matches.WHOLE_WIN).rounded(3),
        "scores": [round(uppers.value), round(lowers.value)],
    }


def compare_levels(games: int = GAMES, lowest: int = 2, highest: int = len(LEVELS)) -> None:
    with start_workers(cores()) as workers:
        for level in range(lowest - 1, highest):
            upper, lower = Entrant(LEVELS[level]), Entrant(LEVELS[level - 1])
            for setting in settings():
                print(json.dumps(compare(workers, setting, upper, lower, games)), flush=True)


def compare_the_sites_expert(games: int = GAMES) -> None:
    upper, lower = Entrant.named(f"{LEVELS[-1]}@{HURRIED_BUDGET}"), Entrant(LEVELS[-2])
    with start_workers(cores()) as workers:
        for setting in settings():
            print(json.dumps(compare(workers, setting, upper, lower, games)), flush=True)


def compare_with_level(bot: str, level: str, games: str = str(GAMES)) -> None:
    newcomer, rival = Entrant.named(bot), Entrant.named(level)
    with start_workers(cores()) as workers:
        for setting in settings():
            if len(setting.modules) == 1:
                print(
                    json.dumps(compare(workers, setting, newcomer, rival, int(games))), flush=True
                )


if __name__ == "__main__":
    if all(argument.isdigit() for argument in sys.argv[1:]):
        compare_levels(*map(int, sys.argv[1:]))
    elif sys.argv[1] == "site":
        compare_the_sites_expert(*map(int, sys.argv[2:]))
    else:
        compare_with_level(*sys.argv[1:])
