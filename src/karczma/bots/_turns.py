"""A bot's whole turn at once, for a caller in another process."""

from karczma._engine.state import PLANNING, SERVING
from karczma._game import View
from karczma.bots._coach import hints_for
from karczma.bots._levels import create_bot


def moves_for(level: str, seed: int, view: View) -> list[str]:
    """One move or, in a turn, all of them: nothing hidden is shown before its end."""
    bot, game = create_bot(level, seed), view.sample(0)
    moves = [str(bot.choose(view))]
    while view._known.phase in (PLANNING, SERVING) and moves[-1] != "end":
        game.play(moves[-1])
        moves.append(str(bot.choose(game.view(view.seat))))
    return moves


def placement_for(view: View, coached: bool) -> list[str]:
    """How the coach would place the dice or, at a table without hints, `normal`."""
    moves = hints_for(view)[0].moves if coached else moves_for("normal", 0, view)
    return moves[: moves.index("ready")]
