"""Reads a position from the data of `View.to_dict()`, which a user may have edited.

The checks ensure that the engine can play on from it, not that a real game could reach it. Saved
games hold positions that passed these checks, so the checks must never become stricter.
"""

from typing import Any, Final

from karczma._checking import Fault, Faulty, refuse_newer
from karczma._components.schema import ComponentSet
from karczma._engine import versions
from karczma._engine.box import box_for
from karczma._engine.state import State
from karczma._records.positions import building, course, stock
from karczma._records.positions.schema import Position, validate

_DEPTH: Final = 4  # of the deepest value, such as turn.placed[0].face


def read(data: object, components: ComponentSet) -> tuple[State, int | None]:
    """Return the position, with its decks unshuffled, and the seat whose view it was."""
    try:
        position = _validated(data)
        box = box_for(components, position["module"], versions.numbered(position["rules"]))
        _refuse([*course.round_faults(position, box), *stock.unknown_names(position, box)])
        _refuse([*stock.excesses(position, box), *course.phase_faults(position, box)])
        return building.build(position, box), position.get("seat")
    except Faulty as error:
        raise Faulty(error.faults, first=0) from None


def _validated(data: object) -> Position:
    refuse_newer(data, "rules", versions.current().version)
    try:
        return validate(data)
    except Faulty:  # only now, because converting takes longer than validating
        return validate(_without_numpy(data, _DEPTH))


def _without_numpy(data: Any, depth: int) -> object:
    """Return the data with Python's values in place of NumPy's, down to that depth."""
    if depth and isinstance(data, dict):
        return {key: _without_numpy(value, depth - 1) for key, value in data.items()}
    if depth and isinstance(data, list):
        return [_without_numpy(value, depth - 1) for value in data]
    return data.tolist() if type(data).__module__ == "numpy" and hasattr(data, "tolist") else data


def _refuse(faults: list[Fault]) -> None:
    if faults:
        raise Faulty(faults)
