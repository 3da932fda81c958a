"""The clubs in the database, and which players' keys belong to their members."""

from collections.abc import Callable
from time import time
from typing import NamedTuple, TypeVar

import sqlalchemy as sa

from karczma._hosting.failures import HttpError
from karczma._hosting.interfaces import Row
from karczma._server.clubs.club import FOUNDER, Club
from karczma._server.storage.queries import Queries
from karczma._server.storage.schema import club_days, club_keys, club_results, clubs, games
from karczma._texts import Text

_Result = TypeVar("_Result")
MOST_FOUNDED = 10  # from one address
MOST_JOINED = 20  # by one key
_KEYS_A_MEMBER = 20


class Membership(NamedTuple):
    club: str
    member: int
    player: str  # the hash of a key
    approved: bool  # False while the founder has yet to confirm that the key is that member's


def _memberships(rows: list[Row]) -> list[Membership]:
    return [Membership(*(row[field] for field in Membership._fields)) for row in rows]


def _parsed(state: str | None) -> Club:
    if state is None:
        raise HttpError(404, Text("no_club"))
    return Club.model_validate_json(state, strict=False)


class Transaction:
    """One club inside a transaction. Changes to `club` are stored at its end."""

    def __init__(self, connection: sa.Connection, id_: str, club: Club) -> None:
        self.connection, self.id, self.club = connection, id_, club

    def memberships(self) -> list[Membership]:
        """Return the club's keys, oldest first."""
        query = sa.select(club_keys).where(club_keys.c.club == self.id).order_by(club_keys.c.added)
        return _memberships(list(self.connection.execute(query).mappings()))

    def member_of(self, player: str) -> int | None:
        return next(
            (key.member for key in self.memberships() if key.player == player and key.approved),
            None,
        )

    def set_key(self, player: str, member: int, approved: bool = True) -> None:
        self.remove_keys(club_keys.c.player == player)
        joined = self.connection.scalar(
            sa.select(sa.func.count()).where(club_keys.c.player == player)
        )
        if (joined or 0) >= MOST_JOINED:
            raise HttpError(429, Text("too_many_clubs", limit=MOST_JOINED))
        # A friend who comes through a quick tunnel has a new key each time, and the old ones are of no use.
        own = [key.player for key in self.memberships() if key.member == member and key.approved]
        if approved and len(own) >= _KEYS_A_MEMBER:
            self.remove_keys(club_keys.c.player == own[0])
        row = Membership(self.id, member, player, approved)
        self.connection.execute(club_keys.insert(), row._asdict() | {"added": time()})

    def remove_keys(self, *conditions: sa.ColumnElement[bool]) -> None:
        self.connection.execute(club_keys.delete().where(club_keys.c.club == self.id, *conditions))

    def remove_member_keys(self, member: int, only_claims: bool = False) -> None:
        self.remove_keys(
            club_keys.c.member == member, ~club_keys.c.approved if only_claims else sa.true()
        )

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
            Transaction(connection, id_, club).set_key(player, FOUNDER)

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

    async def of_player(self, player: str) -> list[Membership]:
        return _memberships(
            await self._queries.rows(sa.select(club_keys).where(club_keys.c.player == player))
        )

    async def membership(self, id_: str, player: str) -> Membership | None:
        return next((one for one in await self.of_player(player) if one.club == id_), None)

    async def claims(self, id_: str) -> list[Membership]:
        query = sa.select(club_keys).where(club_keys.c.club == id_, ~club_keys.c.approved)
        return _memberships(await self._queries.rows(query))
