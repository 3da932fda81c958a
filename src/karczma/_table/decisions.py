"""Builds what a member is sent about their own decision, whether it is live or early."""

from karczma._engine import play
from karczma._table import encoding, positions, undoing, waiting
from karczma._table.aids import waste
from karczma._table.aids.decision import aids_for
from karczma._table.early import checking, deciding, playing
from karczma._table.early.moves import EarlyMoves
from karczma._table.protocol.early import Stopped
from karczma._table.protocol.updates import Decision, Early, OpenQuestion, PublicEarly
from karczma._table.table import Table, this_turn


def live(table: Table, member: int | None) -> Decision:
    interrupted = playing.interrupted(table)
    return _decision(table, member, interrupted and _stopped(table, *interrupted))


def early_inputs(table: Table, member: int | None) -> object:
    """Return all that `early` depends on. It stays the same through a rival's whole turn."""
    seats = table.seating.seats_of(member) if table.seating.online else []
    return [deciding.inputs(table, seat) for seat in seats]


def early(table: Table, member: int | None) -> Early | None:
    """Return the early decision on the member's page."""
    if (found := waiting.early_on_page(table, member)) is None:
        return None
    attempt, given = found.attempt, table.early.get(found.seat)
    stopped = _stopped(table, given, found.stop) if given and found.stop else None
    return {
        "seat": found.seat,
        "version": found.version,
        "view": positions.position(attempt.known(), attempt.view()),
        "log": attempt.encoded_new_events(),
        "decision": None if attempt.closing else _decision(attempt, member, stopped),
        "closing": attempt.closing and encoding.move(attempt.state.box, attempt.closing),
        "can_undo": attempt.length > 0 or attempt.closing is not None,
        "if_changed": given.if_changed if given else "wait",
        "second_choice": given.second_choice if given else None,
        "second_choices": checking.second_choices(found.start, given)
        if given and attempt.closing
        else [],
    }


def public_early(table: Table, seat: int) -> PublicEarly | None:
    """Return the documented `early` of a seat. Its list is shown whole, whether or not it still holds."""
    inputs = deciding.inputs(table, seat)
    return table.cached(f"public early {seat}", inputs, lambda: _public_early(table, seat))


def _public_early(table: Table, seat: int) -> PublicEarly | None:
    if (found := deciding.decision_of(table, seat, stops_for_new_guests=False)) is None:
        return None
    given = table.early.get(seat)
    can_go_on = found.attempt.closing is None and found.stop is None
    shown: PublicEarly = {
        "decision": found.id,
        "moves": given.moves if given else [],
        "legal": [str(move) for move in found.attempt.game.legal_moves()] if can_go_on else [],
    }
    if found.stop is not None:
        shown["stops_at"] = found.stop.at
    return shown


def _decision(table: Table, member: int | None, stopped: Stopped | None) -> Decision:
    """Return the decision at that table, with the aids that depend on the turn's earlier moves too."""
    known = table.known()
    question: OpenQuestion | None = None
    if known.agenda:
        bonus = known.agenda[-1]
        question = {"bonus": encoding.bonus(bonus.text), "cause": encoding.cause(bonus.cause)}
    aids = aids_for(known)
    if turn := aids["turn"]:
        steps = this_turn(undoing.undoable_by(table, member))
        served = [step for step in steps if step.phase == "serving"]
        turn["planned"] = undoing.planned(steps)
        if known.phase == "serving" and len(served) < len(steps):
            turn["to_planning"] = len(served) + 1
        if turn["waste"]["buried"]:
            turn["better_order"] = waste.better_order(table, served)
    return {
        "legal": [encoding.move(known.box, move) for move in play.legal_moves(known)],
        "question": question,
        "aids": aids,
        "stopped": stopped,
    }


def _stopped(table: Table, given: EarlyMoves, stop: checking.Stop) -> Stopped:
    return {
        "new_guests": stop.new_guests,
        "obstacle": stop.obstacle,
        "planned": encoding.moves(table.state.box, given.moves[stop.at :]),
        "rest": [str(move) for move in stop.rest],
    }
