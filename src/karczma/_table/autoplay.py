"""Plays the moves of bots: in their own seats, for a person who is away, and when time has run out."""

from typing import NamedTuple

from karczma._engine import play
from karczma._game import View
from karczma._table import orders
from karczma._table.refusals import Conflict
from karczma._table.scenarios import BOT_SEED_DIGITS, Challenge, ScoreToBeat
from karczma._table.seating import STAND_IN
from karczma._table.table import Table
from karczma._table.tokens import digest
from karczma._texts import Text
from karczma.bots._players.effort import HURRIED_BUDGET, TABLE_BUDGET


class BotTask(NamedTuple):
    """A decision for a bot. The caller passes it to `bots._players.turns`, in any process."""

    level: str
    view: View


def is_a_bots_decision(table: Table) -> bool:
    """Say whether a bot plays the seat to move, or has been ordered to draft for it."""
    mover = table.mover
    return mover is not None and (
        mover.bot is not None or orders.leaves_it_to_a_bot(mover.orders, table.state)
    )


def is_due(table: Table) -> bool:
    """Say whether a bot makes the current decision."""
    return is_a_bots_decision(table) or table.is_out_of_time


def due(table: Table) -> list[str] | BotTask:
    """Return the forced move, or else the task for a bot."""
    game, occupant = table.game, table.mover
    assert occupant is not None
    if forced := play.forced_move(table.state):
        return [str(forced)]
    return BotTask(occupant.bot or STAND_IN, game.view(game.to_move))


def bot_seed(table_number: int, table: Table) -> int:
    """Return a bot's seed, which is independent of the deal, and the same for everyone in a scenario."""
    return first_bot_seed(table_number, table) + table.length


def first_bot_seed(table_number: int, table: Table) -> int:
    scenario = table.seating.scenario
    if isinstance(scenario, ScoreToBeat):
        return int(scenario.bot_seed, 16)
    if scenario:
        return 0
    # A "Beat my score" link holds this seed, and the table's id would let its reader watch the rematches.
    return int(digest(f"bots:{table_number}")[:BOT_SEED_DIGITS], 16)


def expert_budget(table: Table) -> int:
    """Return the expert's budget. From a link it is the sender's, as far as this host can afford."""
    scenario = table.seating.scenario
    if isinstance(scenario, Challenge):
        return HURRIED_BUDGET  # every host can afford it, so the rival is the same everywhere
    return min(scenario.budget, TABLE_BUDGET) if isinstance(scenario, ScoreToBeat) else TABLE_BUDGET


def carry_out(table: Table, seen: Table, moves: list[str], timed_out: bool = False) -> None:
    """Play the moves that were chosen for the table as it was in `seen`.

    Raise `Conflict` if the game or the seat has changed since. `timed_out` says that the seat's bot
    took too long, and that another bot chose the moves.
    """
    table.expect(seen.version)
    seat, occupant = table.to_move, table.mover
    if seat is None or occupant is None or occupant != seen.mover:
        raise Conflict(Text("stale", version=table.version))
    if timed_out or occupant.has_a_person:
        table.seating = table.seating.with_occupant(seat, bot_played=True)
    if timed_out:
        table.play_for("timeout", moves)
    elif table.is_out_of_time:
        table.play_for("clock", moves)
    elif occupant.has_a_person:
        table.play_for("order" if occupant.bot is None else "bot", moves)
    else:
        table.play(moves)
    table.advance_version()
