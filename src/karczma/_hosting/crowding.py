"""Keeping few component sets in memory: each weighs as much as many tables."""

from collections import defaultdict
from collections.abc import Iterable

from karczma._access import components_of
from karczma._hosting.entry import Entry
from karczma._hosting.failures import HttpError
from karczma._table.table import Table
from karczma._texts import Text


def to_let_go(entries: Iterable[Entry], newcomer: Table, client: str, most: int) -> list[Entry]:
    """The idle tables that make room for the newcomer's set. It is refused if there can be none."""
    if not newcomer.seating.own_rules:
        return []
    by_set: defaultdict[int, list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.table is not None and entry.table.seating.own_rules:
            by_set[_set_of(entry.table)].append(entry)
    if _set_of(newcomer) in by_set:
        return []
    own = [group for group in by_set.values() if any(entry.client == client for entry in group)]
    if len(own) >= max(most // 2, 1):
        crowd = own
    elif len(by_set) >= most:
        crowd = list(by_set.values())
    else:
        return []
    idle = [group for group in crowd if not any(entry.busy for entry in group)]
    if not idle:
        raise HttpError(429, Text("too_many_sets", limit=most))
    return min(idle, key=lambda group: max(entry.used for entry in group))


def _set_of(table: Table) -> int:
    """Equal sets are mostly one object, and it is objects that take memory."""
    return id(components_of(table.game))
