"""The regular round: let idle tables go, and take up what a killed process left undone."""

import asyncio
from itertools import count
from time import time

from karczma._server.services import Services
from karczma._server.storage.store import HEARTBEAT_SECONDS

_SWEEP_SECONDS = 2
_SWEEPS_A_HEARTBEAT = HEARTBEAT_SECONDS // _SWEEP_SECONDS


async def sweep_for_ever(services: Services) -> None:
    for number in count():
        services.registry.evict(services.settings.limits.idle_seconds)
        # After the first sweep, a table that has just moved is taken to be in good hands.
        await services.tasks.start(_resume(services, time() - (_SWEEP_SECONDS if number else 0)))
        if number % _SWEEPS_A_HEARTBEAT == 0:
            entries = list(services.registry.entries.values())
            await services.tasks.start(services.presence.heartbeat(entries))
        await asyncio.sleep(_SWEEP_SECONDS)


async def _resume(services: Services, unmoved_since: float) -> None:
    for id_ in await services.store.waiting_for_the_server(unmoved_since):
        services.tasks.start(services.driver.resume(id_))
