"""The games in the database."""

import asyncio
from collections.abc import Collection
from time import time
from typing import Any

import sqlalchemy as sa

from karczma._hosting.failures import HttpError
from karczma._hosting.interfaces import Row
from karczma._server.storage import schema
from karczma._server.storage.queries import Queries
from karczma._server.storage.saving import Saver
from karczma._server.storage.schema import analyses, deals, games, server_values
from karczma._texts import Text

DAY = 86400
_OF_A_GAME = (
    deals.c.id,
    schema.presence.c.game,
    analyses.c.game,
    schema.subscriptions.c.game,
    schema.keyrings.c.game,
)
# Making a statement takes longer than running it, so the most used ones are made once.
_REVISION = sa.select(games.c.revision).where(games.c.id == sa.bindparam("game"))


def delete_game(
    queries: Queries,
    connection: sa.Connection,
    game: str,
    revision: object,
    tables: Collection[str] = schema.metadata.tables,
) -> bool:
    """Delete the game and its other rows if it still has that revision, and say whether it had."""
    unchanged = games.delete().where(games.c.id == game, games.c.revision == revision)
    if not connection.execute(unchanged).rowcount:
        return False
    for column in _OF_A_GAME:
        if column.table.name in tables:
            connection.execute(column.table.delete().where(column == game))
    queries.announce(connection, game, "deleted")
    return True


class Store:
    def __init__(self, queries: Queries, most_games: int) -> None:
        self._queries = queries
        self._most_games = most_games
        self._checking: asyncio.Task[None] | None = None
        self.save = Saver(queries).save

    async def check(self) -> None:
        """Raise unless the database takes a write. Callers at the same time share one check."""
        if self._checking is None or self._checking.done():
            self._checking = asyncio.create_task(self._check())
        await asyncio.shield(self._checking)

    async def _check(self) -> None:
        """Write something, since a database that is full or read-only still answers reads."""
        any_game = sa.select(sa.func.min(games.c.id)).scalar_subquery()
        checked = self._queries.upsert(server_values, {"name": "checked", "value": str(time())})

        def work(connection: sa.Connection) -> None:
            connection.execute(
                games.update().where(games.c.id == any_game).values(moved=games.c.moved)
            )
            connection.execute(checked)

        await self._queries.run(work)

    async def create(self, deal: dict[str, Any], game: dict[str, Any]) -> None:
        """Store a new game, unless its client has begun too many within a day."""
        begun = (
            sa.select(sa.func.count())
            .select_from(deals.join(games, games.c.id == deals.c.id))
            .where(deals.c.client == deal["client"], deals.c.created > time() - DAY)
            .where(~games.c.finished | deals.c.resumed)
        )

        def work(connection: sa.Connection) -> None:
            if connection.execute(begun).scalar_one() >= self._most_games:
                raise HttpError(429, Text("too_many_games", limit=self._most_games))
            connection.execute(deals.insert(), deal | {"id": game["id"], "created": time()})
            connection.execute(games.insert(), game)

        await self._queries.run(work)

    async def save_with_deal(
        self, game: str, before: int, columns: dict[str, Any], deal: dict[str, Any]
    ) -> bool:
        unchanged = games.update().where(games.c.id == game, games.c.revision == before)

        def work(connection: sa.Connection) -> bool:
            if not connection.execute(unchanged.values(columns)).rowcount:
                return False
            connection.execute(deals.update().where(deals.c.id == game).values(deal))
            self._queries.announce(connection, game, "changed")
            return True

        return await self._queries.run(work)

    async def revision(self, game: str) -> int | None:
        rows = await self._queries.rows(_REVISION, game=game)
        return rows[0]["revision"] if rows else None

    async def revisions(self, ids: Collection[str]) -> dict[str, int]:
        query = sa.select(games.c.id, games.c.revision).where(games.c.id.in_(ids))
        return {row["id"]: row["revision"] for row in await self._queries.rows(query)}

    async def load(self, game: str) -> Row | None:
        dealt = deals.c["rules", "module", "seed", "position", "components", "client"]
        query = sa.select(games, *dealt).outerjoin(deals, games.c.id == deals.c.id)
        rows = await self._queries.rows(query.where(games.c.id == game))
        return rows[0] if rows else None

    async def delete(self, game: str, revision: int) -> bool:
        return await self._queries.run(lambda c: delete_game(self._queries, c, game, revision))

    async def summaries(self, ids: list[str]) -> list[Row]:
        columns = games.c["id", "moved", "summary", "seating"]
        return await self._queries.rows(sa.select(*columns).where(games.c.id.in_(ids)))

    async def waiting_for_the_server(self, since: float) -> list[str]:
        """Return the games in which a bot has been due since before that time."""
        query = sa.select(games.c.id).where(
            games.c.server_to_move == sa.true(), games.c.moved < since
        )
        return [row["id"] for row in await self._queries.rows(query.order_by(games.c.moved))]

    async def analysis(self, game: str, edition: str) -> str | None:
        query = sa.select(analyses).where(analyses.c.game == game, analyses.c.edition == edition)
        rows = await self._queries.rows(query)
        return rows[0]["content"] if rows else None

    async def save_analysis(self, game: str, edition: str, content: str) -> None:
        kept = self._queries.upsert(
            analyses, {"game": game, "edition": edition, "content": content}
        )
        await self._queries.run(lambda connection: connection.execute(kept))
