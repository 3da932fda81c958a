"""`Game` and `View`, the public interface to the engine."""

import operator
import secrets
from collections.abc import Mapping
from os import PathLike
from typing import Any, Final, SupportsIndex, cast, final

from karczma import _docstrings, _files
from karczma._components import reading, words
from karczma._components.read_only import ReadOnlySet
from karczma._components.schema import ComponentSet
from karczma._engine import (
    chance,
    describing,
    play,
    playout,
    scoring,
    snapshot,
    versions,
    visibility,
)
from karczma._engine.box import Box, box_for
from karczma._engine.moves import Act, Move
from karczma._engine.state import State
from karczma._engine.versions import Rules
from karczma._engine.view_data import ViewData
from karczma._errors import IllegalMove, InvalidFile, Problem
from karczma._records import events, history, positions
from karczma._records import format as saved
from karczma._records.events import Event
from karczma._records.history import Origin
from karczma._texts import Text

COMPILED: Final = not __file__.endswith((".py", ".pyc"))
_SECRET_BITS: Final = 128
_SEED_LIMIT: Final[int] = 10**saved.MAX_SEED_DIGITS

_Legal = tuple[Move, ...] | None  # a position's legal moves, once they have been listed


@final
class _Earlier:
    """A position that undo can go back to, linked to the one before it."""

    def __init__(self, state: State, legal: _Legal, before: "_Earlier | None") -> None:
        self.state: Final = state
        self.legal: Final = legal
        self.before: Final = before


class _GameHelp:
    """Holds the docstrings of a compiled `Game`: see `_docstrings`."""


class _ViewHelp:
    """Holds the docstrings of a compiled `View`."""


