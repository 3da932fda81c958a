"""Plays a seat's early moves when its turn comes."""

from karczma._engine import early
from karczma._table.early import checking, deciding
from karczma._table.early.moves import EarlyMoves, Interruption
from karczma._table.table import Table


def play_due(table: Table, seat: int, is_unattended: bool) -> bool:
    """Play the mover's early moves as far as they hold, and say whether there were any to try.

    `is_unattended` says that a bot would make the rest of the decision, so a new guest is no reason to stop,
    and the moves after an obstacle are played too if they hold.
    """
    given = table.early.get(seat)
    if given is None or given.decision != early.decision_id(table.state):
        return False
    if given.interruption and not (is_unattended and _is_at(table, given.interruption)):
        return False
    first, length = given.interruption.at if given.interruption else 0, table.length
    held, stop = checking.check(table.state, given, first, stops_for_new_guests=not is_unattended)
    moves = [str(move) for move in held]
    table.set_early(seat, None)
    if given.complete and stop is None:
        table.play_for("early", moves)
        return True
    table.play(moves)
    if (member := table.seating.occupants[seat].member) is not None:
        table.undo_steps = deciding.undo_steps(given, moves, member, seat, length)
    if stop is not None and is_unattended:
        table.play(checking.still_holding(table.state, given, stop.at))
    elif stop is not None:
        interruption = Interruption(at=stop.at, position=checking.position_key(table))
        table.set_early(seat, given.model_copy(update={"interruption": interruption}))
    return True


def _is_at(table: Table, interruption: Interruption) -> bool:
    return interruption.position == checking.position_key(table)


def interrupted(table: Table) -> tuple[EarlyMoves, checking.Stop] | None:
    """Return the mover's early moves and why they stopped, while the game is still at that point."""
    given = table.early.get(table.state.seat.number)
    if given is None or given.interruption is None or not _is_at(table, given.interruption):
        return None
    held, stop = checking.check(table.known(), given, given.interruption.at)
    return given, stop or checking.Stop(given.interruption.at, [], held, None)


def drop_outdated(table: Table) -> None:
    """Drop the lists whose decision has passed, and those of seats that have been opened."""
    state = table.state
    for seat, given in table.early.items():
        is_mover = seat == state.seat.number
        start = state if is_mover else deciding.position_of(table, seat)
        is_current = start is not None and early.decision_id(start) == given.decision
        if not is_current or table.seating.occupants[seat].open:
            table.set_early(seat, None)
        elif given.interruption and not is_mover:  # the seat before has undone the end of its turn
            table.set_early(seat, given.model_copy(update={"interruption": None}))
