"""Gives a seat a new token, after the old one was lost or has leaked."""

from karczma._table import chat, seats
from karczma._table import claims as claiming
from karczma._table.protocol.commands import AnswerClaim
from karczma._table.protocol.keys import ClaimStatus
from karczma._table.protocol.updates import Claim
from karczma._table.refusals import Conflict, Forbidden
from karczma._table.seating import HOST, NO_TOKEN, Occupant, Orders
from karczma._table.table import Table
from karczma._table.tokens import digest
from karczma._texts import Text


def replace_token(table: Table, old: str, new: str) -> int:
    """Give a member a new token, and return that member."""
    if table.seating.knows(new):  # the request is a repeat
        return table.seating.require_member(new)
    member = table.seating.require_member(old)
    _set_token(table, member, new)
    return member


def _set_token(table: Table, member: int, token: str) -> None:
    """Make that the member's only token. A host's invitation is replaced with it."""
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
    else:
        reissue(table, HOST, token)


def reissue(table: Table, member: int, token: str) -> None:
    """Give a member's seats to a token whose holder has not shown the old one."""
    if table.seating.tokens[member] != digest(token):
        _set_token(table, member, token)
        for seat in table.seating.seats_of(member):
            _erase_and_tell(table, seat)


def _erase_and_tell(table: Table, seat: int) -> None:
    """Erase what the seat had decided in private, since its new holder may be a rival, and tell the table."""
    table.seating = table.seating.with_occupant(seat, orders=Orders()).without_votes()
    table.set_early(seat, None)
    chat.tell_of_new_link(table, seat)


def _claimable(table: Table) -> dict[int, Occupant]:
    occupants = [] if table.finished else table.seating.occupants
    return {seat: one for seat, one in enumerate(occupants) if one.can_be_recovered}


def claim_status(table: Table, invite: str, token: str) -> ClaimStatus:
    is_in = bool(table.seating.seats_of_token(token))
    if not is_in:
        seats.expect_invitation(table, invite)
    return claiming.status(_claimable(table), digest(token), is_in)


def claim(table: Table, invite: str, seat: int, token: str) -> None:
    """Ask the host to give a guest's seat to that token. A later claim to the seat replaces this one."""
    seats.expect_invitation(table, invite)
    _expect_claimable(table, seat)
    if (earlier := claiming.claimed_by(_claimable(table), digest(token))) is not None:
        table.seating = table.seating.with_occupant(earlier, claimed_by=None)
    table.seating = table.seating.with_occupant(seat, claimed_by=digest(token))


def claims(table: Table, member: int | None) -> list[Claim]:
    """Return the claims that the member has to answer."""
    return claiming.pending(_claimable(table)) if member == HOST else []


def answer_claim(table: Table, member: int, command: AnswerClaim) -> None:
    if member != HOST:
        raise Forbidden(Text("host_only"))
    if claimant := claiming.claimant_of(_claimable(table), command):
        table.seating = table.seating.with_occupant(command.number, claimed_by=None)
        if command.approve:
            _hand_over(table, command.number, claimant)


def _expect_claimable(table: Table, seat: int) -> None:
    if seat not in _claimable(table):
        raise Conflict(Text("seat_unchanged"))


def _hand_over(table: Table, seat: int, token_hash: str) -> None:
    """Seat that token's member in place of a guest."""
    _expect_claimable(table, seat)
    before = table.seating
    seating = seats.with_token(before, token_hash)
    table.seating = seating.with_occupant(
        seat, member=seating.tokens.index(token_hash), claimed_by=None
    )
    _erase_and_tell(table, seat)
    seats.advance_if_the_decision_changed(table, before)
