"""A game's past: its full log, and its earlier positions."""

from karczma._access import first_state, moves_of, rewound, state_of
from karczma._engine import play, scoring, visibility
from karczma._engine.state import Event
from karczma._game import Game
from karczma._records import history
from karczma._table import encoding
from karczma._table.positions import position
from karczma._table.protocol.positions import Position
from karczma._table.protocol.updates import FullLog
from karczma._table.table import Table

MOST_POSITIONS = 60  # in one answer


def events_of(game: Game) -> tuple[list[list[Event]], list[list[int]]]:
    """Return the events of the set-up and then of each move, and the scores after each round."""
    opening: list[Event] = []
    state = first_state(game, opening)
    log, scores = [opening], []
    for move in moves_of(game):
        before = state.round
        log.append(history.narrate(state, move))
        if before and (state.round > before or state.phase == "over"):
            scores.append([int(scoring.score(state, seat)) for seat in state.seats])
    return log, scores


def full_log(table: Table) -> FullLog:
    log, scores = events_of(table.game)
    moved_by = f" {table.moved_by}"  # the space is for the set-up
    encoded = encoding.log(table.state.box, log, moved_by)
    return {"revision": table.public_revision, "log": encoded, "scores": scores}


def positions(table: Table, first: int, count: int) -> list[Position]:
    """Return up to `count` positions, one move apart, beginning with the one after `first` moves."""
    table.expect_length(first)
    state = state_of(rewound(table.game, first))
    views = [position(visibility.known(state))]
    for move in moves_of(table.game)[first:][: max(min(count, MOST_POSITIONS) - 1, 0)]:
        play.apply(state, move)
        views.append(position(visibility.known(state)))
    return views
