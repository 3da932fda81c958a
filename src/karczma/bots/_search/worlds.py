"""Samples "worlds": copies of a known position in which the hidden cards and dice are guessed."""

from typing import Final

from mypy_extensions import i64

from karczma._engine import chance, deck, draft, foresight, market, planning, rounds, tally
from karczma._engine.state import Seat, State
from karczma.bots._search.randomness import RandomStream

_NO_GUEST_ONCE_IN: Final = 4  # turns of a rival


def next_tavern(state: State, stream: RandomStream, sample: i64) -> State:
    """Sample the mover's next filled tavern. Equal `sample` numbers give equal luck."""
    world = state.branch()
    seed = f"{stream.seed}:{stream.label}:{sample}"
    order = chance.shuffled(seed, "unseen", deck.unseen(state, state.seat))
    decks = state.deal.with_deck(state.seat.number, order).decks
    world.deal = chance.Deal(seed, state.deal.guests, decks)
    foresight.advance_to_next_draft(world)
    return world


def restock(world: State, rivals_turns: i64) -> None:
    """Refill a sampled world's display, and let the rivals recruit from it at random."""
    deal = world.deal
    guests = chance.shuffled(deal.seed, "guests", deal.guests[: world.market.unseen])
    world.deal = chance.Deal(deal.seed, guests, deal.decks)
    market.refill(world)
    stream = RandomStream(deal.seed, "rivals")
    for _ in range(rivals_turns):
        display = world.market.display
        if display and stream.below(_NO_GUEST_ONCE_IN):
            market.remove_guest(world, display[stream.below(len(display))])
            market.refill(world)


def redrawn(tavern: State) -> State:
    """Return a sampled tavern after its seat has paid a counter guest and filled it again."""
    world = foresight.before_redraw(tavern)
    deck.fill_tavern(world, world.seat)
    return world


def as_seat(state: State, seat: Seat) -> State:
    """Return a branch in which that seat is the mover."""
    world = state.branch()
    world.seat = world.seats[seat.number] = seat.copy()
    return world


def seated(state: State, tavern: State) -> State:
    """Return a branch of `state` whose mover and decks are taken from the sampled `tavern`."""
    world = as_seat(state, tavern.seat)
    world.deal = tavern.deal
    return world


def with_dice(world: State) -> State:
    """Roll the mover's dice in a sampled world, skipping the draft, and begin its turn."""
    seat = world.seat
    dice = draft.dice_rolled(world, seat)
    numbers = chance.stream(world.deal.seed, "dice", dice)
    for die in range(dice):
        seat.dice += tally.one(chance.face(numbers, die))
    planning.begin(world)
    return world


def sample_hands(world: State, count: i64) -> list[int]:
    """Sample hands for the mover of a world. They all have the same coloured dice."""
    stream = RandomStream(world.deal.seed, "draft")
    whites = [_roll(stream, world.box.white_dice) for _ in range(count)]
    coloured = _roll(stream, draft.coloured_dice(world, world.seat))
    return [white + coloured for white in whites]


def _roll(stream: RandomStream, dice: i64) -> int:
    return sum([int(tally.one(stream.face())) for _ in range(dice)])


def rolled_anew(state: State, seed: str) -> State:
    """Return the start of a draft with all the dice rolled again."""
    world = state.copy()
    world.deal = chance.Deal(seed, state.deal.guests, state.deal.decks)
    for seat in world.seats:
        seat.dice = seat.coaster = 0
    draft.roll(world)
    return world


def next_seats_turn(state: State, stream: RandomStream, sample: i64) -> State:
    """End the mover's turn and sample the refilled display. Another seat must be still to play."""
    world = state.branch()
    seed = f"{stream.seed}:{stream.label}:{sample}"
    guests = chance.shuffled(seed, "guests", state.deal.guests[: state.market.unseen])
    world.deal = chance.Deal(seed, guests, state.deal.decks)
    rounds.end_turn(world)
    return world
