"""The innkeepers' styles of play. Each has one thing that it likes more than it should."""

from typing import Literal, NamedTuple, assert_never

from karczma._components.words import TAVERN_CARDS
from karczma._engine.state import Seat, State
from karczma.bots._search import census

Favourite = Literal["guests", "dishwasher", "server", "table", "brewer", "monastery", "upgrades"]


class Style(NamedTuple):
    favourite: Favourite
    liking: float  # the points that each one seems to add at the start of a game

    def bias(self, state: State) -> float:
        """Return the points that the mover's favourites seem to add. They fade as the game goes on."""
        share_left = census.turns_left(state) / len(state.box.rounds)
        return self.liking * share_left**2 * count(self.favourite, state, state.seat)


def count(favourite: Favourite, state: State, seat: Seat) -> int:
    """Return how many of these a seat has: cards, upgrades, or steps to the monastery."""
    match favourite:
        case "guests":
            return int(census.owned(state, seat).patrons) - len(state.box.regulars)
        case "dishwasher" | "server" | "table" | "brewer":
            return int(census.owned(state, seat).count(TAVERN_CARDS.index(favourite)))
        case "monastery":
            return int(seat.monastery)
        case "upgrades":
            return int(seat.upgrades).bit_count()
        case _:
            assert_never(favourite)
