"""Imagined worlds: a known position, with what is hidden guessed."""

from mypy_extensions import i64

from karczma._engine import chance, deck, draft, foresight, planning, tally
from karczma._engine.state import State
from karczma.bots._search.randomness import RandomStream


def next_tavern(state: State, stream: RandomStream, sample: i64) -> State:
    """The mover's tavern as it may next be filled. Equal samples give rival choices equal luck."""
    world = state.branch()
    seed = f"{stream.seed}:{stream.label}:{sample}"
    order = chance.shuffled(seed, "unseen", deck.unseen(state, state.seat))
    decks = state.deal.with_deck(state.seat.number, order).decks
    world.deal = chance.Deal(seed, state.deal.guests, decks)
    foresight.advance_to_next_draft(world)
    return world


def with_dice(world: State) -> State:
    """Give the mover of an imagined world dice in place of a draft, and begin its turn."""
    seat = world.seat
    dice = world.box.white_dice + draft.coloured_dice(world, seat)
    numbers = chance.stream(world.deal.seed, "dice", dice)
    for die in range(dice):
        seat.dice += tally.one(chance.face(numbers, die))
    planning.begin(world)
    return world
