"""What a club needs of a table: seats for its members, and the result."""

from karczma import _access
from karczma._components import house_rules
from karczma._engine import scoring
from karczma._table import recovery, rematches, seats, sets
from karczma._table.marks import marks_of
from karczma._table.protocol.clubs import ClubMark, ClubResult
from karczma._table.refusals import Conflict
from karczma._table.scenarios import Daily
from karczma._table.seating import HOST
from karczma._table.table import Table
from karczma._table.tokens import digest
from karczma._texts import Text


def adopt(table: Table, club: str, club_member: int) -> Table:
    """Make a new table a club's, with that club member in the host's seat."""
    [seat] = table.seating.seats_of(HOST)
    table.seating = table.seating.changed(club=club).with_occupant(seat, club_member=club_member)
    return table


def _seat_and_member(table: Table, club_member: int) -> tuple[int, int] | None:
    """Return the seat that the club member plays or is asked to, and their number at the table."""
    for seat, occupant in enumerate(table.seating.occupants):
        member = occupant.asked.member if occupant.asked else occupant.member
        if occupant.club_member == club_member and member is not None:
            return seat, member
    return None


def own_token(table: Table, club_member: int, tokens: list[str]) -> str | None:
    """Return the one among the tokens that holds that club member's seat, if any does."""
    if (found := _seat_and_member(table, club_member)) is None:
        return None
    _, member = found
    return next((one for one in tokens if digest(one) == table.seating.tokens[member]), None)


def reclaim(table: Table, club_member: int, token: str) -> int | None:
    """Give the token that club member's seat, and return it. Return None if they have none."""
    if (found := _seat_and_member(table, club_member)) is None:
        return None
    seat, member = found
    recovery.reissue(table, member, token)
    return seat


def sit(table: Table, club_member: int, name: str, token: str) -> None:
    """Give the token that club member's seat, or else an open one."""
    if reclaim(table, club_member, token) is not None:
        rematches.accept(table, table.seating.require_member(token))
    elif own := table.seating.seats_of_token(token):
        # They sat down as a visitor, before the founder had let them back into the club.
        table.seating = table.seating.with_occupant(own[0], club_member=club_member)
    else:
        seats.take_open_seat(table, name, token, club_member)


def marks(table: Table) -> list[ClubMark]:
    found: list[ClubMark] = [*marks_of(table.seating)]
    return [*found, "abandoned"] if table.seating.abandoned else found


def daily_score(table: Table, token: str, is_repeat: bool) -> tuple[str, int, list[ClubMark]]:
    """Return the day, the score and the marks of the token's finished game of today's evening."""
    seating = table.seating
    own = seating.seats_of(seating.require_member(token))
    if not isinstance(seating.scenario, Daily) or not table.finished or len(own) != 1:
        raise Conflict(Text("not_a_daily"))
    found = marks(table)
    if is_repeat and not seating.known_deal:
        found.append("known_deal")
    if own[0] in seating.resigned_seats:
        found.append("resigned")
    return seating.scenario.day, table.game.scores()[own[0]], found


def result(game: str, table: Table) -> ClubResult:
    places = scoring.places(table.state, table.seating.resigned_seats)
    components = _access.components_of(table.game)
    return {
        "game": game,
        "ended": table.moved,
        "module": table.game.module,
        "house_rules": sorted(house_rules.in_force(components, table.game.module)),
        "set_name": None if sets.is_shipped(components) else components.name,
        "seats": [
            {
                "member": occupant.club_member if occupant.has_a_person else None,
                "name": occupant.name,
                "bot": None if occupant.has_a_person else occupant.bot,
                "score": score,
                "place": place,
                "resigned": occupant.resigned,
            }
            for occupant, score, place in zip(
                table.seating.occupants, table.game.scores(), places, strict=True
            )
        ],
        "marks": marks(table),
    }
