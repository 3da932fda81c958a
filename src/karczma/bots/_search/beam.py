"""Beam search over one seat's turn. Nothing hidden is revealed in a turn, so nothing is sampled."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from karczma._engine import bonuses, keeping, planning, play, serving, shopping, tally
from karczma._engine.moves import Act
from karczma._engine.serving_order import next_required_move, steps_to_upgrade
from karczma._engine.state import State
from karczma._records.history import decode
from karczma.bots._search.plans import MOST_JUGGLES, Plan, best_plans

_KEY_MODULUS: Final = 1099511627689  # a prime small enough to multiply within 64 bits
_TIE_BREAK: Final = 0.001
_POSITIONS_PER_NODE: Final = 120  # of the budget must be left for each node that is expanded
_OVERRUN: Final = 500  # positions over the budget, to finish the best node
_WEAK_PATRON: Final = 2  # the most pips plus points of a patron that is worth removing
_BUDGET_SHARES: Final = 3  # one level may use one such share of the remaining budget
_MIN_WAYS: Final = 24
_QUICK_WAYS: Final = 3
_PLANS_PER_NODE: Final = 2
_PRUNE_MARGIN: Final = 3.0  # points by which a node's promise may trail the best value
_PRUNE_MARGIN_PER_NODE: Final = 0.25

# A judge returns two expected final scores for each position's mover. The "value" assumes that it
# ends the turn now, and the "promise" that it first spends its remaining goods well.
Judge = Callable[[list[State]], tuple[list[float], list[float]]]


@final
class Node:
    """A node of the search: a sequence of moves, and the position after them."""

    def __init__(self, state: State, log: bytes) -> None:
        self.state: Final = state
        self.log = log
        self.value = 0.0
        self.promise = 0.0
        self.children: list[Node] | None = None  # None until it is expanded

    def play(self, move: Act) -> None:
        if self.state.before_filling():
            play.take_own_bonuses(self.state, move)
        else:
            play.apply(self.state, move)
        self.log = self.log + move.code

    def then(self, move: Act) -> "Node":
        """Return a new node that has this move played as well."""
        child = Node(self.state.branch(), self.log)
        child.play(move)
        return child

    def moves(self) -> list[Act]:
        return decode(self.state.box, self.log)


@final
class Beam:
    """A beam search that expands the `width` most promising nodes after each purchase.

    Equal positions are merged. The beam narrows as its budget of positions runs out, and may go a
    little over the budget to play the best node to the end of the turn.
    """

    def __init__(
        self, judge: Judge, width: i64, most_positions: i64, excluded: set[Act] | None = None
    ) -> None:
        self.judge: Final = judge
        self.width: Final = width
        self.most_positions: Final = most_positions
        self.positions: i64 = 0
        self.seen: Final[dict[int, Node]] = {}
        self.new_nodes: list[Node] = []
        self.excluded: Final = excluded  # moves that the search must not use

    def whole_turn(self, state: State) -> list[Node]:
        """Search the rest of the turn, and return the nodes at which it can end, best first."""
        if state.phase != "planning":
            return self.search([Node(state.branch(), b"")])
        plans = best_plans(state, state.seat.dice, MOST_JUGGLES)
        return self.search(self.shortlist([planned(state, plan) for plan in plans]))

    def shortlist(self, starts: list[Node]) -> list[Node]:
        """Return the most promising of many dice plans, which are worth a full search."""
        room = _PLANS_PER_NODE * (self.width + 1)
        if len(starts) <= room:
            return starts
        promises = self.estimate([Node(start.state.branch(), b"") for start in starts])
        for place in range(len(starts)):
            starts[place].promise = promises[place]
        return sorted(starts, key=_promise, reverse=True)[:room]

    def estimate(self, starts: list[Node]) -> list[float]:
        """Return a quick estimate of each node's promise, trying only a few ways to serve it."""
        scratch = Beam(self.judge, 1, 0)
        served: list[list[Node]] = []
        for start in starts:
            has_room = self.positions + scratch.positions < self.most_positions // 2
            served.append(scratch.settled([start], _QUICK_WAYS if has_room else 0))
        scratch.judge_new_nodes()
        self.positions += scratch.positions
        return [max([node.promise for node in nodes]) for nodes in served]

    def search(self, starts: list[Node]) -> list[Node]:
        """Search from these nodes, and return all nodes at which the turn can end, best first."""
        finished: list[Node] = []
        best = -1e9
        for start in starts:
            self.settled(
                [start], max(self.most_positions // (_BUDGET_SHARES * len(starts)), _MIN_WAYS)
            )
        while self.new_nodes:
            level = self.judge_new_nodes()
            finished += level
            for node in level:
                best = max(best, node.value)
            level.sort(key=_promise, reverse=True)
            self._expand(level, best - _PRUNE_MARGIN - _PRUNE_MARGIN_PER_NODE * float(self.width))
        finished.sort(key=_value, reverse=True)
        return finished

    def _expand(self, level: list[Node], least_promise: float) -> None:
        """Try every purchase from the best nodes of a level, which is sorted by promise."""
        left = self.most_positions - self.positions
        room = min(self.width, max(left // _POSITIONS_PER_NODE, 1))
        ways = max(left // (_BUDGET_SHARES * room), _MIN_WAYS)
        for node in level:
            if not room or node.promise < least_promise or left < -_OVERRUN:
                return
            nodes = [node.then(move) for move in self._allowed(_optional_moves(node.state))]
            node.children = self.settled(nodes, len(nodes) + ways)
            room -= 1 if node.children else 0

    def judge_new_nodes(self) -> list[Node]:
        """Evaluate the nodes found since the last call in one batch, and return them."""
        nodes, self.new_nodes = self.new_nodes, []
        if nodes:
            values, promises = self.judge([node.state for node in nodes])
            for place in range(len(nodes)):
                nodes[place].value = values[place]
                nodes[place].promise = promises[place]
        return nodes

    def settled(self, pending: list[Node], ways: i64) -> list[Node]:
        """Play each node's required moves and answers, branching into about `ways` nodes at most."""
        done: list[Node] = []
        while pending:
            node = pending.pop()
            required = self._required_moves(node.state)
            while required:
                if len(done) + len(pending) + 1 < ways:
                    for other in range(1, len(required)):
                        pending.append(node.then(required[other]))
                node.play(required[0])
                required = self._required_moves(node.state)
            known = self.seen.setdefault(position_key(node.state), node)
            if known is node:
                self.new_nodes.append(node)
            done.append(known)
        self.positions += len(done)
        return done

    def _required_moves(self, state: State) -> list[Act]:
        """Return the choices for the next required step, or nothing if the turn could end."""
        if state.agenda:
            return _likeliest_first(state, bonuses.answers(state))
        move = next_required_move(state)
        if move is None:
            return []
        if move.kind != "serve":
            return [move]
        return [move, *self._allowed(steps_to_upgrade(state, state.box.spaces[move.item].area))]

    def _allowed(self, purchases: list[Act]) -> list[Act]:
        excluded = self.excluded
        return [move for move in purchases if move not in excluded] if excluded else purchases

    def back_up(self) -> list[Node]:
        """Set each expanded node's promise to the best value found below it, and return those nodes."""
        expanded = [node for node in self.seen.values() if node.children is not None]
        for node in expanded[::-1]:
            node.promise = max([node.value] + [child.promise for child in node.children or []])
        return expanded


def planned(state: State, plan: Plan) -> Node:
    """Return the node after placing a plan's dice and saying `ready`."""
    node = Node(state.branch(), b"")
    for move in plan.moves(state):
        node.play(move)
    node.play(state.box.moves.ready)
    return node


def _value(node: Node) -> float:
    """Return the sort key of a finished node. Kept goods break ties, as at the end of the game."""
    return node.value + _TIE_BREAK * float(keeping.thalers(node.state) + keeping.beer(node.state))


def _promise(node: Node) -> float:
    return node.promise


def _likeliest_first(state: State, answers: list[Act]) -> list[Act]:
    """Put the likeliest good answer first, since a search short of positions tries only that."""
    best: i64 = 0
    for place in range(i64(1), i64(len(answers))):
        if _reluctance(state, answers[place]) < _reluctance(state, answers[best]):
            best = place
    return answers[best:] + answers[:best] if best else answers


def _reluctance(state: State, answer: Act) -> i64:
    """Rank an answer, lowest first: remove only a weak patron, and sign the shortest column."""
    if answer.kind == "remove":
        card = state.box.cards[answer.item]
        return card.die + card.vp
    if answer.kind == "sign":
        return tally.count(state.seat.book, answer.item)
    return _WEAK_PATRON + 1


def _optional_moves(state: State) -> list[Act]:
    """Return the optional moves of the serving phase: purchases, late placements and praying."""
    options: list[Act] = []
    if state.phase == "serving":
        shopping.add_purchases(state, options)
        planning.add_placements(state, options)
        if serving.may_pray(state):
            options.append(state.box.moves.pray)
    return options


def position_key(state: State) -> i64:
    """Return a hash of what the mover has. The order in which it gained cards is ignored."""
    seat, turn = state.seat, state.turn
    key = _mix(seat.thalers << 32 | seat.beer << 16 | seat.schnapps, seat.counter_guests)
    key = _mix(key, seat.monastery << 32 | seat.reputation)
    key = _mix(key, seat.points)
    key = _mix(key, seat.upgrades << 32 | seat.sides << 8 | seat.extra_dice)
    key = _mix(_mix(key, seat.book), seat.staff)
    key = _mix(_mix(key, turn.bought), turn.recruited << 16 | seat.unseen)
    return _mix(_mix(key, _pile_hash(seat.top)), _pile_hash(seat.patrons))


def _mix(key: i64, value: i64) -> i64:
    return (key % _KEY_MODULUS * 1000003 + value % _KEY_MODULUS) % _KEY_MODULUS


def _pile_hash(pile: bytes) -> i64:
    """Return a hash of a pile that ignores the order of its cards."""
    total: i64 = 0
    for place in range(i64(len(pile))):
        card: i64 = pile[place] + 7
        total += card * card * card * card * card + card * 1009
    return total


def opening_nodes(state: State) -> list[Node]:
    """Return a node for each legal choice of a start card or of a round's bonus."""
    start = Node(state, b"")
    return [start.then(move) for move in play.legal_moves(state)]
