"""Runs queries on threads, and turns any failure of the database into a 503."""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from karczma._hosting.failures import HttpError
from karczma._hosting.interfaces import Row
from karczma._hosting.tasks import log
from karczma._server.storage.database import POOL_SIZE, open_database, reader_of
from karczma._texts import Text

_Result = TypeVar("_Result")

CHANNEL = "karczma"
PRESENCE = "presence"  # in a notification; any other word means that the table has changed
_ANNOUNCEMENT = sa.select(sa.func.pg_notify(CHANNEL, sa.bindparam("payload")))


def _attempt(
    engine: sa.Engine, work: Callable[[sa.Connection, bool], _Result], retried: bool = False
) -> _Result:
    """Run the work in a transaction, and once more if the database has been restarted."""
    try:
        with engine.begin() as connection:
            return work(connection, retried)
    except sa.exc.DBAPIError as error:
        if error.connection_invalidated and not retried:
            return _attempt(engine, work, retried=True)
        raise


class Queries:
    def __init__(self, url: str, upgrade: bool = True) -> None:
        self.engine = open_database(url, upgrade)
        self.shared = self.engine.dialect.name == "postgresql"
        self.process = secrets.token_hex(8)
        self._threads = ThreadPoolExecutor(POOL_SIZE if self.shared else 1)
        self._admitted = asyncio.Semaphore(POOL_SIZE // 2 if self.shared else 2)
        self._direct = self.engine
        if self.shared:
            self._direct = self.engine.execution_options(isolation_level="AUTOCOMMIT")
        # Reads must go on while a write waits for a lock.
        self._reader = reader_of(self._direct)
        has_own_connection = self._reader is not self._direct
        self._read_threads = ThreadPoolExecutor(1) if has_own_connection else self._threads

    def close(self) -> None:
        for threads in (self._read_threads, self._threads):
            threads.shutdown()
        for engine in (self._reader, self.engine):
            engine.dispose()

    async def run(self, work: Callable[[sa.Connection], _Result]) -> _Result:
        """Run the work in one transaction. Few run at once, so that no move waits behind many."""
        async with self._admitted:
            return await self.run_first(lambda connection, _: work(connection))

    async def run_first(
        self, work: Callable[[sa.Connection, bool], _Result], direct: bool = False
    ) -> _Result:
        """Run the work ahead of those that `run` holds back. It is told if it is a second try.

        For a single statement, `direct` spares the two round trips of a transaction.
        """
        return await self._run_on(self._direct if direct else self.engine, self._threads, work)

    async def _run_on(
        self,
        engine: sa.Engine,
        threads: ThreadPoolExecutor,
        work: Callable[[sa.Connection, bool], _Result],
    ) -> _Result:
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, _attempt, engine, work)
        except sa.exc.SQLAlchemyError as error:
            # Only the first line: PostgreSQL's details can quote a row.
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            log.warning("The database failed: %s", cause)
            raise HttpError(503, Text("unavailable")) from None

    async def rows(self, query: sa.Executable, **values: object) -> list[Row]:
        def read(connection: sa.Connection, _: bool) -> list[Row]:
            return list(connection.execute(query, values).mappings())

        return await self._run_on(self._reader, self._read_threads, read)

    def insert(self, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
        """Return an INSERT of this database's dialect, which supports ON CONFLICT."""
        return postgresql.insert(table) if self.shared else sqlite.insert(table)

    def upsert(self, table: sa.Table, row: dict[str, Any]) -> sa.Insert:
        key = list(table.primary_key)
        return self.insert(table).values(row).on_conflict_do_update(index_elements=key, set_=row)

    def announce(self, connection: sa.Connection, game: str, what: str) -> None:
        """Notify the other processes of a change, when the transaction commits."""
        if self.shared:
            connection.execute(_ANNOUNCEMENT, {"payload": self.payload([game], what)})

    def payload(self, games: list[str], what: str) -> str:
        return f"{self.process} {','.join(games)} {what}"
