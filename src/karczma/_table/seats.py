"""Sitting down, and changing who plays a seat."""

from typing import assert_never

from karczma._errors import Problem
from karczma._table.presence import Presence
from karczma._table.protocol.commands import ChangeSeat
from karczma._table.protocol.lobby import Join
from karczma._table.refusals import Conflict, Forbidden
from karczma._table.seating import HOST, Orders, digest
from karczma._table.table import Table
from karczma._texts import Text
from karczma.bots._levels import check_level


def checked_name(name: str, longest: int) -> str:
    if len(name) > longest:
        raise Problem(Text("at", where="name", problem=Text("too_long", limit=longest)))
    return name


def join(table: Table, request: Join, token: str, longest_name: int) -> int:
    """The seat that the token now plays. A token that sits already keeps its own."""
    seating = table.seating
    if digest(request.invite) != seating.invite:
        raise Forbidden(Text("bad_invite"))
    if seating.knows(token) and (own := seating.seats_of(seating.member(token))):
        return own[0]
    if not seating.waiting or seating.knows(token):
        raise Conflict(Text("table_full"))
    seat = [chair.open for chair in seating.chairs].index(True)
    name = checked_name(request.name, longest_name)
    seating = seating.with_chair(seat, name=name, member=len(seating.tokens))
    table.seating = seating.changed(tokens=[*seating.tokens, digest(token)])
    table.advance_version()
    return seat


def change(table: Table, member: int, command: ChangeSeat, presence: Presence) -> None:
    if command.seat >= len(table.seating.chairs) or table.finished:
        raise Conflict(Text("seat_unchanged"))
    match command.to:
        case "bot":
            _leave_to_bot(table, member, command.seat, check_level(command.level), presence)
        case "person":
            _take_back(table, member, command.seat)
        case "open":
            _free(table, member, command.seat)
        case _:
            assert_never(command.to)
    table.advance_version()


def _leave_to_bot(table: Table, member: int, seat: int, level: str, presence: Presence) -> None:
    sitter = table.seating.chairs[seat].member
    if member not in (sitter, HOST):
        raise Forbidden(Text("not_your_seat"))
    if sitter not in (None, member):
        away = presence.seconds_away(table) if table.to_move == seat else None
        if away is None or away < presence.patience:
            raise Forbidden(Text("not_away", seconds=presence.patience))
    table.seating = table.seating.with_chair(seat, bot=level)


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
    seating = seating.changed(online=True, known_deal=seating.known_deal or not seating.online)
    table.seating = seating.with_chair(seat, name=None, member=None, bot=None, orders=Orders())
