"""Plays the expert against itself, and turns the games into training examples by TD(lambda).

Most of a score's variance is luck. So each filling and each roll is compared with other samples,
and the difference is subtracted from the targets. That reduces noise without adding bias.
"""

import random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from karczma._access import first_state
from karczma._components.schema import ComponentSet
from karczma._components.words import MODULES
from karczma._engine import scoring
from karczma._engine.state import Seat, State
from karczma._game import Game
from karczma.bots._players.lookahead import Lookahead
from karczma.bots._players.network import Network, encode
from karczma.bots._players.options import Option, as_option
from karczma.bots._players.picks import Draft
from karczma.bots._players.playouts import Playout
from karczma.bots._players.shipped_networks import one_thread
from karczma.bots._search import census, worlds
from karczma.bots._search.beam import Node
from karczma.bots._search.randomness import RandomStream
from karczma.lab._learning import Examples, joined
from karczma.lab._varying import varied

_LAMBDA = 0.5
_SEATS = (2, 2, 2, 2, 2, 2, 3, 4)
_GAMES_PER_SET = 2  # making a set and its box takes a tenth of a game's time
_OTHER_FILLINGS = 20
_OTHER_ROLLS = {2: 3, 3: 2, 4: 1}  # by the number of seats; more seats draft more slowly
_PROMISES_PER_TURN = 4
# A search compares the ends of one turn, so a few that were not chosen become examples too.
_CLOSE_NODES = 8
_TAVERNS_OF_AN_ALTERNATIVE, _TAVERNS_OF_A_CHOICE = 12, 4
# A seat explores by adding noise of about this many points to each option's value.
_NOISE_LEVELS = (0.0, 0.3, 0.6, 1.0, 1.5)
_NOISE_FACTOR_BEFORE_FILLING = 2.0  # these choices are few, and shape the game
_NODES_EXPLORED = 16
# It also makes this share of its choices at random. Otherwise an underrated choice would never be
# tried again, and the coach would not know the positions of weaker players.
_RANDOM_SHARES = (0.0, 0.0, 0.02, 0.05, 0.25)
_EXTRA_RANDOM_BEFORE_FILLING = 0.12


class Batch(NamedTuple):
    values: Examples
    promises: Examples
    mean_score: float


class _Step(NamedTuple):
    position: State
    value: float
    # The points gained by luck since the previous step, minus what exploring cost.
    luck: float


class _Alternative(NamedTuple):
    """A way to end a turn that the seat did not choose."""

    position: State
    step: int  # the chosen one's
    gain: float  # the points by which its sampled next taverns beat those of the chosen one


class Trajectory:
    """The positions of one seat in one game, and how much that seat explores."""

    def __init__(self, rng: random.Random) -> None:
        self.noise = rng.choice(_NOISE_LEVELS)
        self.random_share = rng.choice(_RANDOM_SHARES)
        self.steps: list[_Step] = []
        self.alternatives: list[_Alternative] = []
        self.luck = 0.0
        self.before_filling: State | None = None

    def note(self, position: State, value: float) -> None:
        self.steps.append(_Step(position, value, self.luck))
        self.luck = 0.0

    def examples(self) -> Examples:
        """Return an example with a TD(lambda) target for each alternative, and each step but the last."""
        steps = self.steps
        returns = [step.value for step in steps]  # the last is the final score itself
        for i in reversed(range(len(steps) - 1)):
            later = (1 - _LAMBDA) * steps[i + 1].value + _LAMBDA * returns[i + 1]
            returns[i] = later - steps[i + 1].luck
        positions = [step.position for step in steps[:-1]]
        positions += [each.position for each in self.alternatives]
        targets = returns[:-1] + [returns[each.step] + each.gain for each in self.alternatives]
        encoded = encode(positions, with_spending=False)
        to_come = (np.array(targets) - encoded.banked).astype(np.float32)
        return Examples(encoded.inputs(), encoded.head_array(), to_come)


