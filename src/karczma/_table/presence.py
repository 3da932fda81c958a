"""Who is connected to a table, and how long the table waits for them. The server passes this in."""

from time import time
from typing import NamedTuple

from karczma._table import clock
from karczma._table.pace import OverDays
from karczma._table.table import Table

# For each member, the time at which it disconnected, or None while it is connected.
LastSeen = dict[int, float | None]
_NEVER_CAME = 0.0
_DAY_SECONDS = 86400
_DAYS_WITHOUT_A_CLOCK = 3
_EXTRA_SECONDS_WHILE_CONNECTED = 600


class Presence(NamedTuple):
    last_seen: LastSeen
    away_seconds: int  # how long a game at one sitting waits for a disconnected player
    started: float = 0  # when this server process started; nobody could be connected before
    downtime: float = 0  # for how long the server has been down in all

    def connected(self, member: int | None) -> bool:
        return member is not None and self.last_seen.get(member, _NEVER_CAME) is None

    def seconds_left_for(self, member: int, table: Table) -> float:
        """Return how much longer the table waits for this member before others may use a bot."""
        pace, since = table.seating.pace, table.moved + clock.outage(table.clock, self.downtime)
        if isinstance(pace, OverDays):
            days = pace.days or _DAYS_WITHOUT_A_CLOCK
            deadline = since + max(days * _DAY_SECONDS, self.away_seconds)
        else:
            deadline = since + self.away_seconds + _EXTRA_SECONDS_WHILE_CONNECTED
            if (left := self.last_seen.get(member, _NEVER_CAME)) is not None:
                deadline = min(deadline, max(left, since, self.started) + self.away_seconds)
        return max(deadline - time(), 0)


# For a table that is shown without anybody being connected to it.
NOBODY_CONNECTED = Presence({}, 0)
