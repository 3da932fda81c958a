"""The guided first game of each module, which is a fixed deal against the weakest level."""

from karczma._game import Game
from karczma.bots._players.levels import LEVELS

RIVAL = LEVELS[0]
# The seed of each module. In Module 1, the coach begins with a dishwasher and uses it the next round.
_SEEDS = {1: 63, 2: 32, 3: 36, 4: 37, 5: 25}


def deal(module: int) -> Game:
    return Game(2, module, _SEEDS[module])
