"""Applies a member's commands to a table. If one raises, the caller must discard that table."""

from typing import Any, assert_never

from karczma._checking import validate
from karczma._errors import Problem
from karczma._table import carrying, seat_commands, undoing
from karczma._table.presence import Presence
from karczma._table.protocol.commands import (
    Action,
    AmendPlan,
    AnswerAhead,
    AnswerRematch,
    CarryDie,
    Command,
    Leave,
    OrderDraft,
    Play,
    Say,
    Steps,
    Undo,
)
from karczma._table.protocol.updates import ChatMessage
from karczma._table.refusals import Conflict, Forbidden
from karczma._table.seating import Answer, Orders
from karczma._table.table import Table, UndoStep
from karczma._texts import Text

_CHAT_KEPT = 50
_UNDO_STEPS_KEPT = 100


def apply(table: Table, member: int, command: Command, presence: Presence) -> None:
    if not table.seating.takes_part(member) and not isinstance(command, Leave | AnswerRematch):
        raise Forbidden(Text("no_seat"))
    match command:
        case Play():
            table.expect(command.version)
            _act(table, member, command.action)
        case AmendPlan():
            plan = _amended(command.planned, command.action)
            _change_orders(table, member, command.seat, plan=plan, plan_round=command.round)
        case OrderDraft():
            earlier = _orders_of(table, member, command.seat).faces
            faces = list(dict.fromkeys(command.faces + earlier))
            _change_orders(table, member, command.seat, draft=command.draft, faces=faces)
        case AnswerAhead():
            _answer_ahead(table, member, command)
        case Say():
            _say(table, member, command)
        case _:
            seat_commands.apply(table, member, command, presence)


def play(table: Table, member: int, moves: list[str], back: int = 0) -> None:
    """Take back the member's last `back` moves, and then play `moves`."""
    if back and back > len(undoing.undoable_by(table, member)):
        raise Conflict(Text("not_your_undo"))
    if table.seating.has_open_seat and moves:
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


def _act(table: Table, member: int, action: Action) -> None:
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


def _play_undoably(table: Table, member: int, steps: Steps) -> None:
    """Play the steps, and record how to undo them."""
    if not steps.back and not steps.moves:
        raise Problem(Text("nothing_to_undo"))
    earlier = [step for step in table.undo_steps if step.member == member]
    removed = [str(step.move) for step in table.undoable[-steps.back :]] if steps.back else []
    made = UndoStep(member, table.state.seat.number, table.length - steps.back, removed)
    play(table, member, steps.moves, steps.back)
    if steps.unasked or removed == steps.moves:
        table.undo_steps = earlier
    elif table.length - made.start <= len(table.undoable):  # nothing was revealed
        table.undo_steps = [*earlier, made][-_UNDO_STEPS_KEPT:]


def _undo(table: Table, member: int) -> None:
    if (last := undoing.next_undo(table, member, undoing.undoable_by(table, member))) is None:
        raise Conflict(Text("not_your_undo"))
    earlier = table.undo_steps[:-1]
    play(table, member, last.removed, back=table.length - last.start)
    table.undo_steps = earlier


def _amended(planned: list[str], action: Action) -> list[str]:
    match action:
        case Steps():
            return planned[: max(len(planned) - action.back, 0)] + action.moves
        case CarryDie():
            return _amended(planned, carrying.in_planning(action, planned))
        case Undo():
            return planned[:-1]
        case _:
            assert_never(action)


def _orders_of(table: Table, member: int, seat: int) -> Orders:
    if seat not in table.seating.seats_of(member):
        raise Forbidden(Text("not_your_seat"))
    return table.seating.occupants[seat].orders


def _change_orders(table: Table, member: int, seat: int, **changes: Any) -> None:
    orders = validate(Orders, dict(_orders_of(table, member, seat)) | changes)
    table.seating = table.seating.with_occupant(seat, orders=orders)


def _answer_ahead(table: Table, member: int, command: AnswerAhead) -> None:
    def stands(answer: Answer) -> bool:
        same_time = (answer.round, answer.phase) == (command.round, command.phase)
        replaced = same_time and answer.move in command.among
        return not replaced and answer.round >= table.game.round

    answers = list(filter(stands, _orders_of(table, member, command.seat).answers))
    if command.move is not None:
        answers.append(Answer(round=command.round, phase=command.phase, move=command.move))
    _change_orders(table, member, command.seat, answers=answers)


def _say(table: Table, member: int, command: Say) -> None:
    """Add a message to the chat, unless it is a repeat of a request that was already stored."""
    if not table.seating.may_chat(member):
        raise Forbidden(Text("no_seat"))
    if command.key is not None and any(message.get("key") == command.key for message in table.chat):
        return
    seat = table.seating.seats_of(member)[0]
    message: ChatMessage = {
        "number": table.chat[-1]["number"] + 1 if table.chat else 1,
        "seat": seat,
        "name": table.seating.occupants[seat].name,
        "text": command.text,
        "key": command.key,
    }
    table.chat = [*table.chat, message][-_CHAT_KEPT:]
