"""Which moves can be taken back, and how far one undo goes."""

from karczma._errors import IllegalMove
from karczma._table import autoplay
from karczma._table.table import Step, Table
from karczma._texts import Text

_SERVED_TOGETHER = ("ready", "serve", "sing")


def own_steps(table: Table, member: int | None) -> list[Step]:
    """The last moves, as far as this member may take them back. A finished game has shown its deal."""

    def is_own(step: Step) -> bool:
        chair = table.seating.chairs[step.seat]
        ordered = step.phase == "draft" and chair.orders.draft != "ask"  # it would be played again
        return chair.belongs_to(member) and chair.bot is None and not ordered

    start = len(table.undoable)
    while start and not table.finished and is_own(table.undoable[start - 1]):
        start -= 1
    return table.undoable[start:]


def last_gesture(steps: list[Step]) -> int:
    """The moves of the last real decision, or of all that one tap served; 0 if there is none."""
    for start in reversed(range(len(steps))):
        step = steps[start]
        unasked = step.forced and autoplay.page_plays(step.move)
        serves_on = start > 0 and _serves(step) and _serves(steps[start - 1])
        if not unasked and not serves_on:
            return len(steps) - start
    return 0


def _serves(step: Step) -> bool:
    return step.move.verb in _SERVED_TOGETHER


def last_decision(table: Table) -> int:
    """The moves since a person's last real decision, with the bots' that followed it."""
    for back, step in enumerate(reversed(table.undoable), 1):
        if not step.forced and table.seating.chairs[step.seat].bot is None:
            return back
    shown = table.length > len(table.undoable)
    raise IllegalMove(Text("undo_reveals" if shown else "nothing_to_undo"))


def this_turn(steps: list[Step]) -> list[Step]:
    """Those of the turn under way."""
    start = len(steps)
    while start and _is_within_a_turn(steps[start - 1]):
        start -= 1
    return steps[start:]


def _is_within_a_turn(step: Step) -> bool:
    return step.phase in ("planning", "serving") and step.move.verb != "end"


def planned(steps: list[Step]) -> list[str]:
    """The placements and juggles of the turn under way."""
    plan = [step.move for step in this_turn(steps) if step.phase == "planning"]
    return [str(move) for move in plan if move.verb != "ready"]
