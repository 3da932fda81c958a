"""An exhaustive search of a seat's last turn for the highest score.

Two shortcuts skip move orders that cannot score more:
- Tavern cards and nobles are bought last. They change nothing else in the turn.
- Without reputation no die is planned. One that is placed while serving pays the same.
"""

from typing import Final, final

from mypy_extensions import i64

from karczma._engine import deck, piles, play, reputation, shopping
from karczma._engine.moves import Act
from karczma._engine.state import State
from karczma.bots._search.beam import Node
from karczma.bots._search.census import score_so_far


@final
class _FinalPurchases:
    """Finds and caches the best final purchases of tavern cards and nobles."""

    def __init__(self) -> None:
        self._best: Final[dict[tuple[int, int, int, int], tuple[int, bytes]]] = {}

    def best(self, state: State) -> tuple[int, bytes]:
        """Return the points that the best final purchases add, and their packed moves."""
        purse = _purse_key(state)
        if purse not in self._best:
            self._best[purse] = self._work_out(state)
        return self._best[purse]

    def _work_out(self, state: State) -> tuple[int, bytes]:
        most, log = 0, b""
        for move in shopping.purchases(state):
            if _comes_last(move):
                after = state.branch()
                play.apply(after, move)
                later, rest = self.best(after)
                points = score_so_far(after) - score_so_far(state) + later
                if points > most:
                    most, log = points, move.code + rest
        return most, log


def best_turn(state: State, most_positions: i64) -> Node | None:
    """Return the best way to play the turn, or None if that takes more than `most_positions`.

    The node's `value` is the seat's final score.
    """
    final_purchases, seen = _FinalPurchases(), {_key(state)}
    level = [Node(state.branch(), b"")]
    best: Node | None = None
    while level:
        following: list[Node] = []
        for node in level:
            for move in play.legal_moves(node.state):
                if move.kind == "end":
                    best = _better(best, node, final_purchases)
                elif _is_tried(node.state, move):
                    longer = node.then(move)
                    key = _key(longer.state)
                    if key not in seen:
                        seen.add(key)
                        following.append(longer)
            if len(seen) > most_positions:
                return None
        level = following
    return best


def finds_more_points(state: State, most_positions: i64) -> bool:
    """Return whether some moves would raise the score of a last turn that could end now.

    The shortest sequences are tried first, and the search gives up after `most_positions`.
    """
    score, seen = score_so_far(state), {_key(state)}
    level = [state]
    while level:
        following: list[State] = []
        for before in level:
            for move in play.legal_moves(before):
                if move.kind == "end":
                    continue
                after = before.branch()
                play.apply(after, move)
                if not after.agenda and score_so_far(after) > score:
                    return True
                key = _key(after)
                if key not in seen and not _comes_last(move):
                    seen.add(key)
                    following.append(after)
            if len(seen) > most_positions:
                return False
        level = following
    return False


def _comes_last(move: Act) -> bool:
    return move.kind in ("buy", "nobles")


def _is_tried(state: State, move: Act) -> bool:
    if move.kind == "place" and state.phase == "planning":
        return reputation.in_play(state)
    return not _comes_last(move)


def _better(best: Node | None, node: Node, final_purchases: _FinalPurchases) -> Node:
    """Finish a node with its best purchases, and return it if it beats `best`."""
    points, purchases = final_purchases.best(node.state)
    score = float(score_so_far(node.state) + points)
    if best is not None and best.value >= score:
        return best
    finished = Node(node.state, node.log + purchases)
    finished.value = score
    return finished


def _purse_key(state: State) -> tuple[int, int, int, int]:
    """Return all that decides which tavern cards and nobles the mover can still buy."""
    return state.seat.thalers, state.seat.beer, state.market.supply, state.turn.bought


def _key(state: State) -> object:
    """Return everything that the rest of the turn can depend on. Unlike a hash, it cannot collide."""
    seat, turn, market = state.seat, state.turn, state.market
    sums = (turn.plan_thalers, turn.plan_beer, turn.reputation_owed, turn.as_at_ready)
    return (
        (state.phase, tuple([bonus.index for bonus in state.agenda])),
        (seat.thalers, seat.beer, seat.schnapps, seat.counter_guests, seat.dice),
        (seat.monastery, seat.reputation, seat.upgrades, seat.sides, seat.book, seat.points),
        (seat.staff, seat.patrons, piles.in_order(seat.top), deck.unseen(state, seat)),
        (tuple([die.index for die in turn.placed]), turn.free, piles.in_order(turn.served)),
        (turn.raises, turn.late_raises, turn.songs, turn.bought, turn.recruited),
        (market.supply, market.display, market.pile),
        (market.tiles, market.display_tiles, market.pile_tile),
        sums if reputation.in_play(state) else None,
    )
