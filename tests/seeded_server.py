"""`karczma`, with the server's deals and its bots' chance fixed. The real one takes no seed."""

from itertools import count

from karczma import Game
from karczma._cli.main import run
from karczma._table import autoplay, opening

FIRST_SEED = 2**127  # as long as a secret one

if __name__ == "__main__":
    seeds = count(FIRST_SEED)
    opening.secret_deal = lambda players, module, components: Game(
        players, module, next(seeds), components
    )
    autoplay.bot_seed = lambda _, table: table.length
    run()
