"""The clubs in the database, and which players' keys belong to their members."""

from collections.abc import Callable
from time import time
from typing import TypeVar

import sqlalchemy as sa

from karczma._hosting.failures import HttpError
from karczma._server.clubs.club import Club
from karczma._server.storage.queries import Queries
from karczma._server.storage.schema import club_days, club_keys, club_results, clubs, games
from karczma._texts import Text

_Result = TypeVar("_Result")
MOST_FOUNDED = 10  # from one address
MOST_JOINED = 20  # by one key
_KEYS_A_MEMBER = 20


def _parsed(state: str | None) -> Club:
    if state is None:
        raise HttpError(404, Text("no_club"))
    return Club.model_validate_json(state, strict=False)


class Transaction:
    """One club inside a transaction. Changes to `club` are stored at its end."""

    def __init__(self, connection: sa.Connection, id_: str, club: Club) -> None:
        self.connection, self.id, self.club = connection, id_, club

    def member_of(self, player: str) -> int | None:
        own = sa.select(club_keys.c.member).where(
            club_keys.c.club == self.id, club_keys.c.player == player
        )
        member: int | None = self.connection.scalar(own)
        return member

    def set_key(self, player: str, member: int) -> None:
        self._remove_keys(club_keys.c.player == player)
        joined = self.connection.scalar(
            sa.select(sa.func.count()).where(club_keys.c.player == player)
        )
        if (joined or 0) >= MOST_JOINED:
            raise HttpError(429, Text("too_many_clubs", limit=MOST_JOINED))
        # A friend who comes through a quick tunnel has a new key each time, and the old ones are of no use.
        own = sa.select(club_keys.c.player).where(
            club_keys.c.club == self.id, club_keys.c.member == member
        )
        keys = self.connection.scalars(own.order_by(club_keys.c.added)).all()
        if len(keys) >= _KEYS_A_MEMBER:
            self._remove_keys(club_keys.c.player == keys[0])
        row = {"club": self.id, "member": member, "player": player, "added": time()}
        self.connection.execute(club_keys.insert(), row)

    def _remove_keys(self, condition: sa.ColumnElement[bool]) -> None:
        self.connection.execute(club_keys.delete().where(club_keys.c.club == self.id, condition))

    def remove_member_keys(self, member: int) -> None:
        self._remove_keys(club_keys.c.member == member)

    def set_components(self, text: str | None) -> None:
        self.connection.execute(clubs.update().where(clubs.c.id == self.id).values(components=text))


class Clubs:
    def __init__(self, queries: Queries) -> None:
        self._queries = queries

    async def create(self, id_: str, club: Club, player: str, client: str) -> None:
        def work(connection: sa.Connection) -> None:
            founded = connection.scalar(sa.select(sa.func.count()).where(clubs.c.client == client))
            if (founded or 0) >= MOST_FOUNDED:
                raise HttpError(429, Text("too_many_founded", limit=MOST_FOUNDED))
            connection.execute(
                clubs.insert().values(id=id_, state=club.model_dump_json(), client=client)
            )
            Transaction(connection, id_, club).set_key(player, club.founder)

        await self._queries.run(work)

    async def load(self, id_: str) -> Club:
        rows = await self._queries.rows(sa.select(clubs.c.state).where(clubs.c.id == id_))
        return _parsed(rows[0]["state"] if rows else None)

    async def components(self, id_: str) -> str | None:
        rows = await self._queries.rows(sa.select(clubs.c.components).where(clubs.c.id == id_))
        return rows[0]["components"] if rows else None

    async def change(self, id_: str, edit: Callable[[Transaction], _Result]) -> _Result:
        """Apply `edit` to the club and store it. The row is locked first, since processes may share it."""
        row = clubs.update().where(clubs.c.id == id_)

        def work(connection: sa.Connection) -> _Result:
            connection.execute(row.values(client=clubs.c.client))
            club = _parsed(connection.scalar(sa.select(clubs.c.state).where(clubs.c.id == id_)))
            result = edit(Transaction(connection, id_, club))
            connection.execute(row.values(state=club.model_dump_json()))
            return result

        return await self._queries.run(work)

    async def delete(self, id_: str) -> None:
        """Delete the club and its results. Its games go on as ordinary ones."""

        def work(connection: sa.Connection) -> None:
            for column in (clubs.c.id, club_keys.c.club, club_results.c.club, club_days.c.club):
                connection.execute(column.table.delete().where(column == id_))
            connection.execute(games.update().where(games.c.club == id_).values(club=""))

        await self._queries.run(work)

    async def of_player(self, player: str) -> dict[str, int]:
        """Return the ids of the player's clubs, each with the player's number in it."""
        query = sa.select(club_keys).where(club_keys.c.player == player).order_by(club_keys.c.added)
        return {row["club"]: row["member"] for row in await self._queries.rows(query)}
