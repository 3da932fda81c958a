"""Standing orders: the answers and draft preferences that a player gives before the options are known."""

from typing import Any

from karczma._checking import validate
from karczma._engine import parts, play
from karczma._engine.state import State
from karczma._table.early import deciding
from karczma._table.protocol.commands import AnswerAhead, SetDraftOrder
from karczma._table.seating import Answer, Orders
from karczma._table.table import Table


def set_draft(table: Table, command: SetDraftOrder) -> None:
    earlier = table.seating.occupants[command.seat].orders.faces
    faces = list(dict.fromkeys(command.faces + earlier))
    _change(table, command.seat, draft=command.draft, faces=faces)


def set_answer(table: Table, command: AnswerAhead) -> None:
    def stands(answer: Answer) -> bool:
        same_time = (answer.round, answer.phase) == (command.round, command.phase)
        replaced = same_time and answer.move in command.among
        return not replaced and answer.round >= table.game.round

    answers = list(filter(stands, table.seating.occupants[command.seat].orders.answers))
    if command.move is not None:
        answers.append(Answer(round=command.round, phase=command.phase, move=command.move))
    _change(table, command.seat, answers=answers)
    if command.move is not None and _is_answered_early(table, command):
        table.set_early(command.seat, None)  # it would be played in place of the newer answer


def _is_answered_early(table: Table, command: AnswerAhead) -> bool:
    given, start = table.early.get(command.seat), deciding.start_of(table, command.seat)
    if given is None or start is None:
        return False
    is_same_time = (start.round, start.phase) == (command.round, command.phase)
    return is_same_time and any(move in command.among for move in given.moves)


def _change(table: Table, seat: int, **changes: Any) -> None:
    orders = validate(Orders, dict(table.seating.occupants[seat].orders) | changes)
    table.seating = table.seating.with_occupant(seat, orders=orders)


def has_answer(orders: Orders, state: State) -> bool:
    """Say whether the orders answer the mover's decision."""
    return orders.draft != "ask" if state.phase == "draft" else bool(_answer_due(orders, state))


def leaves_it_to_a_bot(orders: Orders, state: State) -> bool:
    return state.phase == "draft" and orders.draft == "bot"


def play_due(table: Table, seat: int) -> bool:
    """Play the move that the mover's orders name, and say whether there was one."""
    orders, state = table.seating.occupants[seat].orders, table.state
    if state.phase == "draft" and orders.draft == "faces":
        picks = {pick.pips: pick for pick in play.legal_moves(state)}
        move = next(str(picks[face]) for face in face_order(orders) if face in picks)
    elif answer := _answer_due(orders, state):
        move = answer.move
        left = [other for other in orders.answers if other is not answer]
        if move == "redraw":  # with a second counter guest, the question comes again
            left.append(answer.model_copy(update={"move": "keep"}))
        _change(table, seat, answers=left)
    else:
        return False
    table.play_for("order", [move])
    return True


def _answer_due(orders: Orders, state: State) -> Answer | None:
    now = (state.round, state.phase)
    for answer in reversed(orders.answers):  # the newest counts
        if (answer.round, answer.phase) == now and answer.move in play.legal_moves(state):
            return answer
    return None


def face_order(orders: Orders) -> list[int]:
    """Return all the faces: the preferred ones first, and then the rest from the highest down."""
    return list(dict.fromkeys([*orders.faces, *reversed(parts.FACES)]))
