"""Applies a member's commands to a table. If one raises, the caller must discard that table."""

from karczma._table import actions, chat, orders, seat_commands, waiting
from karczma._table.early import checking, deciding
from karczma._table.presence import Presence
from karczma._table.protocol.commands import (
    AnswerAhead,
    AnswerRematch,
    Command,
    Leave,
    Play,
    Say,
    SetDraftOrder,
    SetIfChanged,
)
from karczma._table.refusals import Conflict, Forbidden
from karczma._table.table import Table
from karczma._texts import Text


def apply(table: Table, member: int, command: Command, presence: Presence) -> None:
    if not table.seating.takes_part(member) and not isinstance(command, Leave | AnswerRematch):
        raise Forbidden(Text("no_seat"))
    table.seating = table.seating.with_client(member, uses_page=True)
    match command:
        case Play():
            _play(table, member, command)
        case SetIfChanged():
            _begin_private_change(table, member, command.seat)
            deciding.set_if_changed(table, command.seat, command.if_changed, command.second_choice)
        case SetDraftOrder():
            _begin_private_change(table, member, command.seat)
            orders.set_draft(table, command)
        case AnswerAhead():
            _begin_private_change(table, member, command.seat)
            orders.set_answer(table, command)
        case Say():
            chat.say(table, member, command)
        case _:
            seat_commands.apply(table, member, command, presence)


def _begin_private_change(table: Table, member: int, seat: int) -> None:
    if seat not in table.seating.seats_of(member) or seat in table.seating.resigned_seats:
        raise Forbidden(Text("not_your_seat"))
    table.changed_only_for = member


def _play(table: Table, member: int, command: Play) -> None:
    """Apply the action to the live game or to the early moves, whichever its version names."""
    early = waiting.early_on_page(table, member)
    if isinstance(command.version, int):
        table.expect(command.version)
    elif early is not None and early.version == command.version:
        _begin_private_change(table, member, early.seat)
        deciding.act(table, early, command.action)
        return
    # The seat's turn may have come while an early tap was on its way.
    elif not table.plays(member) or checking.position_key(table) != command.version:
        raise Conflict(Text("stale", version=table.version))
    actions.apply(table, member, command.action)
