"""Caches a table's updates as JSON, so that a response and the sockets share one encoding."""

from collections.abc import Callable, Iterable
from time import monotonic

from karczma._table import decisions, showing
from karczma._table.presence import Presence
from karczma._table.table import Table

_FRESH_SECONDS = 1  # an update says how long somebody has been away, and what the clocks show

Part = bytes  # some fields of a JSON object, without its braces


def joined(parts: Iterable[Part]) -> bytes:
    """Return the JSON object that has the fields of all these parts."""
    return b"{%b}" % b",".join(parts)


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
        self._common: Part | None = None
        self._made: dict[tuple[int | None, bool], list[Part]] = {}

    def is_current(self, table: Table, presence: Presence) -> bool:
        is_fresh = monotonic() - self._since < _FRESH_SECONDS
        return table is self._table and presence == self._presence and is_fresh

    def parts(self, member: int | None, for_page: bool) -> list[Part]:
        """Return the page's own update in parts, or else the documented state as one part."""
        if (member, for_page) not in self._made:
            self._made[member, for_page] = (
                self._update(member)
                if for_page
                else [self._part(showing.public_state(self._table, member))]
            )
        return self._made[member, for_page]

    def _update(self, member: int | None) -> list[Part]:
        """Encode `showing.update`, reusing the parts that other members or revisions share."""
        table, presence = self._table, self._presence
        self._common = self._common or self._part(showing.common_part(table, self._uptime))
        own = self._part(showing.own_part(table, member, presence))
        seating = table.cached(
            f"seating {member}",
            (table.seating, presence.last_seen, table.finished),
            lambda: self._part(
                showing.seating_part(table.seating, member, presence, table.finished)
            ),
        )
        early = table.cached(
            f"early {member}",
            decisions.early_inputs(table, member),
            lambda: self._part({"early": decisions.early(table, member)}),
        )
        return [self._common, seating, own, early]

    def _part(self, fields: object) -> Part:
        return self._encode(fields)[1:-1]
