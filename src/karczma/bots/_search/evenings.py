"""Imagined evenings: what the tavern may hold after a choice made between turns."""

from mypy_extensions import i64

from karczma._engine import bonuses, deck, moves, piles, rounds, serving
from karczma._engine.moves import Act
from karczma._engine.state import CLOSING, DRAFTING, EVENING, SERVING, SETUP, State
from karczma.bots._search.luck import Luck


def after_encore(state: State, move: Act) -> State:
    """The mover's own part of an encore or a skip."""
    after = state.branch()
    if move.verb == moves.ENCORE:
        rounds.put_back(after, state.box.cards[move.item])
    return after


def redrawn(state: State) -> State:
    """The counter guest is spent and the tavern cleared, but nothing is drawn yet."""
    after = state.branch()
    after.seat.counter_guests -= 1
    deck.clear_tavern(after, after.seat)
    return after


def next_tavern(state: State, luck: Luck, sample: i64) -> State:
    """The mover's tavern as it may next be filled. Bonuses on the way take their first answer."""
    world = luck.world(state, sample)
    seat = world.seat
    if world.phase == SETUP:
        deck.shuffle(world, seat, piles.in_order(seat.top))
    if world.phase == SERVING:
        serving.lose_excess(world)
    if world.phase in (SETUP, SERVING, CLOSING):
        deck.clear_tavern(world, seat)
        seat.extra_dice = 0
        world.first = world.round % len(world.seats)
        world.round += 1
        world.phase = EVENING
        world.turn.free = world.turn.served = b""
        world.schedule(world.box.rounds[world.round - 1])
        bonuses.settle(world)
        while world.agenda:
            bonuses.answer(world, bonuses.answers(world)[0])
            bonuses.settle(world)
    if not (seat.patrons or seat.nobles or seat.staff):
        deck.fill_tavern(world, seat)
    world.phase = DRAFTING
    return world
