"""Sends push notifications to players who are not looking. It runs after a move is stored."""

import asyncio
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from pydantic_core import to_json

from karczma._errors import Problem
from karczma._hosting.entry import Entry
from karczma._hosting.failures import HttpError
from karczma._hosting.host import Host
from karczma._hosting.tasks import log
from karczma._server.push import addresses, messages
from karczma._server.settings import Settings
from karczma._server.storage.subscriptions import Subscriptions
from karczma._server.storage.visits import Visits
from karczma._table import notifications, rematches
from karczma._table.notifications import Reason
from karczma._table.protocol.push import Subscription
from karczma._table.table import Table
from karczma._table.tokens import digest
from karczma._texts import Text

if TYPE_CHECKING:
    from karczma._server.push.sender import Sender

# A phone that has lost its connection counts as looking for a while, so a move is checked again.
RECHECK_SECONDS = 60.0
RETRY_SECONDS = (2.0, 30.0, 300.0)
_DATABASE_UNAVAILABLE = 503
_TOPIC_LENGTH = 32
_NO_CONTACT = "https://example.org"
# A game, a member, and whether it is about a vote, which must not cancel the call to move.
_Key = tuple[str, int, bool]


def can_send() -> bool:
    return find_spec("pywebpush") is not None


class Notifier:
    def __init__(
        self, host: Host, subscriptions: Subscriptions, visits: Visits, settings: Settings
    ) -> None:
        self.subscriptions = subscriptions
        self.can_send = can_send()
        self._host = host
        self._visits = visits
        self._settings = settings
        self._sender: Sender | None = None
        self._starting = asyncio.Lock()
        self._pending: dict[_Key, asyncio.Task[None]] = {}
        if self.can_send:
            host.registry.on_stored.append(self._stored)

    async def public_key(self) -> str | None:
        return (await self._started()).public_key if self.can_send else None

    async def check(self, subscription: Subscription) -> None:
        """Raise unless this server can send to that subscription."""
        if not self.can_send:
            raise HttpError(409, Text("no_push"))
        if self._service_of(subscription) is None:
            raise Problem(Text("unknown_push_service"))
        if not (await _library()).can_encrypt_for(subscription):
            raise Problem(Text("bad_push_keys"))

    async def follow_to_rematch(self, old_id: str, new_id: str, requester: int) -> None:
        """Copy a game's subscriptions to its rematch, and notify the people who are asked to it."""
        entry = self._host.registry.entry(new_id)
        if self.can_send and entry.current().seating.online:
            await self.subscriptions.copy(old_id, new_id, rematches.renumbering(requester))
            for member in entry.current().seating.members_to_answer:
                self._begin(entry, member, "rematch")

    async def close(self) -> None:
        if self._sender is not None:
            await self._sender.close()

    def _stored(self, entry: Entry, before: Table) -> None:
        for member, reason in notifications.due_since(before, entry.current()).items():
            self._begin(entry, member, reason)

    def _begin(self, entry: Entry, member: int, reason: Reason) -> None:
        """Start notifying the member, and cancel any earlier notification that is still pending."""
        key = entry.id, member, reason == "abandon"
        if earlier := self._pending.get(key):
            earlier.cancel()
        task = self._pending[key] = self._host.tasks.start(self._notify(entry.id, member, reason))
        task.add_done_callback(partial(self._ended, key))

    def _ended(self, key: _Key, task: asyncio.Task[None]) -> None:
        if self._pending.get(key) is task:
            del self._pending[key]

    async def _notify(self, game: str, member: int, reason: Reason) -> None:
        """Notify the member. While they are looking, a move is checked again, but other news is dropped."""
        while True:
            try:
                if await self._notify_unless_looking(game, member, reason) or reason != "move":
                    return
            except HttpError as error:
                if error.status != _DATABASE_UNAVAILABLE:
                    raise
            await asyncio.sleep(RECHECK_SECONDS)

    async def _notify_unless_looking(self, game: str, member: int, reason: Reason) -> bool:
        """Notify the member's devices. Return False if that must wait because the member is looking."""
        entry = self._host.registry.entries.get(game)
        if entry is not None and entry.table is not None and entry.looking[member]:
            # This is the usual case, so it needs no query.
            return not notifications.is_still_due(reason, entry.table, member)
        devices = await self.subscriptions.of(game, member)
        if devices and await self._is_looking(game, member):
            return False
        await asyncio.gather(
            *(self._send_with_retries(game, member, reason, device) for device in devices)
        )
        return True

    async def _is_looking(self, game: str, member: int) -> bool:
        entry = self._host.registry.entries.get(game)
        is_looking_here = entry is not None and entry.looking[member] > 0
        return is_looking_here or member in await self._visits.looking_elsewhere(game)

    async def _send_with_retries(
        self, game: str, member: int, reason: Reason, device: Subscription
    ) -> None:
        """Send to one device, and retry after a failure for as long as the notification is true."""
        if (service := self._service_of(device)) is None:  # the host lists it no longer
            return
        sender, topic = await self._started(), digest(f"topic:{game}")[:_TOPIC_LENGTH]
        for pause in (0, *RETRY_SECONDS):
            await asyncio.sleep(max(pause, sender.seconds_to_wait(device)))
            table = await self._host.registry.latest(game)
            is_due = notifications.is_still_due(reason, table, member)
            if not is_due or await self._is_looking(game, member):
                return
            content = to_json(messages.message_for(game, table, member, reason, device.language))
            outcome, cause = await sender.send(device, service, topic, content)
            if outcome != "failed":
                break
        if outcome == "ended":
            await self.subscriptions.end(device.endpoint)
        elif outcome != "sent":
            log.warning("A notification of game %s was not taken by %s: %s", game, service, cause)

    def _service_of(self, subscription: Subscription) -> str | None:
        return addresses.service_of(subscription.endpoint, self._settings.push_services)

    async def _started(self) -> "Sender":
        async with self._starting:
            if self._sender is None:
                library = await _library()
                key = await self.subscriptions.private_key(library.new_private_key)
                self._sender = library.Sender(key, self._settings.public_url or _NO_CONTACT)
        return self._sender


async def _library() -> Any:
    """Import the sender on a thread, since its libraries take long to load."""
    return await asyncio.to_thread(import_module, "karczma._server.push.sender")
