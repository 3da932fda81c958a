"""How the expert and the coach value the choices of any decision."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from karczma._engine import foresight, play
from karczma._engine.moves import Act
from karczma._engine.state import State
from karczma.bots._network import Network, one_thread
from karczma.bots._normal import plan_rates, tuned_weights
from karczma.bots._search import worlds
from karczma.bots._search.beam import Beam, Line, opening_lines
from karczma.bots._search.census import turns_left
from karczma.bots._search.drafting import DraftSearch, Searched, quick_appraisers, with_drafted_dice
from karczma.bots._search.randomness import RandomStream, stream_at

DEFAULT_BUDGET = 100_000

_NARROW = 3  # the width of the beam in an imagined turn
_TURN_COST = 300  # about the positions that one imagined turn takes
_CONTENDERS = 6
_CLOSE = 3.0  # points behind the best, within which a line gets a second look
_FEWEST_TURNS = 12  # fewer imagined turns add more noise than they remove
_TRUST_IN_TURNS = 0.6


@dataclass
class Option:
    """A choice or a whole line, and the final score expected from it."""

    moves: list[Act]
    value: float
    after: State | None = None
    # Its value in each imagined world. All options of a decision meet the same worlds.
    samples: NDArray[np.float64] | None = None


class Evaluator:
    """`budget` is about the most positions that one decision, or one whole turn, may look at."""

    def __init__(self, network: Network, budget: int, seed: str) -> None:
        self.network = network
        self.judge = network.values
        self.budget = budget
        self.seed = seed

    @one_thread()
    def options(self, state: State) -> list[Option]:
        """The best first."""
        stream = stream_at(state, self.seed)
        if state.phase == "draft":
            options = self._picks(state, stream)
        elif state.phase == "filling":
            made = state.box.moves
            options = [
                Option([made.keep], 0, state),
                Option([made.redraw], 0, foresight.before_redraw(state)),
            ]
            options = self.look_ahead(options, stream)
        elif state.phase == "closing":
            encores = [
                Option([m], 0, foresight.after_closing(state, m)) for m in play.legal_moves(state)
            ]
            options = self.look_ahead(encores, stream)
        elif state.before_filling():
            lines = Beam(self.judge, 1, self.budget).settled(opening_lines(state))
            options = self.look_ahead([_option(line) for line in lines], stream)
        else:
            options = self._turns(state, stream)
        return sorted(options, key=lambda option: -option.value)

    def lines(self, state: State) -> list[Line]:
        width = min(max(self.budget // 150, 2), 400)
        return Beam(self.judge, width, self.budget).whole_turn(state)

    def _turns(self, state: State, stream: RandomStream) -> list[Option]:
        lines = self.lines(state)
        options = [_option(line) for line in lines[:_CONTENDERS]]
        close = [option for option in options if option.value > options[0].value - _CLOSE]
        if turns_left(state) and len(close) > 1:
            self.second_look(close, stream)
        return options

    def look_ahead(self, options: list[Option], stream: RandomStream) -> list[Option]:
        """Value choices made between turns by the taverns that they may lead to."""
        count = min(max(self.budget // 200, 8), 200)
        for option in options:
            option.samples = np.array(self.network.values(_taverns(option, stream, count)))
            option.value = float(option.samples.mean())
        options.sort(key=lambda option: -option.value)
        close = [o for o in options[:_CONTENDERS] if o.value > options[0].value - _CLOSE]
        if len(close) > 1:
            self.second_look(close, stream, share=0.4)
        return options

    def second_look(self, options: list[Option], stream: RandomStream, share: float = 0.85) -> None:
        """Play the next turn after each, in the same imagined worlds, and let that reorder them."""
        count = min(int(share * self.budget) // (_TURN_COST * len(options)), self.budget // 1000)
        if count < _FEWEST_TURNS:
            return
        played = np.array([self._play_on(_taverns(option, stream, count)) for option in options])
        judged = np.array([option.value for option in options])
        # An imagined turn is played in a hurry: it tells the options apart, but not their level.
        played += judged.mean() - played.mean()
        for option, samples in zip(options, played, strict=True):
            option.samples = _TRUST_IN_TURNS * samples + (1 - _TRUST_IN_TURNS) * option.value
            option.value = float(option.samples.mean())

    def _play_on(self, taverns: Sequence[State]) -> list[float]:
        rates = plan_rates(tuned_weights(taverns[0].box.module), taverns[0])
        turns = (with_drafted_dice(tavern, rates) for tavern in taverns)
        return [
            Beam(self.judge, _NARROW, 4 * _TURN_COST).whole_turn(turn)[0].value for turn in turns
        ]

    def _picks(self, state: State, stream: RandomStream) -> list[Option]:
        appraisers = quick_appraisers(state, plan_rates(tuned_weights(state.box.module), state))
        thorough = self.budget >= 10_000
        if thorough:
            # With more rivals, what one of them is denied matters less than the time that it takes.
            for seat in state.seats if len(state.seats) == 2 else [state.seat]:
                appraisers[seat.number] = Searched(
                    foresight.turn_with(state, seat, 0), self.judge, _NARROW
                )
        search = DraftSearch(state, appraisers, 1.0 if thorough else 0.0)
        outcomes = search.outcomes(stream, min(max(self.budget // 4000, 3), 40))
        leads = {face: np.array(samples) for face, samples in outcomes.items()}
        if thorough:
            # These are leads over the rivals: shift them so that the best reads as a final score.
            best = max(leads, key=lambda face: leads[face].mean())
            own = np.mean(DraftSearch(state, appraisers, 0.0).outcomes(stream, 4)[best])
            leads = {face: lead + (own - leads[best].mean()) for face, lead in leads.items()}
        picks = state.box.moves.draft
        return [
            Option([picks[face]], float(lead.mean()), None, lead) for face, lead in leads.items()
        ]


def _option(line: Line) -> Option:
    return Option(line.moves(), line.value, line.state)


def _taverns(option: Option, stream: RandomStream, count: int) -> list[State]:
    assert option.after is not None
    return [worlds.next_tavern(option.after, stream, sample) for sample in range(count)]
