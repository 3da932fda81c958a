"""Lists everything for sale, with whether it is affordable now or soon, and otherwise why not."""

from functools import lru_cache

from karczma._engine import play, refusals, shopping
from karczma._engine.moves import Act
from karczma._engine.state import State
from karczma._table import encoding
from karczma._table.aids.forecast import Outcome
from karczma._table.protocol.aids import Affordability, Offer
from karczma._table.protocol.pieces import Move
from karczma._texts import Text, TextData

_REASONS_KEPT = 4096

# A move's verb and the number of what it buys. All the ways to pay for one upgrade are one item.
_Item = tuple[str, int]


def offers(state: State, ends: list[Outcome]) -> list[Offer]:
    box, serving = state.box, state.phase == "serving"
    affordabilities = _affordabilities(ends)
    ways: dict[_Item, list[Move]] = {}
    for move in shopping.purchases(state) if serving else []:
        affordabilities[_item(move)] = "now"
        ways.setdefault(_item(move), []).append(encoding.move(box, move))
    # During planning, a reason refers to the goods after serving, so it needs them to be certain.
    judged = state if serving else _certain_outcome(ends)
    found: list[Offer] = []
    for move in _for_sale(state):
        item = _item(move)
        affordability = affordabilities.get(item, "out_of_reach")
        lacking = affordability in ("with_schnapps", "out_of_reach")
        found.append(
            {
                "move": encoding.move(box, move),
                "ways": ways.get(item, []),
                "affordability": affordability,
                "reason": _reason(judged, move) if lacking and judged else None,
            }
        )
    return found


def _item(move: Act) -> _Item:
    return move.kind, move.item


def _affordabilities(ends: list[Outcome]) -> dict[_Item, Affordability]:
    plain = [_affordable(end) for end in ends]
    treated = [items | _with_schnapps(end) for items, end in zip(plain, ends, strict=True)]
    affordabilities: dict[_Item, Affordability] = dict.fromkeys(
        set.intersection(*treated), "with_schnapps"
    )
    for item in set.union(*plain):
        affordabilities[item] = (
            "once_served" if all(item in items for items in plain) else "by_choice"
        )
    return affordabilities


def _affordable(end: Outcome) -> set[_Item]:
    return set(map(_item, shopping.purchases(end.state))) if end.finished else set()


def _with_schnapps(end: Outcome) -> set[_Item]:
    """Return what could be bought after paying one entertainer, as often as needed, without any choice."""
    found: set[_Item] = set()
    legal = shopping.purchases(end.state) if end.finished and end.state.seat.schnapps else []
    for treat in (move for move in legal if move.kind == "treat"):
        richer, purchases = end.state.branch(), legal
        while treat in purchases:
            play.apply(richer, treat)
            purchases = [] if richer.agenda else shopping.purchases(richer)
            found.update(map(_item, purchases))
    return found


def _certain_outcome(ends: list[Outcome]) -> State | None:
    """Return the state after serving if every outcome leaves the same goods, and otherwise None."""
    purses = {
        (end.state.seat.thalers, end.state.seat.beer, end.state.seat.schnapps) for end in ends
    }
    return ends[0].state if len(purses) == 1 and all(end.finished for end in ends) else None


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


def _reason(state: State, move: Act) -> TextData:
    if move.kind == "upgrade":  # give the reason for its lowest price
        area = state.box.areas[move.item]
        move = area.upgrade[shopping.returnable(state, area)]
    why = refusals.why_not(state, move)
    return _reason_data(why.key, tuple(why.values.items()))


@lru_cache(maxsize=_REASONS_KEPT)
def _reason_data(key: str, values: tuple[tuple[str, object], ...]) -> TextData:
    return Text(key, **dict(values)).on_screen().to_data()
