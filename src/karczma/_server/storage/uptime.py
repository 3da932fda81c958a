"""The time by which the tables' clocks run. It stands still while no server can reach the database."""

from time import time

import sqlalchemy as sa

from karczma._server.storage.queries import Queries
from karczma._server.storage.schema import games, uptime

# A server ticks more often than this, so the rest of a longer gap is time in which it was down.
_LONGEST_GAP_SECONDS = 5.0
_ANY_TABLE_WAITS = sa.exists().where(games.c.deadline > 0)
_READ = sa.select(uptime, _ANY_TABLE_WAITS.label("is_needed"))


class Uptime:
    def __init__(self, queries: Queries) -> None:
        self._queries = queries
        self._seconds = self._seen = 0.0

    def now(self) -> float:
        return self._seconds + min(max(time() - self._seen, 0), _LONGEST_GAP_SECONDS)

    @property
    def downtime(self) -> float:
        """How far the uptime was behind the time of day at the last tick."""
        return self._seen - self._seconds

    async def tick(self) -> None:
        """Catch up with the stored time, and advance it if a game with friends is running."""
        [row] = await self._queries.rows(_READ)
        self._seconds, self._seen = row["seconds"], row["seen"]
        if not row["is_needed"]:
            return
        seconds, seen = self.now(), time()
        # If another process has ticked meanwhile, its tick stands.
        advance = (
            uptime.update().where(uptime.c.seen == row["seen"]).values(seconds=seconds, seen=seen)
        )
        await self._queries.run(lambda connection: connection.execute(advance))
        self._seconds, self._seen = seconds, seen

    async def overdue(self) -> list[str]:
        """Return the games in which a clock has run out."""
        query = sa.select(games.c.id).where(games.c.deadline > 0, games.c.deadline <= self.now())
        return [row["id"] for row in await self._queries.rows(query)]