@final
class Game(_GameHelp):
    """A game for 2-4 `players` in a `module` from 1 to 5.

    `seed` fixes all shuffles and dice; without it, a secret 128-bit seed is used. `components`
    replaces the shipped component set. It is a file's path, or a mapping like the `components`
    property.
    """

    def __init__(
        self,
        players: SupportsIndex = 2,
        module: SupportsIndex = 1,
        seed: SupportsIndex | None = None,
        components: str | PathLike[str] | Mapping[str, Any] | ComponentSet | None = None,
        *,
        _origin: Origin | None = None,
        _state: State | None = None,
        _log: history.Log | None = None,
    ) -> None:
        if _origin is None:
            _origin = _new_origin(players, module, seed, components, versions.current())
        self._origin = _origin
        self._state = _origin.begin() if _state is None else _state
        self._log = history.Log(b"") if _log is None else _log
        self._legal: _Legal = None
        self._earlier: _Earlier | None = None

    @property
    def players(self) -> int:
        """The number of seats."""
        return self._origin.players

    @property
    def module(self) -> int:
        """The module, from 1 to 5. Each includes those below it."""
        return self._state.box.module

    @property
    def components(self) -> Mapping[str, Any]:
        """The set in play, read-only, with the keys of its TOML."""
        return _read_only_components(self._state.box)

    @property
    def round(self) -> int:
        """The current round, counting from 1. It is 0 while start cards are picked."""
        return self._state.round

    @property
    def to_move(self) -> int | None:
        """The seat that decides next, or None once the game is over."""
        return None if self._state.phase == "over" else int(self._state.seat.number)

    def legal_moves(self) -> tuple[Move, ...]:
        """Return every legal move once, in the order that docs/python.md gives."""
        legal = self._legal
        if legal is None:
            legal = self._legal = tuple(play.legal_moves(self._state))
        return legal

    def play(self, move: object) -> None:
        """Play a `Move` or its text. Raise `IllegalMove`, with the reason, if it is not legal."""
        act = self._legal_move(move)
        self._record(act)
        play.apply(self._state, act)

    def history(self) -> tuple[Move, ...]:
        """Return the moves played so far."""
        return tuple(self._log.moves(self._state.box))

    def events(self) -> tuple[Event, ...]:
        """Return the events so far, in order: moves, draws, gains and so on."""
        return tuple(events.replay(self._origin, self._log.moves(self._state.box)))

    def scores(self) -> list[int]:
        """Return each seat's current score."""
        return [scoring.score(self._state, seat) for seat in self._state.seats]

    def winners(self) -> list[int]:
        """Return the seats that won, or an empty list while the game is running."""
        return scoring.leaders(self._state) if self._state.phase == "over" else []

    def playout(self, seed: SupportsIndex | None = None) -> list[int]:
        """Return the scores after random moves to the end, on the same deal. The game is unchanged."""
        state = self._state.copy()
        playout.finish(state, seed_text(seed))
        return [scoring.score(state, seat) for seat in state.seats]

    def view(self, seat: SupportsIndex | None) -> "View":
        """Return what a seat knows now, or a spectator for None. Later moves do not change it."""
        number = None if seat is None else operator.index(seat)
        if number is not None and not 0 <= number < self.players:
            raise Problem(Text("bad_seat", found=number, last=self.players - 1))
        return View(visibility.known(self._state), number)

    def copy(self) -> "Game":
        """Return an independent copy of the game."""
        self._log = self._log.packed()
        game = Game(_origin=self._origin, _state=self._state.copy(), _log=self._log)
        game._legal = self._legal
        return game

    def can_undo(self) -> bool:
        """Return whether there is a last move, and it revealed no new card or die."""
        return self._log.length() > 0 and not self._state.revealed

    def undo(self) -> None:
        """Take back the last move, or raise `IllegalMove`."""
        if not self._log.length():
            raise IllegalMove(Text("nothing_to_undo"))
        if self._state.revealed:
            raise IllegalMove(Text("undo_reveals"))
        earlier = self._earlier
        if earlier is None:
            self._origin.has_undone = True
            for state in self._origin.undoable_positions(self._log):
                earlier = _Earlier(state, None, earlier)
        assert earlier is not None
        self._state, self._legal, self._earlier = earlier.state, earlier.legal, earlier.before
        self._log = self._log.minus_last()

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game as JSON, atomically."""
        content = saved.dump(record_of(self))
        if self._origin.position is not None:
            replay(saved.parse(content))  # check that it loads: a saved position has size limits
        _files.write(path, content)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Game":
        """Read a saved game. Raise `InvalidFile`, with the reason, if it cannot be used."""
        with _files.naming(path):
            return replay(saved.parse(_files.read(path, saved.MAX_KB)))

    def _legal_move(self, move: object) -> Act:
        """Return the engine's object for a legal move, or raise `IllegalMove`."""
        for legal in self.legal_moves():
            if legal is move:
                return cast(Act, move)
        return history.legal_move(self._state, str(move))

    def _record(self, move: Act) -> None:
        """Add a move to the log before it is played, and keep the position if undo is in use."""
        if self._origin.has_undone:
            before = None if self._state.revealed else self._earlier
            self._earlier = _Earlier(self._state.copy(), self._legal, before)
        self._log = self._log.plus(move)
        self._legal = None

    def __repr__(self) -> str:
        return f"<Game: {self.players} players, Module {self.module}, round {self.round}>"

    def _repr_html_(self) -> str:
        from karczma._drawing import pictures

        return pictures.html(self._state, self._origin.seats)

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        now = snapshot.take(self._state)
        return _unpickle_game, (self._origin, now, self._log.codes())

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()


