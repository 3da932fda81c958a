"""Bonuses: taken at once and in order, each with all that it sets off before the next."""

from karczma._engine import deck, guest_book, market, moves, parts, reputation, tavern, tracks
from karczma._engine.moves import Act
from karczma._engine.parts import Bonus
from karczma._engine.state import State


def settle(state: State) -> None:
    """Take the waiting bonuses, until none is left or one asks a question."""
    agenda = state.agenda
    while agenda:
        bonus = agenda.pop()
        if not can_take(state, bonus):
            state.report("forfeit", state.seat, bonus.text, 1, bonus.cause)
        elif bonus.kind >= parts.CHOICE:
            agenda.append(bonus)
            return
        else:
            _take(state, bonus)
    state.turn.as_at_ready = False


def can_take(state: State, bonus: Bonus) -> bool:
    kind, seat = bonus.kind, state.seat
    if kind == parts.CARD:
        return market.in_stock(state, state.box.cards[bonus.value])
    if kind == parts.REPUTATION:
        return reputation.in_play(state)
    if kind == parts.UPGRADE_AREA:
        return not seat.has_upgraded(bonus.value)
    if kind == parts.GUEST_SIGNS:
        return guest_book.has_room(state, bonus.value)
    if kind == parts.CHOICE:
        return any(can_take(state, option) for option in bonus.options)
    if kind == parts.UPGRADE_ANY:
        return any(not seat.has_upgraded(area.number) for area in state.box.areas)
    if kind in (parts.REMOVE, parts.EJECT):
        return bool(tavern.removable(state))
    if kind == parts.DISMISS:
        return bool(deck.dismissable(state))
    if kind == parts.SIGNATURE:
        return state.market.tiles > 0 and bool(guest_book.open_columns(state))
    return True


def _take(state: State, bonus: Bonus) -> None:
    kind, value, cause = bonus.kind, bonus.value, bonus.cause
    seat, box = state.seat, state.box
    if kind == parts.CARD:
        market.take(state, box.cards[value], cause)
    elif kind == parts.THALERS:
        seat.thalers += value
        state.report("gain", seat, "thalers", value, cause)
    elif kind == parts.BEER:
        seat.beer += value
        state.report("gain", seat, "beer", value, cause)
    elif kind == parts.SCHNAPPS:
        seat.schnapps += value
        state.report("gain", seat, "schnapps", value, cause)
    elif kind == parts.COUNTER_GUEST:
        seat.counter_guests += 1
        state.report("gain", seat, "counter_guest", 1, cause)
    elif kind == parts.DIE:
        seat.extra_dice += 1
        state.report("gain", seat, "die", 1, cause)
    elif kind == parts.MONASTERY:
        tracks.advance_monastery(state, value, cause)
    elif kind == parts.REPUTATION:
        reputation.advance(state, value, cause)
    elif kind == parts.SIDE:
        seat.sides |= 1 << value
        state.report("side", seat, box.sides[value].name, 1, cause)
    elif kind == parts.UPGRADE_AREA:
        tavern.upgrade(state, box.areas[value], cause)
    elif kind == parts.GUEST_SIGNS:
        guest_book.sign(state, value, cause)
    else:
        reputation.pay_owed(state)


def answers(state: State) -> list[Act]:
    """The legal answers to the open question."""
    question, made = state.agenda[-1], state.box.moves
    if question.kind == parts.CHOICE:
        offered = zip(question.options, question.answers)  # noqa: B905 (mypyc has no fast strict zip)
        return [answer for option, answer in offered if can_take(state, option)]
    if question.kind == parts.UPGRADE_ANY:
        return [
            answer for answer in made.choose_upgrade if not state.seat.has_upgraded(answer.item)
        ]
    if question.kind == parts.DISMISS:
        return [made.dismiss[card] for card in deck.dismissable(state)]
    if question.kind == parts.SIGNATURE:
        return [made.sign[column] for column in guest_book.open_columns(state)]
    removals = [made.remove[card] for card in tavern.removable(state)]
    if question.kind == parts.REMOVE:
        removals.append(made.skip)
    return removals


def answer(state: State, move: Act) -> None:
    question = state.agenda.pop()
    if question.kind == parts.CHOICE:
        for place in range(len(question.answers)):
            if question.answers[place] is move:
                state.agenda.append(question.options[place])
    elif question.kind == parts.UPGRADE_ANY:
        tavern.upgrade(state, state.box.areas[move.item], question.cause)
    elif move.verb == moves.SIGN:
        state.market.tiles -= 1
        guest_book.sign(state, move.item, question.cause)
    elif move.verb == moves.DISMISS:
        deck.dismiss(state, move.item)
    elif move.verb == moves.REMOVE:
        tavern.remove(state, move.item)
