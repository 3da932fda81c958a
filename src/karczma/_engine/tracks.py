"""Moving a marker around a track and collecting its bonuses, for the monastery and reputation."""

from mypy_extensions import i64

from karczma._engine.parts import Bonus, Cause, Track
from karczma._engine.state import State


def collect(state: State, track: Track, start: i64, steps: i64) -> None:
    """Queue the bonuses of the spaces that the marker reaches or passes, the nearest first."""
    for step in range(start + steps, start, -1):
        state.schedule(track.bonuses[step % track.length])


def reached(track: Track, start: i64, end: i64) -> list[Bonus]:
    """Return the bonuses that a marker reaches or passes between two step counts, in order."""
    spaces = [track.bonuses[step % track.length] for step in range(start + 1, end + 1)]
    return [bonus for space in spaces for bonus in space]


def advance_monastery(state: State, steps: i64, cause: Cause) -> None:
    seat = state.seat
    collect(state, state.box.monastery, seat.monastery, steps)
    seat.monastery += steps
    state.report("gain", seat, "monastery", steps, cause)
