"""The move log. Any position can be rebuilt from a game's origin and the moves played since."""

from typing import Final, final

from mypy_extensions import i64

from karczma._components.words import tidy
from karczma._engine import play, refusals, rounds, snapshot
from karczma._engine.box import Box
from karczma._engine.moves import CODE_SIZE, Act
from karczma._engine.state import Event, State
from karczma._errors import IllegalMove
from karczma._records.format import Player


@final
class Log:
    """A game's moves: the older ones packed into bytes, and the recent ones in a list.

    A log without a list never changes, so copies of a game share it. One with a list is reused by
    `plus` and `minus_last`, so keep only what they return.
    """

    def __init__(self, older: bytes, recent: list[Act] | None = None) -> None:
        self._older: Final = older
        self._recent: Final = recent

    def plus(self, move: Act) -> "Log":
        if self._recent is None:
            return Log(self._older, [move])
        self._recent.append(move)
        return self

    def minus_last(self) -> "Log":
        if self._recent is None or len(self._recent) == 0:
            return Log(self._older[:-CODE_SIZE])
        self._recent.pop()
        return self

    def packed(self) -> "Log":
        """Return an equal log that can be shared."""
        return self if self._recent is None else Log(self.codes())

    def codes(self) -> bytes:
        if self._recent is None:
            return self._older
        return self._older + b"".join([move.code for move in self._recent])

    def length(self) -> int:
        return len(self._older) // CODE_SIZE + (0 if self._recent is None else len(self._recent))

    def cut(self, length: int) -> "Log":
        """Return a log of the first `length` moves."""
        return Log(self.codes()[: length * CODE_SIZE])

    def moves(self, box: Box) -> list[Act]:
        return decode(box, self.codes())


@final
class Origin:
    """How a game began: from a seed or, if it was sampled, from a position."""

    def __init__(self, box: Box, players: int, seed: str, position: State | None = None) -> None:
        self.box: Final = box
        self.players: Final = players
        self.seed: Final = seed
        self.position: Final = position
        self.seats: list[Player] = []  # who played, if its file says
        self.hints = False  # whether its file allows hints
        # After a first undo, the game and all its copies keep their positions for the next one.
        self.has_undone = False

    def begin(self, events: list[Event] | None = None) -> State:
        if self.position is not None:
            return self.position.copy()
        return rounds.set_up(self.box, self.players, self.seed, events)

    def replay(self, log: Log) -> State:
        state = self.begin()
        for move in log.moves(self.box):
            play.apply(state, move)
        return state

    def undoable_positions(self, log: Log) -> list[State]:
        """Return the position before each move of the log since the last one that revealed anything."""
        state = self.begin()
        positions: list[State] = []
        for move in log.moves(self.box):
            if state.revealed:
                positions.clear()
            positions.append(state.copy())
            play.apply(state, move)
        return positions

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        position = None if self.position is None else snapshot.take(self.position)
        given = (self.box, self.players, self.seed, position, self.seats, self.hints)
        return _unpickle_origin, given


def _unpickle_origin(
    box: Box,
    players: int,
    seed: str,
    position: snapshot.Snapshot | None,
    seats: list[Player],
    hints: bool,
) -> Origin:
    first = None if position is None else snapshot.restore(box, position)
    origin = Origin(box, players, seed, first)
    origin.seats, origin.hints = seats, hints
    return origin


def decode(box: Box, codes: bytes) -> list[Act]:
    """Return the moves of a packed log."""
    catalogue, moves = box.moves.catalogue, []
    for start in range(i64(0), i64(len(codes)), CODE_SIZE):
        index: i64 = 0
        for place in range(start, start + CODE_SIZE):
            index = index << 8 | codes[place]
        moves.append(catalogue.at(index))
    return moves


def legal_move(state: State, text: str) -> Act:
    """Return the legal move with that text, ignoring case and spacing, or raise `IllegalMove`."""
    move = state.box.moves.catalogue.find(tidy(text))
    for legal in play.legal_moves(state):
        if move is not None and legal.index == move.index:
            return legal
    raise IllegalMove(refusals.explain(state, text))


def narrate(state: State, move: Act) -> list[Event]:
    """Play a legal move, and return an event for it followed by the events that it caused."""
    events = state.events = [Event("move", state.seat.number, str(move), 1, "")]
    play.apply(state, move)
    state.events = None
    return events
