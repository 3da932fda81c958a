"""The functions through which other parts of the package reach inside a `Game` or a `View`."""

from karczma._components.schema import ComponentSet
from karczma._engine import visibility
from karczma._engine.moves import Act, Move
from karczma._engine.state import Event, State
from karczma._engine.versions import Rules
from karczma._game import Game, View, replay, seed_text
from karczma._records import history
from karczma._records.format import Player, Record


def deal(
    players: int, module: int, seed: int | None, components: ComponentSet, rules: Rules
) -> Game:
    """Start a new game under the given rules. `Game()` always uses the current ones."""
    return replay(Record(rules, components, players, module, seed_text(seed), [], []))


def starting_at(position: State) -> Game:
    """Return a game that begins at a position as it is. Nothing hidden is dealt, so draw no card in it."""
    return Game(_origin=history.Origin(position.box, len(position.seats), "", position))


def state_of(game: Game) -> State:
    """Return the game's own position, including its hidden deal. Do not change it or show it."""
    return game._state


def known_of(game: Game) -> State:
    """Return a copy of the position with only what every player knows."""
    return visibility.known(game._state)


def position_of(view: View) -> State:
    """Return the view's own position. Copy or branch it before changing it."""
    return view._known


def components_of(game: Game) -> ComponentSet:
    return game._origin.box.components


def seed_of(game: Game) -> int:
    return int(game._origin.seed)


def players_of(game: Game) -> list[Player]:
    """Return who plays each seat, or an empty list if the game's file did not say."""
    return game._origin.seats


def allows_hints(game: Game) -> bool:
    return game._origin.hints


def length_of(game: Game) -> int:
    """Return the number of moves played."""
    return game._log.length()


def moves_of(game: Game) -> list[Act]:
    return game._log.moves(game._origin.box)


def lines_of(game: Game) -> str:
    """Return the game's moves as text, one on each line."""
    return "\n".join([*[move._text for move in moves_of(game)], ""])


def first_state(game: Game, events: list[Event] | None = None) -> State:
    """Return a new copy of the first position. The set-up's events are appended to `events`."""
    return game._origin.begin(events)


def rewound(game: Game, length: int) -> Game:
    """Return the game after its first `length` moves, even if cards were revealed since."""
    log = game._log.cut(length)
    return Game(_origin=game._origin, _state=game._origin.replay(log), _log=log)


def narrate(game: Game, move: Move | str) -> list[Event]:
    """Play a move like `Game.play`, and return the events that it caused."""
    act = game._legal_move(move)
    game._record(act)
    return history.narrate(game._state, act)
