"""Decides who at an online table is due a push notification: for the start, their move, or the end."""

from typing import Literal

from karczma._table import waiting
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
    # A member who had a decision to make already has been called, or is at the table.
    return due | dict.fromkeys(_deciders(table) - _deciders(before), "move")


def is_still_due(reason: Reason, table: Table, member: int) -> bool:
    """Say whether a notification that has not been sent yet is still true."""
    if reason == "rematch":
        return member in table.seating.members_to_answer
    if reason == "move":
        return member in _deciders(table)
    return bool(table.seating.seats_of(member)) and not table.seating.has_open_seat


def _to_everyone(table: Table, reason: Reason) -> dict[int, Reason]:
    return {
        occupant.member: reason
        for occupant in table.seating.occupants
        if occupant.member is not None
    }


def _deciders(table: Table) -> set[int]:
    """Return the members who have a decision to make: live, or early if they play from the page."""
    occupants = table.seating.occupants
    seats = (
        seat
        for seat in waiting.deciders(table)
        if seat == table.to_move or occupants[seat].uses_page
    )
    return {member for seat in seats if (member := occupants[seat].member) is not None}
