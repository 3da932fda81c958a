"""Decides which moves can be taken back, and how far one undo goes."""

from karczma._engine.moves import Act
from karczma._errors import IllegalMove
from karczma._table.table import PlayedMove, Table, UndoStep, this_turn
from karczma._texts import Text

_SERVED_TOGETHER = ("ready", "serve", "sing")


def undoable_by(table: Table, member: int | None) -> list[PlayedMove]:
    """Return the last moves that this member may take back. A finished game has none."""

    def is_own(step: PlayedMove) -> bool:
        occupant = table.seating.occupants[step.seat]
        # A standing order would play the pick again.
        ordered = step.phase == "draft" and occupant.orders.draft != "ask"
        return occupant.belongs_to(member) and occupant.bot is None and not ordered

    start = len(table.undoable)
    if not start or not is_own(table.undoable[-1]) or table.finished:
        return []
    first = start - (table.length - len(table.moved_by))  # moves made for a person cannot be undone
    while start > max(first, 0) and is_own(table.undoable[start - 1]):
        start -= 1
    return table.undoable[start:]


def next_undo(table: Table, member: int | None, own: list[PlayedMove]) -> UndoStep | None:
    """Return what an undo would reverse. If no step was recorded, work it out from the `own` moves."""
    if member is None or table.finished:
        return None
    last = table.undo_steps[-1] if table.undo_steps else None
    if last is not None and last.member == member and table.length - last.start <= len(own):
        still_in_hand = table.seating.occupants[last.seat].bot is None
        return last if still_in_hand else None
    if back := _last_tap(own):
        return UndoStep(member, own[-back].seat, table.length - back, [])
    return None


def _last_tap(steps: list[PlayedMove]) -> int:
    """Count the moves that the last tap played, including forced moves and a whole Serve all."""
    for start in reversed(range(len(steps))):
        step = steps[start]
        unasked = step.forced and needs_no_tap(step.move)
        serves_on = start > 0 and _serves(step) and _serves(steps[start - 1])
        if not unasked and not serves_on:
            return len(steps) - start
    return 0


def needs_no_tap(forced: Act) -> bool:
    """Say whether a forced move is played for a player at the page. Before `ready`, they may move dice."""
    return forced.kind != "ready"


def _serves(step: PlayedMove) -> bool:
    return step.move.kind in _SERVED_TOGETHER


def last_decision(table: Table) -> int:
    """Count the moves back to a person's last unforced decision. Raise if it cannot be undone."""
    for back, step in enumerate(reversed(table.undoable), 1):
        if not step.forced and table.seating.occupants[step.seat].bot is None:
            return back
    shown = table.length > len(table.undoable)
    raise IllegalMove(Text("undo_reveals" if shown else "nothing_to_undo"))


def planned(steps: list[PlayedMove]) -> list[str]:
    """Return the placements and juggles of the current turn."""
    plan = [step.move for step in this_turn(steps) if step.phase == "planning"]
    return [str(move) for move in plan if move.kind != "ready"]
