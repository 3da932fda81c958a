"""`easy` plays like a sensible beginner: each move is the one that looks best by itself."""

from collections.abc import Callable
from typing import assert_never

from karczma._engine import foresight, parts, planning, shopping, spaces
from karczma._engine.moves import Act
from karczma._engine.notation import chosen_by
from karczma._engine.parts import Space
from karczma._engine.state import State
from karczma.bots._players.base import BuiltInBot
from karczma.bots._search.census import turns_left
from karczma.bots._search.randomness import stream_at

# The priorities of moves. Every move above `_PASSING` is played before the bot passes.
_NEVER = -1.0
_PASSING = 0.0
_CARD = 1.0
_NOBLE = 100.0
_URGENT = 1000.0
_REQUIRED = 2000.0
_RESTRICTED_SPACE = 10.0  # fill these first, so that leftover dice get the other spaces
_RID_OF_A_REGULAR = 10.0
_GUEST_FIRST, _BARBACK_FIRST = 200.0, 10.0
_THIRST = 2  # how many thalers a beer seems to be worth
_THIRSTY_ROUNDS = 3
_LAST_TURNS = 2  # counter guests are spent on praying in these
_NOISE_STEPS, _NOISE_STEPS_PER_POINT = 100, 1000  # breaks ties, so that its games differ


class EasyBot(BuiltInBot):
    def _decide(self, state: State, legal: list[Act]) -> Act:
        return by_rule_of_thumb(state, legal, self._seed)


class ThirstyBot(BuiltInBot):
    """`level1` plays as `easy` does, but at first it wants beer, and as many guests as that buys."""

    def _decide(self, state: State, legal: list[Act]) -> Act:
        appeal = _thirsty_appeal if state.round <= _THIRSTY_ROUNDS else _appeal
        return _most_appealing(state, legal, self._seed, appeal)


def by_rule_of_thumb(state: State, legal: list[Act], seed: str) -> Act:
    """Return the legal move that `easy` would play."""
    return _most_appealing(state, legal, seed, _appeal)


def _most_appealing(
    state: State, legal: list[Act], seed: str, appeal: Callable[[State, Act], float]
) -> Act:
    """Return the legal move with the highest appeal, breaking ties at random."""
    stream = stream_at(state, seed)
    return max(
        legal,
        key=lambda move: appeal(state, move) + stream.below(_NOISE_STEPS) / _NOISE_STEPS_PER_POINT,
    )


def _thirsty_appeal(state: State, move: Act) -> float:
    """Return a move's appeal to a seat that puts the cheapest guest first, and then beer."""
    box = state.box
    if move.kind == "recruit":
        return _GUEST_FIRST - float(box.cards[move.item].cost)
    if move.kind == "choose" and chosen_by(move).name in box.components.guests:
        return _GUEST_FIRST
    if move.kind == "buy" and box.cards[move.item].slot == parts.BARBACK:
        return _BARBACK_FIRST
    return _appeal(state, move, _THIRST)


def _appeal(state: State, move: Act, thirst: float = 1) -> float:
    """Return how good a move looks by itself. A beer counts as `thirst` thalers."""
    box, verb = state.box, move.kind
    match verb:
        case "draft":
            return _die_appeal(state, move.pips, thirst)
        case "place":
            space = box.spaces[move.item]
            restricted = 0 if space.takes_any_face else _RESTRICTED_SPACE
            return _URGENT + restricted + _pays(state, space, thirst) - space.raises[move.pips] / 2
        case "serve" | "sing":
            return _REQUIRED
        case "pray":
            return _URGENT if turns_left(state) < _LAST_TURNS else _NEVER
        case "treat":
            full = state.seat.schnapps >= box.schnapps_kept
            return _URGENT if full and box.sides[move.item].bonuses[0].kind != "eject" else _NEVER
        case "upgrade":
            return _NOBLE + float(shopping.upgrade_price(box.areas[move.item], move.extra))
        case "nobles":
            return _NOBLE + float(move.item)
        case "buy" | "recruit":
            return _CARD + float(box.cards[move.item].cost)
        case "remove" | "dismiss":
            card = box.cards[move.item]
            is_regular = card.kind == "regular"
            return _RID_OF_A_REGULAR - float(card.die) if is_regular else -float(card.vp)
        case "choose":
            is_upgrade = move in box.moves.choose_upgrade
            return float(box.areas[move.item].cost) if is_upgrade else _PASSING
        case "move" | "juggle" | "redraw" | "encore":
            return _NEVER
        case "ready" | "end" | "keep" | "skip" | "start" | "sign":
            return _PASSING
        case _:
            assert_never(verb)


def _die_appeal(state: State, face: int, thirst: float) -> float:
    """Return the most that a die of this face could pay, after the drafted dice are placed."""
    turn = foresight.turn_with(state, state.seat, state.seat.dice)
    while True:
        placements: list[Act] = []
        planning.add_placements(turn, placements)
        if not placements:
            break
        move = max(placements, key=lambda move: _appeal(turn, move, thirst))
        planning.place(turn, turn.box.spaces[move.item], move.pips)
    return max((_pays(turn, s, thirst) for s in spaces.open_to(turn, face)), default=0)


def _pays(state: State, space: Space, thirst: float) -> float:
    return float(spaces.pays(state, space)) * (thirst if space.payout == "beer" else 1)
