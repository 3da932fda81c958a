"""The decisions that a seat can make before its turn comes, because it already sees their options."""

from typing import assert_never

from karczma._engine import foresight, play, rounds, tally
from karczma._engine.moves import Act
from karczma._engine.state import Seat, State, Turn


def position(state: State, seat: Seat) -> State | None:
    """Return the position in which a waiting seat would make its next decision, if it can be seen now."""
    phase, later = state.phase, foresight.still_to_act(state, seat)
    if seat.number == state.seat.number:
        return None
    match phase:
        case "planning" | "serving":
            if later:
                return foresight.turn_with(state, seat, seat.dice)
            return _encore(state, seat) or _next_round_bonus(state, seat)
        case "setup" | "draft":
            return _with_mover(state, seat) if later else None
        case "evening":
            return _round_bonus(state, seat) if later else None
        case "filling":
            return _with_mover(state, seat) if later and rounds.may_redraw(seat) else None
        case "closing":
            encore = _encore(state, seat) if later else None
            return encore or _next_round_bonus(state, seat)
        case "over":
            return None
        case _:
            assert_never(phase)


def _with_mover(state: State, seat: Seat) -> State:
    own = state.branch()
    own.seat = own.seats[seat.number] = seat.copy()
    own.agenda.clear()
    return own


def _round_bonus(state: State, seat: Seat) -> State | None:
    own = _with_mover(state, seat)
    rounds.take_round_bonuses(own)
    return own if own.agenda else None


def _next_round_bonus(state: State, seat: Seat) -> State | None:
    if rounds.is_last(state):
        return None
    own = _with_mover(state, seat)
    own.turn = Turn([])
    foresight.begin_next_evening(own)
    return own if own.agenda else None


def _encore(state: State, seat: Seat) -> State | None:
    if rounds.is_last(state) or not rounds.may_encore(state, seat):
        return None
    own = _with_mover(state, seat)
    own.phase = "closing"
    return own


def decision_id(state: State) -> str:
    """Name the mover's decision. A whole turn is one decision, and so are all of a round's bonuses."""
    if state.phase == "draft":
        return f"{state.round}:draft:{tally.total(state.seat.coaster)}"
    return f"{state.round}:{'turn' if state.in_turn() else state.phase}"


def play_own_part(state: State, move: Act) -> bool:
    """Play a legal move as far as it reveals nothing and passes to no other seat.

    Return whether it completes the mover's decision.
    """
    if state.before_filling():
        play.take_own_bonuses(state, move)
        return not state.agenda
    if state.in_turn() and move.kind != "end":
        play.apply(state, move)
        return False
    return True


def completes(state: State, move: Act) -> bool:
    """Return whether a legal move completes the mover's decision."""
    return play_own_part(state.branch(), move)
