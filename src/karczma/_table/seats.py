"""Joining a table, leaving it, and changing who plays a seat."""

from typing import assert_never

from karczma._table import clock, names
from karczma._table.pace import Tonight
from karczma._table.presence import Presence
from karczma._table.protocol.commands import ChangeSeat
from karczma._table.protocol.lobby import Join
from karczma._table.protocol.updates import SeatOptions
from karczma._table.refusals import Conflict, Forbidden
from karczma._table.seating import HOST, NO_TOKEN, STAND_IN, Occupant, Seating
from karczma._table.table import Table
from karczma._table.tokens import digest, invite_of
from karczma._texts import Text
from karczma.bots._players.levels import check_level

_MOST_MEMBERS = 200  # every member who has ever joined is stored
_MOST_MISSED = 2  # decisions in a row


def expect_invitation(table: Table, invite: str) -> None:
    if digest(invite) != table.seating.invite:
        raise Forbidden(Text("bad_invite"))


def check_invitation(table: Table, invite: str) -> None:
    """Raise unless the invitation is valid and an open seat is not kept for somebody else."""
    expect_invitation(table, invite)
    if not seats_for_newcomers(table.seating):
        raise Conflict(Text("table_full"))


def seats_for_newcomers(seating: Seating) -> list[int]:
    return [
        seat
        for seat, occupant in enumerate(seating.occupants)
        if occupant.open and not occupant.awaits_an_answer
    ]


def renew_invitation(table: Table, host_token: str) -> None:
    """Replace a revoked invitation with a new one, derived from the host's token."""
    if table.seating.invite == NO_TOKEN:
        invite = invite_of(host_token, table.seating.revoked)
        table.seating = table.seating.changed(invite=digest(invite))


def join(
    table: Table, request: Join, token: str, longest_name: int, club_member: int | None = None
) -> int:
    """Give the token the first open seat, and return that seat. A token that has a seat keeps it."""
    seating, name = table.seating, names.checked(request.name, longest_name)
    own = seating.seats_of_token(token)
    if own and (seating.revoked or digest(request.invite) == seating.invite):
        return own[0]
    check_invitation(table, request.invite)
    return take_open_seat(table, name, token, club_member)


def take_open_seat(table: Table, name: str | None, token: str, club_member: int | None) -> int:
    if not (free := seats_for_newcomers(table.seating)):
        raise Conflict(Text("table_full"))
    seating, seat = with_token(table.seating, digest(token)), free[0]
    table.seating = seating.with_occupant(
        seat, name=name, member=seating.member(token), asked=None, club_member=club_member
    )
    table.advance_version()
    return seat


def with_token(seating: Seating, token_hash: str) -> Seating:
    """Return the seating with a member for that token, who is new unless the token is known."""
    if token_hash in seating.tokens:
        return seating
    if len(seating.tokens) >= _MOST_MEMBERS:
        raise Conflict(Text("too_many_members", limit=_MOST_MEMBERS))
    return seating.changed(tokens=[*seating.tokens, token_hash])


def leave(table: Table, member: int) -> None:
    """Give up the member's seats: before the first move they open, and after it a bot plays them.

    A finished game keeps its players, but its rematch will not ask this one.
    """
    if table.finished or member == HOST:
        table.seating = table.seating.changed(departed=sorted({*table.seating.departed, member}))
    if table.finished:
        return
    before = table.seating
    for seat in before.seats_of(member):
        occupant = before.occupants[seat]
        if not table.length and not occupant.resigned:
            _open(table, seat)
        else:
            level = occupant.bot or STAND_IN
            table.seating = table.seating.with_occupant(seat, member=None, bot=level)
    if table.seating.voters != before.voters:
        table.seating = table.seating.without_votes()
    advance_if_the_decision_changed(table, before)


def options(table: Table, member: int | None, presence: Presence) -> list[SeatOptions]:
    """Return, for each seat, the changes that the table would accept from this member."""
    may_change = table.seating.takes_part(member) and not table.finished

    def for_seat(seat: int, occupant: Occupant) -> SeatOptions:
        can_change = may_change and not occupant.resigned
        is_own = can_change and occupant.belongs_to(member)
        is_held = not occupant.open or occupant.awaits_an_answer
        wait = _seconds_until_bot(table, member, seat, presence) if can_change else None
        is_bot_seat = occupant.bot is not None and not occupant.has_a_person
        is_recoverable = occupant.can_be_recovered or occupant.member == HOST
        return {
            "bot_in": wait if occupant.bot is None else None,
            "can_change_bot": is_bot_seat and wait == 0,
            "can_take_back": is_own and bool(occupant.bot),
            "can_resign": is_own and table.to_move is not None,
            "can_open": can_change and is_held and _may_open(table, member, seat),
            "can_get_link": may_change and is_recoverable and not occupant.belongs_to(member),
            "is_guests": occupant.is_guest,
        }

    return [for_seat(seat, occupant) for seat, occupant in enumerate(table.seating.occupants)]


