"""Taking bonuses. They are taken in order, and each is finished before the next begins."""

from typing import assert_never, cast

from karczma._engine import deck, guest_book, market, reputation, tavern, tracks
from karczma._engine.moves import Act
from karczma._engine.parts import Bonus, Effect, Question
from karczma._engine.state import Seat, State


def settle(state: State) -> None:
    """Take the waiting bonuses, until none is left or one asks a question."""
    agenda = state.agenda
    while agenda:
        bonus = agenda.pop()
        if not can_take(state, bonus):
            state.report("forfeit", state.seat, bonus.text, 1, bonus.cause)
        elif bonus.is_question:
            agenda.append(bonus)
            return
        else:
            _take(state, bonus)
    state.turn.as_at_ready = False


def can_take(state: State, bonus: Bonus) -> bool:
    """Return whether the bonus would do anything now. If not, it is forfeited."""
    kind = bonus.kind
    match kind:
        case "card":
            return market.in_stock(state, state.box.cards[bonus.value])
        case "thalers" | "beer" | "schnapps" | "monastery" | "points":
            return True
        case "reputation":
            return reputation.in_play(state)
        case "guest_signs":
            return guest_book.has_room(state, bonus.value)
        case "counter_guest" | "die" | "side" | "plan_changed":
            return True
        case "upgrade_area":
            return not state.seat.has_upgraded(bonus.value)
        case "choice":
            return any(can_take(state, option) for option in bonus.options)
        case "upgrade":
            return any(not state.seat.has_upgraded(area.number) for area in state.box.areas)
        case "remove" | "eject":
            return bool(tavern.removable(state))
        case "dismiss":
            return bool(deck.dismissable(state))
        case "signature":
            return state.market.tiles > 0 and bool(guest_book.open_columns(state))
        case _:
            assert_never(kind)


def _take(state: State, bonus: Bonus) -> None:
    """Apply a bonus that asks no question."""
    kind, value, cause = cast(Effect, bonus.kind), bonus.value, bonus.cause
    seat, box = state.seat, state.box
    match kind:
        case "card":
            market.take(state, box.cards[value], cause)
        case "thalers":
            seat.thalers += value
            state.report("gain", seat, "thalers", value, cause)
        case "beer":
            seat.beer += value
            state.report("gain", seat, "beer", value, cause)
        case "schnapps":
            seat.schnapps += value
            state.report("gain", seat, "schnapps", value, cause)
        case "points":
            seat.points += value
            state.report("gain", seat, "points", value, cause)
        case "monastery":
            tracks.advance_monastery(state, value, cause)
        case "reputation":
            reputation.advance(state, value, cause)
        case "guest_signs":
            guest_book.sign(state, value, cause)
        case "counter_guest":
            seat.counter_guests += 1
            state.report("gain", seat, "counter_guest", 1, cause)
        case "die":
            seat.extra_dice += 1
            state.report("gain", seat, "die", 1, cause)
        case "side":
            seat.sides |= 1 << value
            state.report("side", seat, box.sides[value].name, 1, cause)
        case "upgrade_area":
            tavern.upgrade(state, box.areas[value], cause)
        case "plan_changed":
            reputation.pay_owed(state)
        case _:
            assert_never(kind)


def answers(state: State) -> list[Act]:
    """Return the legal answers to the open question."""
    question, moves = state.agenda[-1], state.box.moves
    kind = cast(Question, question.kind)
    match kind:
        case "choice":
            return [
                question.answers[place]
                for place, option in enumerate(question.options)
                if can_take(state, option)
            ]
        case "upgrade":
            return _free_upgrades(state, state.seat)
        case "remove":
            return [*_removals(state), moves.skip]
        case "eject":
            return _removals(state)
        case "dismiss":
            return [moves.dismiss[card] for card in deck.dismissable(state)]
        case "signature":
            return [moves.sign[column] for column in guest_book.open_columns(state)]
        case _:
            assert_never(kind)


def answers_ahead(state: State, seat: Seat, question: Bonus) -> list[Act]:
    """Return the possible answers to a future question, or none if they are not known yet."""
    kind = cast(Question, question.kind)
    match kind:
        case "choice":
            return question.answers
        case "upgrade":
            return _free_upgrades(state, seat)
        case "remove" | "eject" | "dismiss" | "signature":
            return []
        case _:
            assert_never(kind)


def _free_upgrades(state: State, seat: Seat) -> list[Act]:
    return [move for move in state.box.moves.choose_upgrade if not seat.has_upgraded(move.item)]


def _removals(state: State) -> list[Act]:
    return [state.box.moves.remove[card] for card in tavern.removable(state)]


def answer(state: State, move: Act) -> None:
    """Answer the open question with a legal move. The caller then runs `settle`."""
    question = state.agenda.pop()
    kind = cast(Question, question.kind)
    match kind:
        case "choice":
            for place in range(len(question.answers)):
                if question.answers[place] is move:
                    state.agenda.append(question.options[place])
        case "upgrade":
            tavern.upgrade(state, state.box.areas[move.item], question.cause)
        case "remove" | "eject":
            if move is not state.box.moves.skip:
                tavern.remove(state, move.item)
        case "dismiss":
            deck.dismiss(state, move.item)
        case "signature":
            state.market.tiles -= 1
            guest_book.sign(state, move.item, question.cause)
        case _:
            assert_never(kind)
