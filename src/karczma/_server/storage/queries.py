"""Running a query: on a thread, and so that a failure of any kind becomes a 503."""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from karczma._hosting.failures import HttpError
from karczma._hosting.needs import Row
from karczma._hosting.tasks import log
from karczma._server.storage.database import POOL_SIZE, open_database
from karczma._texts import Text

_Result = TypeVar("_Result")

CHANNEL = "karczma"
PRESENCE = "presence"  # in a notification; any other word means that the table has changed
_ANNOUNCEMENT = sa.select(sa.func.pg_notify(CHANNEL, sa.bindparam("words")))


class Queries:
    def __init__(self, url: str) -> None:
        self.engine = open_database(url)
        self.shared = self.engine.dialect.name == "postgresql"
        self.process = secrets.token_hex(8)
        self._threads = ThreadPoolExecutor(POOL_SIZE if self.shared else 1)
        self._direct = self.engine
        if self.shared:
            self._direct = self.engine.execution_options(isolation_level="AUTOCOMMIT")

    def close(self) -> None:
        self._threads.shutdown()
        self.engine.dispose()

    async def run(self, work: Callable[[sa.Connection], _Result], direct: bool = False) -> _Result:
        """In one transaction. If the work is one statement, `direct` spares two trips."""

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
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            log.warning("The database failed: %s", cause)
            raise HttpError(503, Text("unavailable")) from None

    async def rows(self, query: sa.Select[Any], **values: object) -> list[Row]:
        return await self.run(lambda c: list(c.execute(query, values).mappings()), direct=True)

    def insert(self, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
        """One that can say what happens on a conflict."""
        return postgresql.insert(table) if self.shared else sqlite.insert(table)

    def upsert(self, table: sa.Table, row: dict[str, Any]) -> sa.Insert:
        key = list(table.primary_key)
        return self.insert(table).values(row).on_conflict_do_update(index_elements=key, set_=row)

    def announce(self, connection: sa.Connection, game: str, what: str) -> None:
        """To the other processes, once the transaction counts."""
        if self.shared:
            connection.execute(_ANNOUNCEMENT, {"words": self.words([game], what)})

    def words(self, games: list[str], what: str) -> str:
        return f"{self.process} {','.join(games)} {what}"
