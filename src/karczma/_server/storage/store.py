"""Every query. Each runs on a thread, and a failure of any kind becomes a 503."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from time import time
from typing import Any, TypeVar

import sqlalchemy as sa

from karczma._hosting.failures import HttpError
from karczma._hosting.needs import Row
from karczma._server.storage.database import POOL_SIZE, deals, games, open_database, presence
from karczma._texts import Text

_Result = TypeVar("_Result")

CHANNEL = "karczma"
PRESENCE = "presence"  # in a notification; any other word means that the table has changed
HEARTBEAT_SECONDS = 10
_SILENT_SECONDS = 3 * HEARTBEAT_SECONDS  # after which a process counts as dead
_DAY = 86400
_log = logging.getLogger("karczma")


class Store:
    def __init__(self, url: str, most_games: int) -> None:
        self._most_games = most_games
        self.engine = open_database(url)
        self.shared = self.engine.dialect.name == "postgresql"
        self.process = secrets.token_hex(8)
        self._threads = ThreadPoolExecutor(POOL_SIZE if self.shared else 1)
        # The write and its announcement are one statement, so a move is one trip to the database.
        self._direct = (
            self.engine.execution_options(isolation_level="AUTOCOMMIT")
            if self.shared
            else self.engine
        )
        self._update = games.update().where(
            games.c.id == sa.bindparam("game"), games.c.revision == sa.bindparam("before")
        )
        if self.shared:
            self._update = self._update.returning(
                sa.func.pg_notify(CHANNEL, sa.bindparam("notification"))
            )

    def close(self) -> None:
        self._threads.shutdown()
        self.engine.dispose()

    async def _run(self, work: Callable[[sa.Connection], _Result], direct: bool = False) -> _Result:
        def attempt(again: bool = True) -> _Result:
            try:
                with (self._direct if direct else self.engine).begin() as connection:
                    return work(connection)
            except sa.exc.DBAPIError as error:
                if again and error.connection_invalidated:  # the database was restarted
                    return attempt(again=False)
                raise

        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, attempt)
        except sa.exc.SQLAlchemyError as error:
            # Only the first line: PostgreSQL's details can quote a row.
            _log.warning(
                "The database failed: %s", str(getattr(error, "orig", error)).partition("\n")[0]
            )
            raise HttpError(503, Text("unavailable")) from None

    async def _rows(self, query: sa.Select[Any]) -> list[Row]:
        return await self._run(lambda c: list(c.execute(query).mappings()), direct=True)

    def _announce(self, connection: sa.Connection, game: str, what: str) -> None:
        if self.shared:
            connection.execute(
                sa.select(sa.func.pg_notify(CHANNEL, f"{self.process} {game} {what}"))
            )

    async def check(self) -> None:
        await self._rows(sa.select(games.c.id).limit(1))

    async def create(self, deal: dict[str, Any], game: dict[str, Any]) -> None:
        begun = (
            sa.select(sa.func.count())
            .select_from(deals.join(games, games.c.id == deals.c.id))
            .where(
                deals.c.client == deal["client"], deals.c.created > time() - _DAY, ~games.c.finished
            )
        )

        def work(connection: sa.Connection) -> None:
            if connection.execute(begun).scalar_one() >= self._most_games:
                raise HttpError(429, Text("too_many_games", limit=self._most_games))
            connection.execute(deals.insert(), deal | {"id": game["id"], "created": time()})
            connection.execute(games.insert(), game)

        await self._run(work)

    async def revision(self, game: str) -> int | None:
        rows = await self._rows(sa.select(games.c.revision).where(games.c.id == game))
        return rows[0]["revision"] if rows else None

    async def load(self, game: str) -> Row | None:
        dealt = deals.c["rules", "module", "seed", "position", "components"]
        query = sa.select(games, *dealt)
        rows = await self._rows(
            query.join(deals, games.c.id == deals.c.id).where(games.c.id == game)
        )
        return rows[0] if rows else None

    async def save(self, game: str, before: int, columns: dict[str, Any]) -> bool:
        values = columns | {"game": game, "before": before}
        if self.shared:
            values["notification"] = f"{self.process} {game} {before + 1}"
        attempts = count()

        def work(connection: sa.Connection) -> bool:
            retried = next(attempts) > 0
            saved = connection.execute(self._update, values).rowcount == 1
            if retried and not saved:  # the first try may have counted: it must not be made again
                raise HttpError(503, Text("unavailable"))
            return saved

        return await self._run(work, direct=True)

    async def delete(self, game: str, revision: int) -> bool:
        def work(connection: sa.Connection) -> bool:
            unchanged = games.delete().where(games.c.id == game, games.c.revision == revision)
            if not connection.execute(unchanged).rowcount:
                return False
            for column in (deals.c.id, presence.c.game):
                connection.execute(column.table.delete().where(column == game))
            self._announce(connection, game, "deleted")
            return True

        return await self._run(work)

    async def summaries(self, ids: list[str]) -> list[Row]:
        columns = (games.c.id, games.c.moved, games.c.summary, games.c.seating)
        return await self._rows(sa.select(*columns).where(games.c.id.in_(ids)))

    async def waiting_for_the_server(self, since: float) -> list[str]:
        query = sa.select(games.c.id).where(
            games.c.server_to_move == sa.true(), games.c.moved < since
        )
        return [row["id"] for row in await self._rows(query)]

    async def note_presence(self, game: str, member: int, connected: bool) -> None:
        def work(connection: sa.Connection) -> None:
            ended = ~presence.c.connected | (presence.c.seen < time() - _SILENT_SECONDS)
            outdated = ended | (presence.c.process == self.process)
            connection.execute(
                presence.delete().where(
                    presence.c.game == game, presence.c.member == member, outdated
                )
            )
            row = {"game": game, "member": member, "process": self.process}
            connection.execute(presence.insert(), row | {"connected": connected, "seen": time()})
            self._announce(connection, game, PRESENCE)

        await self._run(work)

    async def last_seen(self, game: str) -> dict[int, float | None]:
        """For each member: when it left, or None while it is connected to any process."""
        seen: dict[int, float | None] = {}
        for row in await self._rows(
            sa.select(presence).where(presence.c.game == game).order_by(presence.c.seen)
        ):
            # With SQLite there is one process: any other that claims a connection has died.
            alive = row["process"] == self.process or (
                self.shared and row["seen"] > time() - _SILENT_SECONDS
            )
            here = (row["connected"] and alive) or seen.get(row["member"], 0) is None
            seen[row["member"]] = None if here else row["seen"]
        return seen

    async def heartbeat(self) -> None:
        ours = presence.update().where(presence.c.process == self.process, presence.c.connected)
        await self._run(lambda connection: connection.execute(ours.values(seen=time())))
