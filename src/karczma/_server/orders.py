"""Standing orders: what can be answered ahead, and carrying it out."""

from contextlib import suppress
from typing import Any

from karczma._engine import deck, parts, play
from karczma._engine.state import (
    CLOSING,
    DRAFTING,
    EVENING,
    FILLING,
    PHASES,
    PLANNING,
    SERVING,
    State,
)
from karczma._errors import IllegalMove
from karczma._game import Game
from karczma._records import history
from karczma._server.seating import Answer, Orders
from karczma.bots._search.luck import at_turn


def cover(orders: Orders, game: Game) -> bool:
    """Do they settle the decision at hand?"""
    if game._state.phase == DRAFTING:
        return orders.draft != "ask"
    return due(orders, game) is not None


def due(orders: Orders, game: Game) -> Answer | None:
    now = (game.round, PHASES[game._state.phase])
    fitting = (
        a for a in orders.answers if (a.round, a.phase) == now and a.move in game.legal_moves()
    )
    return next(fitting, None)


def draft_pick(orders: Orders, game: Game) -> str:
    """The first face of the order that is there; failing that, the highest."""
    wanted = (f"draft {face}" for face in [*orders.faces, 6, 5, 4, 3, 2, 1])
    return next(move for move in wanted if move in game.legal_moves())


def _still_to_act(state: State, seat: int) -> bool:
    players = len(state.seats)
    return (seat - state.first) % players > (state.seat.number - state.first) % players


def questions(state: State, number: int) -> list[dict[str, Any]]:
    """Those that this seat can already see."""
    seat, box, made = state.seats[number], state.box, state.box.moves
    later, found = _still_to_act(state, number), []

    def ask(round_: int, phase: int, moves: list[Any]) -> None:
        found.append({"round": round_, "phase": PHASES[phase], "moves": [str(m) for m in moves]})

    if state.phase == FILLING and later and seat.counter_guests:
        ask(state.round, FILLING, [made.keep, made.redraw])
    closing = DRAFTING <= state.phase < CLOSING or (state.phase == CLOSING and later)
    if closing and seat.owns(box.encore) and state.round < len(box.rounds):
        cards = sorted(set(deck.laid_out(state, seat)))
        ask(state.round, CLOSING, [*(made.encore[card] for card in cards), made.skip])
    first = state.round if state.phase == EVENING and later else state.round + 1
    for round_ in range(first, len(box.rounds) + 1):
        for bonus in box.rounds[round_ - 1]:
            if bonus.kind == parts.CHOICE:
                ask(round_, EVENING, bonus.answers)
            elif bonus.kind == parts.UPGRADE_ANY:
                ask(
                    round_,
                    EVENING,
                    [m for m in made.choose_upgrade if not seat.has_upgraded(m.item)],
                )
    return found


def sketch(state: State, number: int, orders: Orders) -> tuple[State, list[str]] | None:
    """A waiting seat's own turn as it would begin, with as much of its plan as is legal."""
    if state.phase not in (PLANNING, SERVING) or not _still_to_act(state, number):
        return None
    turn = at_turn(state, state.seats[number], state.seats[number].dice)
    turn.agenda.clear()
    return turn, lay_out(turn, orders)


def lay_out(turn: State, orders: Orders) -> list[str]:
    placed = []
    for text in orders.plan if orders.plan_round == turn.round else []:
        with suppress(IllegalMove):
            if (move := history.legal_move(turn, text)) is not turn.box.moves.ready:
                play.apply(turn, move)
                placed.append(str(move))
    return placed
