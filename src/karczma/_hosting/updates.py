"""Caches a table's updates as JSON, so that a response and the sockets share one encoding."""

from collections.abc import Callable
from time import monotonic

from karczma._table import decisions, showing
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
        self._common: bytes | None = None
        self._made: dict[tuple[int | None, bool], bytes] = {}

    def is_current(self, table: Table, presence: Presence) -> bool:
        is_fresh = monotonic() - self._since < _FRESH_SECONDS
        return table is self._table and presence == self._presence and is_fresh

    def of(self, member: int | None, for_page: bool) -> bytes:
        """Return the page's own update, or else the documented state."""
        if (member, for_page) not in self._made:
            self._made[member, for_page] = (
                self._update(member)
                if for_page
                else self._encode(showing.public_state(self._table, member))
            )
        return self._made[member, for_page]

    def _update(self, member: int | None) -> bytes:
        """Return `showing.update` as JSON, reusing the parts that other members or revisions share."""
        table, presence = self._table, self._presence
        self._common = self._common or self._fields(showing.common_part(table, self._uptime))
        own = self._fields(showing.own_part(table, member, presence))
        seating = table.cached(
            f"seating {member}",
            (table.seating, presence.last_seen, table.finished),
            lambda: self._fields(
                showing.seating_part(table.seating, member, presence, table.finished)
            ),
        )
        early = table.cached(
            f"early {member}",
            decisions.early_inputs(table, member),
            lambda: self._fields({"early": decisions.early(table, member)}),
        )
        return b"{%b,%b,%b,%b}" % (self._common, seating, own, early)

    def _fields(self, part: object) -> bytes:
        """Return the JSON of a dictionary without its braces."""
        return self._encode(part)[1:-1]
