"""What a learning agent works with: positions as arrays, and moves as action numbers."""

from functools import lru_cache
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from karczma._access import position_of
from karczma._components.words import tidy
from karczma._engine import rounds
from karczma._engine.box import Box
from karczma._engine.moves import Move
from karczma._engine.state import State
from karczma._errors import IllegalMove, Problem
from karczma._game import View
from karczma._texts import Text
from karczma.bots._players.base import check_view
from karczma.lab._arguments import whole
from karczma.lab._observation import Encoder, legal_cells

Observation = dict[str, NDArray[Any]]

_ENCODERS_KEPT = 16


@lru_cache(maxsize=_ENCODERS_KEPT)
def _encoder(box: Box, players: int) -> Encoder:
    return Encoder(rounds.set_up(box, players, seed=""))


def position(view: View) -> State:
    return position_of(check_view(view))


def observer(view: View) -> int:
    if view.seat is None:
        raise Problem(Text("no_seat_to_observe"))
    return view.seat


def names(state: State) -> list[str]:
    """Return the name of each cell of an observation."""
    return _encoder(state.box, len(state.seats)).names.copy()


def observe_all(states: list[State], seats: list[int]) -> Observation:
    """Return new arrays with a row for each position, as its seat sees it. All share one box."""
    cells = _encoder(states[0].box, len(states[0].seats)).rows(states, seats)
    rows = np.frombuffer(cells, np.uint8).astype(np.float32).reshape(len(states), -1)
    masks = np.zeros((len(states), action_count(states[0])), np.int8)
    masks.put(legal_cells(states, seats), 1)
    return {"observation": rows, "action_mask": masks}


def observe(state: State, seat: int) -> Observation:
    return {key: rows[0] for key, rows in observe_all([state], [seat]).items()}


def action_count(state: State) -> int:
    return state.box.moves.catalogue.size


def move_of(state: State, action: SupportsIndex) -> str:
    if not 0 <= (number := whole("action", action)) < action_count(state):
        raise IllegalMove(Text("unknown_move", move=number, hint=""))
    return str(state.box.moves.catalogue.at(number))


def action_of(state: State, move: Move | str) -> int:
    if (found := state.box.moves.catalogue.find(tidy(str(move)))) is None:
        raise IllegalMove(Text("unknown_move", move=move, hint=""))
    return int(found.index)
