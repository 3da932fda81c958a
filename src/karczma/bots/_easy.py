"""`easy` plays like a sensible beginner: each move is the one that looks best by itself."""

from karczma._engine import moves, parts, planning, reputation, shopping
from karczma._engine.moves import Act
from karczma._engine.parts import Space
from karczma._engine.state import State
from karczma.bots._base import Shipped
from karczma.bots._search.census import turns_left
from karczma.bots._search.luck import at_turn, luck_at

_FIRST = 1000.0
_NEVER = -1.0


class EasyBot(Shipped):
    def _decide(self, state: State, legal: list[Act]) -> Act:
        luck = luck_at(state, self._seed)  # breaks ties, so that its games differ
        return max(legal, key=lambda move: _appeal(state, move) + luck.below(100) / 1000)


def _appeal(state: State, move: Act) -> float:
    """`ready`, `end`, `keep` and `skip` are worth 0: whatever is above that is done first."""
    box, seat = state.box, state.seat
    match move.verb:
        case moves.DRAFT:
            return _die_appeal(state, move.face)
        case moves.PLACE:
            space = box.spaces[move.item]
            # The spaces that take any die get the dice that fit nowhere else.
            choosy = space.area not in (parts.CASHBOX, parts.BARREL)
            return _FIRST + 10 * choosy + _pay(state, space) - space.raises[move.face] / 2
        case moves.SERVE | moves.SING:
            return 2 * _FIRST
        case moves.PRAY:
            return _FIRST if turns_left(state) < 2 else _NEVER
        case moves.TREAT:
            full = seat.schnapps >= box.schnapps_kept
            return (
                _FIRST if full and box.sides[move.item].bonuses[0].kind != parts.EJECT else _NEVER
            )
        case moves.UPGRADE:
            return 100 + float(shopping.upgrade_price(box.areas[move.item], move.extra))
        case moves.NOBLES:
            return 100 + float(move.item)
        case moves.BUY | moves.RECRUIT:
            return 1 + float(box.cards[move.item].cost)
        case moves.REMOVE | moves.DISMISS:
            card = box.cards[move.item]
            return float(10 - card.die if card.kind == parts.REGULAR else -card.vp)
        case moves.MOVE | moves.JUGGLE | moves.REDRAW | moves.ENCORE:
            return _NEVER
    return 0


def _pay(state: State, space: Space) -> int:
    if space.area == parts.MONK:
        return state.gives(state.seat, parts.MONK)
    return reputation.planned_thalers(state.turn, space) + reputation.planned_beer(
        state.turn, space
    )


def _die_appeal(state: State, face: int) -> float:
    """The most that a die of this face could pay, after those already drafted have their spaces."""
    turn = at_turn(state, state.seat, state.seat.dice)
    while True:
        placements: list[Act] = []
        planning.add_placements(turn, placements)
        if not placements:
            break
        move = max(placements, key=lambda move: _appeal(turn, move))
        planning.place(turn, turn.box.spaces[move.item], move.face)
    spaces = [turn.box.spaces[number] for number in turn.turn.free]
    return max((_pay(turn, s) for s in spaces if s.raises[face] <= turn.turn.raises), default=0)
