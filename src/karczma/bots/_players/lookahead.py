"""Values options by simulating what follows them in sampled worlds."""

from collections import defaultdict
from statistics import fmean

from karczma._engine import foresight, keeping, rounds
from karczma._engine.state import State
from karczma.bots._players.estimator import Estimator
from karczma.bots._players.normal import plan_rates, tuned_weights
from karczma.bots._players.options import Option, between_turns, ranked, variance
from karczma.bots._search import worlds
from karczma.bots._search.beam import Beam
from karczma.bots._search.hands import NetworkEvaluator, QuickEvaluator
from karczma.bots._search.randomness import RandomStream

_FEW_TAVERNS = 16  # for a choice on the way to a sampled turn
_SAMPLED_HANDS = 3  # the best of this many is about as good as a drafted hand
_TURN_WIDTH, _TURN_POSITIONS = 2, 500
_TURN_OVERHEAD = 50  # the cost of filling a tavern and planning its hands, in positions
_FEWEST_TURNS = 8
_TRUST_IN_TURNS = 0.75  # the weight that infinitely many sampled turns would get
_USUAL_DOUBT = 1.0  # points, between options that are close
_REFILLS = 2
_REPLY_WIDTH, _REPLY_POSITIONS = 5, 900


class Lookahead:
    """Compares options on the same sampled worlds, so that luck affects them all equally."""

    def __init__(
        self, network: Estimator, stream: RandomStream, few_taverns: int = _FEW_TAVERNS
    ) -> None:
        self.few_taverns = few_taverns
        self.network = network
        self.stream = stream
        self.positions = 0

    def fill_taverns(self, options: list[Option], count: int) -> list[Option]:
        """Value each option by the mean of `count` sampled next taverns, and rank them."""
        for option in options:
            after = _after(option)
            taverns = [worlds.next_tavern(after, self.stream, sample) for sample in range(count)]
            self.positions += count
            option.samples = self.network.values(taverns)
            if not _is_kept(after):
                least = self.redraw_value(taverns)
                option.samples = [max(value, least) for value in option.samples]
            option.value = fmean(option.samples)
        return ranked(options)

    def redraw_value(self, taverns: list[State]) -> float:
        """Return the mean value of redrawing one seat's sampled taverns, or 0 if it cannot."""
        if not rounds.may_redraw(taverns[0].seat):
            return 0.0
        self.positions += len(taverns)
        return fmean(self.network.values([worlds.redrawn(tavern) for tavern in taverns]))

    def next_taverns_value(self, after: State, count: int) -> float:
        """Return the mean value of the taverns that follow a turn, choosing well on the way."""
        return self.fill_taverns([Option([], 0, self._next_evening(after))], count)[0].value

    def worth_of_next_bonus(self, option: Option, count: int) -> float:
        """Return what choosing the next round's bonus well adds to an option of the closing.

        `fill_taverns` misses this, because it takes the first answer to every question.
        """
        after = _after(option)
        if after.phase != "closing":
            return 0.0
        any_choice, best = Option([], 0, after), Option([], 0, self._next_evening(after))
        self.fill_taverns([any_choice, best], count)
        return best.value - any_choice.value

    def play_next_turns(
        self, options: list[Option], positions: int, doubt: float = _USUAL_DOUBT
    ) -> None:
        """Refine the options' values by playing their next turns, until `positions` are used.

        `doubt` is the expected error of the current values, in points.
        """
        evenings = [self._next_evening(_after(option)) for option in options]
        limit = self.positions + positions
        found: list[list[float]] = []
        while self.positions < limit:
            found.append([self._next_turn(evening, len(found)) for evening in evenings])
        if len(found) < _FEWEST_TURNS:
            return
        surprises = _centred(
            [[world[n] - option.value for world in found] for n, option in enumerate(options)],
            [_after(option) for option in options],
        )
        trust = _trust_in(surprises, doubt)
        for option, own in zip(options, surprises, strict=True):
            option.samples = [option.lead + trust * surprise for surprise in own]
            option.value += trust * fmean(own)

    def next_seats_reply(self, after: State) -> float:
        """Return the next seat's expected final score, with the market that a turn leaves it."""
        total = 0.0
        for sample in range(_REFILLS):
            beam = Beam(self.network.judge, _REPLY_WIDTH, _REPLY_POSITIONS)
            total += beam.whole_turn(worlds.next_seats_turn(after, self.stream, sample))[0].value
            self.positions += beam.positions
        return total / _REFILLS

    def _next_evening(self, state: State) -> State:
        """Advance to just before the mover's next filling, choosing well on the way."""
        if state.phase not in ("serving", "closing"):
            return state
        world = state.branch()
        if world.phase == "serving":
            keeping.lose_excess(world)
            world.phase = "closing"
            world = self._chosen(world) if rounds.may_encore(world, world.seat) else world
        foresight.begin_next_evening(world)
        return self._chosen(world) if world.agenda else world

    def _chosen(self, state: State) -> State:
        """Return the position after the best option of a decision between turns."""
        options = between_turns(state, self.network.judge)
        return _after(self.fill_taverns(options, self.few_taverns)[0])

    def _next_turn(self, evening: State, sample: int) -> float:
        """Sample a tavern and a hand, search that turn quickly, and return its value."""
        tavern = worlds.next_tavern(evening, self.stream, sample)
        turn = foresight.turn_with(tavern, tavern.seat, 0)
        rates = QuickEvaluator(turn, plan_rates(tuned_weights(turn.box.module), tavern))
        judged, hands = (
            NetworkEvaluator(rates, self.network.judge),
            worlds.sample_hands(tavern, _SAMPLED_HANDS),
        )
        judged.study(hands, _TURN_POSITIONS)
        drafted = foresight.turn_with(tavern, tavern.seat, max(hands, key=judged.hand_worth))
        beam = Beam(self.network.judge, _TURN_WIDTH, _TURN_POSITIONS)
        value = beam.whole_turn(drafted)[0].value
        self.positions += judged.positions + beam.positions + _TURN_OVERHEAD
        return value


def _after(option: Option) -> State:
    assert option.after is not None
    return option.after


def _is_kept(after: State) -> bool:
    """Return whether the seat has just decided to keep its tavern."""
    return after.phase == "filling" and after.seat.has_cards_laid_out()


def _centred(surprises: list[list[float]], afters: list[State]) -> list[list[float]]:
    """Subtract the mean from the surprises, since a quick search underrates all options alike.

    The sampled turns never redraw, so options are only compared with those that keep equally
    many counter guests.
    """
    redraws = [0 if _is_kept(after) else after.seat.counter_guests for after in afters]
    pooled: dict[int, list[float]] = defaultdict(list)
    for number, own in zip(redraws, surprises, strict=True):
        pooled[number] += own
    levels = {number: fmean(pool) for number, pool in pooled.items()}
    return [
        [surprise - levels[number] for surprise in own]
        for number, own in zip(redraws, surprises, strict=True)
    ]


def _trust_in(surprises: list[list[float]], doubt: float) -> float:
    """Return the weight to give the surprises. It is lower when they are noisy."""
    shared_luck = [fmean(world) for world in zip(*surprises, strict=True)]
    own_luck = [
        [surprise - luck for surprise, luck in zip(own, shared_luck, strict=True)]
        for own in surprises
    ]
    noise = sum(map(variance, own_luck)) / (len(surprises) - 1) / len(shared_luck)
    return _TRUST_IN_TURNS * doubt**2 / (doubt**2 + noise)
