"""Links to a finished game or to a position, and the table that shows one without storing it."""

from functools import lru_cache

from karczma._errors import Problem
from karczma._game import Game, View
from karczma._table.links import format as link_format
from karczma._table.links.format import LinkedGame
from karczma._table.refusals import Conflict
from karczma._table.seating import HOST, Occupant, Seating
from karczma._table.table import Table
from karczma._texts import Text

_REPLAYS_KEPT = 8
_ABSENT = HOST + 1  # the member, without a token, who holds every person's seat
_POSITION_SEED = 0  # deals the hidden cards of a linked position


class Replay(Table):
    """A table that everybody watches as a spectator, and that never changes."""

    def record_is_open(self, member: int | None) -> bool:
        return True


def _linked(table: Table, game: Game) -> LinkedGame:
    seats = [occupant.player() for occupant in table.seating.occupants]
    return LinkedGame(game, seats, table.seating.resigned_seats, abandoned=False)


def whole_game(table: Table) -> LinkedGame:
    """Return a table's game for a link. It holds the seed, so the game must be over."""
    if not table.finished:
        raise Conflict(Text("not_finished"))
    return _linked(table, table.game)._replace(abandoned=table.seating.abandoned)


def code_of_game(table: Table) -> str:
    return link_format.encode(whole_game(table))


def code_of_position(table: Table, view: View) -> str:
    """Return the code of one position. It is made from a view, so it holds nothing that is hidden."""
    return link_format.encode(_linked(table, view.sample(_POSITION_SEED)))


@lru_cache(maxsize=_REPLAYS_KEPT)
def table_of(code: str) -> Replay:
    """Return the table that shows a link's game. A game whose score is to be beaten is not shown."""
    linked = link_format.decode(code)
    if linked.score_details is not None:
        raise Problem(Text("link_other_kind"))
    occupants = [
        Occupant(
            name=player.name,
            bot=player.bot,
            member=_ABSENT if player.name or not player.bot else None,
            resigned=seat in linked.resigned,
        )
        for seat, player in enumerate(linked.seats)
    ]
    seating = Seating(
        occupants=occupants,
        tokens=[],
        invite="",
        hints=True,
        known_deal=True,
        abandoned=linked.abandoned,
    )
    return Replay(linked.game, seating)
