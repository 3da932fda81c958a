"""What a club needs of a table: seats for its members, and the result."""

from karczma._engine import scoring
from karczma._table import recovery, rematches, seats
from karczma._table.protocol.clubs import ClubMark, ClubResult
from karczma._table.seating import HOST
from karczma._table.table import Table


def adopt(table: Table, club: str, founder_of_game: int) -> Table:
    """Make a new table a club's, with that club member in the host's seat."""
    [seat] = table.seating.seats_of(HOST)
    table.seating = table.seating.changed(club=club).with_occupant(
        seat, club_member=founder_of_game
    )
    return table


def sit(table: Table, club_member: int, name: str, token: str) -> None:
    """Give the token that club member's seat, or else an open one."""
    for occupant in table.seating.occupants:
        member = occupant.asked.member if occupant.asked else occupant.member
        if occupant.club_member == club_member and member is not None:
            recovery.set_token(table, member, token)
            rematches.accept(table, member)
            return
    seats.take_open_seat(table, name, token, club_member)


def marks(table: Table) -> list[ClubMark]:
    seating = table.seating
    taken_over = (
        one.bot_played and one.has_a_person and not one.resigned for one in seating.occupants
    )
    found: dict[ClubMark, bool] = {
        "hints": bool(seating.hinted),
        "bot": any(taken_over),
        "known_deal": seating.known_deal,
        "abandoned": seating.abandoned,
    }
    return [mark for mark, applies in found.items() if applies]


def result(game: str, table: Table) -> ClubResult:
    places = scoring.places(table.state, table.seating.resigned_seats)
    return {
        "game": game,
        "ended": table.moved,
        "module": table.game.module,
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
