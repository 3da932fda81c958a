"""When the people at a table online are worth calling: for their move, its start and its end."""

from typing import Literal

from karczma._table import autoplay
from karczma._table.table import Table

Call = Literal["start", "move", "end"]


def since(before: Table, table: Table) -> dict[int, Call]:
    """By member."""
    if not table.seating.online:
        return {}
    calls: dict[int, Call] = {}
    if table.finished and not before.finished:
        calls = _to_everyone(table, "end")
    elif before.seating.waiting and not table.seating.waiting:
        calls = _to_everyone(table, "start")
    return calls if _asked(table) == _asked(before) else calls | _to_the_mover(table)


def at_the_start(table: Table) -> dict[int, Call]:
    """Of a table that has its people from the first."""
    return _to_everyone(table, "start") | _to_the_mover(table)


def stands(call: Call, table: Table, member: int) -> bool:
    """Is it still true?"""
    if call == "move":
        return _asked(table) == member
    return bool(table.seating.seats_of(member)) and not table.seating.waiting


def _to_everyone(table: Table, call: Call) -> dict[int, Call]:
    return {chair.member: call for chair in table.seating.chairs if chair.member is not None}


def _to_the_mover(table: Table) -> dict[int, Call]:
    return {} if (asked := _asked(table)) is None else {asked: "move"}


def _asked(table: Table) -> int | None:
    mover = table.mover
    return None if mover is None or autoplay.is_due(table) else mover.member
