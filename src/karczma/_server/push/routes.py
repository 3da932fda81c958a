"""The page's routes for push notifications."""

from contextlib import suppress

from aiohttp import web

from karczma._hosting.interfaces import Requester, Row
from karczma._hosting.routing import parse
from karczma._server.requests import SERVICES, body_of, client_of
from karczma._server.responses import NO_CONTENT, json_response
from karczma._table.protocol.push import Device, PushKey, Subscribing
from karczma._table.seating import Seating
from karczma._table.tokens import digest


def add_routes(router: web.UrlDispatcher, prefix: str) -> None:
    router.add_get(f"{prefix}/_/push", _public_key)
    router.add_post(f"{prefix}/_/push", _subscribe)
    router.add_post(f"{prefix}/_/push/end", _unsubscribe)


async def _public_key(request: web.Request) -> web.Response:
    return json_response(PushKey(key=await request.app[SERVICES].notifier.public_key()))


async def _subscribe(request: web.Request) -> web.Response:
    """Subscribe a device to the games whose tokens its browser holds. A repeat renews that."""
    services, body = request.app[SERVICES], parse(Subscribing, await body_of(request))
    await services.notifier.check(body.subscription)
    rows = await services.store.summaries(list(body.tokens))
    requester = Requester(digest(client_of(request)), "")
    members = await services.pools.threads(requester, _members, rows, body.tokens)
    await services.notifier.subscriptions.add(body.subscription, members)
    return json_response(None, NO_CONTENT)


def _members(rows: list[Row], tokens: dict[str, str]) -> dict[str, int]:
    """Return, for each game that knows its token, the member that the token stands for."""
    members = {}
    for row in rows:
        with suppress(ValueError):  # a wrong token, or a damaged row
            seating = Seating.model_validate_json(row["seating"])
            members[row["id"]] = seating.require_member(tokens[row["id"]])
    return members


async def _unsubscribe(request: web.Request) -> web.Response:
    device = parse(Device, await body_of(request))
    await request.app[SERVICES].notifier.subscriptions.end(device.endpoint)
    return json_response(None, NO_CONTENT)
