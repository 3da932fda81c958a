"""One seat against bots, as a Gymnasium environment."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from karczma._access import state_of
from karczma._components import reading
from karczma._texts import Text
from karczma.lab import _entrants
from karczma.lab._arguments import RENDER_MODES, check_choice, whole
from karczma.lab._encoding import Observation, observe
from karczma.lab._episodes import Episode
from karczma.lab._spaces import BaseEnv

_DEAL_BYTES = 16
_BOT_SEEDS = 2**32


class AgainstBots(BaseEnv):
    """The part that the single and the vector environment share: how an episode begins."""

    def __init__(
        self,
        opponents: _entrants.Bots,
        module: int,
        seat: int | None,
        reward: str,
        components: reading.Given,
        render_mode: str | None,
    ) -> None:
        check_choice("reward", reward, ("win", "points"))
        self._opponents = _entrants.entrants(opponents)
        self._prepare(len(self._opponents) + 1, module, components, render_mode)
        self._fixed_seat = self._example.view(seat).seat  # refuses a seat that is not there
        self._pays_points = reward == "points"

    def _begin(self, seed: int | None, rng: np.random.Generator) -> Episode:
        """Begin the game of this seed, or else of one from `rng`, which also seats and seeds the bots."""
        game = self._deal(int.from_bytes(rng.bytes(_DEAL_BYTES)) if seed is None else seed)
        own = int(rng.integers(game.players)) if self._fixed_seat is None else self._fixed_seat
        others = [seat for seat in range(game.players) if seat != own]
        bots = {
            seat: opponent.seat(int(rng.integers(_BOT_SEEDS)))
            for seat, opponent in zip(others, self._opponents, strict=True)
        }
        return Episode(game, own, bots, self._pays_points)


class SeatEnv(AgainstBots, gymnasium.Env[Observation, Any]):
    """`game` is the current game, which a user may save, and `seat` is the agent's seat in it."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}

    def __init__(self, *settings: Any) -> None:
        super().__init__(*settings)
        self.game, self.seat = self._deal(None), self._fixed_seat or 0
        self._episode: Episode | None = None
        self.observation_space, self.action_space = self._new_spaces()

    def reset(
        self, *, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        number = None if seed is None else whole("seed", seed)
        super().reset(seed=number)
        self._episode = self._begin(number, self.np_random)
        self.game, self.seat = self._episode.game, self._episode.seat
        return self._observe(), {}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Play an action. An illegal one changes nothing, and `info["illegal"]` gives the reason."""
        if (episode := self._episode) is None:
            raise ResetNeeded(Text("reset_first").say())
        reward = episode.step(whole("action", action))
        return self._observe(), reward, episode.is_over(), episode.is_stuck(), episode.info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Return the legal actions, under the method name that masked-PPO libraries expect."""
        return self._observe()["action_mask"].astype(bool)

    def render(self) -> Any:
        """Return the board as text if `render_mode` is "ansi", and otherwise None."""
        return self._picture(self.game)

    def _observe(self) -> Observation:
        return observe(state_of(self.game), self.seat)
