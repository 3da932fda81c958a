"""The types that tell a member why their early moves have stopped."""

from typing import Literal

from typing_extensions import TypedDict

from karczma._table.protocol.pieces import Move

ObstacleKind = Literal[
    # The move is no longer legal. `question` means that a bonus now asks something first.
    "guest_gone", "sold_out", "question", "illegal",
    # It would no longer do what the player saw.
    "tile_gone", "tile_came", "bonus_gone", "other_effect",
]  # fmt: skip


class Obstacle(TypedDict):
    kind: ObstacleKind
    move: Move


class Stopped(TypedDict):
    """Early moves that stop short, because of new guests that the seat could afford, or an obstacle."""

    new_guests: list[str]
    obstacle: Obstacle | None
    planned: list[Move]  # all that were left of the list
    rest: list[str]  # those of them that can still be played
