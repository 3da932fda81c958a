"""A table's updates as JSON. Each is made once, for its answer and all its sockets."""

from pydantic_core import to_json

from karczma._table import showing
from karczma._table.presence import Presence
from karczma._table.table import Table


class Updates:
    """Of one table as it stands, with the same people connected."""

    def __init__(self, table: Table, presence: Presence) -> None:
        self._table = table
        self._presence = presence
        self._made: dict[int | None, bytes] = {}

    def are_of(self, table: Table, presence: Presence) -> bool:
        is_counting = presence.seconds_away(table) is not None
        return table is self._table and presence == self._presence and not is_counting

    def of(self, member: int | None) -> bytes:
        if member not in self._made:
            self._made[member] = to_json(showing.update(self._table, member, self._presence))
        return self._made[member]
