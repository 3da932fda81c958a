"""Questions about what will happen later, for the aids, standing orders and bots.

These functions work on copies, except for those whose argument is called `world`.
"""

from typing import Final, Literal, NamedTuple

from mypy_extensions import i64

from karczma._engine import bonuses, deck, keeping, market, piles, planning, rounds, turn_order
from karczma._engine.moves import Act
from karczma._engine.parts import Bonus
from karczma._engine.state import Seat, State

AnswerPhase = Literal["evening", "filling", "closing"]
_MOST_EVENINGS: Final = 300  # positions to search; after that, assume that all are drawn


class ComingQuestion(NamedTuple):
    """A future decision of a seat, with the answers that it will offer."""

    round: int
    phase: AnswerPhase
    answers: list[Act]


def still_to_act(state: State, seat: Seat) -> bool:
    """Return whether the seat comes after the mover in this round's order."""
    return turn_order.comes_before(state.seat.number, seat.number, state.first, len(state.seats))


def turns_before_next(state: State, evening: State) -> i64:
    """Return how many turns the rivals take before the mover's turn of that coming evening."""
    seats, mover = len(state.seats), state.seat.number
    this_round = seats - 1 - turn_order.places_after(state.first, mover, seats)
    that_round = turn_order.places_after(evening.first, mover, seats)
    return this_round + that_round if state.in_turn() else that_round


def questions(state: State, seat: Seat) -> list[ComingQuestion]:
    """Return the seat's future questions whose answers are already known, in order."""
    later, phase = still_to_act(state, seat), state.phase
    found: list[ComingQuestion] = []
    tavern_is_final = phase == "draft" or state.in_turn() or (phase == "closing" and later)
    if tavern_is_final and seat.owns(state.box.encore) and not rounds.is_last(state):
        found.append(ComingQuestion(state.round, "closing", rounds.encores(state, seat)))
    next_bonuses: int = state.round if phase == "evening" and later else state.round + 1
    redraw_to_come = phase == "evening" or (phase == "filling" and later)
    next_redraw: int = state.round if redraw_to_come else state.round + 1
    for number in range(next_redraw, len(state.box.rounds) + 1):
        to_take = rounds.bonuses_of(state, number) if number >= next_bonuses else []
        for bonus in to_take:
            answers = bonuses.answers_ahead(state, seat, bonus) if bonus.is_question else []
            if answers:
                found.append(ComingQuestion(number, "evening", answers))
        may_hold_one = rounds.may_redraw(seat) or any(map(_gives_a_counter_guest, to_take))
        if number == next_redraw and may_hold_one:
            found.append(ComingQuestion(number, "filling", rounds.redraws(state)))
    return found


def _gives_a_counter_guest(bonus: Bonus) -> bool:
    return any([option.kind == "counter_guest" for option in bonus.options or [bonus]])


def turn_with(state: State, seat: Seat, dice: i64) -> State:
    """Return the position in which the seat begins its turn now, with that tally of dice."""
    turn = state.branch()
    turn.seat = turn.seats[seat.number] = seat.copy()
    turn.seat.dice = dice
    turn.agenda.clear()
    planning.begin(turn)
    return turn


def without_guest(state: State, guest: i64) -> State:
    """Return the position as it would be if rivals had recruited every such guest on offer."""
    after = state.branch()
    while guest in market.guests(after):
        market.remove_guest(after, guest)
    return after


def after_closing(state: State, move: Act) -> State:
    """Return the position after the mover's encore or skip, without moving on to the next seat."""
    after = state.branch()
    if move.kind == "encore":
        rounds.put_back(after, state.box.cards[move.item])
    return after


def before_redraw(state: State) -> State:
    """Return the position with the counter guest spent and the tavern cleared, before drawing."""
    after = state.branch()
    rounds.pay_for_redraw(after)
    return after


def advance_to_next_draft(world: State) -> None:
    """Advance only the mover to its next filled tavern, changing `world`.

    Any question on the way gets its first legal answer.
    """
    seat, phase = world.seat, world.phase
    if phase == "setup":
        deck.shuffle(world, seat, piles.in_order(seat.top))
    if phase == "serving":
        keeping.lose_excess(world)
    if phase in ("setup", "serving", "closing"):
        begin_next_evening(world)
        while world.agenda:
            bonuses.answer(world, bonuses.answers(world)[0])
            bonuses.settle(world)
    if not seat.has_cards_laid_out():
        deck.fill_tavern(world, seat)
    world.phase = "draft"


def top_drawn(state: State) -> int:
    """Return how many of the known top cards of the mover's deck its next filling can draw at most.

    An encore and the round's bonuses come first, and may add a table or a patron, so every answer
    to them is tried.
    """
    known, most = len(state.seat.top), 0
    pending = _next_evenings(state) if known else []
    for _ in range(_MOST_EVENINGS):
        if not pending:
            return most
        evening = pending.pop()
        for answer in bonuses.answers(evening) if evening.agenda else []:
            pending.append(evening.branch())
            bonuses.answer(pending[-1], answer)
            bonuses.settle(pending[-1])
        if not evening.agenda:
            evening.seat.unseen, evening.seat.discard = 0, b""
            deck.fill_tavern(evening, evening.seat)
            most = max(most, known - len(evening.seat.top))
    return known


def _next_evenings(state: State) -> list[State]:
    """Return the mover's possible next evenings, one for each encore, up to the first question."""
    if state.before_filling() or state.phase == "filling":
        evening = state.branch()
        deck.clear_tavern(evening, evening.seat)
        return [evening]
    if rounds.is_last(state):
        return []
    moves = state.box.moves
    closings = (
        rounds.encores(state, state.seat) if state.seat.owns(state.box.encore) else [moves.skip]
    )
    evenings = [after_closing(state, move) for move in closings]
    for evening in evenings:
        evening.agenda.clear()
        begin_next_evening(evening)
    return evenings


def begin_next_evening(world: State) -> None:
    """Begin the next round for the mover only, up to its first question, changing `world`."""
    rounds.clear_away(world, world.seat)
    world.turn.free = world.turn.served = b""
    rounds.open_evening(world)
    rounds.take_round_bonuses(world)
