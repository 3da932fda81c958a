"""Converts a table to its rows in `deals` and `games`, and back."""

import json
from contextlib import suppress
from functools import lru_cache
from os.path import commonprefix
from typing import Any

from pydantic import TypeAdapter

from karczma import _access
from karczma._checking import Strict
from karczma._components import reading
from karczma._components.schema import ComponentSet
from karczma._engine import versions
from karczma._errors import InvalidFile, Problem
from karczma._game import record_of, replay
from karczma._hosting.failures import HttpError
from karczma._hosting.interfaces import Row
from karczma._records.format import Record
from karczma._table import autoplay, showing
from karczma._table.clock import Clock
from karczma._table.early import deciding
from karczma._table.early.moves import EarlyMoves
from karczma._table.protocol.lobby import Progress, Summary
from karczma._table.protocol.updates import ChatMessage
from karczma._table.seating import Seating
from karczma._table.table import Table, UndoStep
from karczma._table.tokens import digest
from karczma._texts import Text

MOST_MOVES = 100_000
_SETS_KEPT = 32
_NEVER = 1e18  # a deadline that keeps the uptime counted, for a wait without a clock
_CHAT, _PROGRESS = TypeAdapter(list[ChatMessage]), TypeAdapter(Progress)
_UNDO_STEPS = TypeAdapter(list[UndoStep])


class _Private(Strict):
    """The column `private`, of which each member is shown only their own part."""

    early: dict[int, EarlyMoves] = {}
    changes: dict[int, int] = {}


def _private(table: Table) -> _Private:
    return _Private.model_construct(early=table.early, changes=table.private_changes)


def new_columns(table: Table, client: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """Return a new table's columns of `deals`, and those of `games`."""
    club = {"club": table.seating.club} if table.seating.club else {}
    return _deal_columns(table) | {"client": client}, game_columns(table) | club


def changed_deal_columns(table: Table, before: Table) -> dict[str, Any]:
    """Return the columns of `deals` that a change must store too. Nearly always there are none."""
    if table.seating.deal != before.seating.deal:
        return _deal_columns(table)
    if table.seating.abandoned and not before.seating.abandoned:
        return {"resumed": True}  # it still counts against its creator's limit of games
    return {}


def _deal_columns(table: Table) -> dict[str, Any]:
    record = record_of(table.game)
    return {
        "rules": record.rules.version,
        "module": record.module,
        "seed": record.seed,
        "position": None if record.position is None else json.dumps(record.position),
        "components": json.dumps(record.components.to_stored()),
        "resumed": table.length > 0 or record.position is not None,
    }


def game_columns(table: Table, before: Table | None = None) -> dict[str, Any]:
    """Return the table's columns of `games`, without the large ones that equal those of `before`."""
    if table.length > MOST_MOVES and (before is None or table.length > before.length):
        raise Problem(Text("game_too_long", limit=MOST_MOVES))
    columns = {
        "revision": table.revision,
        "version": table.version,
        "moved": table.moved,
        "finished": table.finished,
        "server_to_move": autoplay.is_due(table),
        "summary": json.dumps(showing.progress(table)),
        "deadline": _deadline(table),
        "moves": _access.lines_of(table.game),
    }
    if before is None or before.seating is not table.seating:
        columns["seating"] = table.seating.to_stored()
    if before is None or before.chat is not table.chat:
        columns["chat"] = json.dumps(table.chat)
    if before is None or before.undo_steps != table.undo_steps:
        columns["gestures"] = json.dumps(table.undo_steps)
    if before is None or before.moved_by != table.moved_by:
        columns["proxies"] = table.moved_by
    if "seating" in columns or before is None or _private(before) != _private(table):
        columns["private"] = _private(table).model_dump_json()
    if before is None or before.clock is not table.clock:
        columns["clock"] = table.clock.model_dump_json()
    return columns


def _deadline(table: Table) -> float:
    """Return the uptime at which the clock runs out, or 0 if the table has no use for the uptime."""
    if (wait := table.clock.wait) is not None and not wait.is_over:
        return wait.deadline
    return _NEVER if table.seating.online and not table.finished else 0


def table_of(row: Row, before: Table | None) -> Table:
    """Rebuild a table from its row. If the row continues `before`, only the new moves are played."""
    seating, moves = Seating.model_validate_json(row["seating"]), row["moves"].splitlines()
    if before is not None and before.seating.deal != seating.deal:
        before = None
    earlier = moves if before is None else _access.lines_of(before.game).splitlines()
    shared = len(commonprefix([earlier, moves]))  # noqa: RUF071 (these are no paths)
    if before is not None and shared == before.length:
        table = before.successor()
    else:
        table = _dealt(row, seating)
        table.play(moves[:shared])
        table.clear_new_events()
        table.previous_revision = None if before is None else before.public_revision
    table.play(moves[shared:])
    table.seating, table.chat = seating, _CHAT.validate_json(row["chat"])
    table.undo_steps = _UNDO_STEPS.validate_json(row["gestures"])
    table.moved_by = row["proxies"]
    table.revision, table.version = int(row["revision"]), int(row["version"])
    table.moved = float(row["moved"])
    # Lax mode reads the numbers that JSON has turned into keys.
    table.clock = Clock.model_validate_json(row.get("clock") or "{}", strict=False)
    private = _Private.model_validate_json(row.get("private") or "{}", strict=False)
    table.early, table.private_changes = private.early, private.changes
    if not row.get("private"):
        _adopt_plans(table)
    if before is not None and before.public_revision == table.public_revision:
        table.keep_new_events_of(before)
    return table


def _adopt_plans(table: Table) -> None:
    for seat, occupant in enumerate(table.seating.occupants):
        if occupant.orders.plan and occupant.orders.plan_round == table.game.round:
            deciding.adopt_plan(table, seat, occupant.orders.plan)


def _dealt(row: Row, seating: Seating) -> Table:
    try:
        rules = versions.numbered(int(row["rules"]))
    except InvalidFile as error:
        raise HttpError(503, error.text) from None
    components = _components(row["components"])
    position = json.loads(row.get("position") or "null")  # a browser's older rows have no such key
    players = len(seating.occupants)
    record = Record(
        rules, components, players, row["module"], row["seed"], [], [], position=position
    )
    return Table(replay(record), seating)


@lru_cache(maxsize=_SETS_KEPT)
def _components(stored: str) -> ComponentSet:
    return reading.restore(json.loads(stored))


def summary_of(row: Row, token: str) -> Summary | None:
    """Return a game's entry in the list of games, or None if the token is not of that table."""
    seating = Seating.model_validate_json(row["seating"])
    if not seating.knows(token):
        return None
    member = seating.require_member(token)
    return showing.summary(row["id"], float(row["moved"]), progress_of(row), seating, member)


def progress_of(row: Row) -> Progress:
    return _PROGRESS.validate_json(row["summary"])


def readable_seatings(stored: list[Row]) -> dict[str, Seating]:
    """Return each game's seating by its id, leaving out those that are damaged."""
    seatings = {}
    for row in stored:
        with suppress(ValueError):
            seatings[row["id"]] = Seating.model_validate_json(row["seating"])
    return seatings


def seating_of_damaged(row: Row, token: str | None) -> Seating:
    """Return a damaged game's seating. If that is unreadable, accept a token whose hash is in it."""
    try:
        return Seating.model_validate_json(row["seating"])
    except ValueError:
        known = [hash_ for hash_ in [digest(token or "")] if hash_ in str(row["seating"])]
        return Seating(occupants=[], tokens=known, invite="")
