"""Karczma as an OpenSpiel game. Importing this module registers it as `karczma`.

The first few chance nodes each draw a byte of the deal's seed, which fixes all later cards and dice.
"""

import json
from collections.abc import Callable
from typing import Any

import numpy as np

from karczma._access import narrate, state_of
from karczma._components.words import PLAYERS
from karczma._drawing import pictures
from karczma._game import Game
from karczma.lab import _encoding
from karczma.lab._episodes import deal_like, outcome
from karczma.lab._extras import extra
from karczma.lab._observation import legal_cells

with extra("spiel"):
    import pyspiel

__all__ = ["KarczmaGame", "KarczmaState"]

_DEFAULTS: dict[str, Any] = {"players": 2, "module": 5, "components": ""}
_SEED_BYTES = 8
_BYTE_VALUES = 256
_SAMPLE_SEEDS = 2**53  # as many as a float from 0 to 1 can tell apart
_MOST_MOVES_A_ROUND = 1000  # of one seat; OpenSpiel wants a bound, and this one is generous


def _game_type(utility: Any) -> Any:
    return pyspiel.GameType(
        short_name="karczma",
        long_name="Karczma",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=utility,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=max(PLAYERS),
        min_num_players=min(PLAYERS),
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_DEFAULTS,
    )


class KarczmaGame(pyspiel.Game):  # type: ignore[misc]
    """The parameters are `players`, `module` and `components`, which is a file's path."""

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = _DEFAULTS | (params or {})
        example = Game(params["players"], params["module"], 0, params["components"] or None)
        self.example = example
        is_duel = example.players == 2
        rounds = len(state_of(example).box.rounds)
        info = pyspiel.GameInfo(
            num_distinct_actions=_encoding.action_count(state_of(example)),
            max_chance_outcomes=_BYTE_VALUES,
            num_players=example.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0 if is_duel else None,
            max_game_length=_MOST_MOVES_A_ROUND * example.players * rounds,
        )
        utility = pyspiel.GameType.Utility
        super().__init__(
            _game_type(utility.ZERO_SUM if is_duel else utility.GENERAL_SUM), info, params
        )

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        # OpenSpiel's own pickle would lose the attributes that are set in Python.
        return KarczmaGame, (self.get_parameters(),)

    def new_initial_state(self) -> "KarczmaState":
        return KarczmaState(self)

    def max_chance_nodes_in_history(self) -> int:
        return _SEED_BYTES

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        if params:
            raise ValueError(f"Karczma's observations take no parameters, but got {params}")
        return _Observer(
            self.example, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        )


class KarczmaState(pyspiel.State):  # type: ignore[misc]
    """`game` is the Karczma `Game`, or None until chance has drawn the whole seed."""

    def __init__(self, game: KarczmaGame) -> None:
        super().__init__(game)
        self.game: Game | None = None
        self.seen = ""  # the first position and every event since, which all players know
        self._seed = b""

    def current_player(self) -> Any:
        if self.game is None:
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if self.game.to_move is None else self.game.to_move

    def is_terminal(self) -> bool:
        return self.game is not None and self.game.to_move is None

    def returns(self) -> list[float]:
        seats = range(self.num_players())
        return [0.0 if self.game is None else outcome(self.game, seat) for seat in seats]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(byte, 1 / _BYTE_VALUES) for byte in range(_BYTE_VALUES)]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "KarczmaState":
        """Return a state that the player cannot tell from this one, with new hidden cards and dice."""
        state: KarczmaState = self.clone()
        if self.game is not None:
            state.game = self.game.view(player).sample(int(sampler() * _SAMPLE_SEEDS))
        return state

    def _legal_actions(self, player: int) -> list[int]:
        assert self.game is not None
        return sorted(legal_cells([state_of(self.game)], [player]))

    def _apply_action(self, action: int) -> None:
        if self.game is not None:
            events = narrate(self.game, _encoding.move_of(state_of(self.game), action))
            self.seen += "".join(f"\n{e.seat} {e.kind} {e.what} {e.amount}" for e in events)
            return
        self._seed += bytes([action])
        if len(self._seed) == _SEED_BYTES:
            self.game = deal_like(self.get_game().example, int.from_bytes(self._seed))
            self.seen = _as_json(self.game, None)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"seed byte {action}"
        return _encoding.move_of(state_of(self.get_game().example), action)

    def __str__(self) -> str:
        if self.game is None:
            return f"Dealing: {self._seed.hex()}"
        return pictures.text(state_of(self.game))


class _Observer:
    """Shows a seat's view, and with perfect recall all that went before. No seat has a secret."""

    def __init__(self, example: Game, kind: Any) -> None:
        self._is_public, self._recalls = kind.public_info, kind.perfect_recall
        has_tensor = self._is_public and not self._recalls
        self.tensor = np.zeros(
            len(_encoding.names(state_of(example))) if has_tensor else 0, np.float32
        )
        self.dict = {"observation": self.tensor} if has_tensor else {}

    def set_from(self, state: KarczmaState, player: int) -> None:
        if state.game is None or not self.dict:
            self.tensor.fill(0)
        else:
            self.tensor[:] = _encoding.observe(state_of(state.game), player)["observation"]

    def string_from(self, state: KarczmaState, player: int) -> str:
        if state.game is None or not self._is_public:
            return ""
        now = _as_json(state.game, player)
        return f"{state.seen}\n{now}" if self._recalls else now


def _as_json(game: Game, seat: int | None) -> str:
    return json.dumps(game.view(seat).to_dict())


pyspiel.register_game(_game_type(pyspiel.GameType.Utility.GENERAL_SUM), KarczmaGame)
