"""Decides who at an online table is due a push notification, and for what."""

from typing import Literal

from karczma._engine import early
from karczma._table import waiting
from karczma._table.early import deciding
from karczma._table.table import Table

Reason = Literal["start", "move", "end", "rematch", "abandon"]


def due_since(before: Table, table: Table) -> dict[int, Reason]:
    """Return, by member, the notifications that the change from `before` to `table` calls for."""
    if not table.seating.online:
        return {}
    due: dict[int, Reason] = {}
    if table.finished and not before.finished:
        due = _to_everyone(table, "end")
    elif before.has_open_seat and not table.has_open_seat:
        due = _to_everyone(table, "start")
    elif table.seating.abandon_votes and not before.seating.abandon_votes:
        due = dict.fromkeys(_yet_to_vote(table), "abandon")
    # Each decision is called for once, when it can first be made.
    return due | {member: "move" for member, _ in _decisions(table) - _decisions(before)}


def is_still_due(reason: Reason, table: Table, member: int) -> bool:
    """Say whether a notification that has not been sent yet is still true."""
    if reason == "rematch":
        return member in table.seating.members_to_answer
    if reason == "abandon":
        return member in _yet_to_vote(table)
    if reason == "move":
        return any(member == decider for decider, _ in _decisions(table))
    return bool(table.seating.seats_of(member)) and not table.has_open_seat


def _to_everyone(table: Table, reason: Reason) -> dict[int, Reason]:
    return {
        occupant.member: reason
        for occupant in table.seating.occupants
        if occupant.member is not None
    }


def _yet_to_vote(table: Table) -> set[int]:
    """Return the members who have not answered an open proposal to abandon the game."""
    votes = table.seating.abandon_votes
    if not votes or table.finished:
        return set()
    return {member for member in table.seating.voters if member is not None} - set(votes)


def _decisions(table: Table) -> set[tuple[int, str]]:
    """Return the open decisions, each with its member: the live one, and early ones on the page."""
    found = set()
    for seat in waiting.deciders(table):
        occupant, is_live = table.seating.occupants[seat], seat == table.to_move
        position = table.state if is_live else deciding.position_of(table, seat)
        if occupant.member is not None and position and (is_live or occupant.uses_page):
            found.add((occupant.member, early.decision_id(position)))
    return found
