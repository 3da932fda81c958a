"""The base class of both environments: a game, its moves as action numbers, and its observations."""

import operator
from os import PathLike
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from karczma._access import known_of, state_of
from karczma._components import reading
from karczma._components.words import tidy
from karczma._drawing import pictures
from karczma._engine import play
from karczma._engine.catalogue import Catalogue
from karczma._engine.moves import Move
from karczma._errors import IllegalMove, Problem
from karczma._game import Game
from karczma._texts import Text
from karczma.lab._observation import observe

Observation = dict[str, NDArray[Any]]


class BaseEnv:
    """The part that both environments share. `game` is the current game, which a user may save."""

    def _prepare(
        self,
        players: int,
        module: int,
        components: str | PathLike[str] | None,
        render_mode: str | None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise Problem(Text("need_one_of", expected="'ansi' or None", found=render_mode))
        self.render_mode = render_mode
        self._components = reading.load(components)
        self.game = Game(players, module, None, self._components)
        self._actions = self._catalogue.size

    @property
    def _catalogue(self) -> Catalogue:
        """The catalogue of moves. It is not stored, because an environment must be picklable."""
        return state_of(self.game).box.moves.catalogue

    def _deal(self, seed: int) -> None:
        self.game = Game(self.game.players, self.game.module, seed, self._components)

    def _new_spaces(self) -> tuple[Any, Any]:
        row = spaces.Box(0, 255, self._observe(0)["observation"].shape, np.float32)
        mask = spaces.Box(0, 1, (self._actions,), np.int8)
        return spaces.Dict({"observation": row, "action_mask": mask}), spaces.Discrete(
            self._actions
        )

    def _observe(self, seat: int) -> Observation:
        row = np.frombuffer(observe(known_of(self.game), seat), np.uint8).astype(np.float32)
        return {"observation": row, "action_mask": self._mask(seat)}

    def _mask(self, seat: int) -> NDArray[np.int8]:
        mask = np.zeros(self._actions, np.int8)
        if self.game.to_move == seat:
            mask[[move.index for move in play.legal_moves(state_of(self.game))]] = 1
        return mask

    def _outcome(self, seat: int) -> float:
        """Return 1 for a win, -1 for a loss, and 0 if all share the win or the game is running."""
        winners = self.game.winners()
        return 0.0 if len(winners) in (0, self.game.players) else 1.0 if seat in winners else -1.0

    def move_of(self, action: SupportsIndex) -> str:
        """Return the text of the move with this action number."""
        if not 0 <= (number := operator.index(action)) < self._actions:
            raise IllegalMove(Text("unknown_move", move=number, hint=""))
        return str(self._catalogue.at(number))

    def action_of(self, move: Move | str) -> int:
        """Return the action number of a move or its text."""
        if (found := self._catalogue.find(tidy(str(move)))) is None:
            raise IllegalMove(Text("unknown_move", move=move, hint=""))
        return int(found.index)

    def render(self) -> Any:
        """Return the board as text if `render_mode` is "ansi", and otherwise None."""
        return pictures.text(state_of(self.game)) if self.render_mode else None
