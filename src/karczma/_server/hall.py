"""The tables in use: loading them, changing them one request at a time, and letting them go."""

import asyncio
import json
import logging
import re
import secrets
from collections import Counter
from collections.abc import Callable, Coroutine
from itertools import count
from time import monotonic, time
from typing import Any, TypeVar

from karczma._engine import RULES_VERSION
from karczma._errors import Problem
from karczma._processes import cores
from karczma._server import orders
from karczma._server.answers import LastSeen
from karczma._server.refusal import Refusal
from karczma._server.seating import digest
from karczma._server.settings import Settings
from karczma._server.store import HEARTBEAT_SECONDS, Store
from karczma._server.table import Table
from karczma._server.thinkers import Thinkers
from karczma._texts import Text
from karczma.bots._turns import moves_for

_Result = TypeVar("_Result")
_SWEEP_SECONDS = 2
_REST_SECONDS = 60
_log = logging.getLogger("karczma")


class Room:
    """One table in memory, and the sockets that watch it."""

    def __init__(self, id_: str) -> None:
        self.id = id_
        self.table: Table | None = None
        self.lock = asyncio.Lock()
        self.watchers: set[asyncio.Event] = set()
        self.members: Counter[int] = Counter()  # sockets, in this process
        self.last_seen: LastSeen = {}
        self.used = monotonic()
        self.driven = False

    def wake(self) -> None:
        for watcher in self.watchers:
            watcher.set()

    def current(self) -> Table:
        if self.table is None:
            raise Refusal(404, Text("no_game"))
        return self.table


