"""What the page shows to help with a decision. It knows no rule, so all of it is worked out here."""

from contextlib import suppress
from functools import lru_cache
from typing import Any

from karczma._engine import (
    deck,
    moves,
    parts,
    planning,
    play,
    refusals,
    reputation,
    shopping,
    tally,
)
from karczma._engine.moves import Act
from karczma._engine.parts import Space, Track
from karczma._engine.state import DRAFTING, PLANNING, SERVING, State
from karczma._errors import IllegalMove
from karczma._records import history
from karczma._server.table import Step, Table
from karczma._texts import Text
from karczma.bots._search.beam import next_die, steps_to_upgrade
from karczma.bots._search.luck import at_turn

Aids = dict[str, Any]
_MOST_STEPS = 200  # of a forecast; a set may chain a great many bonuses


def for_decision(state: State) -> Aids:
    aids: Aids = {"top_drawn": top_drawn(state)}
    if state.phase == DRAFTING:
        aids["uses"] = _uses(state)
    if state.phase not in (PLANNING, SERVING) or state.agenda:
        return aids
    after = _all_served(state)
    return aids | {
        "raises": _raises(state),
        "rates": {
            space.name: pays(state, space) for space in _spaces(state, state.box.area_spaces)
        },
        "forecast": _forecast(state, after),
        "reasons": _reasons(after if state.phase == PLANNING else state),
        "prices": {
            str(m): shopping.upgrade_price(state.box.areas[m.item], m.extra)
            for m in _purchases(state)
            if m.verb == moves.UPGRADE
        },
        "serve_all": [str(move) for move in _serve_all(state)],
        "pause": _pause(state) if state.phase == SERVING else None,
        "lost": _lost(state),
    }


def _spaces(state: State, numbers: bytes) -> list[Space]:
    return [state.box.spaces[number] for number in dict.fromkeys(numbers)]


def pays(state: State, space: Space) -> str:
    """As a bonus is spelled."""
    if space.area == parts.NO_AREA:
        return f"thalers {space.thalers}"
    if space.area == parts.BREWER_AREA:
        return f"beer {planning.brewer_rate(state)}"
    what = {parts.CASHBOX: "thalers", parts.BARREL: "beer", parts.MONK: "monastery"}[space.area]
    return f"{what} {state.gives(state.seat, space.area)}"


def _uses(state: State) -> dict[int, list[Aids]]:
    """For each face on the coaster, the spaces that could take it."""
    turn = at_turn(state, state.seat, 0)
    spaces = sorted(
        _spaces(turn, turn.turn.free), key=lambda s: s.area in (parts.CASHBOX, parts.BARREL)
    )
    return {
        face: [
            {"space": space.name, "raises": space.raises[face], "pays": pays(turn, space)}
            for space in spaces
            if space.raises[face] <= turn.turn.raises
        ]
        for face in tally.faces(state.seat.coaster)
    }


def _raises(state: State) -> dict[str, int]:
    """For each way to place a die, and for each die that is placed."""
    dice = [m for m in play.legal_moves(state) if m.verb in (moves.PLACE, moves.MOVE)]
    dice += [state.box.spaces[die.item].place[die.face] for die in state.turn.placed]
    return {str(move): state.box.spaces[move.extra].raises[move.face] for move in dice}


def _next_duty(state: State) -> Act | None:
    if state.phase == PLANNING:
        return state.box.moves.ready
    if state.turn.placed:
        return next_die(state)
    return state.box.moves.sing if state.turn.songs else None


def _all_served(state: State) -> State:
    after = state.branch()
    for _ in range(_MOST_STEPS):
        if (move := play.legal_moves(after)[0] if after.agenda else _next_duty(after)) is None:
            break
        play.apply(after, move)
    return after


def _pause(state: State) -> str | None:
    """The area whose die comes next, if its upgrade could be paid for first."""
    if not state.turn.placed:
        return None
    space = state.box.spaces[next_die(state).item]
    return space.name if steps_to_upgrade(state, space.area) else None


def _serve_all(state: State) -> list[Act]:
    """Up to the next question or pause. A pause that has been reached is passed."""
    after, served = state.branch(), []
    passed = _pause(state) if state.phase == SERVING else None
    while not after.agenda and (move := _next_duty(after)) is not None:
        if after.phase == SERVING and _pause(after) not in (None, passed):
            break
        play.apply(after, move)
        served.append(move)
    return served


def _purchases(state: State) -> list[Act]:
    found: list[Act] = []
    shopping.add_purchases(state, found)
    return found


def _reached(track: Track, start: int, end: int) -> list[str]:
    bonuses = (track.bonuses[step % track.length] for step in range(start + 1, end + 1))
    return [bonus.text for bonus in bonuses if bonus is not None]


