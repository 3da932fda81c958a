"""A bot's whole turn at once, for a table."""

from karczma._access import position_of
from karczma._game import View
from karczma.bots._base import Bot
from karczma.bots._effort import table_bot


def moves_of(bot: Bot, view: View) -> list[str]:
    """One move or, in a turn, all of them: nothing hidden is shown before its end."""
    moves = [str(bot.choose(view))]
    if position_of(view).in_turn():
        game = view.sample(0)
        while moves[-1] != "end":
            game.play(moves[-1])
            moves.append(str(bot.choose(game.view(view.seat))))
    return moves


def moves_for(level: str, seed: int, view: View) -> list[str]:
    """The same, from arguments that can go to another process."""
    return moves_of(table_bot(level, seed), view)


def placement_for(view: View) -> list[str]:
    """How `normal` would place the dice. It is no hint, so every table has it."""
    moves = moves_for("normal", 0, view)
    return moves[: moves.index("ready")]
