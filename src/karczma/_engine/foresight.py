"""What can be told of things to come, for aids, standing orders and bots. No game is changed."""

from typing import Literal, NamedTuple

from mypy_extensions import i64

from karczma._engine import bonuses, deck, keeping, piles, planning, rounds
from karczma._engine.moves import Act
from karczma._engine.state import Seat, State

AnswerPhase = Literal["evening", "filling", "closing"]


class ComingQuestion(NamedTuple):
    round: int
    phase: AnswerPhase
    answers: list[Act]


def still_to_act(state: State, seat: Seat) -> bool:
    """Does that seat come after the mover, in this round's order?"""
    players = len(state.seats)
    return (seat.number - state.first) % players > (state.seat.number - state.first) % players


def turn_is_to_come(state: State, seat: Seat) -> bool:
    """Has that seat its dice, while an earlier one takes its turn?"""
    return state.in_turn() and still_to_act(state, seat)


def questions(state: State, seat: Seat) -> list[ComingQuestion]:
    """Those whose answers the seat can already see, in the order in which they come."""
    found: list[ComingQuestion] = []
    later, phase = still_to_act(state, seat), state.phase
    if phase == "filling" and later and rounds.may_redraw(seat):
        found.append(ComingQuestion(state.round, "filling", rounds.redraws(state)))
    tavern_is_final = phase == "draft" or state.in_turn() or (phase == "closing" and later)
    if tavern_is_final and seat.owns(state.box.encore) and not rounds.is_last(state):
        found.append(ComingQuestion(state.round, "closing", rounds.encores(state, seat)))
    first: int = state.round if phase == "evening" and later else state.round + 1
    for number in range(first, len(state.box.rounds) + 1):
        for bonus in rounds.bonuses_of(state, number):
            answers = bonuses.answers_ahead(state, seat, bonus) if bonus.is_question else []
            if answers:
                found.append(ComingQuestion(number, "evening", answers))
    return found


def turn_with(state: State, seat: Seat, dice: i64) -> State:
    """The start of that seat's turn, if it came now with that tally of dice."""
    turn = state.branch()
    turn.seat = turn.seats[seat.number] = seat.copy()
    turn.seat.dice = dice
    turn.agenda.clear()
    planning.begin(turn)
    return turn


def after_closing(state: State, move: Act) -> State:
    """The mover's own part of an encore or a skip."""
    after = state.branch()
    if move.verb == "encore":
        rounds.put_back(after, state.box.cards[move.item])
    return after


def before_redraw(state: State) -> State:
    """The counter guest is spent and the tavern cleared, but nothing is drawn yet."""
    after = state.branch()
    rounds.pay_for_redraw(after)
    return after


def advance_to_next_draft(world: State) -> None:
    """Carry the mover alone on to its next filled tavern, in a branch that is free to change.

    Questions on the way take their first answer.
    """
    seat, phase = world.seat, world.phase
    if phase == "setup":
        deck.shuffle(world, seat, piles.in_order(seat.top))
    if phase == "serving":
        keeping.lose_excess(world)
    if phase in ("setup", "serving", "closing"):
        rounds.clear_away(world, seat)
        world.turn.free = world.turn.served = b""
        rounds.open_evening(world)
        rounds.take_round_bonuses(world)
        while world.agenda:
            bonuses.answer(world, bonuses.answers(world)[0])
            bonuses.settle(world)
    if not seat.has_cards_laid_out():
        deck.fill_tavern(world, seat)
    world.phase = "draft"


def top_drawn(state: State) -> int:
    """How many of the known cards on top of the mover's deck its next tavern would draw."""
    evening = state.branch()
    seat = evening.seat
    deck.clear_tavern(evening, seat)
    seat.unseen, seat.discard = 0, b""
    deck.fill_tavern(evening, seat)
    return len(state.seat.top) - len(seat.top)
