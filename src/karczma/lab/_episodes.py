"""One game of a learning agent against bots. The single and the vector environment both play these."""

from typing import Any, Final, cast, final

from mypy_extensions import i64, mypyc_attr

from karczma._access import components_of, state_of
from karczma._engine import scoring
from karczma._engine.moves import Act
from karczma._engine.state import State
from karczma._errors import IllegalMove, Problem
from karczma._game import Game
from karczma._texts import Text
from karczma.bots._players.base import Bot, RandomBot
from karczma.lab import _encoding

_MOST_REFUSALS: Final = 100  # in a row, before an episode is truncated


def deal_like(example: Game, seed: int | None) -> Game:
    """Return a new game with the example's number of players, module and component set."""
    return Game(example.players, example.module, seed, components_of(example))


def outcome(game: Game, seat: int) -> float:
    """Return 1 for a win, -1 for a loss, and 0 if all share the win or the game is running."""
    winners = game.winners()
    if len(winners) in (0, game.players):
        return 0.0
    return 1.0 if seat in winners else -1.0


@final
@mypyc_attr(serializable=True)
class Episode:
    """The game waits for the agent, unless it is over. `bots` has a bot for each other seat."""

    def __init__(self, game: Game, seat: int, bots: dict[int, Bot], pays_points: bool) -> None:
        self.game = game
        self.seat = seat
        self._bots = bots
        self._pays_points = pays_points
        self._refusals = 0
        self._refusal = ""  # why the last action was illegal, if it was
        self._let_the_bots_play()
        self._points_paid = self._score()

    def step(self, action: int) -> float:
        """Play an action and the bots' replies, and return the reward. An illegal one is refused."""
        if self.game.to_move != self.seat and not self.is_over():
            raise Problem(Text("step_interrupted"))  # or the agent would move for a bot
        try:
            self.game.play(self._move(action))
        except IllegalMove as error:
            self._refusals += 1
            self._refusal = str(error)
            return 0.0
        self._refusals = 0
        self._let_the_bots_play()
        if not self._pays_points:
            return outcome(self.game, self.seat) if self.is_over() else 0.0
        before, self._points_paid = self._points_paid, self._score()
        return float(self._points_paid - before)

    def is_over(self) -> bool:
        return self.game.to_move is None

    def is_stuck(self) -> bool:
        return self._refusals >= _MOST_REFUSALS

    def has_info(self) -> bool:
        return self._refusals > 0 or self.is_over()

    def info(self) -> dict[str, Any]:
        """Return why the last action was refused, or the result of a game that is over."""
        if self._refusals:
            return {"illegal": self._refusal}
        if self.is_over():
            return {"scores": self.game.scores(), "won": self.seat in self.game.winners()}
        return {}

    def _move(self, action: int) -> object:
        """Return the legal move with this number, or else a text for the game to refuse."""
        for move in self.game.legal_moves():
            if int(cast(Act, move).index) == action:  # an action may be too large for i64
                return move
        return _encoding.move_of(state_of(self.game), action)

    def _score(self) -> int:
        state = state_of(self.game)
        return scoring.score(state, state.seats[self.seat])

    def _let_the_bots_play(self) -> None:
        game = self.game
        while (seat := game.to_move) is not None and seat != self.seat:
            bot = self._bots[seat]
            if isinstance(bot, RandomBot):  # a view would cost more than the rest of the step
                game.play(bot.pick(game.legal_moves()))
            else:
                game.play(bot.choose(game.view(seat)))


def step_all(
    episodes: list[Episode], actions: list[int], resting: set[int]
) -> tuple[list[float], list[int]]:
    """Step each episode that is not `resting`. Return the rewards, and those that have an `info`."""
    rewards = [0.0] * len(episodes)
    with_info: list[int] = []
    for number in range(i64(len(episodes))):
        if number not in resting:
            rewards[number] = episodes[number].step(actions[number])
            if episodes[number].has_info():
                with_info.append(number)
    return rewards, with_info


def positions(episodes: list[Episode]) -> tuple[list[State], list[int]]:
    """Return each episode's position, and its agent's seat."""
    return [state_of(each.game) for each in episodes], [each.seat for each in episodes]
