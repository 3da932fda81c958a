"""A seat's early moves, as they are stored. A new field needs a default."""

from typing import Literal

from karczma._checking import Strict

# What a list does when the market has changed. `wait` stops for a new guest, and for anything that is gone.
# `as_it_stands` stops only for what is gone, and `leave_out` goes on without it.
IfChanged = Literal["wait", "as_it_stands", "leave_out"]


class Interruption(Strict):
    """Where the list stopped when it was played: before its move number `at`, in that position."""

    at: int
    position: str


class EarlyMoves(Strict):
    decision: str
    moves: list[str]
    complete: bool
    # What the player saw: a digest of each move's effect, and whether each guest had a signature tile.
    effects: list[str]
    guests: dict[str, bool]
    # For each tap, the number of moves before it, and the moves that it replaced.
    taps: list[tuple[int, list[str]]] = []
    if_changed: IfChanged = "wait"
    second_choice: str | None = None  # the guest to recruit if the chosen one is gone
    interruption: Interruption | None = None
