"""Making and changing a seat's early moves, which are tried on what every player can see."""

from typing import NamedTuple

from karczma import _access
from karczma._components.words import tidy
from karczma._engine import early
from karczma._engine.state import State
from karczma._errors import Problem
from karczma._table.attempts import Attempt
from karczma._table.early import checking
from karczma._table.early.moves import EarlyMoves, IfChanged, Interruption
from karczma._table.protocol.commands import Action
from karczma._table.refusals import Conflict
from karczma._table.table import Table, UndoStep
from karczma._texts import Text


class EarlyDecision(NamedTuple):
    """A waiting seat's decision, with as many of its early moves played as still hold."""

    seat: int
    member: int
    start: State
    attempt: Attempt
    stop: checking.Stop | None

    @property
    def id(self) -> str:
        return early.decision_id(self.start)

    @property
    def version(self) -> str:
        """Names the position on the player's screen, as a table's version does in live play."""
        key = checking.position_key(self.attempt)
        return key if self.attempt.closing is None else f"{key} done"


def start_of(table: Table, seat: int) -> State | None:
    """Return the position in which a person can now decide early, if there is one."""
    occupant = table.seating.occupants[seat]
    if table.to_move is None or occupant.member is None or occupant.bot is not None:
        return None
    return position_of(table, seat)


def position_of(table: Table, seat: int) -> State | None:
    """Return the position of a waiting seat's next decision. It is cached, so branch it to change it."""
    completed = table.last_completed()  # a rival's half-played turn may yet be undone
    return table.cached(
        f"position {seat}", completed, lambda: early.position(completed, completed.seats[seat])
    )


def decision_of(table: Table, seat: int, stops_for_new_guests: bool = True) -> EarlyDecision | None:
    """Return the seat's early decision, or None if it has none to make."""
    member = table.seating.occupants[seat].member
    if member is None or (start := start_of(table, seat)) is None:
        return None
    attempt = _attempt_at(table, start)
    if (given := table.early.get(seat)) is None:
        return EarlyDecision(seat, member, start, attempt, None)
    moves, stop = checking.check(start, given, stops_for_new_guests=stops_for_new_guests)
    attempt.play(moves)
    attempt.undo_steps = undo_steps(given, [str(move) for move in moves], member, seat, 0)
    return EarlyDecision(seat, member, start, attempt, stop)


def inputs(table: Table, seat: int) -> object:
    """Return all that the seat's early decision depends on. A rival's half-played turn is no part of it."""
    return start_of(table, seat), table.early.get(seat), table.seating


def _attempt_at(table: Table, start: State) -> Attempt:
    return Attempt(_access.starting_at(start), table.seating, early.completes)


def undo_steps(
    given: EarlyMoves, played: list[str], member: int, seat: int, length: int
) -> list[UndoStep]:
    """Return how to undo the taps behind the list's `played` moves, which follow `length` others."""
    if played != given.moves:  # without steps, an undo works the last tap out from the moves
        return []
    return [UndoStep(member, seat, length + start, removed) for start, removed in given.taps]


def act(table: Table, decision: EarlyDecision, action: Action) -> None:
    """Apply one tap to the early moves. Any that no longer held are dropped."""
    decision.attempt.act(decision.member, action)
    _keep(table, decision.seat, decision.start, decision.attempt)


def replace(table: Table, seat: int, decision: str, moves: list[str]) -> None:
    """Replace the seat's early moves. Raise unless they are legal, and for its current decision."""
    start, given = start_of(table, seat), table.early.get(seat)
    if start is None or early.decision_id(start) != decision:
        raise Conflict(Text("seats_open" if table.has_open_seat else "not_early"))
    # A repeated request must not count as having seen a market that has changed meanwhile.
    if given is not None and given.moves == [tidy(move) for move in moves]:
        return
    attempt = _attempt_at(table, start)
    attempt.play(moves)
    _keep(table, seat, start, attempt)


def _keep(table: Table, seat: int, start: State, attempt: Attempt) -> None:
    """Store the attempt's moves, with what the player has seen of their effects and of the market."""
    closing = [] if attempt.closing is None else [attempt.closing]
    moves = [str(move) for move in (*_access.moves_of(attempt.game), *closing)]
    earlier = table.early.get(seat)
    given = EarlyMoves(
        if_changed=earlier.if_changed if earlier else "wait",
        second_choice=earlier.second_choice if earlier else None,
        decision=early.decision_id(start),
        moves=moves,
        complete=bool(closing),
        effects=checking.effects_of(start, moves),
        guests=checking.guests_of(start),
        taps=[(step.start, step.removed) for step in attempt.undo_steps],
    )
    table.set_early(seat, given if moves else None)


def adopt_plan(table: Table, seat: int, plan: list[str]) -> None:
    """Turn a plan that database version 6 or an earlier one stored into early moves."""
    is_due = (
        seat == table.to_move and table.state.phase == "planning" and not table.state.turn.placed
    )
    start = table.known() if is_due else start_of(table, seat)
    if start is None or not start.in_turn():
        return
    attempt = _attempt_at(table, start)
    for move in plan:
        if move != "ready" and move in attempt.game.legal_moves():
            attempt.play([move])
    _keep(table, seat, start, attempt)
    if is_due and seat in table.early:
        # Reading a row must play no move, so the plan is offered instead.
        offered = Interruption(at=0, position=checking.position_key(table))
        table.set_early(seat, table.early[seat].model_copy(update={"interruption": offered}))


def set_if_changed(
    table: Table, seat: int, if_changed: IfChanged, second_choice: str | None
) -> None:
    """Say what is to happen to the seat's early turn if the market changes."""
    start, given = start_of(table, seat), table.early.get(seat)
    if start is None or given is None:
        raise Conflict(Text("not_early"))
    if second_choice is not None and second_choice not in given.guests | checking.guests_of(start):
        raise Problem(Text("no_such_guest", guest=second_choice))
    wishes = {"if_changed": if_changed, "second_choice": second_choice}
    table.set_early(seat, given.model_copy(update=wishes))
