"""Many games of one seat against bots, as a Gymnasium vector environment."""

from collections.abc import Sequence, Sized
from typing import Any, SupportsIndex

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from karczma._access import state_of
from karczma._errors import Problem
from karczma._game import Game
from karczma._texts import Text
from karczma.lab import _episodes
from karczma.lab._arguments import at_least, whole
from karczma.lab._encoding import Observation, observe, observe_all
from karczma.lab._episodes import Episode
from karczma.lab._gymnasium import AgainstBots, SeatEnv

Flags = NDArray[np.bool_]
Infos = dict[str, Any]


class SeatsEnv(AgainstBots, VectorEnv[Observation, Any, NDArray[Any]]):
    """Gives what Gymnasium's `SyncVectorEnv` gives for as many single environments, but faster."""

    metadata = SeatEnv.metadata | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int, autoreset_mode: AutoresetMode | str, *settings: Any) -> None:
        super().__init__(*settings)
        self.num_envs = at_least(1, "num_envs", num_envs)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        self.single_observation_space, self.single_action_space = self._new_spaces()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._rngs: dict[int, np.random.Generator] = {}
        self._episodes: list[Episode] = []
        self._ended: set[int] = set()  # the games that have ended, and have not been reset

    @property
    def games(self) -> tuple[Game, ...]:
        """The current games, which a user may save."""
        return tuple(episode.game for episode in self._episodes)

    @property
    def seats(self) -> tuple[int, ...]:
        """The agent's seat in each game."""
        return tuple(episode.seat for episode in self._episodes)

    def reset(
        self,
        *,
        seed: SupportsIndex | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, Infos]:
        """Begin new games: all, or those of `options["reset_mask"]`. Game N gets `seed` + N."""
        seeds = self._seeds(seed)
        super().reset(seed=seeds[0])
        if options and "reset_mask" in options:
            self._check_begun()
            chosen = self._one_each("reset_mask", options["reset_mask"], np.bool_)
            for number in np.flatnonzero(chosen).tolist():
                self._restart(number, seeds[number])
        else:
            self._episodes = [self._new_episode(*numbered) for numbered in enumerate(seeds)]
            self._ended.clear()
        return self._observe(), {}

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Infos]:
        """Play one action in each game. A game that has ended is reset as `autoreset_mode` says."""
        self._check_begun()
        numbers = self._one_each("actions", actions, np.integer).tolist()
        if self._ended and self.autoreset_mode == AutoresetMode.DISABLED:
            raise ResetNeeded(Text("reset_first").say())
        rewards, with_info = _episodes.step_all(self._episodes, numbers, self._ended)
        for number in sorted(self._ended):
            self._restart(number)
        over, stuck = np.zeros(self.num_envs, bool), np.zeros(self.num_envs, bool)
        infos: Infos = {}
        for number in with_info:
            episode = self._episodes[number]
            over[number], stuck[number] = episode.is_over(), episode.is_stuck()
            info = episode.info()
            if over[number] or stuck[number]:
                info = self._end(number, info)
            infos = self._add_info(infos, info, number)
        return self._observe(), np.array(rewards), over, stuck, infos

    def action_masks(self) -> Flags:
        """Return each game's legal actions."""
        self._check_begun()
        return self._observe()["action_mask"].view(bool)

    def render(self) -> tuple[Any, ...]:
        """Return each game's board as text if `render_mode` is "ansi", and otherwise None for each."""
        return tuple(map(self._picture, self.games))

    def _observe(self) -> Observation:
        return observe_all(*_episodes.positions(self._episodes))

    def _end(self, number: int, info: Infos) -> Infos:
        """Note that a game has ended, or replace it at once. Return the info to report for it."""
        if self.autoreset_mode != AutoresetMode.SAME_STEP:
            self._ended.add(number)
            return info
        episode = self._episodes[number]
        self._restart(number)
        return {"final_obs": observe(state_of(episode.game), episode.seat), "final_info": info}

    def _restart(self, number: int, seed: int | None = None) -> None:
        self._episodes[number] = self._new_episode(number, seed)
        self._ended.discard(number)

    def _new_episode(self, number: int, seed: int | None) -> Episode:
        if seed is not None or number not in self._rngs:
            self._rngs[number] = seeding.np_random(seed)[0]
        return self._begin(seed, self._rngs[number])

    def _seeds(self, seed: SupportsIndex | Sequence[int | None] | None) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, Sized):
            first = whole("seed", seed)
            return range(first, first + self.num_envs)
        each = self._one_each("seed", np.array(seed, object), np.object_)
        return [None if seed is None else whole("seed", seed) for seed in each]

    def _one_each(self, name: str, given: ArrayLike, kind: type) -> NDArray[Any]:
        """Return the values as an array. Raise unless there is one of the right type for each game."""
        values = np.asarray(given)
        if values.shape != (self.num_envs,):
            problem = Text("one_for_each_game", games=self.num_envs, shape=str(values.shape))
            raise Problem(Text("at", where=name, problem=problem))
        if not np.issubdtype(values.dtype, kind):
            raise TypeError(f"{name} must be of the type {kind.__name__}, not {values.dtype}")
        return values

    def _check_begun(self) -> None:
        if not self._episodes:
            raise ResetNeeded(Text("reset_first").say())
