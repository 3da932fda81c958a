"""A table: one game with its seating, chat and undo history.

A host never changes the table that it shows. A command changes a copy, the `successor`, which
replaces the table once it is stored.
"""

import copy
from collections.abc import Callable, Iterable
from time import time
from typing import Any, Literal, NamedTuple, TypeVar

from karczma import _access
from karczma._engine import describing, play, scoring
from karczma._engine.moves import Act
from karczma._engine.state import Event, Phase, State
from karczma._engine.view_data import ViewData
from karczma._errors import Problem
from karczma._game import Game, record_of
from karczma._records.format import Record
from karczma._table import encoding
from karczma._table.clock import Clock
from karczma._table.early.moves import EarlyMoves
from karczma._table.protocol.pieces import GameEvent, MovedBy
from karczma._table.protocol.updates import ChatMessage
from karczma._table.refusals import Conflict, Forbidden
from karczma._table.seating import Occupant, Seating
from karczma._texts import Text

_Value = TypeVar("_Value")


class PlayedMove(NamedTuple):
    """A move that revealed no card or die, and so can be undone."""

    seat: int
    phase: Phase
    move: Act
    forced: bool


def this_turn(steps: list[PlayedMove]) -> list[PlayedMove]:
    """Return those of the moves that belong to the current turn."""
    start = len(steps)
    while start and _is_within_a_turn(steps[start - 1]):
        start -= 1
    return steps[start:]


def _is_within_a_turn(step: PlayedMove) -> bool:
    return step.phase in ("planning", "serving") and step.move.kind != "end"


class UndoStep(NamedTuple):
    """How to reverse one tap: go back to move number `start`, and play the `removed` moves again."""

    member: int
    seat: int
    start: int
    removed: list[str]


