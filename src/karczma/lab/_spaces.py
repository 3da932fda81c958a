"""The base class of the environments: their settings, their spaces and their action numbers."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces

from karczma._access import state_of
from karczma._components import reading
from karczma._drawing import pictures
from karczma._engine import tally
from karczma._engine.moves import Move
from karczma._game import Game
from karczma.lab import _encoding
from karczma.lab._arguments import check_choice
from karczma.lab._episodes import deal_like


class BaseEnv:
    """The part that all environments share."""

    metadata: dict[str, Any]

    def _prepare(
        self, players: int, module: int, components: reading.Given, render_mode: str | None
    ) -> None:
        check_choice("render_mode", render_mode, (*self.metadata["render_modes"], None))
        self.render_mode = render_mode
        self._example = Game(players, module, None, components)  # it is never played

    def _deal(self, seed: int | None) -> Game:
        return deal_like(self._example, seed)

    def _new_spaces(self) -> tuple[Any, Any]:
        """Return the spaces of one seat's observations and of its actions."""
        state = state_of(self._example)
        actions = _encoding.action_count(state)
        row = spaces.Box(0, tally.MOST, (len(_encoding.names(state)),), np.float32)
        mask = spaces.Box(0, 1, (actions,), np.int8)
        return spaces.Dict({"observation": row, "action_mask": mask}), spaces.Discrete(actions)

    def _picture(self, game: Game) -> Any:
        return pictures.text(state_of(game)) if self.render_mode else None

    def move_of(self, action: SupportsIndex) -> str:
        """Return the text of the move with this action number."""
        return _encoding.move_of(state_of(self._example), action)

    def action_of(self, move: Move | str) -> int:
        """Return the action number of a move or its text."""
        return _encoding.action_of(state_of(self._example), move)
