"""Gets a bot's whole turn in one call, for a table."""

from karczma._access import position_of, state_of
from karczma._engine import play
from karczma._engine.moves import Act
from karczma._engine.serving_order import next_required_move
from karczma._engine.state import State
from karczma._game import View
from karczma.bots._players.base import Bot
from karczma.bots._players.effort import TABLE_BUDGET, table_bot

QUICKEST = "easy"
MOST_CHOICES = 300  # in one turn; on some sets a bot could go on buying for hours


def moves_of(bot: Bot, view: View) -> list[str]:
    """Return the bot's next move or, in a turn, all its moves up to `end`.

    A turn can be played ahead on a sample, because it reveals nothing hidden.
    """
    moves = [str(bot.choose(view))]
    if position_of(view).in_turn():
        game = view.sample(0)
        while moves[-1] != "end":
            game.play(moves[-1])
            if len(moves) < MOST_CHOICES:
                moves.append(str(bot.choose(game.view(view.seat))))
            else:
                moves.append(str(_towards_the_end(state_of(game))))
    return moves


def _towards_the_end(state: State) -> Act:
    """Return a move that leads to the end of the turn without buying anything."""
    if state.agenda:
        return play.legal_moves(state)[-1]
    return next_required_move(state) or state.box.moves.end


def moves_for(level: str, seed: int, view: View, budget: int = TABLE_BUDGET) -> list[str]:
    """Call `moves_of` for a built-in bot, with arguments that can be sent to another process."""
    return moves_of(table_bot(level, seed, budget), view)


def placement_for(view: View) -> list[str]:
    """Return the moves with which `normal` would place the dice."""
    moves = moves_for("normal", 0, view)
    return moves[: moves.index("ready")]
