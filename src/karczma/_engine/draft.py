"""Phases C and D: the servers bring coloured dice, and the white dice are drafted."""

from mypy_extensions import i64

from karczma._engine import chance, parts, tally
from karczma._engine.moves import Act
from karczma._engine.state import Seat, State


def coloured_dice(state: State, seat: Seat) -> i64:
    earned = seat.laid_out(parts.SERVER) + state.gives(seat, parts.SERVER_AREA) + seat.extra_dice
    return min(earned, state.box.coloured_dice)


def roll(state: State) -> None:
    white = state.box.white_dice
    state.report("draft_begins", state.seat, "", white, "")
    for seat in state.seats:
        dice = white + coloured_dice(state, seat)
        numbers = chance.stream(state.deal.seed, f"dice:{state.round}:{seat.number}", dice)
        for die in range(dice):
            face = chance.face(numbers, die)
            if die < white:
                seat.coaster += tally.one(face)
            else:
                seat.dice += tally.one(face)
                state.report("roll", seat, "", face, "")
    state.revealed = True


def picks(state: State) -> list[Act]:
    return state.box.moves.draft_any[tally.present(state.seat.coaster)].copy()


def take(state: State, face: i64) -> bool:
    """Take a die, and pass the coasters once every seat has. False when they are empty."""
    seat = state.seat
    seat.coaster -= tally.one(face)
    seat.dice += tally.one(face)
    if not state.pass_on():
        passed = state.seats[-1].coaster
        for seat in state.seats:
            seat.coaster, passed = passed, seat.coaster
    return state.seat.coaster != 0
