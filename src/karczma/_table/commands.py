"""Carrying out what a member asks. A command that raises leaves a table to be thrown away."""

from typing import Any, assert_never

from karczma._checking import validate
from karczma._errors import Problem
from karczma._table import gestures, seats, undoing
from karczma._table.presence import Presence
from karczma._table.protocol.commands import (
    Action,
    AmendPlan,
    AnswerAhead,
    CarryDie,
    ChangeSeat,
    Command,
    OrderDraft,
    Play,
    Say,
    Steps,
    Undo,
)
from karczma._table.protocol.updates import ChatLine
from karczma._table.refusals import Conflict, Forbidden
from karczma._table.seating import Answer, Orders
from karczma._table.table import Table
from karczma._texts import Text

_CHAT_KEPT = 50


def apply(table: Table, member: int, command: Command, presence: Presence) -> None:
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
        case ChangeSeat():
            seats.change(table, member, command, presence)
        case Say():
            _say(table, member, command.text)
        case _:
            assert_never(command)


def play(table: Table, member: int, moves: list[str], back: int = 0) -> None:
    """Take back so many of the member's own moves, and then play these."""
    if back and back > len(undoing.own_steps(table, member)):
        raise Conflict(Text("not_your_undo"))
    if table.seating.waiting and moves:
        raise Conflict(Text("seats_open"))
    table.take_back(back)
    for move in moves:
        if not table.finished and not table.plays(member):
            raise Forbidden(Text("not_your_move"))
        table.play([move])
        # A later refusal would undo this move, and still tell of what it showed.
        if not table.game.can_undo():
            break
    table.advance_version()


def _act(table: Table, member: int, action: Action) -> None:
    own = undoing.own_steps(table, member)
    match action:
        case Steps():
            steps = action
        case CarryDie() if table.state.phase == "planning":
            steps = gestures.in_planning(action, undoing.planned(own))
        case CarryDie():
            steps = Steps(kind="steps", moves=[gestures.in_serving(action)])
        case Undo():
            steps = Steps(kind="steps", back=undoing.last_gesture(own))
        case _:
            assert_never(action)
    if not steps.back and not steps.moves:
        raise Problem(Text("nothing_to_undo"))
    play(table, member, steps.moves, steps.back)


def _amended(planned: list[str], action: Action) -> list[str]:
    match action:
        case Steps():
            return planned[: max(len(planned) - action.back, 0)] + action.moves
        case CarryDie():
            return _amended(planned, gestures.in_planning(action, planned))
        case Undo():
            return planned[:-1]
        case _:
            assert_never(action)


def _orders_of(table: Table, member: int, seat: int) -> Orders:
    if seat not in table.seating.seats_of(member):
        raise Forbidden(Text("not_your_seat"))
    return table.seating.chairs[seat].orders


def _change_orders(table: Table, member: int, seat: int, **changes: Any) -> None:
    orders = validate(Orders, dict(_orders_of(table, member, seat)) | changes)
    table.seating = table.seating.with_chair(seat, orders=orders)


def _answer_ahead(table: Table, member: int, command: AnswerAhead) -> None:
    def stands(answer: Answer) -> bool:
        same_time = (answer.round, answer.phase) == (command.round, command.phase)
        replaced = same_time and answer.move in command.among
        return not replaced and answer.round >= table.game.round

    answers = list(filter(stands, _orders_of(table, member, command.seat).answers))
    if command.move is not None:
        answers.append(Answer(round=command.round, phase=command.phase, move=command.move))
    _change_orders(table, member, command.seat, answers=answers)


def _say(table: Table, member: int, text: str) -> None:
    seat = next(iter(table.seating.seats_of(member)), None)
    last = table.chat[-1] if table.chat else None
    if last is not None and (last["seat"], last["text"]) == (seat, text):
        raise Conflict(Text("said_already"))
    line: ChatLine = {"number": last["number"] + 1 if last else 1, "seat": seat, "text": text}
    table.chat = [*table.chat, line][-_CHAT_KEPT:]
