"""Evaluates the options of any decision, for the expert and the coach."""

from itertools import takewhile
from statistics import fmean, mode

from karczma._engine import foresight
from karczma._engine.state import State
from karczma.bots._players.estimator import Estimator
from karczma.bots._players.lookahead import Lookahead
from karczma.bots._players.options import Option, after_of, as_option, between_turns, ranked
from karczma.bots._players.picks import Draft
from karczma.bots._players.second_look import SecondLook
from karczma.bots._search.beam import Beam, Node
from karczma.bots._search.census import turns_left
from karczma.bots._search.drafting import is_duel
from karczma.bots._search.randomness import stream_at

DEFAULT_BUDGET = 40_000

_THOROUGH = 10_000  # from this budget on, close choices get a second look
# The shares of the budget that the parts of a search may use.
_SHARE_OF_A_THOROUGH_BEAM = 0.7
_SHARE_OF_NEXT_TURNS = 0.4
_SHARE_OF_A_SEATS_HANDS = 0.4
# The budget needed for each unit of beam width, sampled tavern and guessed draft, and their bounds.
_COST_OF_A_NODE, _COST_OF_A_TAVERN, _COST_OF_A_GUESS = 400, 150, 2000
_WIDTHS, _TAVERNS, _GUESSES = (2, 100), (8, 200), (2, 30)

_CONTENDERS = 5
_DISPLAYS_COMPARED = 4
_MOST_DENIED = 10.0  # the most points that denying a guest can cost the next seat
# An option gets a second look within these points of the best: at its taverns, and at its turns.
_CLOSE, _VERY_CLOSE = 4.0, 3.0
_FINALISTS = 4


class Evaluator:
    """Ranks options. `budget` is roughly the most positions for one decision or one whole turn."""

    def __init__(self, network: Estimator, budget: int, seed: str) -> None:
        self.network = network
        self.budget = budget
        self.seed = seed
        self.thorough = budget >= _THOROUGH

    def options(self, state: State) -> list[Option]:
        """Return the options sorted by the mover's expected lead over its rivals, best first."""
        if state.phase == "draft":
            return ranked(self._picks(state))
        if state.in_turn():
            return ranked(self._turns(state))
        options = self.choices(state, self._afford(_COST_OF_A_TAVERN, _TAVERNS))
        if self.thorough:
            self._play_next_turns(state, options, self.budget)
        return ranked(options)

    def choices(self, state: State, taverns: int) -> list[Option]:
        """Rank the options of a decision between turns, by sampling that many next taverns."""
        options = between_turns(state, self.network.judge)
        return self.lookahead(state).fill_taverns(options, taverns)

    def lookahead(self, state: State) -> Lookahead:
        return Lookahead(self.network, stream_at(state, self.seed))

    def second_look(self, state: State) -> SecondLook:
        return SecondLook(self.network, stream_at(state, self.seed))

    def beam(self) -> Beam:
        positions = int(_SHARE_OF_A_THOROUGH_BEAM * self.budget) if self.thorough else self.budget
        return Beam(self.network.judge, self._afford(_COST_OF_A_NODE, _WIDTHS), positions)

    def _afford(self, price: int, bounds: tuple[int, int]) -> int:
        """Return how many things of that cost the budget pays for, within the bounds."""
        return min(max(self.budget // price, bounds[0]), bounds[1])

    def _turns(self, state: State) -> list[Option]:
        beam = self.beam()
        nodes = beam.whole_turn(state)
        if not self.thorough:
            return [as_option(node) for node in nodes[:_CONTENDERS]]
        lookahead = self.lookahead(state)
        if foresight.still_to_act(state, state.next_seat()):
            options = ranked(_with_replies(nodes, lookahead))[:_CONTENDERS]
        else:
            options = [as_option(node) for node in nodes[:_CONTENDERS]]
        if turns_left(state) and (close := _close(options, _CLOSE)):
            second_look = self.second_look(state)
            second_look.fill_next_taverns(close)
            used = beam.positions + lookahead.positions + second_look.lookahead.positions
            self._play_next_turns(state, close, self.budget - used)
        return options

    def _play_next_turns(self, state: State, options: list[Option], positions_left: int) -> None:
        if finalists := _close(options, _VERY_CLOSE)[:_FINALISTS]:
            positions = min(int(_SHARE_OF_NEXT_TURNS * self.budget), positions_left)
            self.second_look(state).play_next_turns(finalists, positions)

    def _picks(self, state: State) -> list[Option]:
        draft = Draft(state, self.network.judge)
        for seat in state.seats if is_duel(state) else [state.seat]:
            if self.thorough:
                draft.search(state, seat, int(_SHARE_OF_A_SEATS_HANDS * self.budget))
            else:
                draft.study(state, seat)
        stream, guesses = stream_at(state, self.seed), self._afford(_COST_OF_A_GUESS, _GUESSES)
        nodes, options = draft.judged[state.seat.number].best_nodes, []
        rivalry = self.thorough or is_duel(state)
        for face, found in draft.outcomes(state, stream, guesses, rivalry).items():
            own, rivals, hands = zip(*found, strict=True)
            leads = [mine - theirs for mine, theirs, _ in found]
            hand = mode(hands)
            node = nodes.get(hand)
            after = None if node is None else node.state
            pick = [state.box.moves.draft[face]]
            options.append(Option(pick, fmean(own), after, fmean(rivals), leads, hand))
        return options


def _close(options: list[Option], points: float) -> list[Option]:
    """Return the options within these points of the best, best first, or none if it is alone."""
    best, *others = ranked(options)
    near = [option for option in others if option.lead > best.lead - points]
    return [best, *near] if near else []


def _with_replies(nodes: list[Node], lookahead: Lookahead) -> list[Option]:
    """Turn the best nodes into options that allow for which guests the next seat can still get."""
    rivals = len(nodes[0].state.seats) - 1
    by_display: dict[bytes, list[Option]] = {}
    for node in takewhile(lambda node: node.value > nodes[0].value - _MOST_DENIED / rivals, nodes):
        group = by_display.setdefault(node.state.market.display, [])
        if len(group) < _CONTENDERS:
            group.append(as_option(node))
    groups = list(by_display.values())[:_DISPLAYS_COMPARED]
    if len(groups) == 1:
        return groups[0]
    for group in groups:
        reply = lookahead.next_seats_reply(after_of(group[0]))
        for option in group:
            option.rivals = reply / rivals
    return [option for group in groups for option in group]
