"""The whole table as a PettingZoo environment."""

import random
import sys
from typing import Any, SupportsIndex

from gymnasium.error import ResetNeeded
from pettingzoo import AECEnv

from karczma._access import state_of
from karczma._components import reading
from karczma._texts import Text
from karczma.lab._arguments import RENDER_MODES
from karczma.lab._encoding import Observation, observe
from karczma.lab._episodes import outcome
from karczma.lab._spaces import BaseEnv


class TableEnv(BaseEnv, AECEnv[str, Observation, SupportsIndex | None]):
    metadata = {
        "name": "karczma_v0",
        "render_modes": [*RENDER_MODES, "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        players: int,
        module: int,
        components: reading.Given,
        render_mode: str | None,
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._prepare(players, module, components, render_mode)
        self.game = self._deal(None)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        made = {agent: self._new_spaces() for agent in self.possible_agents}
        self.observation_spaces = {agent: pair[0] for agent, pair in made.items()}
        self.action_spaces = {agent: pair[1] for agent, pair in made.items()}
        self._later_seeds: random.Random | None = None  # so that unseeded copies deal differently
        self._has_begun = False

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is None:
            self.game = self._deal((self._later_seeds or random.SystemRandom()).getrandbits(128))
        else:
            self.game = self._deal(seed)
            self._later_seeds = random.Random(f"env:{seed}")
        self._has_begun = True
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.game.to_move or 0]
        self._show()

    def agent_iter(self, max_iter: int = sys.maxsize) -> Any:
        self._check_begun()
        return super().agent_iter(max_iter)

    def last(self, observe: bool = True) -> Any:
        self._check_begun()
        return super().last(observe)

    def observe(self, agent: str) -> Observation:
        self._check_begun()
        return observe(state_of(self.game), self.possible_agents.index(agent))

    def step(self, action: SupportsIndex | None) -> None:
        """Play an action. An illegal one raises `IllegalMove` and changes nothing."""
        self._check_begun()
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.game.play(None if action is None else self.move_of(action))
        self._show()
        if (seat := self.game.to_move) is not None:
            self.agent_selection = self.possible_agents[seat]
            return
        for seat, (agent, score) in enumerate(zip(self.agents, self.game.scores(), strict=True)):
            self.rewards[agent] = outcome(self.game, seat)
            self.terminations[agent] = True
            self.infos[agent] = {"score": score}
        self._accumulate_rewards()

    def render(self) -> Any:
        """Return the board as text if `render_mode` is "ansi". If it is "human", print the board."""
        self._show()
        return self._picture(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Do nothing, since the environment holds no resources."""

    def _show(self) -> None:
        if self.render_mode == "human":
            print(self._picture(self.game))

    def _check_begun(self) -> None:
        if not self._has_begun:
            raise ResetNeeded(Text("reset_first").say())