@final
class View(_ViewHelp):
    """What one seat knows at one moment. Get a view from `Game.view` or `View.from_dict`."""

    def __init__(self, _known: State, _seat: int | None) -> None:
        self._known: Final = _known
        self._seat: Final = _seat

    @property
    def seat(self) -> int | None:
        """The seat whose view this is, or None for a spectator."""
        return self._seat

    @property
    def components(self) -> Mapping[str, Any]:
        """The set in play, read-only, with the keys of its TOML."""
        return _read_only_components(self._known.box)

    def legal_moves(self) -> tuple[Move, ...]:
        """Return the legal moves, which are none unless this view's seat is to move."""
        return tuple(play.legal_moves(self._known)) if self._seat == self._known.seat.number else ()

    def to_dict(self) -> ViewData:
        """Return everything in the view as data that is ready for JSON."""
        return describing.describe(self._known, self._seat)

    @classmethod
    def from_dict(
        cls,
        data: object,
        components: str | PathLike[str] | Mapping[str, Any] | ComponentSet | None = None,
    ) -> "View":
        """Build a view from the data of `to_dict`. Raise `ValueError` for an impossible position."""
        known, seat = positions.read(data, reading.given(components))
        return View(known, seat)

    def sample(self, seed: SupportsIndex | None = None) -> Game:
        """Return a game that agrees with this view, with the decks reshuffled and new dice to come."""
        return Game(_origin=_origin_at(self._known, seed_text(seed)))

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, View)
            and self._known.box.components == other._known.box.components
            and self._known.box.rules == other._known.box.rules
            and self.to_dict() == other.to_dict()
        )

    def __hash__(self) -> int:
        return hash((self._seat, self._known.round, self._known.phase, self._known.seat.dice))

    def __repr__(self) -> str:
        return f"<View of seat {self._seat}, round {self._known.round}>"

    def _repr_html_(self) -> str:
        from karczma._drawing import pictures

        return pictures.html(self._known)

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return _unpickle_view, (self._known.box, snapshot.take(self._known), self._seat)


def seed_text(seed: SupportsIndex | None) -> str:
    """Check a seed and return it as text. For None, return a secret random seed."""
    number = secrets.randbits(_SECRET_BITS) if seed is None else operator.index(seed)
    if not 0 <= number < _SEED_LIMIT:
        raise Problem(Text("bad_seed", limit=saved.MAX_SEED_DIGITS))
    return str(number)


def _new_origin(
    players: SupportsIndex,
    module: SupportsIndex,
    seed: SupportsIndex | None,
    components: Any,
    rules: Rules,
) -> Origin:
    seats, number = operator.index(players), operator.index(module)
    if seats not in words.PLAYERS:
        raise Problem(Text("bad_players", found=seats))
    if number not in words.MODULES:
        raise Problem(Text("bad_module", found=number))
    return Origin(box_for(reading.given(components), number, rules), int(seats), seed_text(seed))


def _origin_at(known: State, seed: str) -> Origin:
    """Start a game from a position, dealing everything that is hidden from the seed."""
    state = known.copy()
    state.deal = chance.dealt_anew(state.deal, seed)
    return Origin(state.box, len(state.seats), seed, state)


def _read_only_components(box: Box) -> Mapping[str, Any]:
    """Return the box's component set as a read-only mapping."""
    if box.printed is None:
        box.printed = ReadOnlySet(box.components)
    return box.printed


def record_of(game: Game) -> saved.Record:
    origin = game._origin
    return saved.Record(
        rules=origin.box.rules,
        components=origin.box.components,
        players=game.players,
        module=game.module,
        seed=origin.seed,
        moves=[str(move) for move in game.history()],
        seats=origin.seats,
        hints=origin.hints,
        position=None if origin.position is None else describing.describe(origin.position, None),
    )


def replay(record: saved.Record) -> Game:
    """Play a record's moves under its own rules. An illegal move is reported with its number."""
    game = Game(_origin=_origin_of(record))
    game._origin.seats, game._origin.hints = record.seats, record.hints
    for number, move in enumerate(record.moves):
        try:
            game.play(move)
        except IllegalMove as error:
            raise InvalidFile(Text("bad_move", number=number + 1, problem=error.text)) from None
    return game


def _origin_of(record: saved.Record) -> Origin:
    players, module, rules = record.players, record.module, record.rules
    if record.position is None:
        return _new_origin(players, module, int(record.seed), record.components, rules)
    with _files.naming("position"):
        known = positions.read(record.position, record.components)[0]
        if (len(known.seats), known.box.module, known.box.rules) != (players, module, rules):
            raise InvalidFile(Text("other_position"))
    return _origin_at(known, record.seed)


def _unpickle_game(origin: Origin, now: snapshot.Snapshot, codes: bytes) -> Game:
    return Game(_origin=origin, _state=snapshot.restore(origin.box, now), _log=history.Log(codes))


def _unpickle_view(box: Box, known: snapshot.Snapshot, seat: int | None) -> View:
    return View(snapshot.restore(box, known), seat)


if COMPILED:
    _docstrings.restore(Game, View, Move)
