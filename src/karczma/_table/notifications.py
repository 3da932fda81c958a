"""Decides who at an online table is due a push notification: for the start, their move, or the end."""

from typing import Literal

from karczma._table import autoplay
from karczma._table.table import Table

Reason = Literal["start", "move", "end", "rematch"]


def due_since(before: Table, table: Table) -> dict[int, Reason]:
    """Return, by member, the notifications that the change from `before` to `table` calls for."""
    if not table.seating.online:
        return {}
    due: dict[int, Reason] = {}
    if table.finished and not before.finished:
        due = _to_everyone(table, "end")
    elif before.seating.has_open_seat and not table.seating.has_open_seat:
        due = _to_everyone(table, "start")
    return due if _awaited_member(table) == _awaited_member(before) else due | _to_the_mover(table)


def is_still_due(reason: Reason, table: Table, member: int) -> bool:
    """Say whether a notification that has not been sent yet is still true."""
    if reason == "rematch":
        return member in table.seating.members_to_answer
    if reason == "move":
        return _awaited_member(table) == member
    return bool(table.seating.seats_of(member)) and not table.seating.has_open_seat


def _to_everyone(table: Table, reason: Reason) -> dict[int, Reason]:
    return {
        occupant.member: reason
        for occupant in table.seating.occupants
        if occupant.member is not None
    }


def _to_the_mover(table: Table) -> dict[int, Reason]:
    return {} if (awaited := _awaited_member(table)) is None else {awaited: "move"}


def _awaited_member(table: Table) -> int | None:
    mover = table.mover
    return None if mover is None or autoplay.is_due(table) else mover.member