def _forecast(state: State, after: State) -> Aids:
    box, now, then = state.box, state.seat, after.seat
    affordable = [str(move) for move in _purchases(after)]
    treated = set()
    for side in box.sides:
        if (
            then.can_treat(side)
            and side.bonuses
            and side.bonuses[0].kind in (parts.THALERS, parts.BEER)
        ):
            richer, gain = after.branch(), then.schnapps // side.cost * side.bonuses[0].value
            richer.seat.thalers += gain * (side.bonuses[0].kind == parts.THALERS)
            richer.seat.beer += gain * (side.bonuses[0].kind == parts.BEER)
            treated |= {str(move) for move in _purchases(richer)}
    return {
        "thalers": then.thalers,
        "beer": then.beer,
        "schnapps": then.schnapps,
        "monastery": then.monastery,
        "reputation": then.reputation,
        "bonuses": _reached(box.monastery, now.monastery, then.monastery)
        + (
            _reached(box.reputation, now.reputation, then.reputation)
            if reputation.in_play(state)
            else []
        ),
        "affordable": affordable,
        "with_schnapps": sorted(treated.difference(affordable)),
    }


@lru_cache(maxsize=4096)
def _worded(key: str, values: tuple[tuple[str, object], ...]) -> dict[str, str]:
    return Text(key, **dict(values)).in_all_languages()


def _reasons(state: State) -> dict[str, dict[str, str]]:
    """Why each thing on offer cannot be bought."""
    box, made, seat = state.box, state.box.moves, state.seat
    guests = [*state.market.display, *([box.pile_guest] if box.pile_guest >= 0 else [])]
    offers = [
        *(made.buy[card.number] for card in box.tavern_cards),
        *(made.recruit[guest] for guest in guests),
        *made.nobles,
        *(a.upgrade[min(a.most_returned, seat.laid_out(a.card_kind))] for a in box.areas),
        *(made.treat[side.number] for side in box.sides if side.bonuses and seat.owns(side)),
    ]
    legal = set(_purchases(state))
    whys = {
        move: refusals.why_not(state, move)
        for move in offers
        if move not in legal and not state.agenda
    }
    # An upgrade's reason goes by its plain move, whatever could be returned.
    return {
        " ".join(str(m).split()[:2]): _worded(w.key, tuple(w.values.items()))
        for m, w in whys.items()
    }


def _lost(state: State) -> dict[str, int]:
    """What ending the turn now would waste."""
    seat = state.seat
    lost = {
        "dice": len(tally.faces(seat.dice)),
        "thalers": seat.thalers - state.gives(seat, parts.SAFE),
        "beer": seat.beer - state.gives(seat, parts.STORAGE),
        "schnapps": seat.schnapps - state.box.schnapps_kept,
    }
    return {what: amount for what, amount in lost.items() if amount > 0}


def top_drawn(state: State) -> int:
    """How many of the known cards on top of the mover's deck its next tavern would draw."""
    evening = state.branch()
    seat = evening.seat
    deck.clear_tavern(evening, seat)
    seat.unseen, seat.discard = 0, b""
    deck.fill_tavern(evening, seat)
    return len(state.seat.top) - len(seat.top)


def _buried(state: State) -> list[str]:
    cards = [
        state.box.cards[card] for card in state.seat.top[: len(state.seat.top) - top_drawn(state)]
    ]
    last_round = state.round == len(state.box.rounds)
    return [card.name for card in cards if card.kind < parts.NOBLE and not last_round]


def about_the_turn(table: Table, state: State, trail: list[Step]) -> Aids:
    """What needs the moves that led here. `trail` holds those that may be taken back."""
    start = len(trail)
    while (
        start and trail[start - 1].phase in (PLANNING, SERVING) and trail[start - 1].move != "end"
    ):
        start -= 1
    turn = trail[start:]
    served = [step.move for step in turn if step.phase == SERVING]
    aids: Aids = {
        "planned": [step.move for step in turn if step.phase == PLANNING and step.move != "ready"],
        "to_planning": len(served) + 1 if len(served) < len(turn) and state.phase == SERVING else 0,
    }
    if state.phase == SERVING and not state.agenda and (buried := _buried(state)):
        aids["buried"] = buried
        better = sorted(served, key=lambda move: move.startswith("buy "))
        with suppress(IllegalMove):
            other = table.position(table.length - len(served))
            for move in better:
                play.apply(other, history.legal_move(other, move))
            if len(_buried(other)) < len(buried):
                aids["better_order"] = {"back": len(served), "moves": better}
    return aids


def undo_length(trail: list[Step]) -> int:
    """One click takes back the last real decision, or all that one click served; 0 if there is none."""

    def serves(step: Step) -> bool:
        return step.move.split()[0] in ("ready", "serve", "sing")

    start = len(trail) - 1
    while start >= 0 and (
        trail[start].forced or (start and serves(trail[start]) and serves(trail[start - 1]))
    ):
        start -= 1
    return len(trail) - start if start >= 0 else 0
