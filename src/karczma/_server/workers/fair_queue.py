"""A few places, shared out: among clients first, and then among each client's games."""

import asyncio
from collections import Counter, deque
from collections.abc import Awaitable, Callable
from typing import TypeVar

from karczma._hosting.needs import Asker

_Result = TypeVar("_Result")
_Line = deque[asyncio.Future[None]]


class FairQueue:
    """A client holds at most `share` places, and one of them for any one game."""

    def __init__(self, places: int, share: int) -> None:
        self._places = places
        self._share = share
        self._holders: set[Asker] = set()
        # By client and game. Whoever is served goes to the back.
        self._waiting: dict[str, dict[str, _Line]] = {}

    async def in_turn(self, asker: Asker, begin: Callable[[], Awaitable[_Result]]) -> _Result:
        """Work that is called off keeps its place until it has really ended."""
        await self._enter(asker)
        try:
            work = asyncio.ensure_future(begin())
        except BaseException:
            self._leave(asker)
            raise

        def ended(_: object) -> None:
            if not work.cancelled():
                work.exception()  # or asyncio would log one that nobody waits for any more
            self._leave(asker)

        work.add_done_callback(ended)
        await asyncio.wait([work])
        return work.result()

    async def _enter(self, asker: Asker) -> None:
        admitted = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(asker.client, {}).setdefault(asker.game, deque()).append(admitted)
        self._admit()
        try:
            await admitted
        except asyncio.CancelledError:
            if not admitted.cancelled():  # its turn had just come
                self._leave(asker)
            raise

    def _leave(self, asker: Asker) -> None:
        self._holders.remove(asker)
        if asker.client in self._waiting:
            self._waiting[asker.client] = self._waiting.pop(asker.client)
        self._admit()

    def _admit(self) -> None:
        while len(self._holders) < self._places and (asker := self._next()):
            admitted = self._take(asker)
            if not admitted.cancelled():
                self._holders.add(asker)
                admitted.set_result(None)

    def _next(self) -> Asker | None:
        held = Counter(holder.client for holder in self._holders)
        for client in sorted(self._waiting, key=held.__getitem__):
            if held[client] >= self._share:
                break
            for game in self._waiting[client]:
                if Asker(client, game) not in self._holders:
                    return Asker(client, game)
        return None

    def _take(self, asker: Asker) -> asyncio.Future[None]:
        games = self._waiting.pop(asker.client)
        line = games.pop(asker.game)
        first = line.popleft()
        if line:
            games[asker.game] = line
        if games:
            self._waiting[asker.client] = games
        return first