class Table:
    def __init__(self, game: Game, seating: Seating) -> None:
        self.game = game
        self.seating = seating
        self.revision = 0  # rises with any change, including chat
        # By member: how many revisions were private to them, and are hidden from the others.
        self.private_changes: dict[int, int] = {}
        self.changed_only_for: int | None = None  # the member, if this revision is private
        self.version = 0  # rises when the decision changes
        self.moved = time()
        self.chat: list[ChatMessage] = []
        self.early: dict[int, EarlyMoves] = {}  # by seat
        self.clock = Clock()
        self.undoable: list[PlayedMove] = []  # the moves since the last revealed card or die
        self.undo_steps: list[UndoStep] = []  # those of the member who moved last, oldest first
        self.moved_by = ""  # a letter or a space for each move: see `encoding.log`
        # The events of each move from `new_events_from` on, which are new since `previous_revision`.
        self.new_events: list[list[Event]] = []
        self.new_events_from = self.length
        self.previous_revision: int | None = None
        # These are the same for every member, so they are cached.
        self._known: State | None = None
        self._completed: State | None = None
        self._view: ViewData | None = None
        self._encoded_events: list[list[GameEvent]] | None = None
        # What `cached` has computed, with its inputs. A successor inherits it.
        self.cache: dict[str, tuple[Any, Any]] = {}

    @classmethod
    def resuming(cls, game: Game, seating: Seating) -> "Table":
        """Create a table for a game that has moves. They are replayed to find which can be undone."""
        table = cls(_access.rewound(game, 0), seating)
        table.play(_access.moves_of(game))
        table.clear_new_events()
        return table

    def successor(self) -> "Table":
        """Return a copy with the next revision, for a command to change."""
        table = copy.copy(self)
        table.game, table.undoable = self.game.copy(), self.undoable.copy()
        table.revision, table.previous_revision = self.revision + 1, self.public_revision
        table.changed_only_for, table.cache = None, self.cache.copy()
        table.clear_new_events()
        return table

    @property
    def public_revision(self) -> int:
        """The revision that is shown. It leaves out the private changes."""
        return self.revision - sum(self.private_changes.values())

    def hide_change(self, before: "Table") -> None:
        """If this revision was for one member only, make it look like `before` to everybody else."""
        if (member := self.changed_only_for) is not None:
            count = self.private_changes.get(member, 0) + 1
            self.private_changes = self.private_changes | {member: count}
            self.keep_new_events_of(before)

    def keep_new_events_of(self, before: "Table") -> None:
        self.new_events, self.new_events_from = before.new_events, before.new_events_from
        self.previous_revision, self._encoded_events = before.previous_revision, None

    def set_early(self, seat: int, moves: EarlyMoves | None) -> None:
        others = {other: given for other, given in self.early.items() if other != seat}
        self.early = others if moves is None else others | {seat: moves}

    def cached(self, name: str, inputs: object, compute: Callable[[], _Value]) -> _Value:
        """Return what was last computed under that name, unless its `inputs` have changed since."""
        entry = self.cache.get(name)
        if entry is None or entry[0] != inputs:
            entry = self.cache[name] = inputs, compute()
        value: _Value = entry[1]
        return value

    def clear_caches(self) -> None:
        """Free what is cached for this position. This is safe while another thread reads the table."""
        self._known = self._completed = self._view = self._encoded_events = None

    def clear_new_events(self) -> None:
        self.new_events, self.new_events_from, self._encoded_events = [], self.length, None

    @property
    def seating(self) -> Seating:
        return self._seating

    @seating.setter
    def seating(self, seating: Seating) -> None:
        self._seating = seating
        self.has_open_seat = seating.has_open_seat  # cached, since each update needs it often

    @property
    def length(self) -> int:
        return _access.length_of(self.game)

    @property
    def state(self) -> State:
        """The engine's state, including hidden cards. Use `known` or `view` for anything that is shown."""
        return _access.state_of(self.game)

    @property
    def finished(self) -> bool:
        """Whether the game has been played to its end, or abandoned."""
        return self.game.to_move is None or self.seating.abandoned

    @property
    def to_move(self) -> int | None:
        """The seat to move. It is None when the game is over, and while a seat is open."""
        return None if self.has_open_seat or self.seating.abandoned else self.game.to_move

    @property
    def winners(self) -> list[int]:
        """The seats that won. There are none in an abandoned game, or if every seat has resigned."""
        if self.game.to_move is not None:
            return []
        return scoring.leaders(self.state, self.seating.resigned_seats)

    @property
    def mover(self) -> Occupant | None:
        return None if (seat := self.to_move) is None else self.seating.occupants[seat]

    @property
    def is_out_of_time(self) -> bool:
        return self.clock.wait is not None and self.clock.wait.is_over

    def known(self) -> State:
        """Return the state without its hidden information. It is cached, so branch it to change it."""
        known = self._known = self._known or _access.known_of(self.game)
        return known

    def known_after(self, length: int) -> State:
        """Return a copy of the state after `length` moves, without its hidden information."""
        self.expect_length(length)
        return self.cached("earlier", length, lambda: self._known_after(length)).copy()

    def last_completed(self) -> State:
        """Return the known state before any half-played turn. It is cached, so branch it to change it."""
        if (completed := self._completed) is None:
            length = self.length - len(this_turn(self.undoable))
            completed = self.cached("completed", length, lambda: self._known_after(length))
            self._completed = completed
        return completed

    def _known_after(self, length: int) -> State:
        if length == self.length:
            return self.known()
        return _access.known_of(_access.rewound(self.game, length))

    def expect_length(self, length: int) -> None:
        if not 0 <= length <= self.length:
            raise Problem(Text("no_position", moves=self.length))

    def view(self) -> ViewData:
        """Return a spectator's view."""
        view = self._view = self._view or describing.describe(self.known(), None)
        return {**view, "winners": self.winners} if view["winners"] else view

    def encoded_new_events(self) -> list[list[GameEvent]]:
        moved_by = self.moved_by[self.new_events_from :]
        encoded = self._encoded_events = self._encoded_events or encoding.log(
            self.state.box, self.new_events, moved_by
        )
        return encoded

    def plays(self, member: int | None) -> bool:
        """Say whether that member makes the current decision in person."""
        mover = self.mover
        return mover is not None and mover.belongs_to(member) and mover.bot is None

    def expect(self, version: int) -> None:
        """Raise `Conflict` unless that is the current version."""
        if version != self.version:
            raise Conflict(Text("stale", version=self.version))

    def advance_version(self) -> None:
        self.version += 1
        self.moved = time()

    def replace_game(self, game: Game) -> None:
        """Replace a game that has no moves with another deal."""
        self.game, self.early, self.cache = game, {}, {}
        self.previous_revision = None  # the log begins anew
        self.clear_caches()
        self.advance_version()

    def play(self, moves: Iterable[Act | str]) -> None:
        """Play the moves, without checking whose they are."""
        self.clear_caches()
        self.undo_steps = []
        for move in moves:
            state = self.state
            seat, phase, forced = state.seat.number, state.phase, play.forced_move(state)
            events = _access.narrate(self.game, move)
            self.new_events.append(events)
            if self.game.can_undo():
                played = state.box.moves.catalogue[events[0].what]
                self.undoable.append(PlayedMove(seat, phase, played, forced is not None))
            else:
                self.undoable.clear()

    def play_for(self, moved_by: MovedBy | Literal["early"], moves: list[str]) -> None:
        """Play moves that the seat's player did not make just now, and so cannot undo."""
        letters = encoding.MOVED_BY_LETTERS[moved_by] * len(moves)
        self.moved_by = self.moved_by.ljust(self.length) + letters
        self.play(moves)

    def take_back(self, moves: int) -> None:
        """Undo that many of the `undoable` moves, without checking whose they are."""
        if moves:
            self.game = _access.rewound(self.game, self.length - moves)
            del self.undoable[-moves:]
            self.clear_caches()
            for name in self.cache.keys() & {"earlier", "completed"}:
                if self.cache[name][0] > self.length:  # other moves may lead to that length again
                    del self.cache[name]
            self.undo_steps, self.moved_by = [], self.moved_by[: self.length]
            self.clear_new_events()

    def record_is_open(self, member: int | None) -> bool:
        """Say whether that member or spectator may have the record, which holds the seed."""
        return self.seating.may_have_record(member, self.finished)

    def record_for(self, member: int | None) -> Record:
        if not self.record_is_open(member):
            raise Forbidden(Text("secret_deal"))
        players = [occupant.player() for occupant in self.seating.occupants]
        return record_of(self.game)._replace(seats=players, hints=self.seating.hints)
