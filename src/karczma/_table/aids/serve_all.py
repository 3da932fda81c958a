"""Serving a whole plan with one tap."""

from karczma._engine import play
from karczma._engine.moves import Act
from karczma._engine.state import State
from karczma.bots._search.serving_order import next_die, steps_to_upgrade


def next_duty(state: State) -> Act | None:
    """What has to be done before the turn can end, while no question is open."""
    if state.phase == "planning":
        return state.box.moves.ready
    if state.turn.placed:
        return next_die(state)
    return state.box.moves.sing if state.turn.songs else None


def pause(state: State) -> str | None:
    """The area whose die comes next, if its upgrade could be paid for first."""
    if state.phase != "serving" or not state.turn.placed:
        return None
    space = state.box.spaces[next_die(state).item]
    return space.name if steps_to_upgrade(state, space.area) else None


def moves(state: State) -> list[Act]:
    """Up to the next question or pause. A pause that has been reached is passed."""
    after, served, passed = state.branch(), [], pause(state)
    while not after.agenda and pause(after) in (None, passed):
        if (move := next_duty(after)) is None:
            break
        play.apply(after, move)
        served.append(move)
    return served
