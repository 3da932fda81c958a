"""From the data of `View.to_dict()`, perhaps edited, back to a position.

It is checked to be one that the engine can play on from, not one that a game could have reached.
Saved games hold positions that passed these checks, so the checks must never grow stricter.
"""

from karczma._checking import Fault, Faulty, refuse_newer, validate
from karczma._components.schema import ComponentSet
from karczma._engine import versions
from karczma._engine.box import box_for
from karczma._engine.state import State
from karczma._records.positions import building, course, stock
from karczma._records.positions.schema import Position


def read(data: object, components: ComponentSet) -> tuple[State, int | None]:
    """The position as it is known at the table, and the seat whose view it was."""
    refuse_newer(data, "rules", versions.current().version)
    try:
        position = validate(Position, data)
        box = box_for(components, position.module, versions.numbered(position.rules))
        _refuse([*course.of_the_rounds(position, box), *stock.unknown_names(position, box)])
        _refuse([*stock.excesses(position, box), *course.of_the_phase(position, box)])
        return building.build(position, box), position.seat
    except Faulty as error:
        raise Faulty(error.faults, first=0) from None


def _refuse(faults: list[Fault]) -> None:
    if faults:
        raise Faulty(faults)
