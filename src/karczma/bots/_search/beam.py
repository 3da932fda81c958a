"""Searching a seat's own turn. Nothing is hidden within it, so the search is exact but for its width."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from karczma._engine import bonuses, keeping, planning, play, shopping
from karczma._engine.moves import Act
from karczma._engine.state import State
from karczma._records.history import decode
from karczma.bots._search.plans import Plan, best_plans
from karczma.bots._search.serving_order import next_die, steps_to_upgrade

_KEY_MODULUS: Final = 1099511627689  # a prime small enough to multiply within 64 bits
_TIE_BREAK: Final = 0.001
_GOODS_A_SCHNAPPS: Final = 2
_POINTS_A_SPARE_GOOD: Final = 1.2

# For each position: the final score that its mover can expect if it does no more this turn.
Judge = Callable[[list[State]], list[float]]


@final
class Line:
    """Some moves, and the position after them."""

    def __init__(self, state: State, log: bytes) -> None:
        self.state: Final = state
        self.log = log
        self.value = 0.0

    def play(self, move: Act) -> None:
        if self.state.before_filling():
            play.take_own_bonuses(self.state, move)
        else:
            play.apply(self.state, move)
        self.log = self.log + move.code

    def then(self, move: Act) -> "Line":
        longer = Line(self.state.branch(), self.log)
        longer.play(move)
        return longer

    def moves(self) -> list[Act]:
        return decode(self.state.box, self.log)


@final
class Beam:
    """Keeps the `width` most promising lines after each purchase, merging equal positions."""

    def __init__(self, judge: Judge, width: i64, most_positions: i64) -> None:
        self.judge: Final = judge
        self.width: Final = width
        self.most_positions: Final = most_positions
        self.positions: i64 = 0
        self.seen: Final[set[int]] = set()

    def whole_turn(self, state: State) -> list[Line]:
        """The lines after which the turn can end, the best first."""
        if state.phase != "planning":
            return self.search([Line(state.branch(), b"")])
        return self.search([planned(state, plan) for plan in best_plans(state, state.seat.dice)])

    def search(self, starts: list[Line]) -> list[Line]:
        finished: list[Line] = []
        level = self.settled(starts)
        while level:
            values = self.judge([line.state for line in level])
            for place in range(len(level)):
                level[place].value = values[place]
            finished += level
            if len(level) > self.width:
                level.sort(key=_promise, reverse=True)
            following: list[Line] = []
            for line in level[: self.width]:
                if self.positions + len(following) < self.most_positions:
                    following += [line.then(move) for move in _purchases(line.state)]
            level = self.settled(following)
        finished.sort(key=_value, reverse=True)
        return finished

    def settled(self, pending: list[Line]) -> list[Line]:
        """Carry each line on, in every sensible way, until nothing more has to be done."""
        done: list[Line] = []
        while pending:
            line = pending.pop()
            self.positions += 1
            duties = _duties(line.state)
            while duties:
                if self.positions + len(pending) < self.most_positions:
                    for other in range(1, len(duties)):
                        pending.append(line.then(duties[other]))
                line.play(duties[0])
                duties = _duties(line.state)
            key = position_key(line.state)
            if key not in self.seen:
                self.seen.add(key)
                done.append(line)
        return done


def planned(state: State, plan: Plan) -> Line:
    line = Line(state.branch(), b"")
    for move in plan.moves(state):
        line.play(move)
    line.play(state.box.moves.ready)
    return line


def _value(line: Line) -> float:
    """Of equal values, what is kept breaks the tie, as it does at the end of the game."""
    return line.value + _TIE_BREAK * float(keeping.thalers(line.state) + keeping.beer(line.state))


def _promise(line: Line) -> float:
    """Counts in what is still to be spent."""
    state = line.state
    spare = keeping.excess_thalers(state) + keeping.excess_beer(state)
    spare += _GOODS_A_SCHNAPPS * keeping.excess_schnapps(state)
    return line.value + _POINTS_A_SPARE_GOOD * float(spare)


def _duties(state: State) -> list[Act]:
    if state.agenda:
        return bonuses.answers(state)
    if state.turn.placed:
        die = next_die(state)
        return [die, *steps_to_upgrade(state, state.box.spaces[die.item].area)]
    return [state.box.moves.sing] if state.turn.songs else []


def _purchases(state: State) -> list[Act]:
    options: list[Act] = []
    if state.phase == "serving":
        shopping.add_purchases(state, options)
        planning.add_placements(state, options)
        if state.seat.counter_guests:
            options.append(state.box.moves.pray)
    return options


def position_key(state: State) -> i64:
    """Equal for positions of one turn that differ only in the order in which cards were gained."""
    seat, turn = state.seat, state.turn
    key = _mix(seat.thalers << 32 | seat.beer << 16 | seat.schnapps, seat.counter_guests)
    key = _mix(key, seat.monastery << 32 | seat.reputation)
    key = _mix(key, seat.upgrades << 32 | seat.sides << 8 | seat.extra_dice)
    key = _mix(_mix(key, seat.book), seat.staff)
    key = _mix(_mix(key, turn.bought), turn.recruited << 16 | seat.unseen)
    return _mix(_mix(key, _contents(seat.top)), _contents(seat.patrons))


def _mix(key: i64, value: i64) -> i64:
    return (key % _KEY_MODULUS * 1000003 + value % _KEY_MODULUS) % _KEY_MODULUS


def _contents(pile: bytes) -> i64:
    total: i64 = 0
    for place in range(i64(len(pile))):
        card: i64 = pile[place] + 7
        total += card * card * card * card * card + card * 1009
    return total


def opening_lines(state: State) -> list[Line]:
    """One line for each answer to a start card or a round's bonus."""
    start = Line(state, b"")
    return [start.then(move) for move in play.legal_moves(state)]
