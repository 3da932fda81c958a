"""Which die to draft: play the draft out against guessed rivals, and value the hands."""

from typing import Final, final

from mypy_extensions import i64

from karczma._engine import draft, foresight, parts, reputation, spaces, tally
from karczma._engine.state import Seat, State
from karczma.bots._search.beam import Beam, Judge, planned
from karczma.bots._search.plans import Plan, best_plans
from karczma.bots._search.randomness import RandomStream

_PLAN_POSITIONS: Final = 500
_WHIMS: Final = 100
_WHIMS_A_POINT: Final = 40
_FACE_SLOTS: Final = 7  # of a list that goes by face, from 0


class Appraiser:
    """What hands of dice are worth to one seat: as much as the best plan for them."""

    def __init__(self, turn: State) -> None:
        self.turn: Final = turn
        self.hands: Final[dict[int, float]] = {}

    def plan_worth(self, plan: Plan) -> float:
        raise NotImplementedError

    def hand_worth(self, dice: i64) -> float:
        worth = self.hands.get(dice)
        if worth is None:
            worth = max([self.plan_worth(plan) for plan in best_plans(self.turn, dice)])
            self.hands[dice] = worth
        return worth


@final
class Rates(Appraiser):
    """A quick appraiser: so many points for a thaler, a beer, a step, reputation and a juggle."""

    def __init__(self, turn: State, rates: list[float]) -> None:
        super().__init__(turn)
        self.thaler: Final = rates[0]
        self.beer: Final = rates[1]
        self.monk: Final = rates[2] * float(spaces.area_pays(turn, parts.MONK))
        self.reputation: Final = rates[3] if reputation.in_play(turn) else 0.0
        self.juggle: Final = rates[4] * float(turn.box.juggle.cost)

    def plan_worth(self, plan: Plan) -> float:
        steps = reputation.of_sums(plan.thalers, plan.beer) + self.turn.turn.songs
        return (
            self.thaler * float(plan.thalers)
            + self.beer * float(plan.beer)
            + self.monk * float(plan.monks)
            + self.reputation * float(steps)
            - self.juggle * float(plan.juggles)
        )


@final
class Searched(Appraiser):
    """A thorough appraiser: it searches the turn that follows each plan."""

    def __init__(self, turn: State, judge: Judge, width: i64) -> None:
        super().__init__(turn)
        self.judge: Final = judge
        self.width: Final = width
        self.plans: Final[dict[int, float]] = {}

    def plan_worth(self, plan: Plan) -> float:
        worth = self.plans.get(plan.outcome())
        if worth is None:
            start = foresight.turn_with(self.turn, self.turn.seat, plan.dice())
            beam = Beam(self.judge, self.width, _PLAN_POSITIONS)
            worth = self.plans[plan.outcome()] = beam.search([planned(start, plan)])[0].value
        return worth


def with_drafted_dice(world: State, rates: list[float]) -> State:
    """Begin the turn of an imagined world's mover, after a hurried draft from fresh coasters."""
    seat, white = world.seat, world.box.white_dice
    stream = RandomStream(world.deal.seed, "draft")
    appraiser = Rates(foresight.turn_with(world, seat, 0), rates)
    coasters = [[stream.face() for _ in range(white - taken)] for taken in range(white)]
    hand: i64 = 0
    for _ in range(draft.coloured_dice(world, seat)):
        hand += tally.one(stream.face())
    for coaster in coasters:
        worths = [appraiser.hand_worth(hand + tally.one(face)) for face in coaster]
        hand += tally.one(coaster[worths.index(max(worths))])
    return foresight.turn_with(world, seat, hand)


def quick_appraisers(state: State, rates: list[float]) -> list[Appraiser]:
    return [Rates(foresight.turn_with(state, seat, 0), rates) for seat in state.seats]


@final
class DraftSearch:
    """`rivalry` is how much a point denied to the rivals counts, beside a point of one's own."""

    def __init__(self, state: State, appraisers: list[Appraiser], rivalry: float) -> None:
        self.state: Final = state
        self.appraisers: Final = appraisers
        self.rivalry: Final = rivalry / (len(appraisers) - 1)
        self.whims: list[float] = []  # by seat and face: how far a rival strays from the obvious

    def outcomes(self, stream: RandomStream, samples: i64) -> dict[int, list[float]]:
        """For each face, what taking it is worth against each guess at the rivals."""
        seats, seat = self.state.seats, self.state.seat
        outcomes: dict[int, list[float]] = {face: [] for face in tally.faces(seat.coaster)}
        for _ in range(samples):
            self.whims = [
                float(stream.below(_WHIMS)) / _WHIMS_A_POINT
                for _ in range(_FACE_SLOTS * len(seats))
            ]
            for face, worths in outcomes.items():
                hands, coasters = [_hand(s) for s in seats], [_coaster(s) for s in seats]
                worths.append(self._after(hands, coasters, seat.number, face))
        return outcomes

    def _after(self, hands: list[int], coasters: list[int], seat: i64, face: i64) -> float:
        me = self.state.seat.number
        while True:
            hands[seat] += tally.one(face)
            coasters[seat] -= tally.one(face)
            seat = (seat + 1) % len(hands)
            if seat == self.state.first:
                coasters.insert(0, coasters.pop())
            if not coasters[seat]:
                return self._result(hands)
            if seat == me:
                return max(
                    [
                        self._after(hands.copy(), coasters.copy(), me, face)
                        for face in range(i64(1), i64(7))
                        if tally.count(coasters[me], face)
                    ]
                )
            face = self._guess(seat, hands[seat], coasters[seat])

    def _guess(self, seat: i64, hand: i64, coaster: i64) -> i64:
        best, best_appeal = i64(0), -1e9
        for face in range(i64(1), i64(7)):
            if tally.count(coaster, face):
                # Without rivalry, a rival's hand is not worth the time: the die alone is judged.
                dice = (hand if self.rivalry else 0) + tally.one(face)
                appeal = (
                    self.appraisers[seat].hand_worth(dice) + self.whims[_FACE_SLOTS * seat + face]
                )
                if appeal > best_appeal:
                    best, best_appeal = face, appeal
        return best

    def _result(self, hands: list[int]) -> float:
        me, worth = self.state.seat.number, 0.0
        for seat in range(i64(len(hands))):
            if seat == me:
                worth += self.appraisers[seat].hand_worth(hands[seat])
            elif self.rivalry:
                worth -= self.rivalry * self.appraisers[seat].hand_worth(hands[seat])
        return worth


def _hand(seat: Seat) -> int:
    return seat.dice


def _coaster(seat: Seat) -> int:
    return seat.coaster
