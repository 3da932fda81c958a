"""The page's routes for a player's key, and for what only the server's owner may do."""

from contextlib import suppress
from functools import partial

from karczma._hosting.failures import HttpError
from karczma._hosting.interfaces import Row
from karczma._hosting.routes.api import NO_CONTENT
from karczma._hosting.routing import Request, Router
from karczma._hosting.rows import readable_seatings
from karczma._server.clubs import membership
from karczma._server.clubs.routes import may_found_a_club
from karczma._server.services import Services, services_of
from karczma._server.storage.keyrings import Seat
from karczma._table import club_games, recovery
from karczma._table.protocol.keys import Keyring, KeyringRequest, NewKey, OwnerCode, OwnersKey
from karczma._table.refusals import Conflict, Forbidden, UnknownToken
from karczma._table.tokens import digest, token_from
from karczma._texts import Text

_GONE = (404, 500)  # a game that was deleted, or is damaged

router = Router("/_")


@router.on("POST", "/keyring")
async def keyring(request: Request) -> Keyring:
    """Add the browser's valid tokens to its key, and answer with all the key's seats."""
    services, key, body = services_of(request), request.key, request.body(KeyringRequest)
    offered = [(seat.id, seat.token) for seat in body.seats]
    if body.invited_to is not None:  # the answer to a join may have been lost
        offered.append((body.invited_to, token_from(key, body.invited_to)))
    if offered:
        rows = await services.store.summaries([game for game, _ in offered])
        valid = await services.pools.threads(request.requester, _valid, rows, offered)
        await services.keyrings.add(key, valid)
    if body.earlier_key is not None:
        await _pass_on_clubs(services, body.earlier_key, key, revokes=False)
    return Keyring(
        seats=[{"id": game, "token": token} for game, token in await services.keyrings.seats(key)],
        is_owner=services.is_owner(key),
        may_found_a_club=may_found_a_club(request),
    )


async def _pass_on_clubs(services: Services, old: str, new: str, revokes: bool) -> None:
    edit = partial(membership.pass_on, old=digest(old), new=digest(new), revokes=revokes)
    for club in await services.clubs.of_player(digest(old)):
        await services.clubs.change(club, edit)


def _valid(rows: list[Row], seats: list[Seat]) -> list[Seat]:
    seatings = readable_seatings(rows)
    return [
        (game, token) for game, token in seats if game in seatings and seatings[game].knows(token)
    ]


@router.on("POST", "/keyring/replace", NO_CONTENT)
async def replace_key(request: Request) -> None:
    """Move every seat to a new key, with a new token. A request that was cut short can be repeated."""
    services, key, new_key = services_of(request), request.key, request.body(NewKey).new_key
    if key == new_key:
        raise Conflict(Text("same_key"))
    for game, token in await services.keyrings.seats(key):
        await _replace_token(services, new_key, game, token)
    await _take_club_seats(services, key, new_key)
    await _pass_on_clubs(services, key, new_key, revokes=True)
    if services.owner is not None and services.owner.has_key(key):
        services.owner.replace_key(new_key)


async def _replace_token(services: Services, new_key: str, game: str, token: str) -> None:
    new_token, member = token_from(new_key, f"{game}:{token}"), None
    # The new token is on the key before it is needed, so that a crash loses no seat.
    await services.keyrings.add(new_key, [(game, new_token)])
    try:
        replace = partial(recovery.replace_token, old=token, new=new_token)
        _, member = await services.registry.change(game, replace)
    except UnknownToken:  # it was revoked through another key
        await services.keyrings.revoke(game, new_token, None)
    except HttpError as error:
        if error.status not in _GONE:
            raise
    await services.keyrings.revoke(game, token, member)


async def _take_club_seats(services: Services, old_key: str, new_key: str) -> None:
    """Move to the new key the seats in club games that the member's other keys hold."""
    held = await services.keyrings.seats(new_key)
    for club, member in (await services.clubs.of_player(digest(old_key))).items():
        for row in await services.club_results.running(club):
            if _valid([row], held):
                continue
            token = token_from(new_key, row["id"])
            take = partial(club_games.reclaim, club_member=member, token=token)
            with suppress(HttpError):  # a game that was deleted, or is damaged
                _, seat = await services.registry.change(row["id"], take)
                if seat is not None:
                    await services.keyrings.add(new_key, [(row["id"], token)])


@router.on("POST", "/owner")
async def owners_key(request: Request) -> OwnersKey:
    owner, code = services_of(request).owner, request.body(OwnerCode).code
    if owner is None:
        raise Forbidden(Text("old_owner_link"))
    return OwnersKey(key=owner.redeem(code))


@router.on("POST", "/share", NO_CONTENT)
async def share(request: Request) -> None:
    services = services_of(request)
    if not services.is_owner(request.key) or services.settings.public_url:
        raise Forbidden(Text("owner_only"))
    services.tunnel.open()
