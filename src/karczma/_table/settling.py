"""What follows every change to a table: the moves that were given ahead, forced moves, and the clock."""

from karczma._engine import early
from karczma._table import actions, autoplay, clock, orders
from karczma._table.early import playing
from karczma._table.table import Table


def settle(table: Table, before: Table, now: float) -> None:
    """Play on until a person or a bot has to decide. `table` is a changed successor of `before`."""
    playing.drop_outdated(table)
    run_clock(table, now)
    while _play_given_move(table):
        table.advance_version()
        playing.drop_outdated(table)
        run_clock(table, now)
    if table.version == before.version:
        table.hide_change(before)
    else:
        note_downtime(table, now)


def note_downtime(table: Table, now: float) -> None:
    """Note how long the server has been down so far, at a table that has just moved."""
    downtime = table.moved - now
    is_outdated = table.clock.downtime is None or clock.outage(table.clock, downtime) > 0
    if table.seating.online and is_outdated:
        table.clock = table.clock.model_copy(update={"downtime": downtime})


def _play_given_move(table: Table) -> bool:
    """Play the mover's early moves, or else its order or a forced move, and say whether there was one."""
    seat, mover = table.to_move, table.mover
    if seat is None or mover is None:
        return False
    is_unattended = mover.bot is not None or table.is_out_of_time
    if playing.play_due(table, seat, is_unattended) or orders.play_due(table, seat):
        return True
    forced = actions.unasked_move(table) if mover.uses_page and mover.bot is None else None
    if forced is not None:
        actions.play_unasked(table, forced)
    return forced is not None


def run_clock(table: Table, now: float) -> None:
    """Start, stop or switch the clock, and note whether its time has run out."""
    pace, seat = table.seating.pace, table.to_move
    awaited = None
    if seat is not None and clock.has_clock(pace) and not autoplay.is_a_bots_decision(table):
        awaited = seat, early.decision_id(table.state)
    table.clock = clock.advanced(table.clock, pace, awaited, now)
