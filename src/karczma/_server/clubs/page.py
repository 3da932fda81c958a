"""Builds a club's page. Its cost does not depend on how many games the club has played."""

import json
from contextlib import suppress
from functools import partial
from time import time

from karczma._hosting import rows
from karczma._hosting.failures import HttpError
from karczma._hosting.interfaces import Row
from karczma._server.clubs.club import Club
from karczma._server.services import Services
from karczma._server.storage.club_results import store_result
from karczma._table import claims, club_games, seats, showing
from karczma._table.presence import NOBODY_CONNECTED
from karczma._table.protocol.clubs import ClubPage, DailyScore, RunningGame
from karczma._table.seating import Seating


async def count_finished_games(services: Services) -> None:
    """Store the result of each club game that has ended."""
    for row in await services.club_results.uncounted():
        if row["id"] not in services.registry.unreadable:
            with suppress(HttpError):
                result = club_games.result(row["id"], await services.registry.latest(row["id"]))
                await services.clubs.change(row["club"], partial(store_result, result=result))


async def page_of(services: Services, id_: str, me: int, is_owner: bool, day: str) -> ClubPage:
    await count_finished_games(services)
    club, results = await services.clubs.load(id_), services.club_results
    return {
        "id": id_,
        "name": club.name,
        "me": me,
        "founder": club.founder,
        "invite": club.invite if club.is_managed_by(me, is_owner) else None,
        "claims": claims.pending(club.answerable_by(me, is_owner, time())),
        "usual": club.usual,
        "set_name": club.set_name,
        "running": [
            game for row in await results.running(id_) if (game := _running(row, club, me))
        ],
        "standings": club.standings(),
        "records": [club.records[rules] for rules in sorted(club.records)],
        "today": _leaderboard(club, await results.day(id_, day), me),
        "finished": await results.page(id_, 0),
    }


def _running(row: Row, club: Club, me: int) -> RunningGame | None:
    """Describe a running game, or return None if its row is damaged or no member plays it."""
    try:
        seating, progress = Seating.model_validate_json(row["seating"]), rows.progress_of(row)
    except ValueError:
        return None
    seat_by_member = {
        one.club_member: seat
        for seat, one in enumerate(seating.occupants)
        if one.club_member in club.present() and (one.member is not None or one.awaits_an_answer)
    }
    if not seat_by_member:
        return None
    return {
        "id": row["id"],
        "module": progress["module"],
        "round": progress["round"],
        "players": showing.players(seating, None, NOBODY_CONNECTED),
        "deciders": progress.get("deciders", []),
        "own_seat": seat_by_member.get(me),
        "has_room": bool(seats.seats_for_newcomers(seating)),
    }


def _leaderboard(club: Club, entries: list[Row], me: int) -> list[DailyScore]:
    """List who has played that day. Until the member has played too, neither scores nor their order show."""
    present = club.present()
    entries = [entry for entry in entries if entry["member"] in present]
    if all(entry["member"] != me for entry in entries):
        names = sorted(present[entry["member"]].name for entry in entries)
        return [DailyScore(name=name, score=None, marks=[]) for name in names]
    return [
        DailyScore(
            name=present[entry["member"]].name,
            score=entry["score"],
            marks=json.loads(entry["marks"]),
        )
        for entry in sorted(entries, key=_rank)
    ]


def _rank(entry: Row) -> tuple[bool, bool, int]:
    """Put marked scores after the others, and a resigned game last, since its score is a bot's."""
    marks = json.loads(entry["marks"])
    return "resigned" in marks, bool(marks), -entry["score"]
