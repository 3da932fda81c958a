"""Applies one tap to a table: some moves, moving a die, or an undo.

The live game, early moves and trials all go through here, each on a table of its own.
"""

from typing import assert_never

from karczma._engine import play as engine
from karczma._engine.moves import Act
from karczma._errors import Problem
from karczma._table import carrying, undoing
from karczma._table.protocol.commands import Action, CarryDie, Steps, Undo
from karczma._table.refusals import Conflict, Forbidden
from karczma._table.table import Table, UndoStep
from karczma._texts import Text

_UNDO_STEPS_KEPT = 100


def apply(table: Table, member: int, action: Action) -> None:
    match action:
        case Steps():
            _play_undoably(table, member, action)
        case CarryDie() if table.state.phase == "planning":
            planned = undoing.planned(undoing.undoable_by(table, member))
            _play_undoably(table, member, carrying.in_planning(action, planned))
        case CarryDie():
            _play_undoably(table, member, Steps(kind="steps", moves=[carrying.in_serving(action)]))
        case Undo():
            _undo(table, member)
        case _:
            assert_never(action)


def play(table: Table, member: int, moves: list[str], back: int = 0) -> None:
    """Take back the member's last `back` moves, and then play `moves`."""
    if back and back > len(undoing.undoable_by(table, member)):
        raise Conflict(Text("not_your_undo"))
    if table.has_open_seat and moves:
        raise Conflict(Text("seats_open"))
    if table.seating.abandoned:
        raise Conflict(Text("already_over"))
    table.take_back(back)
    for move in moves:
        if not table.finished and not table.plays(member):
            raise Forbidden(Text("not_your_move"))
        table.play([move])
        # Stop once a card or die is revealed. If a later move were refused, the whole command would be
        # undone, but the error could give away what was revealed.
        if not table.game.can_undo():
            break
    table.advance_version()


def unasked_move(table: Table) -> Act | None:
    """Return the only legal move, if a player at the page is not to be asked for it."""
    forced = engine.forced_move(table.state)
    return forced if forced and undoing.needs_no_tap(forced) else None


def play_unasked(table: Table, move: Act) -> None:
    """Play a forced move, which is undone together with the tap that led to it."""
    earlier = table.undo_steps
    table.play([move])
    table.undo_steps = earlier


def _play_undoably(table: Table, member: int, steps: Steps) -> None:
    """Play the steps, and record how to undo them."""
    if not steps.back and not steps.moves:
        raise Problem(Text("nothing_to_undo"))
    earlier = [step for step in table.undo_steps if step.member == member]
    removed = [str(step.move) for step in table.undoable[-steps.back :]] if steps.back else []
    made = UndoStep(member, table.state.seat.number, table.length - steps.back, removed)
    play(table, member, steps.moves, steps.back)
    if steps.unasked or removed == steps.moves[: table.length - made.start]:
        table.undo_steps = earlier
    elif table.length - made.start <= len(table.undoable):  # nothing was revealed
        table.undo_steps = [*earlier, made][-_UNDO_STEPS_KEPT:]


def _undo(table: Table, member: int) -> None:
    if (last := undoing.next_undo(table, member, undoing.undoable_by(table, member))) is None:
        raise Conflict(Text("not_your_undo"))
    earlier = table.undo_steps[:-1]
    play(table, member, last.removed, back=table.length - last.start)
    table.undo_steps = earlier
