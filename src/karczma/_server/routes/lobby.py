"""The page's routes around the play: a browser's games, invitations, and tables that follow others."""

import asyncio

import segno
from fastapi import APIRouter, Request, Response

from karczma._records import format as saved
from karczma._server.replies import reply
from karczma._server.routes.api import open_table
from karczma._server.routes.requests import (
    body_of,
    client_of,
    content_of,
    longest_name,
    services_of,
    token_of,
    visit,
)
from karczma._server.storage.rows import summary_of
from karczma._table import opening, seats
from karczma._table.protocol.lobby import Again, HeldTokens, Invitation, Link, QrCode, Ticket
from karczma._table.refusals import Forbidden
from karczma._table.seating import HOST, invite_of
from karczma._table.table import Table
from karczma._texts import Text

router = APIRouter(prefix="/_")


@router.post("/list")
async def games_of(request: Request) -> Response:
    """Only the games whose tokens the browser holds."""
    tokens = (await body_of(request, HeldTokens)).tokens
    rows = await services_of(request).store.summaries(list(tokens))
    return reply([found for row in rows if (found := summary_of(row, tokens[row["id"]]))])


@router.post("/open")
async def open_file(request: Request) -> Response:
    content, longest = await content_of(request), longest_name(request)
    return await open_table(
        request, lambda token: opening.from_record(saved.parse(content), token, longest)
    )


@router.post("/games/{id_}/again")
async def again(request: Request, id_: str) -> Response:
    at = (await body_of(request, Again)).at
    table, member = await visit(request, id_)
    if at is None:
        token = token_of(request)
        new = opening.rematch(table, table.seating.required(token))
        return reply(Ticket(id=await _rematch(request, id_, table, new), token=token or ""))
    record, longest = opening.same_deal(table, member, at), longest_name(request)
    opened = await open_table(request, lambda token: opening.from_record(record, token, longest))
    if not table.finished:  # the other table will show what is to come at this one
        await services_of(request).registry.change(id_, opening.mark_deal_known)
    return opened


async def _rematch(request: Request, id_: str, old: Table, new: Table) -> str:
    """The id of the table's one rematch: `new`, unless it has one already."""
    services, known = services_of(request), old.seating.rematch
    if known is not None and await services.store.revision(known) is not None:
        return known
    new_id = await services.registry.create(new, client_of(request))

    def link(table: Table) -> str:
        if table.seating.rematch is None or table.seating.rematch == known:
            table.seating = table.seating.changed(rematch=new_id)
            return new_id
        return table.seating.rematch

    _, chosen = await services.registry.change(id_, link)
    if chosen != new_id:  # somebody else asked at the same moment
        await services.registry.delete(new_id, await services.registry.fresh(new_id))
    return chosen


@router.get("/games/{id_}/invite")
async def invite(request: Request, id_: str) -> Response:
    _, member = await visit(request, id_)
    if member != HOST:
        raise Forbidden(Text("host_only"))
    return reply(Invitation(invite=invite_of(token_of(request) or "")))


@router.post("/games/{id_}/invite")
async def check_invitation(request: Request, id_: str) -> Response:
    """So that nobody is asked for a name in vain."""
    invitation = await body_of(request, Invitation)
    seats.check_invitation(await services_of(request).registry.fresh(id_), invitation.invite)
    return reply(invitation)


@router.post("/qr")
async def qr_code(request: Request) -> Response:
    code = await asyncio.to_thread(segno.make_qr, (await body_of(request, Link)).text)
    return reply(QrCode(dark=[list(map(bool, row)) for row in code.matrix]))
