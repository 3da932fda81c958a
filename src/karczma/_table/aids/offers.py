"""All that is for sale: whether it can be had now or soon, and otherwise why not."""

from functools import lru_cache

from karczma._engine import bonuses, refusals, shopping
from karczma._engine.moves import Act
from karczma._engine.state import State
from karczma._table import encoding
from karczma._table.protocol.aids import Offer, Standing
from karczma._table.protocol.pieces import Move, Worded
from karczma._texts import Text

_REASONS_KEPT = 4096

# A verb and the number of what it names. All the ways to pay for an upgrade share one.
_Ware = tuple[str, int]


def offers(state: State, served: State) -> list[Offer]:
    """`served` is the position once every die is."""
    box, serving = state.box, state.phase == "serving"
    standings: dict[_Ware, Standing] = {}
    standings |= {_ware(move): "with_schnapps" for move in _with_schnapps(served)}
    standings |= {_ware(move): "once_served" for move in shopping.purchases(served)}
    ways: dict[_Ware, list[Move]] = {}
    for move in shopping.purchases(state) if serving else []:
        standings[_ware(move)] = "now"
        ways.setdefault(_ware(move), []).append(encoding.move(box, move))
    found: list[Offer] = []
    for move in _for_sale(state):
        ware = _ware(move)
        standing = standings.get(ware, "out_of_reach")
        lacking = standing in ("with_schnapps", "out_of_reach")
        found.append(
            {
                "move": encoding.move(box, move),
                "ways": ways.get(ware, []),
                "standing": standing,
                "reason": _reason(state if serving else served, move) if lacking else None,
            }
        )
    return found


def _ware(move: Act) -> _Ware:
    return move.verb, move.item


def _for_sale(state: State) -> list[Act]:
    box, made, seat = state.box, state.box.moves, state.seat
    pile = [box.pile_guest] if box.pile_guest >= 0 else []
    return [
        *(made.buy[card.number] for card in box.tavern_cards),
        *(made.recruit[guest] for guest in dict.fromkeys([*state.market.display, *pile])),
        *made.nobles,
        *(area.upgrade[0] for area in box.areas if not seat.has_upgraded(area.number)),
        *(made.treat[side.number] for side in box.sides if side.bonuses and seat.owns(side)),
    ]


def _with_schnapps(served: State) -> list[Act]:
    """What could be bought with all the schnapps spent on one side that gives thalers or beer."""
    found = []
    for side in served.box.sides:
        gives_goods = all(bonus.kind in ("thalers", "beer") for bonus in side.bonuses)
        if served.seat.can_treat(side) and side.bonuses and gives_goods and not served.agenda:
            richer = served.branch()
            while richer.seat.can_treat(side):
                shopping.treat(richer, side)
                bonuses.settle(richer)
            found += shopping.purchases(richer)
    return found


def _reason(state: State, move: Act) -> Worded | None:
    if state.agenda:
        return None
    if move.verb == "upgrade":  # at its lowest price
        area = state.box.areas[move.item]
        move = area.upgrade[shopping.returnable(state, area)]
    why = refusals.why_not(state, move)
    return _worded(why.key, tuple(why.values.items()))


@lru_cache(maxsize=_REASONS_KEPT)
def _worded(key: str, values: tuple[tuple[str, object], ...]) -> Worded:
    return Text(key, **dict(values)).in_all_languages()
