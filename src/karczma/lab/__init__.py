"""Learning environments. Tournaments, training and balance reports are commands."""

from collections.abc import Sequence
from os import PathLike
from typing import TYPE_CHECKING, Literal

from karczma.lab._extras import extra as _extra

if TYPE_CHECKING:
    from karczma.lab._gymnasium import SeatEnv
    from karczma.lab._pettingzoo import TableEnv

__all__ = ["env", "gym_env"]


def env(
    players: int = 2,
    module: int = 5,
    *,
    components: str | PathLike[str] | None = None,
    render_mode: str | None = None,
) -> "TableEnv":
    """A PettingZoo AEC environment with an agent for each seat. Needs the `rl` extra."""
    with _extra("rl"):
        from karczma.lab._pettingzoo import TableEnv
    return TableEnv(players, module, components, render_mode)


def gym_env(
    opponents: Sequence[str] = ("normal",),
    module: int = 5,
    *,
    seat: int | None = None,
    reward: Literal["win", "points"] = "win",
    components: str | PathLike[str] | None = None,
    render_mode: str | None = None,
) -> "SeatEnv":
    """A Gymnasium environment: one seat against 1-3 bots. Needs the `rl` extra.

    Without `seat`, each game draws one. `reward="points"` pays each change of the seat's score.
    """
    with _extra("rl"):
        from karczma.lab._gymnasium import SeatEnv
    return SeatEnv(opponents, module, seat, reward, components, render_mode)
