"""Caches a table's updates as JSON, so that a response and the sockets share one encoding."""

from collections.abc import Callable
from time import monotonic

from karczma._table import showing
from karczma._table.presence import Presence
from karczma._table.table import Table

_FRESH_SECONDS = 1  # an update says how long somebody has been away, and what the clocks show


class Updates:
    """The updates of one revision of a table, while the same people are connected."""

    def __init__(
        self, table: Table, presence: Presence, uptime: float, encode: Callable[[object], bytes]
    ) -> None:
        self._table = table
        self._presence = presence
        self._uptime = uptime
        self._encode = encode
        self._since = monotonic()
        self._made: dict[tuple[int | None, bool], bytes] = {}

    def is_current(self, table: Table, presence: Presence) -> bool:
        is_fresh = monotonic() - self._since < _FRESH_SECONDS
        return table is self._table and presence == self._presence and is_fresh

    def of(self, member: int | None, for_page: bool) -> bytes:
        """Return the page's own update, or else the documented state."""
        if (member, for_page) not in self._made:
            self._made[member, for_page] = self._encode(
                showing.update(self._table, member, self._presence, self._uptime)
                if for_page
                else showing.public_state(self._table, member)
            )
        return self._made[member, for_page]
