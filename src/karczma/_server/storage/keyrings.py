"""The tokens that belong to each player's key.

The database holds only a hash of the key, and each token encrypted with it. So a copy of the database
opens no seat.
"""

from hashlib import shake_256
from time import time

import sqlalchemy as sa

from karczma._server.storage.queries import Queries
from karczma._server.storage.schema import keyrings, subscriptions
from karczma._table.tokens import digest

_MOST_ROWS_A_GAME = 100  # or one token could fill the database, under ever new keys

Seat = tuple[str, str]  # a game's id, and a token of that game


def _masked(content: bytes, key: str, game: str, token_hash: str) -> bytes:
    """Encrypt or decrypt a token, with a key stream that is used for no other."""
    stream = shake_256(f"keyring:{key}:{game}:{token_hash}".encode()).digest(len(content))
    return bytes(byte ^ mask for byte, mask in zip(content, stream, strict=True))


class Keyrings:
    def __init__(self, queries: Queries) -> None:
        self._queries = queries

    async def seats(self, key: str) -> list[Seat]:
        """Return the key's seats, in the order in which they were added."""
        query = (
            sa.select(keyrings).where(keyrings.c.player == digest(key)).order_by(keyrings.c.added)
        )
        found = []
        for row in await self._queries.rows(query):
            token = _masked(row["sealed"], key, row["game"], row["token"]).decode(errors="replace")
            if digest(token) == row["token"]:  # otherwise the row is damaged
                found.append((row["game"], token))
        return found

    async def add(self, key: str, seats: list[Seat]) -> None:
        full = (
            sa.select(keyrings.c.game)
            .where(keyrings.c.game.in_({game for game, _ in seats}))
            .group_by(keyrings.c.game)
            .having(sa.func.count() >= _MOST_ROWS_A_GAME)
        )
        insert = self._queries.insert(keyrings).on_conflict_do_nothing()

        def work(connection: sa.Connection) -> None:
            refused = set(connection.scalars(full))
            if rows := [_row(key, game, token) for game, token in seats if game not in refused]:
                connection.execute(insert, rows)

        if seats:
            await self._queries.run(work)

    async def revoke(self, game: str, token: str, member: int | None) -> None:
        """Take a token off every key, and end the notifications that its member had asked for."""
        held = keyrings.delete().where(keyrings.c.game == game, keyrings.c.token == digest(token))
        ours = subscriptions.c
        subscribed = subscriptions.delete().where(ours.game == game, ours.member == member)

        def work(connection: sa.Connection) -> None:
            connection.execute(held)
            connection.execute(subscribed)

        await self._queries.run(work)


def _row(key: str, game: str, token: str) -> dict[str, object]:
    sealed = _masked(token.encode(), key, game, digest(token))
    return {
        "player": digest(key),
        "game": game,
        "token": digest(token),
        "sealed": sealed,
        "added": time(),
    }
