"""A bot's own chance, and the worlds that it imagines with it."""

from typing import Final, final

from mypy_extensions import i64

from karczma._engine import chance, deck, draft, planning, tally
from karczma._engine.state import Seat, State


@final
class Luck:
    """Numbers from a stream that no game uses, so a game's seed tells a bot nothing."""

    def __init__(self, seed: str, label: str) -> None:
        self.seed: Final = f"bot:{seed}"
        self.label: Final = label
        self.numbers = b""
        self.used: i64 = 0

    def below(self, limit: i64) -> i64:
        if 4 * self.used == len(self.numbers):
            self.numbers = chance.stream(self.seed, self.label, 2 * self.used + 32)
        self.used += 1
        return chance.number(self.numbers, self.used - 1) % limit

    def world(self, state: State, number: i64) -> State:
        """The mover's deck in an imagined order. Equal numbers give rival choices equal luck."""
        world = state.branch()
        seed = f"{self.seed}:{self.label}:{number}"
        order = chance.shuffled(seed, "unseen", deck.unseen(state, state.seat))
        decks = state.deal.with_deck(state.seat.number, order).decks
        world.deal = chance.Deal(seed, state.deal.guests, decks)
        return world


def luck_at(state: State, seed: str) -> Luck:
    seat = state.seat
    return Luck(
        seed, f"{state.round}:{seat.number}:{state.phase}:{seat.counter_guests}:{seat.dice}"
    )


def with_dice(world: State) -> State:
    """Give the mover of an imagined world dice in place of a draft, and begin its turn."""
    seat = world.seat
    dice = world.box.white_dice + draft.coloured_dice(world, seat)
    numbers = chance.stream(world.deal.seed, "dice", dice)
    for die in range(dice):
        seat.dice += tally.one(chance.number(numbers, die) % 6 + 1)
    planning.begin(world)
    return world


def at_turn(state: State, seat: Seat, dice: i64) -> State:
    """The start of that seat's turn, if it came now with those dice."""
    turn = state.branch()
    turn.seat = turn.seats[seat.number] = seat.copy()
    turn.seat.dice = dice
    planning.begin(turn)
    return turn
