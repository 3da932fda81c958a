"""Values options by simulating what follows them in sampled worlds."""

from statistics import fmean

from karczma._engine import foresight, keeping, rounds
from karczma._engine.state import State
from karczma.bots._players.estimator import Estimator
from karczma.bots._players.options import Option, after_of, between_turns, ranked
from karczma.bots._search import worlds
from karczma.bots._search.beam import Beam
from karczma.bots._search.randomness import RandomStream

_FEW_TAVERNS = 16  # for a choice on the way to the next tavern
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
            after = after_of(option)
            taverns = [worlds.next_tavern(after, self.stream, sample) for sample in range(count)]
            if _is_kept(after):
                option.samples = self.network.values(taverns)
            else:
                option.samples = self.values_with_redraws(taverns)
            option.value = fmean(option.samples)
        return ranked(options)

    def values_with_redraws(self, taverns: list[State]) -> list[float]:
        """Return the values of one seat's sampled taverns. It redraws the poor ones if it can."""
        self.positions += len(taverns)
        least = self.redraw_value(taverns)
        return [max(value, least) for value in self.network.values(taverns)]

    def redraw_value(self, taverns: list[State]) -> float:
        """Return the mean value of redrawing one seat's sampled taverns, or 0 if it cannot."""
        if not rounds.may_redraw(taverns[0].seat):
            return 0.0
        self.positions += len(taverns)
        return fmean(self.network.values([worlds.redrawn(tavern) for tavern in taverns]))

    def next_taverns_value(self, after: State, count: int) -> float:
        """Return the mean value of the taverns that follow a turn, choosing well on the way."""
        return self.fill_taverns([Option([], 0, self.next_evening(after))], count)[0].value

    def worth_of_next_bonus(self, option: Option, count: int) -> float:
        """Return what choosing the next round's bonus well adds to an option of the closing.

        `fill_taverns` misses this, because it takes the first answer to every question.
        """
        after = after_of(option)
        if after.phase != "closing":
            return 0.0
        any_choice, best = Option([], 0, after), Option([], 0, self.next_evening(after))
        self.fill_taverns([any_choice, best], count)
        return best.value - any_choice.value

    def next_seats_reply(self, after: State) -> float:
        """Return the next seat's expected final score, with the market that a turn leaves it."""
        total = 0.0
        for sample in range(_REFILLS):
            beam = Beam(self.network.judge, _REPLY_WIDTH, _REPLY_POSITIONS)
            total += beam.whole_turn(worlds.next_seats_turn(after, self.stream, sample))[0].value
            self.positions += beam.positions
        return total / _REFILLS

    def next_evening(self, state: State) -> State:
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
        return after_of(self.fill_taverns(options, self.few_taverns)[0])


def _is_kept(after: State) -> bool:
    """Return whether the seat has just decided to keep its tavern."""
    return after.phase == "filling" and after.seat.has_cards_laid_out()
