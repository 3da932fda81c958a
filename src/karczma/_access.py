"""What this package's own layers may ask of a `Game` or a `View`. Nothing else touches their insides."""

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
    """A new game under the given rules, where `Game` takes the current ones."""
    return replay(Record(rules, components, players, module, seed_text(seed), [], []))


def state_of(game: Game) -> State:
    """The position itself, secrets and all: to be asked about, never changed or shown."""
    return game._state


def known_of(game: Game) -> State:
    """A copy of the position, as anyone at the table knows it."""
    return visibility.known(game._state)


def position_of(view: View) -> State:
    """To be branched, never changed."""
    return view._known


def components_of(game: Game) -> ComponentSet:
    return game._origin.box.components


def seed_of(game: Game) -> int:
    return int(game._origin.seed)


def players_of(game: Game) -> list[Player]:
    """Who plays each seat, if the game's file says."""
    return game._origin.seats


def allows_hints(game: Game) -> bool:
    return game._origin.hints


def length_of(game: Game) -> int:
    return game._log.length()


def moves_of(game: Game) -> list[Act]:
    return game._log.moves(game._origin.box)


def lines_of(game: Game) -> str:
    """Its moves, one a line."""
    return "\n".join([*[move._text for move in moves_of(game)], ""])


def first_state(game: Game, events: list[Event] | None = None) -> State:
    """A position of its own, before any move. `events` gets those of the set-up."""
    return game._origin.begin(events)


def rewound(game: Game, length: int) -> Game:
    """The game as it was after so many moves, whatever has been shown since."""
    log = game._log.cut(length)
    return Game(_from=(game._origin, game._origin.replay(log)), _log=log)


def narrate(game: Game, move: Move | str) -> list[Event]:
    """`Game.play` for a front end: it also returns what happened."""
    act = game._checked(move)
    events = history.narrate(game._state, act)
    game._record(act)
    return events
