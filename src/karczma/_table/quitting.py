"""Giving a game up: a player resigns, or all agree to abandon it."""

from karczma._table import seats
from karczma._table.refusals import Conflict, Forbidden
from karczma._table.seating import STAND_IN, Orders, Seating
from karczma._table.table import Table
from karczma._texts import Text


def resign(table: Table, member: int, seat: int) -> None:
    """Let a bot finish the member's seat, which then ranks last."""
    before = table.seating
    if seat not in before.seats_of(member):
        raise Forbidden(Text("not_your_seat"))
    if before.occupants[seat].resigned:
        return
    _expect_running(table)
    table.seating = before.with_occupant(
        seat, bot=STAND_IN, resigned=True, orders=Orders()
    ).without_votes()
    table.set_early(seat, None)
    seats.advance_if_the_decision_changed(table, before)


def may_vote(table: Table, member: int | None) -> bool:
    """Say whether the member can propose to abandon the game, or answer such a proposal."""
    return table.to_move is not None and table.seating.online and member in table.seating.voters


def agreeing_seats(seating: Seating) -> list[int]:
    return [
        seat
        for seat, occupant in enumerate(seating.occupants)
        if occupant.has_a_vote and occupant.member in seating.abandon_votes
    ]


def vote(table: Table, member: int, agrees: bool) -> None:
    """Agree to abandon the game, or else end the proposal, since it needs everybody's vote."""
    seating = table.seating
    if member not in seating.voters or not seating.online:
        raise Forbidden(Text("no_vote"))
    if agrees and seating.abandoned:
        return
    _expect_running(table)
    votes = {*seating.abandon_votes, member} if agrees else set()
    table.seating = seating.changed(abandon_votes=sorted(votes), abandoned=votes >= seating.voters)
    if table.finished:
        table.advance_version()


def _expect_running(table: Table) -> None:
    if table.finished:
        raise Conflict(Text("already_over"))
    if table.has_open_seat:
        raise Conflict(Text("seats_open"))
