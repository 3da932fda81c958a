"""Which devices want notifications of which games, and the key that the server signs them with."""

from collections.abc import Callable
from contextlib import suppress
from time import time

import sqlalchemy as sa

from karczma._server.storage.queries import Queries
from karczma._server.storage.schema import server_values, subscriptions
from karczma._table.protocol.push import Subscription
from karczma._table.tokens import digest

_DEVICES_A_MEMBER = 5  # at one table; the one that was renewed longest ago gives way
_KEY_NAME = "push_key"


class Subscriptions:
    def __init__(self, queries: Queries) -> None:
        self._queries = queries

    async def private_key(self, make: Callable[[], str]) -> str:
        """Return the signing key, stored on first use. Subscriptions depend on it, so it never changes."""
        first = self._queries.insert(server_values).values(name=_KEY_NAME, value=make())
        kept = sa.select(server_values.c.value).where(server_values.c.name == _KEY_NAME)

        def work(connection: sa.Connection) -> str:
            connection.execute(first.on_conflict_do_nothing())
            return str(connection.execute(kept).scalar_one())

        return await self._queries.run(work)

    async def add(self, subscription: Subscription, members: dict[str, int]) -> None:
        """Subscribe a device to each game of `members` as that member, and drop the oldest devices."""
        same = {"device": digest(subscription.endpoint), "renewed": time()}
        same["subscription"] = subscription.model_dump_json()
        rows = [{**same, "game": game, "member": member} for game, member in members.items()]
        insert = self._queries.insert(subscriptions)
        upsert = insert.on_conflict_do_update(
            index_elements=list(subscriptions.primary_key),
            set_={name: insert.excluded[name] for name in ("member", "subscription", "renewed")},
        )
        ours, other = subscriptions.c, subscriptions.alias().c
        newer = sa.select(sa.func.count()).where(
            other.game == ours.game, other.member == ours.member, other.renewed > ours.renewed
        )
        surplus = subscriptions.delete().where(
            ours.game.in_(members), newer.scalar_subquery() >= _DEVICES_A_MEMBER
        )

        def work(connection: sa.Connection) -> None:
            connection.execute(upsert, rows)
            connection.execute(surplus)

        if rows:
            await self._queries.run(work)

    async def end(self, endpoint: str) -> None:
        ended = subscriptions.delete().where(subscriptions.c.device == digest(endpoint))
        await self._queries.run(lambda connection: connection.execute(ended))

    async def copy(self, old_game: str, new_game: str, renumbered: dict[int, int]) -> None:
        """Copy a game's subscriptions to another, in which some members have other numbers."""
        ours = subscriptions.c
        member = sa.case(renumbered, value=ours.member, else_=ours.member)
        kept = ours["device", "subscription", "renewed"]
        old = sa.select(sa.literal(new_game), member, *kept).where(ours.game == old_game)
        columns = ["game", "member", *kept.keys()]
        copies = self._queries.insert(subscriptions).from_select(columns, old)
        await self._queries.run(lambda c: c.execute(copies.on_conflict_do_nothing()))

    async def of(self, game: str, member: int) -> list[Subscription]:
        query = sa.select(subscriptions.c.subscription).where(
            subscriptions.c.game == game, subscriptions.c.member == member
        )
        found = []
        for row in await self._queries.rows(query):
            with suppress(ValueError):  # it is damaged, until its device renews it
                found.append(Subscription.model_validate_json(row["subscription"]))
        return found
