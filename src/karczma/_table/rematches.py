"""Rematches. Whoever asks for one is its host, and the other people's seats wait for their answer."""

from karczma._access import components_of
from karczma._table import opening
from karczma._table.refusals import Conflict, Forbidden
from karczma._table.seating import HOST, NO_TOKEN, STAND_IN, Asked, Occupant, Seating
from karczma._table.table import Table
from karczma._texts import Text


def renumbering(requester: int) -> dict[int, int]:
    """Return the new numbers of the members whose number changes: the requester and the old host."""
    return {HOST: requester, requester: HOST}


def create(old: Table, requester: int) -> Table:
    """Create a table with a new deal for the same tokens, and with everybody moved one seat on.

    It has no invitation yet, since that is derived from the requester's token.
    """
    before = old.seating
    if not before.takes_part(requester):
        raise Forbidden(Text("no_seat"))
    if not old.finished:
        raise Conflict(Text("not_finished"))
    *others, last = before.occupants
    occupants = [_next_occupant(occupant, before, requester) for occupant in (last, *others)]
    tokens = [
        token if before.takes_part(member) else NO_TOKEN
        for member, token in enumerate(before.tokens)
    ]
    tokens[HOST], tokens[requester] = tokens[requester], tokens[HOST]
    seating = Seating(
        occupants=occupants,
        tokens=tokens,
        invite=NO_TOKEN,
        revoked=before.revoked,
        online=before.online,
        hints=before.hints,
        pace=before.pace,
        own_rules=before.own_rules,
        before_house_rules=before.before_house_rules,
        club=before.club,
    )
    game = opening.secret_deal(len(occupants), old.game.module, components_of(old.game))
    return Table(game, seating)


def _next_occupant(occupant: Occupant, seating: Seating, requester: int) -> Occupant:
    if not occupant.has_a_person:
        return Occupant(bot=occupant.bot)
    if occupant.member == requester:
        return Occupant(name=occupant.name, member=HOST, club_member=occupant.club_member)
    if not seating.online:  # a friend in an imported game, who has no token here
        return Occupant(bot=STAND_IN)
    if occupant.member is None:
        return Occupant()
    member = renumbering(requester).get(occupant.member, occupant.member)
    has_left = occupant.member in seating.departed
    asked = Asked(member=member, name=occupant.name, declined=has_left)
    return Occupant(asked=asked, club_member=occupant.club_member)


def accept(table: Table, member: int) -> None:
    """Seat a member who was asked. One who declined may still come while the seat is open."""
    if table.seating.takes_part(member):
        return
    for seat, occupant in enumerate(table.seating.occupants):
        if occupant.asked and occupant.asked.member == member:
            table.seating = table.seating.with_occupant(
                seat, name=occupant.asked.name, member=member, asked=None
            )
    if not table.seating.takes_part(member):
        raise Conflict(Text("rematch_seat_gone"))
    table.advance_version()


def decline(table: Table, member: int) -> None:
    """Release the seats that are kept for the member. One who has accepted keeps their seat."""
    for seat, occupant in enumerate(table.seating.occupants):
        if occupant.asked and occupant.asked.member == member:
            declined = occupant.asked.model_copy(update={"declined": True})
            table.seating = table.seating.with_occupant(seat, asked=declined)
