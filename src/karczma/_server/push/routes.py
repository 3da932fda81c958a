"""The page's routes for push notifications."""

from karczma._hosting import rows
from karczma._hosting.routes.api import NO_CONTENT
from karczma._hosting.routing import Request, Router
from karczma._server.services import services_of
from karczma._table.protocol.push import Device, PushKey, Subscribing

router = Router("/_/push")


@router.on("GET", "")
async def public_key(request: Request) -> PushKey:
    return PushKey(key=await services_of(request).notifier.public_key())


@router.on("POST", "", NO_CONTENT)
async def subscribe(request: Request) -> None:
    """Subscribe a device to the games whose tokens its browser holds. A repeat renews that."""
    services, body = services_of(request), request.body(Subscribing)
    await services.notifier.check(body.subscription)
    stored = await services.store.summaries(list(body.tokens))
    seatings = await services.pools.threads(request.requester, rows.readable_seatings, stored)
    members = {
        game: seating.require_member(body.tokens[game])
        for game, seating in seatings.items()
        if seating.knows(body.tokens[game])
    }
    await services.notifier.subscriptions.add(body.subscription, members)


@router.on("POST", "/end", NO_CONTENT)
async def unsubscribe(request: Request) -> None:
    await services_of(request).notifier.subscriptions.end(request.body(Device).endpoint)