class SelfPlay(Playout):
    def __init__(self, network: Network, rng: random.Random, players: int) -> None:
        super().__init__(network, str(rng.getrandbits(64)))
        self.network = network
        self.rng = rng
        self.trajectories = [Trajectory(rng) for _ in range(players)]
        self.searched: list[Node] = []

    def choose(self, state: State) -> Option:
        trajectory = self.trajectories[state.seat.number]
        if state.phase == "filling":
            self._record_filling_luck(state, state.seat)
        if state.in_turn():
            nodes = self._search_turn(state)
            node = nodes[self._explore(state, [node.value for node in nodes], trajectory)]
            option = as_option(node)
            self._record_alternatives(node, nodes, trajectory)
            trajectory.note(node.state, node.value)
        else:
            options = self.evaluator.options(state)
            option = options[self._explore(state, [each.value for each in options], trajectory)]
        if state.phase != "filling" or option.moves[0].kind == "redraw":
            trajectory.before_filling = option.after
        return option

    def _explore(self, state: State, values: list[float], trajectory: Trajectory) -> int:
        """Choose among values that are sorted best first, and record what exploring costs."""
        noise, random_share = trajectory.noise, trajectory.random_share
        if state.before_filling():
            noise, random_share = (
                noise * _NOISE_FACTOR_BEFORE_FILLING,
                random_share + _EXTRA_RANDOM_BEFORE_FILLING,
            )
        if self.rng.random() < random_share:
            chosen = self.rng.randrange(len(values))
        else:
            noisy = [value + self.rng.gauss(0, noise) for value in values[:_NODES_EXPLORED]]
            chosen = noisy.index(max(noisy))
        trajectory.luck -= values[0] - values[chosen]
        return chosen

    def _record_alternatives(self, chosen: Node, nodes: list[Node], trajectory: Trajectory) -> None:
        """Compare the chosen end of a turn with a close one and with any one, on the same taverns."""
        others = [node for node in nodes if node is not chosen]
        if not others or not census.turns_left(chosen.state):
            return
        lookahead = self._lookahead()
        own = lookahead.next_taverns_value(chosen.state, _TAVERNS_OF_AN_ALTERNATIVE)
        for node in (self.rng.choice(others[:_CLOSE_NODES]), self.rng.choice(others)):
            gain = lookahead.next_taverns_value(node.state, _TAVERNS_OF_AN_ALTERNATIVE) - own
            trajectory.alternatives.append(_Alternative(node.state, len(trajectory.steps), gain))

    def _lookahead(self) -> Lookahead:
        stream = RandomStream(self.evaluator.seed, f"luck:{self.rng.getrandbits(32)}")
        return Lookahead(self.network, stream, _TAVERNS_OF_A_CHOICE)

    def _search_turn(self, state: State) -> list[Node]:
        """Search the turn, and keep a few expanded nodes as examples for the promise network."""
        beam = self.evaluator.beam()
        nodes = beam.whole_turn(state)
        expanded = beam.back_up()
        # The first nodes have the most to spend. They are the hardest to judge, and value a hand.
        for some in (expanded[: beam.width], expanded[beam.width :]):
            self.searched += self.rng.sample(some, min(_PROMISES_PER_TURN // 2, len(some)))
        return nodes

    def _record_filling_luck(self, state: State, seat: Seat) -> None:
        """Record the luck of the seat's filling, by comparing it with sampled fillings."""
        trajectory = self.trajectories[seat.number]
        if trajectory.before_filling is None:
            return
        lookahead = self._lookahead()
        taverns = [
            worlds.next_tavern(trajectory.before_filling, lookahead.stream, sample)
            for sample in range(_OTHER_FILLINGS)
        ]
        # Only the seat is compared: what the rivals have done to the market since is no luck.
        filled = [worlds.seated(state, tavern) for tavern in taverns]
        least = lookahead.redraw_value(filled)
        values = self.network.values([worlds.as_seat(state, seat), *filled])
        values = [max(value, least) for value in values]
        trajectory.luck += values[0] - fmean(values)
        trajectory.before_filling = None

    def draft(self, state: State) -> None:
        """Play the draft, and record the luck of the roll by comparing it with other rolls."""
        for seat in state.seats:
            self._record_filling_luck(state, seat)
        filled = [worlds.as_seat(state, seat) for seat in state.seats]
        for trajectory, position, value in zip(
            self.trajectories, filled, self.network.values(filled), strict=True
        ):
            trajectory.note(position, value)
        draft = Draft(state, self.network.judge)
        others = range(_OTHER_ROLLS[len(state.seats)])
        rolls = [state, *(worlds.rolled_anew(state, str(self.rng.random())) for _ in others)]
        for roll in rolls:
            self.draft_with(draft, roll)
        for number, trajectory in enumerate(self.trajectories):
            worths = [draft.judged[number].hand_worth(roll.seats[number].dice) for roll in rolls]
            trajectory.luck += worths[0] - fmean(worths)

    def promises(self) -> Examples:
        """Return the examples for the promise network."""
        encoded = encode([node.state for node in self.searched], with_spending=True)
        gains = np.array([node.promise - node.value for node in self.searched], np.float32)
        return Examples(encoded.inputs(), encoded.head_array(), gains)


@one_thread()
def play(network: Network, given: ComponentSet, variety: int, label: str, games: int) -> Batch:
    """Play some games and return their training examples. The label seeds all randomness.

    `variety` is the percentage of the games that use a random variation of the set.
    """
    rng = random.Random(f"train:{label}")
    values, promises, scores = [], [], []
    for number in range(games):
        if number % _GAMES_PER_SET == 0:
            components = varied(given, rng) if rng.randrange(100) < variety else given
            module = rng.choice(MODULES)
        players = rng.choice(_SEATS)
        state = first_state(Game(players, module, rng.getrandbits(128), components))
        game = SelfPlay(network, rng, players)
        game.finish(state)
        values += [trajectory.examples() for trajectory in game.trajectories]
        promises.append(game.promises())
        scores += [int(scoring.score(state, seat)) for seat in state.seats]
    return Batch(joined(values), joined(promises), fmean(scores))
