"""The server's periodic tasks: freeing memory, resuming bots, running clocks, following other processes."""

import asyncio
from contextlib import suppress
from itertools import count
from time import monotonic, process_time, time

from karczma._hosting.failures import HttpError
from karczma._server.clubs.page import count_finished_games
from karczma._server.services import Services
from karczma._server.storage.listener import Listener
from karczma._server.storage.visits import HEARTBEAT_SECONDS
from karczma._table import autoplay

_SWEEP_SECONDS = 2
_TICK_SECONDS = 2
_POLL_SECONDS = 0.25
_LOAD_SECONDS = 1


async def clean_up_for_ever(services: Services) -> None:
    """Evict idle tables, stop idle workers, and resume tables whose bots nobody is playing."""
    resuming = services.tasks.start(_resume(services, time()))
    while True:
        services.registry.evict(services.settings.limits.idle_seconds)
        await services.stop_idle_workers()
        await asyncio.sleep(_SWEEP_SECONDS)
        if resuming.done():  # a table that has just moved is probably being played
            resuming = services.tasks.start(_resume(services, time() - _SWEEP_SECONDS))


async def _resume(services: Services, unmoved_since: float) -> None:
    """Resume the tables that wait for a bot, one at a time so that requests are not held up."""
    registry = services.registry
    for id_ in await services.store.waiting_for_the_server(unmoved_since):
        is_driven = id_ in registry.entries and registry.entries[id_].driven
        if not is_driven and id_ not in registry.unreadable:
            with suppress(HttpError):
                await services.driver.resume(id_)
                if not autoplay.is_due(registry.entry(id_).current()):  # it was left to an order
                    await registry.settle(id_)


async def measure_load_for_ever(services: Services) -> None:
    while True:
        start, cpu_at_start = monotonic(), process_time()
        await asyncio.sleep(_LOAD_SECONDS)
        services.load = (process_time() - cpu_at_start) / (monotonic() - start)


async def run_clocks_for_ever(services: Services) -> None:
    """Advance the clocks' time, and hand the decisions whose time has run out to bots."""
    while True:
        await asyncio.sleep(_TICK_SECONDS)
        await services.tasks.start(_tick(services))


async def count_club_games_for_ever(services: Services) -> None:
    while True:
        await asyncio.sleep(_TICK_SECONDS)
        await services.tasks.start(count_finished_games(services))


async def _tick(services: Services) -> None:
    await services.clock_time.tick()
    for id_ in await services.clock_time.overdue():
        if id_ not in services.registry.unreadable:
            with suppress(HttpError):
                await services.registry.settle(id_)


async def follow_other_processes(services: Services, listener: Listener) -> None:
    """Keep up with the processes that share the database, by polling if NOTIFY cannot be used."""
    for number in count():
        await asyncio.sleep(_POLL_SECONDS)
        if listener.is_behind_pooler:
            await services.tasks.start(_poll(services))
        seconds_a_check = _SWEEP_SECONDS if listener.is_behind_pooler else HEARTBEAT_SECONDS
        if number % round(seconds_a_check / _POLL_SECONDS) == 0:
            entries = list(services.registry.entries.values())
            services.tasks.start(
                services.presence.check_other_processes(entries, not listener.is_behind_pooler)
            )


async def _poll(services: Services) -> None:
    """Reload each followed table whose stored revision has changed."""
    followed = [entry for entry in services.registry.entries.values() if entry.is_followed]
    stored = await services.store.revisions([entry.id for entry in followed]) if followed else {}
    for entry in followed:
        if entry.table is not None and stored.get(entry.id) != entry.table.revision:
            services.tasks.start(services.registry.refresh(entry))


async def heartbeat_for_ever(services: Services) -> None:
    """Keep this process's presence rows alive, and notice games that were removed."""
    while True:
        await asyncio.sleep(HEARTBEAT_SECONDS)
        await services.tasks.start(services.presence.heartbeat(has_sockets=bool(services.sockets)))
        await services.tasks.start(_poll(services))  # the host may have removed a game
