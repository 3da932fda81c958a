"""Who has something to decide, and who is done. This is all that others learn of early moves."""

from karczma._engine import play, turn_order
from karczma._engine.state import State
from karczma._table import autoplay, orders, undoing
from karczma._table.early import deciding
from karczma._table.early.deciding import EarlyDecision
from karczma._table.protocol.updates import SeatStatus
from karczma._table.seating import Occupant
from karczma._table.table import Table


def statuses(table: Table) -> list[SeatStatus]:
    """Return each seat's status. They stay the same all through a turn, unless somebody decides early."""
    seats, is_online = range(table.game.players), table.seating.online
    position = table.last_completed() if is_online else (table.to_move, table.state.phase)
    inputs = position, table.seating, table.early, table.is_out_of_time
    return table.cached("statuses", inputs, lambda: [_status(table, seat) for seat in seats])


def deciders(table: Table) -> list[int]:
    """Return the seats whose people have a decision to make, live or early."""
    return [
        seat for seat, status in enumerate(statuses(table)) if status in ("awaited", "deciding")
    ]


def _status(table: Table, seat: int) -> SeatStatus:
    occupant = table.seating.occupants[seat]
    if table.to_move is None or occupant.bot is not None:
        return "idle"
    if seat == table.to_move:
        return "idle" if autoplay.is_due(table) else "awaited"
    start = deciding.position_of(table, seat) if table.seating.online else None
    if start is None:
        return "idle"
    # The list is not checked against the market here, or a rival's purchase would show what it holds.
    is_complete = seat in table.early and table.early[seat].complete
    return "done" if is_complete or _needs_no_one(occupant, start) else "deciding"


def _needs_no_one(occupant: Occupant, start: State) -> bool:
    """Say whether an order or a forced move will make that decision."""
    if start.in_turn():
        return False
    forced = play.forced_move(start) if occupant.uses_page else None
    return orders.has_answer(occupant.orders, start) or bool(
        forced and undoing.needs_no_tap(forced)
    )


def in_order_of_play(table: Table, seats: list[int]) -> list[int]:
    """Sort the seats by how soon each comes, beginning with the seat to move."""
    mover, players = table.state.seat.number, table.game.players
    return sorted(seats, key=lambda seat: turn_order.places_after(mover, seat, players))


def own_table(table: Table, member: int | None) -> tuple[Table, int | str]:
    """Return the table on which the member's page acts, live or early, and its version."""
    found = early_on_page(table, member)
    return (table, table.version) if found is None else (found.attempt, found.version)


def early_on_page(table: Table, member: int | None) -> EarlyDecision | None:
    """Return the early decision that the member's page shows: the first open one, or else the last made."""
    if not table.seating.online or table.plays(member):
        return None
    made = None
    for seat in in_order_of_play(table, table.seating.seats_of(member)):
        decision = deciding.decision_of(table, seat)
        if decision is None:
            continue
        if decision.attempt.closing is not None:
            made = decision
        elif not _needs_no_one(table.seating.occupants[seat], decision.start):
            return decision
    return made
