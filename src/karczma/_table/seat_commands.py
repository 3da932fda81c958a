"""Applies the commands that change who plays, or what is played."""

from typing import assert_never

from karczma._errors import Problem
from karczma._table import arranging, quitting, recovery, rematches, seats
from karczma._table.presence import Presence
from karczma._table.protocol.commands import (
    AddSeat,
    AnswerClaim,
    AnswerRematch,
    ChangeOptions,
    ChangeSeat,
    Confirmed,
    Leave,
    RemoveSeat,
    Resign,
    SeatCommand,
    VoteToAbandon,
)
from karczma._table.refusals import Conflict
from karczma._table.table import Table
from karczma._texts import Text


def apply(table: Table, member: int, command: SeatCommand, presence: Presence) -> None:
    """Apply the command, unless it was confirmed for seats that have changed since."""
    before = table.seating
    if not isinstance(command, Confirmed) or command.seen in (None, before.stamp):
        _apply(table, member, command, presence)
    elif not _is_done_already(table, member, command, presence):
        raise Conflict(Text("seats_changed"))


def _is_done_already(table: Table, member: int, command: SeatCommand, presence: Presence) -> bool:
    """Say whether the command would change nothing, as when a request is repeated."""
    trial = table.successor()
    try:
        _apply(trial, member, command, presence)
    except Problem:
        return False
    return trial.seating == table.seating


def _apply(table: Table, member: int, command: SeatCommand, presence: Presence) -> None:
    match command:
        case ChangeSeat():
            seats.change(table, member, command, presence)
        case Leave():
            rematches.decline(table, member)
            seats.leave(table, member)
        case AnswerRematch(accept=True):
            rematches.accept(table, member)
        case AnswerRematch():
            rematches.decline(table, member)
        case AnswerClaim():
            recovery.answer_claim(table, member, command)
        case Resign():
            quitting.resign(table, member, command.seat)
        case VoteToAbandon():
            quitting.vote(table, member, command.agree)
        case ChangeOptions():
            arranging.change_options(table, member, command)
        case AddSeat():
            arranging.add_seat(table, member, command.seat)
        case RemoveSeat():
            arranging.remove_seat(table, member, command.seat)
        case _:
            assert_never(command)
