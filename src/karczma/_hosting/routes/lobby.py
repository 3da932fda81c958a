"""The page's routes outside play: listing games, opening files, rematches and invitations."""

from contextlib import suppress

from karczma._errors import Problem
from karczma._hosting.interfaces import Row
from karczma._hosting.routes.api import open_table
from karczma._hosting.routing import Request, Router
from karczma._hosting.rows import summary_of
from karczma._records import format as saved
from karczma._table import opening, recovery, rematches, seats, showing
from karczma._table.protocol.coach import Effort
from karczma._table.protocol.keys import ClaimStatus, NewClaim, NewSeatLink
from karczma._table.protocol.lobby import (
    Again,
    HeldTokens,
    ImportedGame,
    Invitation,
    Summary,
    Ticket,
)
from karczma._table.refusals import Forbidden
from karczma._table.seating import HOST
from karczma._table.table import Table
from karczma._table.tokens import invite_of, new_token, token_from
from karczma._texts import Text
from karczma.bots._players.effort import TABLE_BUDGET
from karczma.bots._players.evaluation import DEFAULT_BUDGET

router = Router("/_")


@router.on("POST", "/list")
async def list_games(request: Request) -> list[Summary]:
    """List the games whose tokens the browser holds."""
    tokens = request.body(HeldTokens).tokens
    rows = await request.host.storage.summaries(list(tokens))
    listed, damaged = await request.in_thread(_read, rows, tokens)
    for id_ in damaged:
        if found := await _summary_from_table(request, id_, tokens[id_]):
            listed.append(found)
    return listed


def _read(rows: list[Row], tokens: dict[str, str]) -> tuple[list[Summary], list[str]]:
    """Return the summaries of the rows, and the ids of the games whose summary is damaged."""
    listed, unread = [], []
    for row in rows:
        try:
            if found := summary_of(row, tokens[row["id"]]):
                listed.append(found)
        except (ValueError, TypeError):
            unread.append(row["id"])
    return listed, unread


async def _summary_from_table(request: Request, id_: str, token: str) -> Summary | None:
    """Work a summary out from the whole game, or return None if that is damaged too."""
    with suppress(Problem):
        table = await request.host.registry.latest(id_)
        progress, member = showing.progress(table), table.seating.require_member(token)
        return showing.summary(id_, table.moved, progress, table.seating, member)
    return None


@router.on("GET", "/effort")
async def effort(_: Request) -> Effort:
    return Effort(budget=TABLE_BUDGET, full_budget=DEFAULT_BUDGET)


@router.on("POST", "/open")
async def open_file(request: Request) -> Ticket:
    content, longest = request.content, request.host.options.longest_name
    return await open_table(
        request, lambda token: opening.from_record(saved.parse(content), token, longest)
    )


@router.on("POST", "/import")
async def import_game(request: Request) -> Ticket:
    body, longest = request.body(ImportedGame), request.host.options.longest_name
    return await open_table(request, lambda token: opening.from_export(body, token, longest))


@router.on("POST", "/games/{id}/again")
async def again(request: Request) -> Ticket:
    """Ask for a rematch or accept one, or with `at` start a new table on the same deal from that move."""
    at = request.body(Again).at
    table, member = await request.table_and_member()
    if at is None:
        return await _take_part_in_rematch(request, table)
    record, longest = opening.same_deal(table, member, at), request.host.options.longest_name
    opened = await open_table(request, lambda token: opening.from_record(record, token, longest))
    if not table.finished:  # the other table will show what is to come at this one
        await request.host.registry.change(request.id, opening.mark_deal_known)
    return opened


async def _take_part_in_rematch(request: Request, old: Table) -> Ticket:
    new, token = (
        rematches.create(old, old.seating.require_member(request.token)),
        request.token or "",
    )
    seats.renew_invitation(new, token)
    id_, registry = await _rematch(request, old, new), request.host.registry
    if (await registry.latest(id_)).seating.require_member(token) != HOST:
        await registry.change(
            id_, lambda table: rematches.accept(table, table.seating.require_member(token))
        )
    return Ticket(id=id_, token=token)


async def _rematch(request: Request, old: Table, new: Table) -> str:
    """Store `new` as the table's rematch unless it has one already, and return the rematch's id."""
    host, known = request.host, old.seating.rematch
    if known is not None and await host.storage.revision(known) is not None:
        return known
    new_id = await host.registry.create(new, request.requester.client)

    def link(table: Table) -> str:
        if table.seating.rematch is None or table.seating.rematch == known:
            table.seating = table.seating.changed(rematch=new_id)
            return new_id
        return table.seating.rematch

    _, chosen = await host.registry.change(request.id, link)
    if chosen == new_id:
        host.on_rematch(request.id, new_id, old.seating.require_member(request.token))
    else:  # somebody else asked at the same moment
        await host.registry.delete(new_id, (await host.registry.latest(new_id)).revision)
    return chosen


@router.on("GET", "/games/{id}/invite")
async def invite(request: Request) -> Invitation:
    table, member = await request.table_and_member()
    if member != HOST:
        raise Forbidden(Text("host_only"))
    return Invitation(invite=invite_of(request.token or "", table.seating.revoked))


@router.on("POST", "/games/{id}/invite")
async def check_invitation(request: Request) -> Invitation:
    """Refuse an invitation that would give no seat, before the page asks for a name."""
    invitation = request.body(Invitation)
    seats.check_invitation(await request.host.registry.latest(request.id), invitation.invite)
    return invitation


@router.on("POST", "/games/{id}/claim")
async def claim_seat(request: Request) -> ClaimStatus:
    body, token = request.body(NewClaim), token_from(request.key, request.id)
    registry = request.host.registry
    if (seat := body.number) is not None:
        await registry.change(
            request.id, lambda table: recovery.claim(table, body.invite, seat, token)
        )
    return recovery.claim_status(await registry.latest(request.id), body.invite, token)


@router.on("POST", "/games/{id}/seat-link")
async def new_seat_link(request: Request) -> Ticket:
    seat, token = request.body(NewSeatLink).seat, new_token()

    def issue(table: Table) -> None:
        member = table.seating.require_member(request.token)
        recovery.issue_link(table, member, seat, token, request.host.is_owner(request.offered_key))

    await request.host.registry.change(request.id, issue)
    return Ticket(id=request.id, token=token)