def change(table: Table, member: int, command: ChangeSeat, presence: Presence) -> None:
    if command.seat >= len(table.seating.occupants) or table.finished:
        raise Conflict(Text("seat_unchanged"))
    before = table.seating
    if before.occupants[command.seat].resigned:
        raise Conflict(Text("has_resigned"))
    match command.to:
        case "bot":
            if _seconds_until_bot(table, member, command.seat, presence) != 0:
                raise Forbidden(Text("not_waited_for"))
            _seat_a_bot(table, member, command.seat, check_level(command.level))
        case "person":
            _take_back(table, member, command.seat)
        case "open":
            _free(table, member, command.seat)
        case _:
            assert_never(command.to)
    advance_if_the_decision_changed(table, before)


def advance_if_the_decision_changed(table: Table, before: Seating) -> None:
    """Raise the version, unless the same player still faces the same decision.

    A move that is on its way names the version, and another seat's change must not make it stale.
    """
    if table.seating == before:
        return
    mover = table.to_move
    if mover is None or before.has_open_seat or table.mover != before.occupants[mover]:
        table.advance_version()


def _seat_a_bot(table: Table, member: int, seat: int, level: str) -> None:
    """Let a bot play the seat. Only its owner chooses the level of a person's stand-in."""
    occupant = table.seating.occupants[seat]
    if occupant.has_a_person and not occupant.belongs_to(member):
        if level != STAND_IN:
            raise Forbidden(Text("stand_in_level", level=STAND_IN))
        level = occupant.bot or STAND_IN
    # Beating a bot that was seated late does not count as beating its level.
    is_settled = table.length > 0 or table.seating.scenario is not None
    comes_late = is_settled and not occupant.has_a_person and level != occupant.bot
    bot_played = occupant.bot_played or comes_late
    table.seating = table.seating.with_occupant(seat, bot=level, bot_played=bot_played, asked=None)


def _seconds_until_bot(
    table: Table, member: int | None, seat: int, presence: Presence
) -> float | None:
    """Return how long the member must wait to put a bot in that seat, or None if they may not.

    They may do so at once in their own seat, and the host in any seat that has no member. Anybody
    may once the table has waited long enough: for the player to move, or for the host to fill a seat.
    A clock decides what is long enough, unless a player has disconnected from a game at one sitting.
    """
    occupant = table.seating.occupants[seat]
    if occupant.belongs_to(member) or (member == HOST and occupant.member is None):
        return 0
    if occupant.open:
        return 0 if HOST in table.seating.departed else presence.seconds_left_for(HOST, table)
    if table.to_move != seat or occupant.member is None or occupant.bot is not None:
        return None
    if table.clock.missed.get(seat, 0) >= _MOST_MISSED:
        return 0
    pace = table.seating.pace
    is_gone_tonight = isinstance(pace, Tonight) and not presence.connected(occupant.member)
    if clock.has_clock(pace) and not is_gone_tonight:
        return None
    return presence.seconds_left_for(occupant.member, table)


def _take_back(table: Table, member: int, seat: int) -> None:
    if not table.seating.occupants[seat].belongs_to(member):
        raise Forbidden(Text("not_your_seat"))
    table.seating = table.seating.with_occupant(seat, bot=None)


def _may_open(table: Table, member: int | None, seat: int) -> bool:
    """Say whether the member may open the seat. Only the host may, and a guest's only before any move."""
    return member == HOST and not (table.seating.occupants[seat].is_guest and table.length)


def _free(table: Table, member: int, seat: int) -> None:
    if not _may_open(table, member, seat):
        raise Forbidden(Text("not_your_seat"))
    seating = table.seating
    if seating.occupants[seat].is_guest:
        # Otherwise the guest could come straight back.
        table.seating = seating.changed(invite=NO_TOKEN, revoked=seating.revoked + 1)
    _open(table, seat)


def _open(table: Table, seat: int) -> None:
    """Empty the seat. Whoever takes it next inherits the mark of a bot's moves."""
    occupant = table.seating.occupants[seat]
    was_bot_seat = table.length > 0 and not occupant.has_a_person and not occupant.open
    empty = Occupant(bot_played=occupant.bot_played or was_bot_seat)
    table.seating = table.seating.with_occupant(seat, **dict(empty)).without_votes()
