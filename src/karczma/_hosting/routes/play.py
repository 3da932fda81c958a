"""The page's routes at one table: commands, past positions, and the coach."""

from karczma._hosting.routing import Request, Router
from karczma._table import coaching, commands, review, seats, sets, showing, waiting
from karczma._table.protocol.coach import AnalysisProgress, HintRequest, Hints, Suggestion
from karczma._table.protocol.commands import AnyCommand, ChangeSeat
from karczma._table.protocol.positions import Position
from karczma._table.protocol.updates import ComingQuestion, FullLog, Layout
from karczma._table.table import Table
from karczma.bots._players.turns import placement_for

router = Router("/_/games/{id}")


@router.on("POST", "/commands")
async def run_command(request: Request) -> bytes:
    host, command = request.host, request.body(AnyCommand).root
    entry = host.registry.entry(request.id)
    if isinstance(command, ChangeSeat):  # its permission may depend on who is away
        await host.refresh_presence(entry)

    def edit(table: Table) -> int:
        member = table.seating.require_member(request.token)
        commands.apply(table, member, command, host.presence_at(entry))
        seats.renew_invitation(table, request.token or "")
        return member

    table, member = await host.registry.change(request.id, edit)
    return await host.update(entry, table, member)


@router.on("GET", "")
async def get_table(request: Request) -> bytes:
    host, (table, member) = request.host, await request.table_and_member()
    return await host.update(host.registry.entry(request.id), table, member)


@router.on("GET", "/layout")
async def layout(request: Request) -> Layout:
    table, _ = await request.table_and_member()
    return await request.run_for_table(sets.layout, table)


@router.on("GET", "/questions")
async def questions(request: Request) -> list[ComingQuestion]:
    return await request.run_for_table(showing.coming_questions, *await request.table_and_member())


@router.on("GET", "/log")
async def full_log(request: Request) -> FullLog:
    table, _ = await request.table_and_member()
    return await request.in_thread(review.full_log, table)


@router.on("GET", "/positions/{first}")
async def positions(request: Request) -> list[Position]:
    table, _ = await request.table_and_member()
    first, count = request.number("first"), request.number("count", 1)
    return await request.in_thread(review.positions, table, first, count)


@router.on("GET", "/suggestion")
async def suggestion(request: Request) -> Suggestion:
    table, member = await request.table_and_member()
    own, version = await request.run_for_table(waiting.own_table, table, member)
    view = await request.in_thread(coaching.view_for_suggestion, own, member)
    moves = await request.in_worker(placement_for, view)
    await mark_hinted(request, table, member)
    return Suggestion(version=version, moves=moves)


@router.on("POST", "/hints")
async def hints(request: Request) -> Hints:
    at = request.body(HintRequest).at
    table, member = await request.table_and_member()
    own, version = await request.run_for_table(waiting.own_table, table, member)
    view = await request.in_thread(
        coaching.view_for_hints, own if at is None else table, member, at
    )
    found = await request.in_worker(coaching.hints, view)
    await mark_hinted(request, table, member)
    return Hints(version=version, hints=found)


async def mark_hinted(request: Request, table: Table, member: int | None) -> None:
    if coaching.needs_a_mark(table, member):
        registry = request.host.registry
        await registry.change(request.id, lambda newest: coaching.mark_hinted(newest, member))


@router.on("GET", "/analysis")
async def analysis(request: Request) -> bytes:
    table, _ = await request.table_and_member()
    return await request.cancellable(request.host.analyses.of(request.requester, table))


@router.on("GET", "/analysis/progress")
async def analysis_progress(request: Request) -> AnalysisProgress:
    return AnalysisProgress(done=request.host.analyses.done(request.id))
