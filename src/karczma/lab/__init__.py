"""Tournaments, learning environments and games as rows. Training and balance reports are commands."""

from contextlib import suppress as _suppress
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex

from karczma.lab._arguments import RENDER_MODES as _RENDER_MODES
from karczma.lab._extras import extra as _extra

if TYPE_CHECKING:
    from gymnasium.vector import AutoresetMode

    from karczma import Move, View
    from karczma._components.reading import Given
    from karczma.lab._encoding import Observation
    from karczma.lab._entrants import Bots
    from karczma.lab._gymnasium import SeatEnv
    from karczma.lab._pettingzoo import TableEnv
    from karczma.lab._rows import Records, Row
    from karczma.lab._vector import SeatsEnv

__all__ = [
    "action_of",
    "env",
    "event_rows",
    "gym_env",
    "move_of",
    "move_rows",
    "observation_names",
    "observe",
    "seat_rows",
    "simulate",
    "vector_env",
]

# `gymnasium.make("karczma.lab:Karczma-v0")` only imports this module, so it cannot wait for a call.
with _suppress(ModuleNotFoundError):
    from gymnasium import register as _register

    _register("Karczma-v0", f"{__name__}:gym_env", vector_entry_point=f"{__name__}:vector_env")


def simulate(
    bots: "Bots",
    games: int = 100,
    module: int = 5,
    seed: int = 0,
    *,
    players: int | None = None,
    components: "Given" = None,
    jobs: int = 1,
    timeout: float = 10.0,
    records: str | PathLike[str] | None = None,
) -> dict[str, Any]:
    """Play a tournament, and return what `karczma simulate --json` prints.

    A bot is a name, or a class or factory that is called with `seed=N`. With more bots than
    `players`, it is a round robin. `records` is a folder in which to save every game.
    """
    from karczma.lab import _simulating

    return _simulating.simulate(
        bots, games, module, seed, players, components, jobs, timeout, records
    )


def env(
    players: int = 2,
    module: int = 5,
    *,
    components: "Given" = None,
    render_mode: str | None = None,
) -> "TableEnv":
    """Create a PettingZoo AEC environment with an agent for each seat. It needs the `rl` extra."""
    with _extra("rl"):
        from karczma.lab._pettingzoo import TableEnv
    return TableEnv(players, module, components, render_mode)


def gym_env(
    opponents: "Bots" = ("normal",),
    module: int = 5,
    *,
    seat: int | None = None,
    reward: Literal["win", "points"] = "win",
    components: "Given" = None,
    render_mode: str | None = None,
) -> "SeatEnv":
    """Create a Gymnasium environment for one seat against 1-3 bots. It needs the `rl` extra.

    A bot is a name, or a class or factory that is called with `seed=N`. Without `seat`, each game
    picks a seat at random. With `reward="points"`, the reward is each change of the seat's score.
    """
    with _extra("rl"):
        from karczma.lab._gymnasium import SeatEnv
    return SeatEnv(opponents, module, seat, reward, components, render_mode)


# `gymnasium.make` reads this before it offers a mode such as "ansi_list" through a wrapper.
gym_env.metadata = {"render_modes": _RENDER_MODES}  # type: ignore[attr-defined]


def vector_env(
    num_envs: int,
    opponents: "Bots" = ("normal",),
    module: int = 5,
    *,
    seat: int | None = None,
    reward: Literal["win", "points"] = "win",
    components: "Given" = None,
    render_mode: str | None = None,
    autoreset_mode: "AutoresetMode | str" = "NextStep",
) -> "SeatsEnv":
    """Create a Gymnasium `VectorEnv` that steps `num_envs` games of `gym_env` in one call.

    By default, a game that has ended is replaced in the next step, which ignores its action.
    """
    with _extra("rl"):
        from karczma.lab._vector import SeatsEnv
    return SeatsEnv(
        num_envs, autoreset_mode, opponents, module, seat, reward, components, render_mode
    )


def observe(view: "View") -> "Observation":
    """Return what an environment would show the view's seat: `observation` and `action_mask`."""
    from karczma.lab import _encoding

    return _encoding.observe(_encoding.position(view), _encoding.observer(view))


def observation_names(view: "View") -> list[str]:
    """Return the name of each cell of an `observation`, such as `seat+0.thalers`."""
    from karczma.lab import _encoding

    return _encoding.names(_encoding.position(view))


def action_of(view: "View", move: "Move | str") -> int:
    """Return the action number of a move or its text, whether or not it is legal now."""
    from karczma.lab import _encoding

    return _encoding.action_of(_encoding.position(view), move)


def move_of(view: "View", action: SupportsIndex) -> str:
    """Return the text of the move with this action number, whether or not it is legal now."""
    from karczma.lab import _encoding

    return _encoding.move_of(_encoding.position(view), action)


def seat_rows(records: "Records") -> "list[Row]":
    """Return a row for each seat of each game, with its result, ready for `pandas.DataFrame`.

    `records` is a `Game`, a saved game's path, a folder of saved games, or several of these.
    """
    from karczma.lab import _rows

    return list(_rows.seat_rows(records))


def move_rows(records: "Records") -> "list[Row]":
    """Return a row for each move of each game, with the move's fields. See `seat_rows`."""
    from karczma.lab import _rows

    return list(_rows.move_rows(records))


def event_rows(records: "Records") -> "list[Row]":
    """Return a row for each event of each game, with the event's fields. See `seat_rows`."""
    from karczma.lab import _rows

    return list(_rows.event_rows(records))
