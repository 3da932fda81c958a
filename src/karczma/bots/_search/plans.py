"""Finds the Pareto-optimal plans for a hand of dice: those that no other beats in every respect."""

from typing import Final, final

from mypy_extensions import i64

from karczma._engine import parts, reputation, tally
from karczma._engine.moves import Act
from karczma._engine.parts import Space
from karczma._engine.state import State

MOST_JUGGLES: Final = 3
QUICK_JUGGLES: Final = 1  # for quick searches, since each juggle multiplies the plans
# Far above what the shipped set needs; it bounds a set with very many dice and tables.
_MOST_STEPS: Final = 4000
_MOST_SPACES: Final = 60


@final
class Plan:
    """A linked list of placed dice, with the totals that they pay. `before` holds the earlier dice."""

    def __init__(self, before: "Plan | None", space: Space, face: i64, juggled: bool) -> None:
        self.before: Final = before
        self.space: Final = space
        self.face: Final = face
        self.juggled: Final = juggled
        self.thalers: i64 = 0
        self.beer: i64 = 0
        self.monks: i64 = 0
        self.juggles: i64 = 0
        # Once every die has been matched: a tally of the spare ones, and the spaces taken.
        self.spare: i64 = 0
        self.taken: i64 = 0

    def dominates(self, other: "Plan") -> bool:
        """Return whether this plan is at least as good as the other in every respect."""
        return (
            self.thalers >= other.thalers
            and self.beer >= other.beer
            and self.monks >= other.monks
            and self.juggles <= other.juggles
        )

    def outcome(self) -> i64:
        """Return a key that is equal for plans that pay the same."""
        return self.thalers << 36 | self.beer << 16 | self.monks << 8 | self.juggles

    def dice(self) -> i64:
        """Return a tally of the dice that the plan uses."""
        return 0 if self.before is None else self.before.dice() + tally.one(self.face)

    def moves(self, state: State) -> list[Act]:
        if self.before is None:
            return []
        moves, face = self.before.moves(state), self.face
        if self.juggled:
            face = self.space.raises.index(0, 1)
            moves += [turn for turn in state.box.moves.juggle[self.face] if turn.extra == face]
        moves.append(self.space.place[face])
        return moves


def best_plans(state: State, dice: i64, most_juggles: i64) -> list[Plan]:
    """Return the best plans for the mover, who is planning, if these were its unplaced dice."""
    planner = _Planner(state, most_juggles)
    start = Plan(None, state.box.spaces[0], 0, False)
    start.thalers = state.turn.plan_thalers
    start.beer = state.turn.plan_beer
    planner.match(start, dice, 0, 0, state.turn.raises, 0, False)
    for matched in planner.matched:
        for plan in matched:
            planner.spread(plan, plan.spare, plan.taken, 0)
    return planner.best


@final
class _Planner:
    """Searches for plans in two steps.

    `match` puts dice on the spaces that need a certain face, or leaves them spare. `spread` then
    puts the spare dice on the spaces that take any face, or juggles them.
    """

    def __init__(self, state: State, most_juggles: i64) -> None:
        free = [state.box.spaces[number] for number in state.turn.free]
        self.turn: Final = state.turn
        self.restricted: Final = sorted(
            [space for space in free if not space.takes_any_face],
            key=lambda space: -space.thalers,
        )[-_MOST_SPACES:]
        self.unrestricted: Final = [space for space in free if space.takes_any_face]
        self.juggles: i64 = 0
        if state.seat.can_treat(state.box.juggle):
            self.juggles = min(state.seat.schnapps // state.box.juggle.cost, most_juggles)
        self.spares_used: Final[i64] = len(self.unrestricted) + self.juggles
        # By the number of spare dice that can be used: the best ways to match the others.
        self.matched: Final[list[list[Plan]]] = [[] for _ in range(self.spares_used + 1)]
        self.best: list[Plan] = []
        self.steps: i64 = 0

    def match(
        self, plan: Plan, dice: i64, spare: i64, taken: i64, raises: i64, first: i64, fitted: bool
    ) -> None:
        """Try every way to match the remaining dice to spaces that need a certain face.

        `taken` has a bit for each full space. Equal dice take spaces in order, starting at `first`.
        `fitted` means that a spare die fitted a space without a raise; such a plan is only worth
        keeping if every spare die gets used.
        """
        spares = tally.total(spare)
        if fitted and spares > self.spares_used:
            return
        if not dice and self.juggles > QUICK_JUGGLES:  # which patrons are left matters too
            self.spread(plan, spare, taken, 0)
            return
        if not dice:
            plan.spare, plan.taken = spare, taken
            used = min(spares, self.spares_used)
            self.matched[used] = _with_plan(self.matched[used], plan)
            return
        face = _highest(dice)
        rest = dice - tally.one(face)
        again = tally.count(rest, face) > 0
        tried: i64 = 0
        fits = False
        for slot in range(first, i64(len(self.restricted))):
            space = self.restricted[slot]
            needed: i64 = space.raises[face]
            if taken >> slot & 1 or needed > raises or (tried and space.thalers == tried):
                continue
            tried = space.thalers
            fits = fits or not needed
            self.match(
                self.placing(plan, space, face, False),
                rest,
                spare,
                taken if space.takes_many else taken | 1 << slot,
                raises - needed,
                slot if again else 0,
                fitted,
            )
            if self.steps > _MOST_STEPS:
                return
        left_over = tally.count(dice, face) * tally.one(face)
        self.match(plan, dice - left_over, spare + left_over, taken, raises, 0, fitted or fits)

    def spread(self, plan: Plan, spare: i64, taken: i64, first: i64) -> None:
        """Try every way to put the spare dice on the cashbox or the barrel, or to juggle them."""
        unrestricted: i64 = len(self.unrestricted)
        if not spare or first >= unrestricted:  # otherwise a spare die could still be added
            self.best = _with_plan(self.best, plan)
        if not spare:
            return
        face = _highest(spare)
        rest = spare - tally.one(face)
        for slot in range(first, unrestricted):
            self.spread(
                self.placing(plan, self.unrestricted[slot], face, False), rest, taken, slot + 1
            )
        if plan.juggles == self.juggles:
            return
        patron_tried = False
        for slot in range(max(first - unrestricted, 0), i64(len(self.restricted))):
            space = self.restricted[slot]
            if space.takes_many or not (patron_tried or taken >> slot & 1):
                patron_tried = True
                full = taken if space.takes_many else taken | 1 << slot
                self.spread(self.placing(plan, space, face, True), rest, full, unrestricted + slot)

    def placing(self, plan: Plan, space: Space, face: i64, juggled: bool) -> Plan:
        """Return the plan with one more die placed."""
        self.steps += 1
        juggled = juggled and space.raises[face] != 0
        longer = Plan(plan, space, face, juggled)
        longer.thalers = plan.thalers + reputation.planned_thalers(self.turn, space)
        longer.beer = plan.beer + reputation.planned_beer(self.turn, space)
        longer.monks = plan.monks + 1 if space.area == parts.MONK else plan.monks
        longer.juggles = plan.juggles + 1 if juggled else plan.juggles
        return longer


def _with_plan(best: list[Plan], plan: Plan) -> list[Plan]:
    """Add a plan to the best ones unless one dominates it, and drop those that it dominates."""
    for kept in best:
        if kept.dominates(plan):
            return best
    best = [kept for kept in best if not plan.dominates(kept)]
    best.append(plan)
    return best


def _highest(dice: i64) -> i64:
    face: i64 = 6
    while not tally.count(dice, face):
        face -= 1
    return face
