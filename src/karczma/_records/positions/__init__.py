"""Reads a position from the data of `View.to_dict()`, which a user may have edited.

The checks ensure that the engine can play on from it, not that a real game could reach it. Saved
games hold positions that passed these checks, so the checks must never become stricter.
"""

from karczma._checking import Fault, Faulty, refuse_newer, validate
from karczma._components.schema import ComponentSet
from karczma._engine import versions
from karczma._engine.box import box_for
from karczma._engine.state import State
from karczma._records.positions import building, course, stock
from karczma._records.positions.schema import Position


def read(data: object, components: ComponentSet) -> tuple[State, int | None]:
    """Return the position, with its decks unshuffled, and the seat whose view it was."""
    refuse_newer(data, "rules", versions.current().version)
    try:
        position = validate(Position, data, strict=False)  # which takes NumPy's numbers too
        # The first check sees only a Python integer.
        refuse_newer({"rules": position.rules}, "rules", versions.current().version)
        box = box_for(components, position.module, versions.numbered(position.rules))
        _refuse([*course.round_faults(position, box), *stock.unknown_names(position, box)])
        _refuse([*stock.excesses(position, box), *course.phase_faults(position, box)])
        return building.build(position, box), position.seat
    except Faulty as error:
        raise Faulty(error.faults, first=0) from None


def _refuse(faults: list[Fault]) -> None:
    if faults:
        raise Faulty(faults)
