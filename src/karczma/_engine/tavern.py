"""Changes to the tavern itself: upgrading an area, and removing a patron from the game."""

from mypy_extensions import i64

from karczma._engine import parts, piles
from karczma._engine.parts import Area, Cause
from karczma._engine.state import State


def upgrade(state: State, area: Area, cause: Cause) -> None:
    state.seat.upgrades |= 1 << area.number
    if area.number == parts.DISHWASHER_AREA and state.phase == "serving":
        state.turn.late_raises += area.upgraded - area.plain
    state.report("upgrade", state.seat, area.name, 1, cause)


def removable(state: State) -> list[int]:
    """Return the seated regulars and guests that have no die on them."""
    turn = state.turn
    bare = turn.free if turn.as_at_ready else turn.free + turn.served
    found: list[int] = []
    for place in range(i64(len(bare))):
        card: i64 = bare[place]
        if state.box.cards[card].is_regular_or_guest and piles.find(bare, card) == place:
            found.append(card)
    found.sort()
    return found


def remove(state: State, card: i64) -> None:
    """Remove a seated patron from the game. Of two identical ones, a served one goes first."""
    turn = state.turn
    if piles.holds(turn.served, card) and not turn.as_at_ready:
        turn.served = piles.without(turn.served, card)
    else:
        turn.free = piles.without(turn.free, card)
    state.seat.patrons = piles.without(state.seat.patrons, card)
