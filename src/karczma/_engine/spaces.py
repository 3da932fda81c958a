"""What a die pays on each space. Which faces a space takes is in `parts.DICE_AREAS`."""

from mypy_extensions import i64

from karczma._engine import parts
from karczma._engine.parts import Space
from karczma._engine.state import State


def pays(state: State, space: Space) -> i64:
    """How much of its `payout` one of the mover's dice brings there, at the rates that hold now."""
    return space.thalers if space.area == parts.NO_AREA else area_pays(state, space.area)


def area_pays(state: State, area: i64) -> i64:
    brewers = state.seat.laid_out(parts.BREWER) if area == parts.BREWER_AREA else 0
    return state.gives(state.seat, area) + brewers


def free(state: State) -> list[Space]:
    """Those that can still take a die this turn. Alike patrons are listed once."""
    return [state.box.spaces[number] for number in sorted(set(state.turn.free))]


def open_to(state: State, face: i64) -> list[Space]:
    """The free spaces that the raises at hand let a die of this face reach."""
    raises = state.turn.raises + state.turn.late_raises
    return [space for space in free(state) if space.raises[face] <= raises]
