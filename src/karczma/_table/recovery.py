"""Gives a seat a new token, after the old one was lost or has leaked."""

from karczma._table import chat, seats
from karczma._table.protocol.commands import AnswerClaim
from karczma._table.protocol.updates import Claim
from karczma._table.refusals import Conflict, Forbidden
from karczma._table.seating import HOST, NO_TOKEN, Orders
from karczma._table.table import Table
from karczma._table.tokens import digest
from karczma._texts import Text

_CLAIM_ID_LENGTH = 12


def replace_token(table: Table, old: str, new: str) -> int:
    """Give a member a new token, and return that member."""
    if table.seating.knows(new):  # the request is a repeat
        return table.seating.require_member(new)
    member = table.seating.require_member(old)
    set_token(table, member, new)
    return member


def set_token(table: Table, member: int, token: str) -> None:
    """Make that the member's only token. A host's invitation is replaced with it."""
    if table.seating.tokens[member] == digest(token):
        return
    tokens = [NO_TOKEN if held == digest(token) else held for held in table.seating.tokens]
    tokens[member] = digest(token)
    table.seating = table.seating.changed(tokens=tokens)
    if member == HOST:
        table.seating = table.seating.changed(invite=NO_TOKEN)
        seats.renew_invitation(table, token)


def issue_link(table: Table, member: int, seat: int, token: str, is_owner: bool) -> None:
    """Give another player's seat to a new token.

    The host may do so. So may the server's owner at a table where they sit, since a friend who asks for
    a rematch becomes its host, and loses that seat too when the server's address changes.
    """
    if member != HOST and not (is_owner and table.seating.takes_part(member)):
        raise Forbidden(Text("host_only"))
    if member == HOST or seat not in table.seating.seats_of(HOST) or table.finished:
        _hand_over(table, seat, digest(token))
        return
    set_token(table, HOST, token)
    for own in table.seating.seats_of(HOST):
        table.seating = table.seating.with_occupant(own, orders=Orders()).without_votes()
        table.set_early(own, None)
        chat.tell_of_new_link(table, own)


def claim(table: Table, invite: str, seat: int, token: str) -> None:
    """Ask the host to give a guest's seat to that token. A later claim to the seat replaces this one."""
    if digest(invite) != table.seating.invite:
        raise Forbidden(Text("bad_invite"))
    _expect_a_guests(table, seat)
    table.seating = table.seating.with_occupant(seat, claimed_by=digest(token))


def claims(table: Table, member: int | None) -> list[Claim]:
    """Return the claims that the member has to answer."""
    if member != HOST or table.finished:
        return []
    return [
        {"seat": seat, "id": occupant.claimed_by[:_CLAIM_ID_LENGTH]}
        for seat, occupant in enumerate(table.seating.occupants)
        if occupant.claimed_by
    ]


def answer_claim(table: Table, member: int, command: AnswerClaim) -> None:
    """Grant or refuse a claim, unless it has been answered or replaced since the host saw it."""
    if member != HOST:
        raise Forbidden(Text("host_only"))
    if {"seat": command.seat, "id": command.id} not in claims(table, member):
        return
    claimant = table.seating.occupants[command.seat].claimed_by
    table.seating = table.seating.with_occupant(command.seat, claimed_by=None)
    if command.approve and claimant is not None:
        _hand_over(table, command.seat, claimant)


def _expect_a_guests(table: Table, seat: int) -> None:
    occupants = table.seating.occupants
    if table.finished or seat >= len(occupants) or not occupants[seat].can_be_recovered:
        raise Conflict(Text("seat_unchanged"))


def _hand_over(table: Table, seat: int, token_hash: str) -> None:
    """Seat that token's member, and tell the table. What the old member had decided in private is erased."""
    _expect_a_guests(table, seat)
    before = table.seating
    seating = seats.with_token(before, token_hash)
    table.seating = seating.with_occupant(
        seat, member=seating.tokens.index(token_hash), orders=Orders(), claimed_by=None
    ).without_votes()
    table.set_early(seat, None)
    chat.tell_of_new_link(table, seat)
    seats.advance_if_the_decision_changed(table, before)
