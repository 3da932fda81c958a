"""A club's games in the database: those that run, the results, and each day's leaderboard.

A game's column `club` names its club until its result has been stored, and is empty from then on.
"""

import json

import sqlalchemy as sa

from karczma._hosting.interfaces import Row
from karczma._server.storage.clubs import Transaction
from karczma._server.storage.queries import Queries
from karczma._server.storage.schema import club_days, club_results, clubs, games
from karczma._table.protocol.clubs import ClubMark, ClubResult, ListedResult, Results

RESULTS_A_PAGE = 20
_MOST_RUNNING_SHOWN = 50


def store_result(transaction: Transaction, result: ClubResult) -> None:
    """Store a finished game's result and count it, unless that is done or no member played it."""
    pending = games.update().where(games.c.id == result["game"], games.c.club == transaction.id)
    is_new = transaction.connection.execute(pending.values(club="")).rowcount
    result = transaction.club.with_leavers_as_visitors(result)
    if is_new and any(seat["member"] is not None for seat in result["seats"]):
        row = {"game": result["game"], "club": transaction.id, "ended": result["ended"]}
        transaction.connection.execute(club_results.insert(), row | {"result": json.dumps(result)})
        transaction.club.count(result)


class ClubResults:
    def __init__(self, queries: Queries) -> None:
        self._queries = queries

    async def uncounted(self) -> list[Row]:
        """Return the `id` and `club` of the finished games that have no result yet, oldest first."""
        query = sa.select(games.c.id, games.c.club, games.c.moved).where(
            games.c.club > "", games.c.finished, sa.exists().where(clubs.c.id == games.c.club)
        )
        return sorted(await self._queries.rows(query), key=lambda row: row["moved"])

    async def running(self, club: str) -> list[Row]:
        query = sa.select(games.c.id, games.c.summary, games.c.seating).where(
            games.c.club == club, ~games.c.finished
        )
        return await self._queries.rows(
            query.order_by(games.c.moved.desc()).limit(_MOST_RUNNING_SHOWN)
        )

    async def page(self, club: str, skipped: int) -> Results:
        """Return one page of the results, newest first."""
        # PostgreSQL would answer an EXISTS here by reading the id of every game.
        kept_game = sa.select(games.c.id).where(games.c.id == club_results.c.game)
        is_kept = kept_game.scalar_subquery().is_not(None).label("is_kept")
        query = sa.select(club_results.c.result, is_kept).where(club_results.c.club == club)
        newest = (
            query.order_by(club_results.c.ended.desc()).offset(skipped).limit(RESULTS_A_PAGE + 1)
        )
        rows = await self._queries.rows(newest)
        results: list[ListedResult] = [
            json.loads(row["result"]) | {"is_kept": bool(row["is_kept"])} for row in rows
        ]
        return Results(results=results[:RESULTS_A_PAGE], has_more=len(rows) > RESULTS_A_PAGE)

    async def all(self, club: str) -> list[str]:
        """Return every result as JSON, oldest first."""
        query = sa.select(club_results.c.result).where(club_results.c.club == club)
        return [
            row["result"] for row in await self._queries.rows(query.order_by(club_results.c.ended))
        ]

    async def enter_day(
        self, club: str, day: str, member: int, score: int, marks: list[ClubMark]
    ) -> None:
        """Store a member's score of that day, unless they have one already."""
        row = {
            "club": club,
            "day": day,
            "member": member,
            "score": score,
            "marks": json.dumps(marks),
        }
        insert = self._queries.insert(club_days).values(row).on_conflict_do_nothing()
        await self._queries.run(lambda connection: connection.execute(insert))

    async def day(self, club: str, day: str) -> list[Row]:
        return await self._queries.rows(
            sa.select(club_days).where(club_days.c.club == club, club_days.c.day == day)
        )
