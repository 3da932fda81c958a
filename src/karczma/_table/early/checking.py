"""Finds how much of a list of early moves can still be played as its player saw it."""

from itertools import dropwhile
from typing import NamedTuple

from karczma._engine import early, foresight, market, play, shopping
from karczma._engine.moves import Act
from karczma._engine.state import Event, State
from karczma._records import history
from karczma._table import encoding
from karczma._table.aids import forecast, offers
from karczma._table.early.moves import EarlyMoves
from karczma._table.protocol.early import Obstacle, ObstacleKind
from karczma._table.table import Table
from karczma._table.tokens import digest

_DIGEST_LENGTH = 12
_ANSWERS = ("choose", "remove", "dismiss", "sign", "skip")
# Before the first of these, the seat still has all its beer.
_USES_UP_BEER = {*shopping.PAID_WITH["beer"], "end"}


class Stop(NamedTuple):
    """Why a list stops before its move number `at`."""

    at: int
    new_guests: list[str]  # those that the seat could afford
    rest: list[Act]  # the later moves that would hold, were it not for the new guests
    obstacle: Obstacle | None  # what prevents the move after those


class Checked(NamedTuple):
    moves: list[Act]  # those that hold
    stop: Stop | None


def position_key(table: Table) -> str:
    """Return a digest of all that the mover's next move depends on."""
    state, view = table.state, table.view()
    own = [view["seats"][state.seat.number], view["turn"], view["question"]]
    on_offer = view["market"] if state.phase == "serving" else None
    return _digest([state.round, state.phase, state.seat.number, own, on_offer])


def _digest(seen: object) -> str:
    return digest(repr(seen))[:_DIGEST_LENGTH]


def guests_of(state: State) -> dict[str, bool]:
    """Return the guests that are on offer, and whether each would come with a signature tile."""
    cards = state.box.cards
    return {cards[guest].name: market.has_tile(state, guest) for guest in market.guests(state)}


def effects_of(start: State, moves: list[str]) -> list[str]:
    """Return a digest of what each of these legal moves does."""
    state = start.branch()
    return [_effect(state, _play(state, history.legal_move(state, move))) for move in moves]


def _play(state: State, move: Act) -> list[Event]:
    events: list[Event] = []
    state.events = events
    early.play_own_part(state, move)
    state.events = None
    return events


def _effect(state: State, events: list[Event]) -> str:
    return _digest([[tuple(event) for event in events], [bonus.text for bonus in state.agenda]])


def check(
    start: State, given: EarlyMoves, first: int = 0, stops_for_new_guests: bool = True
) -> Checked:
    """Try the list from its move number `first` on, in the position where that move is due."""
    moves, blocked_at, obstacle = _follow(start, given, first)
    catalogue = start.box.moves.catalogue
    spendings = (n for n, move in enumerate(given.moves) if catalogue[move].kind in _USES_UP_BEER)
    spends_at = next(spendings, None)
    looks_first = stops_for_new_guests and given.if_changed == "wait"
    if looks_first and spends_at is not None and first <= spends_at <= blocked_at:
        before = moves[: spends_at - first]
        if new_guests := _affordable_new_guests(start, before, given):
            return Checked(before, Stop(spends_at, new_guests, moves[len(before) :], obstacle))
    return Checked(moves, obstacle and Stop(blocked_at, [], [], obstacle))


def _follow(start: State, given: EarlyMoves, first: int) -> tuple[list[Act], int, Obstacle | None]:
    """Return the moves that hold, the number of the first that does not, and what prevents it."""
    state, held = start.branch(), list[Act]()
    catalogue = state.box.moves.catalogue
    to_try = [(number, catalogue[move]) for number, move in enumerate(given.moves)][first:]
    is_lenient = given.if_changed == "leave_out"
    while to_try:
        (number, move), *to_try = to_try
        if move in play.legal_moves(state):
            events = _play(state, move)
            if not is_lenient and _effect(state, events) != given.effects[number]:
                kind = _other_effect(start, move, events, given)
                return held, number, _obstacle(state, move, kind)
            held.append(move)
            continue
        if instead := _second_choice(state, move, given):
            _play(state, instead)
            held.append(instead)
        elif not is_lenient or state.agenda or move.kind == "end":
            return held, number, _obstacle(state, move, _why_illegal(state, move))
        # The answers to the missing move's bonuses have no question now.
        to_try = list(dropwhile(lambda later: later[1].kind in _ANSWERS, to_try))
    return held, len(given.moves), None


def still_holding(start: State, given: EarlyMoves, first: int) -> list[Act]:
    """Return those of a turn's moves from number `first` on that do what the player saw, apart from `end`."""
    if not start.in_turn():
        return []
    state, held = start, list[Act]()
    for text, effect in zip(given.moves[first:], given.effects[first:], strict=True):
        move, after = state.box.moves.catalogue[text], state.branch()
        is_possible = move.kind != "end" and move in play.legal_moves(state)
        if is_possible and _effect(after, _play(after, move)) == effect:
            state = after
            held.append(move)
    return held


def second_choices(start: State, given: EarlyMoves) -> list[str]:
    """Return the guests who could replace the list's first recruit without stopping its later moves."""
    moves = (start.box.moves.catalogue[move] for move in given.moves)
    chosen = next((move.item for move in moves if move.kind == "recruit"), None)
    if chosen is None:
        return []
    without = foresight.without_guest(start, chosen)

    def holds_with(guest: str) -> bool:
        wished = given.model_copy(update={"second_choice": guest})
        held, stop = check(without, wished, stops_for_new_guests=False)
        return stop is None and f"recruit {guest}" in map(str, held)

    return [guest for guest in guests_of(without) if holds_with(guest)]


def _obstacle(state: State, move: Act, kind: ObstacleKind) -> Obstacle:
    return {"kind": kind, "move": encoding.move(state.box, move)}


def _is_gone(state: State, move: Act) -> bool:
    return move.kind == "recruit" and move.item not in market.guests(state)


def _second_choice(state: State, move: Act, given: EarlyMoves) -> Act | None:
    if not _is_gone(state, move):
        return None
    recruits = (legal for legal in play.legal_moves(state) if legal.kind == "recruit")
    cards = state.box.cards
    return next((each for each in recruits if cards[each.item].name == given.second_choice), None)


def _why_illegal(state: State, move: Act) -> ObstacleKind:
    if _is_gone(state, move):
        return "guest_gone"
    if move.kind == "buy" and not market.in_stock(state, state.box.cards[move.item]):
        return "sold_out"
    return "question" if state.agenda and move.kind != "choose" else "illegal"


def _other_effect(start: State, move: Act, events: list[Event], given: EarlyMoves) -> ObstacleKind:
    if move.kind == "recruit":
        has_tile = market.has_tile(start, move.item)
        if has_tile != given.guests.get(start.box.cards[move.item].name):
            return "tile_came" if has_tile else "tile_gone"
    is_forfeited = any(event.kind == "forfeit" for event in events)
    return "bonus_gone" if is_forfeited else "other_effect"


def _affordable_new_guests(start: State, moves: list[Act], given: EarlyMoves) -> list[str]:
    """Return the guests that the player has not seen, and could afford after these moves."""
    new = guests_of(start).keys() - given.guests.keys()
    if not new:
        return []
    state = start.branch()
    for move in moves:
        play.apply(state, move)
    return [
        offer["move"]["card"]
        for offer in offers.offers(state, forecast.outcomes(state))
        if offer["move"]["verb"] == "recruit"
        and offer["move"]["card"] in new
        and offer["affordability"] != "out_of_reach"
    ]
