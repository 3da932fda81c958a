"""Measures what each innkeeper's tavern holds after three rounds. See docs/bots.md.

python run.py bench styles [GAMES]
"""

import sys
from statistics import fmean

from karczma import Game
from karczma._access import state_of
from karczma._components.words import MODULES
from karczma.bots import create_bot
from karczma.bots._players.levels import STYLES
from karczma.bots._players.styles import count

ROUNDS, GAMES = 3, 50


def holdings(level: str, games: int) -> dict[str, float]:
    """Return the mean count of each favourite, over two-seat games of all the modules."""
    states = []
    for seed in range(games):
        game = Game(2, MODULES[seed % len(MODULES)], seed)
        bots = [create_bot(level, seat) for seat in range(game.players)]
        while game.round <= ROUNDS and game.to_move is not None:
            game.play(bots[game.to_move].choose(game.view(game.to_move)))
        states.append(state_of(game))
    return {
        favourite: fmean(count(favourite, state, seat) for state in states for seat in state.seats)
        for favourite, _ in STYLES.values()
    }


def main(games: int = GAMES) -> None:
    found = {level: holdings(level, games) for level in STYLES}
    for level, (favourite, _) in STYLES.items():
        others = [found[other][favourite] for other in STYLES if other != level]
        print(f"{level} {favourite}: {found[level][favourite]:.1f}, the others", end=" ")
        print(f"{fmean(others):.1f} on average and {max(others):.1f} at most")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
