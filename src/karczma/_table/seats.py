"""Sitting down, getting up, and changing who plays a seat."""

from typing import assert_never

from karczma._table import names
from karczma._table.presence import Presence
from karczma._table.protocol.commands import ChangeSeat
from karczma._table.protocol.lobby import Join
from karczma._table.refusals import Conflict, Forbidden
from karczma._table.seating import HOST, STAND_IN, Chair, digest, invite_of
from karczma._table.table import Table
from karczma._texts import Text
from karczma.bots._levels import check_level

_MOST_MEMBERS = 200  # each one that has ever joined is stored
_REVOKED = ""  # is no invitation's hash


def check_invitation(table: Table, invite: str) -> None:
    """Would it get a newcomer a seat?"""
    if digest(invite) != table.seating.invite:
        raise Forbidden(Text("bad_invite"))
    if not table.seating.waiting:
        raise Conflict(Text("table_full"))


def renew_invitation(table: Table, host_token: str) -> None:
    """After a command that has revoked it. Only the host gives one, and only its token makes another."""
    if table.seating.invite == _REVOKED:
        invite = invite_of(host_token, table.seating.revoked)
        table.seating = table.seating.changed(invite=digest(invite))


def join(table: Table, request: Join, token: str, longest_name: int) -> int:
    """The seat that the token now plays. A token that sits already keeps its own."""
    seating, name = table.seating, names.checked(request.name, longest_name)
    own = seating.seats_of(seating.member(token)) if seating.knows(token) else []
    if own and (seating.revoked or digest(request.invite) == seating.invite):
        return own[0]
    check_invitation(table, request.invite)
    if not seating.knows(token):
        if len(seating.tokens) >= _MOST_MEMBERS:
            raise Conflict(Text("too_many_members", limit=_MOST_MEMBERS))
        seating = seating.changed(tokens=[*seating.tokens, digest(token)])
    seat = [chair.open for chair in seating.chairs].index(True)
    table.seating = seating.with_chair(seat, name=name, member=seating.member(token))
    table.advance_version()
    return seat


def leave(table: Table, member: int) -> None:
    """For good. Before the first move the seat is open again; otherwise a bot plays it."""
    for seat in [] if table.finished else table.seating.seats_of(member):
        if not table.length:
            _open(table, seat)
        else:
            level = table.seating.chairs[seat].bot or STAND_IN
            table.seating = table.seating.with_chair(seat, member=None, bot=level)
        table.advance_version()


def change(table: Table, member: int, command: ChangeSeat, presence: Presence) -> None:
    if command.seat >= len(table.seating.chairs) or table.finished:
        raise Conflict(Text("seat_unchanged"))
    before = table.seating
    match command.to:
        case "bot":
            _check_may_seat_a_bot(table, member, command.seat, presence)
            table.seating = table.seating.with_chair(command.seat, bot=check_level(command.level))
        case "person":
            _take_back(table, member, command.seat)
        case "open":
            _free(table, member, command.seat)
        case _:
            assert_never(command.to)
    if table.seating != before:
        table.advance_version()


def _check_may_seat_a_bot(table: Table, member: int, seat: int, presence: Presence) -> None:
    """In one's own seat; as the host, in one that has no person; or where somebody is waited for."""
    chair = table.seating.chairs[seat]
    if chair.belongs_to(member) or (member == HOST and chair.member is None):
        return
    holds_up_the_table = chair.open or table.to_move == seat
    away = presence.seconds_away(table) if holds_up_the_table else None
    if away is None or away < presence.patience:
        raise Forbidden(Text("not_away", seconds=presence.patience))


def _take_back(table: Table, member: int, seat: int) -> None:
    if not table.seating.chairs[seat].belongs_to(member):
        raise Forbidden(Text("not_your_seat"))
    table.seating = table.seating.with_chair(seat, bot=None)


def _free(table: Table, member: int, seat: int) -> None:
    """The host may open a seat to friends; a guest's, only before the first move."""
    seating = table.seating
    is_a_guests = seating.chairs[seat].member not in (None, HOST)
    if member != HOST or (is_a_guests and table.length):
        raise Forbidden(Text("not_your_seat"))
    # Until now the host could download the deal.
    known_deal = seating.known_deal or not seating.online
    table.seating = seating.changed(online=True, known_deal=known_deal)
    if is_a_guests:  # or they would only come back
        table.seating = table.seating.changed(invite=_REVOKED, revoked=seating.revoked + 1)
    _open(table, seat)


def _open(table: Table, seat: int) -> None:
    table.seating = table.seating.with_chair(seat, **dict(Chair()))
