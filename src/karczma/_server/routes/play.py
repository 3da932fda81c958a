"""The page's routes at one table: commands, looking back, and the coach."""

from fastapi import APIRouter, Request, Response

from karczma._server.replies import reply
from karczma._server.routes.requests import body_of, busy_post, services_of, token_of, visit
from karczma._table import coaching, commands, looking_back, sets, showing
from karczma._table.protocol.coach import HintRequest, Hints, Suggestion
from karczma._table.protocol.commands import AnyCommand, ChangeSeat
from karczma._table.table import Table
from karczma.bots._turns import placement_for

router = APIRouter(prefix="/_/games/{id_}")


@busy_post(router, "/commands")
async def obey(request: Request) -> Response:
    id_ = request.path_params["id_"]
    services, command = services_of(request), (await body_of(request, AnyCommand)).root
    entry = services.registry.entry(id_)
    if isinstance(command, ChangeSeat):  # it may turn on who is away
        await services.presence.refresh(entry)

    def edit(table: Table) -> int:
        member = table.seating.required(token_of(request))
        commands.apply(table, member, command, services.presence.at(entry))
        return member

    table, member = await services.registry.change(id_, edit)
    return reply(showing.update(table, member, services.presence.at(entry)))


@router.get("")
async def look(request: Request, id_: str) -> Response:
    services, (table, member) = services_of(request), await visit(request, id_)
    presence = services.presence.at(services.registry.entry(id_))
    return reply(showing.update(table, member, presence))


@router.get("/layout")
async def layout(request: Request, id_: str) -> Response:
    settings, (table, _) = services_of(request).settings, await visit(request, id_)
    return reply(sets.layout(table, settings.limits.away_seconds, settings.share_url))


@router.get("/questions")
async def questions(request: Request, id_: str) -> Response:
    return reply(showing.coming_questions(*await visit(request, id_)))


@router.get("/story")
async def story(request: Request, id_: str) -> Response:
    table, _ = await visit(request, id_)
    return reply(looking_back.story(table))


@router.get("/positions/{first}")
async def positions(request: Request, id_: str, first: int, count: int = 1) -> Response:
    table, _ = await visit(request, id_)
    return reply(looking_back.positions(table, first, count))


@router.get("/suggestion")
async def suggestion(request: Request, id_: str) -> Response:
    table, member = await visit(request, id_)
    view = coaching.view_for_suggestion(table, member)
    moves = await services_of(request).bots.run(placement_for, view)
    return reply(Suggestion(version=table.version, moves=moves))


@router.post("/hints")
async def hints(request: Request, id_: str) -> Response:
    services, at = services_of(request), (await body_of(request, HintRequest)).at
    table, member = await visit(request, id_)
    found = await services.bots.run(coaching.hints, coaching.view_for_hints(table, member, at))
    if coaching.needs_a_mark(table, member):
        await services.registry.change(id_, lambda newest: coaching.mark_hinted(newest, member))
    return reply(Hints(version=table.version, hints=found))


@router.get("/analysis")
async def analysis(request: Request, id_: str) -> Response:
    table, _ = await visit(request, id_)
    analyses, seats = services_of(request).analyses, coaching.seats_to_analyse(table)
    return reply(await analyses.run(id_, coaching.analysis, table.game, seats))
