"""The routes that other programs are written against. See docs/http.md."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from karczma._checking import Strict
from karczma._components.schema import Words
from karczma._hosting import rows
from karczma._hosting.failures import Damaged
from karczma._hosting.routing import Request, Router
from karczma._records import format as saved
from karczma._table import actions, club_games, opening, quitting, seats, showing
from karczma._table.early import deciding
from karczma._table.early.moves import IfChanged
from karczma._table.protocol.commands import Moves, SeatNumber
from karczma._table.protocol.lobby import HostTicket, Join, Joined, NewGame
from karczma._table.protocol.updates import PublicState
from karczma._table.refusals import Forbidden
from karczma._table.seating import Seating
from karczma._table.table import Table
from karczma._table.tokens import invite_of, new_token, token_from
from karczma._texts import Text

router = Router("/api")
CREATED, NO_CONTENT = 201, 204


class _Versioned(Strict):
    version: int


class _Move(_Versioned):
    move: str


class _Resignation(Strict):
    seat: SeatNumber


class _Vote(Strict):
    agree: bool


class _EarlyMoves(Strict):
    decision: Words
    moves: Moves
    if_changed: IfChanged = "wait"
    second_choice: Words | None = None


_Body = TypeVar("_Body", bound=Strict)


async def open_table(request: Request, make: Callable[[str], Table]) -> HostTicket:
    """Create a table with `make`, which is given the host's new token, and return its ticket."""
    if request.through_tunnel and not await request.host.knows_player(request.offered_key):
        raise Forbidden(Text("only_the_owner_starts"))
    token = new_token()
    table = await request.in_thread(make, token)
    id_ = await request.host.registry.create(table, request.requester.client)
    return HostTicket(id=id_, token=token, invite=invite_of(token))


async def _act(
    request: Request, model: type[_Body], do: Callable[[Table, int, _Body], None]
) -> PublicState:
    """Check the token, apply `do`, and return the new state."""

    def edit(table: Table) -> int:
        member = table.seating.require_member(request.token)
        table.seating = table.seating.with_client(member, uses_page=False)
        do(table, member, request.body(model))
        return member

    table, member = await request.host.registry.change(request.id, edit)
    return await request.run_for_table(showing.public_state, table, member)


@router.on("POST", "/games/{id}/moves")
async def move(request: Request) -> PublicState:
    def play(table: Table, member: int, body: _Move) -> None:
        table.expect(body.version)
        actions.play(table, member, [body.move])

    return await _act(request, _Move, play)


@router.on("POST", "/games/{id}/undo")
async def undo(request: Request) -> PublicState:
    def take_back(table: Table, member: int, body: _Versioned) -> None:
        table.expect(body.version)
        actions.play(table, member, [], back=1)

    return await _act(request, _Versioned, take_back)


@router.on("POST", "/games/{id}/resign")
async def resign(request: Request) -> PublicState:
    return await _act(
        request, _Resignation, lambda table, member, body: quitting.resign(table, member, body.seat)
    )


@router.on("POST", "/games/{id}/abandon")
async def abandon(request: Request) -> PublicState:
    return await _act(
        request, _Vote, lambda table, member, body: quitting.vote(table, member, body.agree)
    )


@router.on("POST", "/games/{id}/early")
async def early(request: Request) -> PublicState:
    def replace(table: Table, member: int, body: _EarlyMoves) -> None:
        own = table.seating.seats_of(member)
        if len(own) != 1:
            raise Forbidden(Text("early_needs_one_seat"))
        table.changed_only_for = member
        deciding.replace(table, own[0], body.decision, body.moves)
        if body.moves:
            deciding.set_if_changed(table, own[0], body.if_changed, body.second_choice)

    return await _act(request, _EarlyMoves, replace)


@router.on("GET", "/games/{id}")
async def get_table(request: Request) -> PublicState:
    return await request.run_for_table(showing.public_state, *await request.table_and_member())


@router.on("POST", "/games", CREATED)
async def create(request: Request) -> HostTicket:
    body, longest = request.body(NewGame), request.host.options.longest_name
    return await open_table(request, lambda token: opening.new_table(body, token, longest))


@router.on("POST", "/games/{id}/join")
async def join(request: Request) -> Joined:
    body, longest = request.body(Join), request.host.options.longest_name
    token = new_token() if body.key is None else token_from(body.key, request.id)
    registry = request.host.registry
    club = (await registry.latest(request.id)).seating.club
    club_member = await request.host.club_member(club, body.key) if club and body.key else None

    def sit(table: Table) -> int:
        own = None if club_member is None else club_games.reclaim(table, club_member, token)
        return seats.join(table, body, token, longest, club_member) if own is None else own

    _, seat = await registry.change(request.id, sit)
    return Joined(token=token, seat=seat)


@router.on("GET", "/games/{id}/record")
async def record(request: Request) -> bytes:
    table, member = await request.table_and_member()
    return await request.in_thread(lambda: saved.dump(table.record_for(member)))


@router.on("GET", "/games/{id}/components")
async def components(request: Request) -> Mapping[str, Any]:
    table, _ = await request.table_and_member()
    return table.game.components


@router.on("DELETE", "/games/{id}", NO_CONTENT)
async def delete(request: Request) -> None:
    registry, deleted = request.host.registry, False
    while not deleted:
        seating, revision = await _seating_and_revision(request)
        seating.require_member(request.token)
        if seating.shared:
            raise Forbidden(Text("shared_game"))
        deleted = await registry.delete(request.id, revision)


async def _seating_and_revision(request: Request) -> tuple[Seating, int]:
    """Read these two even from a damaged game, so that it can be deleted."""
    try:
        table = await request.host.registry.latest(request.id)
    except Damaged:
        if (row := await request.host.storage.load(request.id)) is None:
            raise
        return rows.seating_of_damaged(row, request.token), row["revision"]
    return table.seating, table.revision
