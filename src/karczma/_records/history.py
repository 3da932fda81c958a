"""The move log is the truth: a position is its beginning and the moves since."""

from typing import Final, final

from karczma._components.words import tidy
from karczma._engine import play, refusals, rounds
from karczma._engine.box import Box
from karczma._engine.moves import Act
from karczma._engine.state import Event, State
from karczma._errors import IllegalMove
from karczma._records.format import Player


@final
class Origin:
    """How a game began: from a seed or, if it was sampled, from a position."""

    def __init__(self, box: Box, players: int, seed: str, position: State | None = None) -> None:
        self.box: Final = box
        self.players: Final = players
        self.seed: Final = seed
        self.position: Final = position
        self.seats: list[Player] = []  # who played, if its file says

    def begin(self, events: list[Event] | None = None) -> State:
        if self.position is not None:
            return self.position.copy()
        return rounds.set_up(self.box, self.players, self.seed, events)

    def replay(self, log: str) -> State:
        state = self.begin()
        for move in moves_of(self.box, log):
            play.apply(state, move)
        return state


def moves_of(box: Box, log: str) -> list[Act]:
    """A log has one character a move: it is small, and copies of a game share it."""
    return [box.moves.catalogue.all[ord(code)] for code in log]


def legal_move(state: State, text: str) -> Act:
    """The legal move with that text, in any letter case and spacing."""
    move = state.box.moves.catalogue.by_text.get(tidy(text))
    for legal in play.legal_moves(state):
        if legal is move:
            return legal
    raise IllegalMove(refusals.explain(state, text))


def narrate(state: State, move: Act) -> list[Event]:
    """Play a legal move, and return it as an event followed by all that it set off."""
    events = state.events = [Event("move", state.seat.number, str(move), 1, "")]
    play.apply(state, move)
    state.events = None
    return events
