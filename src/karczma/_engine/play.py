"""The one source of legal moves, and the one way to play them."""

from karczma._engine import bonuses, draft, moves, planning, rounds, serving, shopping
from karczma._engine.moves import Act
from karczma._engine.state import (
    CLOSING,
    DRAFTING,
    EVENING,
    FILLING,
    PLANNING,
    SERVING,
    SETUP,
    State,
)


def legal_moves(state: State) -> list[Act]:
    phase = state.phase
    if state.agenda:
        return bonuses.answers(state)
    if phase == SERVING:
        return serving.legal_moves(state)
    if phase == PLANNING:
        return planning.legal_moves(state)
    if phase == DRAFTING:
        return draft.picks(state)
    if phase == FILLING:
        return [state.box.moves.keep, state.box.moves.redraw]
    if phase == CLOSING:
        return rounds.encores(state)
    if phase == SETUP:
        return [state.box.moves.start[card] for card in state.market.start_cards]
    return []


def apply(state: State, move: Act) -> None:
    """Carry out a legal move, and all that follows up to the next decision."""
    state.revealed = False
    if state.agenda or move.verb == moves.START:
        _take_bonuses(state, move)
    elif move.verb < moves.END:
        _act(state, move)
        if state.agenda:
            bonuses.settle(state)
    elif move.verb == moves.DRAFT:
        if not draft.take(state, move.face):
            planning.begin(state)
    elif move.verb == moves.END:
        rounds.end_turn(state)
    elif move.verb == moves.KEEP:
        rounds.keep(state)
    elif move.verb == moves.REDRAW:
        rounds.redraw(state)
    else:
        if move.verb == moves.ENCORE:
            rounds.put_back(state, state.box.cards[move.item])
        rounds.close_tavern(state)


def take_own_bonuses(state: State, move: Act) -> None:
    """Pick a start card or answer a question, and go no further than the seat's own bonuses."""
    if move.verb == moves.START:
        state.schedule(state.box.start_cards[move.item])
    else:
        bonuses.answer(state, move)
    bonuses.settle(state)


def _take_bonuses(state: State, move: Act) -> None:
    take_own_bonuses(state, move)
    if state.phase <= EVENING and not state.agenda:
        rounds.after_bonuses(state)


def _act(state: State, move: Act) -> None:
    verb, item, box = move.verb, move.item, state.box
    if verb == moves.PLACE and state.phase == PLANNING:
        planning.place(state, box.spaces[item], move.face)
    elif verb == moves.PLACE:
        serving.place_and_serve(state, box.spaces[item], move.face)
    elif verb == moves.SERVE:
        serving.serve(state, move)
    elif verb == moves.MOVE:
        serving.move_and_serve(state, box.spaces[item], box.spaces[move.extra], move.face)
    elif verb == moves.JUGGLE:
        planning.juggle(state, move.face, move.extra)
    elif verb == moves.READY:
        planning.ready(state)
    elif verb == moves.SING:
        serving.sing(state)
    elif verb == moves.PRAY:
        serving.pray(state)
    elif verb == moves.BUY:
        shopping.buy(state, box.cards[item])
    elif verb == moves.UPGRADE:
        shopping.upgrade(state, box.areas[item], move.extra)
    elif verb == moves.RECRUIT:
        shopping.recruit(state, box.cards[item])
    elif verb == moves.NOBLES:
        shopping.invite_nobles(state, item)
    else:
        shopping.treat(state, box.sides[item])