class Hall:
    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings = settings
        self.store = store
        self.rooms: dict[str, Room] = {}
        self.sockets: Counter[str] = Counter()  # by client
        self.bots = Thinkers(min(max(cores(), 2), 8))
        self.coach = Thinkers(max(cores() // 2, 1))  # its long jobs must not hold up a move
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Background work never raises. What it leaves undone is found again by the sweep."""

        async def quietly() -> None:
            try:
                await work
            except Refusal:
                pass
            except Exception:
                _log.exception("Background work failed")

        task = asyncio.create_task(quietly())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: work.close())  # it may be cancelled before it began
        return task

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.bots.close()
        self.coach.close()
        self.store.close()

    def room(self, id_: str) -> Room:
        if not re.fullmatch(r"[0-9a-f]{20}", id_):
            raise Refusal(404, Text("no_game"))
        room = self.rooms.get(id_) or self.rooms.setdefault(id_, Room(id_))
        room.used = monotonic()
        return room

    async def create(self, table: Table, client: str) -> None:
        table.id = secrets.token_hex(10)
        table.news, table.news_from = [], table.length
        origin = table.game._origin
        deal = {
            "rules": RULES_VERSION,
            "module": table.game.module,
            "seed": origin.seed,
            "components": json.dumps(origin.box.components.to_data()),
            "client": digest(client),
        }
        await self.store.create(
            deal, table.columns() | {"id": table.id}, self.settings.limits.games
        )
        self._install(self.room(table.id), table)

    async def fresh(self, id_: str) -> Table:
        """As it is stored now."""
        room = self.room(id_)
        async with room.lock:
            await self._refresh(room)
            return room.current()

    async def change(self, id_: str, edit: Callable[[Table], _Result]) -> tuple[Table, _Result]:
        """Edit a copy and store it. If another process was there first, edit what it stored."""
        room = self.room(id_)
        async with room.lock:
            while True:
                try:
                    before = room.current()
                    table = before.next()
                    result = edit(table)
                except Problem:
                    if await self._refresh(room):
                        continue
                    raise
                if await self.store.save(id_, before.revision, table.columns(before)):
                    self._install(room, table)
                    return table, result
                await self._refresh(room)

    async def delete(self, table: Table) -> bool:
        """False if the table is no longer as given."""
        deleted = await self.store.delete(table.id, table.revision)
        await self._catch_up(self.room(table.id), "deleted")
        return deleted

    async def _refresh(self, room: Room) -> bool:
        """True if there was anything new."""
        before = room.table
        if before is not None and await self.store.revision(room.id) == before.revision:
            return False
        row = await self.store.load(room.id)
        self._install(room, None if row is None else Table.from_row(row, before))
        return room.table is not before

    def _install(self, room: Room, table: Table | None) -> None:
        room.table = table
        room.wake()
        self._drive(room)

    def _drive(self, room: Room) -> None:
        if room.table is not None and room.table.server_to_move and not room.driven:
            room.driven = True
            self.start(self._play_for_the_server(room))

    async def _play_for_the_server(self, room: Room) -> None:
        try:
            while room.table is not None and room.table.server_to_move:
                await self._play_once(room.table)
        except Refusal:
            raise
        except Exception:
            _log.exception("The server could not make its move")
            await asyncio.sleep(_REST_SECONDS)
        finally:
            room.driven = False

    async def _play_once(self, seen: Table) -> None:
        """A bot's move or turn, or a standing order. It is dropped if the table has changed."""
        game, seat = seen.game, seen.game._state.seat.number
        chair = seen.seating.chairs[seat]
        answer = None if chair.bot else orders.due(chair.orders, game)
        if answer is not None:
            moves = [answer.move]
        elif len(game.legal_moves()) == 1:
            moves = [str(game.legal_moves()[0])]
        elif chair.bot or chair.orders.draft == "bot":
            seed = int(seen.id, 16) + seen.length
            moves = await self.bots.run(moves_for, chair.bot or "normal", seed, game.view(seat))
        else:
            moves = [orders.draft_pick(chair.orders, game)]

        def play(table: Table) -> None:
            table.expect(seen.version)
            if table.seating.chairs[seat] != chair:
                raise Refusal(409, Text("stale", version=table.version))
            table.play(moves)
            table.advance_version()
            if answer is not None:
                left = [a for a in chair.orders.answers if a is not answer]
                rest = chair.orders.model_copy(update={"answers": left})
                table.seating = table.seating.with_chair(seat, orders=rest)

        try:
            await self.change(seen.id, play)
        except Refusal as refusal:
            if refusal.status != 409:
                raise

    def heard(self, id_: str | None, what: str) -> None:
        """Another process changed a game; or, for None, may have changed any."""
        for room in list(self.rooms.values()) if id_ is None else [self.rooms.get(id_)]:
            if room is not None and room.watchers:
                self.start(self._catch_up(room, what))

    async def _catch_up(self, room: Room, what: str) -> None:
        async with room.lock:
            if what != "presence":
                await self._refresh(room)
            if (
                not what.isdigit()
                and (seen := await self.store.last_seen(room.id)) != room.last_seen
            ):
                room.last_seen = seen
                room.wake()

    async def note_presence(self, room: Room, member: int | None) -> None:
        if member is not None and room.table is not None and room.table.seating.online:
            async with room.lock:
                await self.store.note_presence(room.id, member, room.members[member] > 0)
        await self._catch_up(room, "")  # a notice may have come before anybody watched

    async def sweep(self) -> None:
        """Take up what a killed process left undone, and let idle tables go."""
        for sweep in count():
            idle = monotonic() - self.settings.limits.idle_seconds
            self.rooms = {
                id_: room
                for id_, room in self.rooms.items()
                if room.watchers
                or room.driven
                or room.lock.locked()
                or (room.table and room.used > idle)
            }
            await self.start(self._look_round(sweep))
            await asyncio.sleep(_SWEEP_SECONDS)

    async def _look_round(self, sweep: int) -> None:
        for id_ in await self.store.waiting_for_the_server(time() - _SWEEP_SECONDS * bool(sweep)):
            self.start(self._resume(id_))
        if self.sockets and sweep % (HEARTBEAT_SECONDS // _SWEEP_SECONDS) == 0:
            await self.store.heartbeat()
            for room in list(self.rooms.values()) if self.store.shared else ():
                here = (member for member, left in room.last_seen.items() if left is None)
                # Somebody is connected to another process, and one that died says no goodbye.
                if room.watchers and not all(room.members[member] for member in here):
                    await self.start(self._catch_up(room, "presence"))

    async def _resume(self, id_: str) -> None:
        await self.fresh(id_)
        self._drive(self.room(id_))
