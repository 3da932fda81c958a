"""A game so far: all that happened, and the table as it stood."""

from karczma._access import first_state, moves_of
from karczma._engine import describing, scoring
from karczma._engine.state import Event
from karczma._engine.view_data import ViewData
from karczma._game import Game
from karczma._records import history
from karczma._table import encoding
from karczma._table.protocol.updates import Story
from karczma._table.table import Table


def events_of(game: Game) -> tuple[list[list[Event]], list[list[int]]]:
    """The events of the set-up and then of each move; and the scores after each round."""
    opening: list[Event] = []
    state = first_state(game, opening)
    log, scores = [opening], []
    for move in moves_of(game):
        before = state.round
        log.append(history.narrate(state, move))
        if before and (state.round > before or state.phase == "over"):
            scores.append([int(scoring.score(state, seat)) for seat in state.seats])
    return log, scores


def story(table: Table) -> Story:
    log, scores = events_of(table.game)
    told = encoding.log(table.state.box, log, f" {table.proxies}")  # the set-up is nobody's move
    return {"revision": table.revision, "log": told, "scores": scores}


def position(table: Table, length: int) -> ViewData:
    return describing.describe(table.known_after(length), None)
