"""The page's routes for links that hold a whole game. A code is sent in a body, so that no log has it."""

from karczma._hosting.interfaces import Requester
from karczma._hosting.routes.api import open_table
from karczma._hosting.routes.play import mark_hinted
from karczma._hosting.routing import Request, Router
from karczma._records import format as saved
from karczma._table import coaching, daily, opening, review, sets, showing
from karczma._table.links import beat_my_score, replays
from karczma._table.links import format as link_format
from karczma._table.presence import NOBODY_CONNECTED
from karczma._table.protocol.coach import AnalysisProgress, Hints
from karczma._table.protocol.links import (
    LinkAt,
    LinkCode,
    LinkedDay,
    NewTryToBeat,
    ScoreToBeatInfo,
    SideBySide,
)
from karczma._table.protocol.lobby import Ticket
from karczma._table.protocol.positions import Position
from karczma._table.protocol.updates import FullLog, Layout, Update
from karczma._table.table import Table
from karczma._table.tokens import digest

router = Router("/_")


@router.on("GET", "/games/{id}/links/replay")
async def link_to_game(request: Request) -> LinkCode:
    table, _ = await request.table_and_member()
    return LinkCode(code=await request.in_thread(replays.code_of_game, table))


@router.on("POST", "/games/{id}/links/position/{at}")
async def link_to_position(request: Request) -> LinkCode:
    """Make a link to one position. The coach can be asked there, so the link counts as a hint."""
    table, member = await request.table_and_member()
    view = await request.in_thread(coaching.view_for_hints, table, member, request.number("at"))
    code = await request.in_thread(replays.code_of_position, table, view)
    await mark_hinted(request, table, member)
    return LinkCode(code=code)


@router.on("GET", "/games/{id}/links/beat")
async def link_to_beat(request: Request) -> LinkCode:
    table, member = await request.table_and_member()
    code = await request.in_thread(beat_my_score.code_of, table, member, int(request.id, 16))
    return LinkCode(code=code)


@router.on("POST", "/link/day")
async def day_of_link(request: Request) -> LinkedDay:
    linked = await request.in_thread(link_format.decode, request.body(LinkCode).code)
    return LinkedDay(day=daily.day_of(linked.game))


@router.on("POST", "/beat/info")
async def score_to_beat_info(request: Request) -> ScoreToBeatInfo:
    return await request.in_thread(beat_my_score.info, request.body(LinkCode).code)


@router.on("POST", "/beat")
async def try_to_beat(request: Request) -> Ticket:
    body, longest = request.body(NewTryToBeat), request.host.options.longest_name
    return await open_table(request, lambda token: beat_my_score.new_table(body, token, longest))


@router.on("GET", "/games/{id}/side-by-side")
async def side_by_side(request: Request) -> SideBySide:
    table, _ = await request.table_and_member()
    return await request.in_thread(beat_my_score.side_by_side, table)


async def _replay(request: Request, body: LinkCode | None = None) -> Table:
    return await request.in_thread(replays.table_of, (body or request.body(LinkCode)).code)


@router.on("POST", "/replay/update")
async def replay_update(request: Request) -> Update:
    return await request.in_thread(showing.update, await _replay(request), None, NOBODY_CONNECTED)


@router.on("POST", "/replay/layout")
async def replay_layout(request: Request) -> Layout:
    return await request.in_thread(sets.layout, await _replay(request))


@router.on("POST", "/replay/log")
async def replay_log(request: Request) -> FullLog:
    return await request.in_thread(review.full_log, await _replay(request))


@router.on("POST", "/replay/positions")
async def replay_positions(request: Request) -> list[Position]:
    body = request.body(LinkAt)
    table = await _replay(request, body)
    return await request.in_thread(review.positions, table, body.at, body.count)


@router.on("POST", "/replay/hints")
async def replay_hints(request: Request) -> Hints:
    body = request.body(LinkAt)
    table = await _replay(request, body)
    view = await request.in_thread(coaching.view_after, table, body.at)
    return Hints(version=table.version, hints=await request.in_worker(coaching.hints, view))


def _analysis_key(request: Request) -> str:
    return digest(request.body(LinkCode).code)


@router.on("POST", "/replay/analysis")
async def replay_analysis(request: Request) -> bytes:
    requester = Requester(digest(request.client), _analysis_key(request))
    table = await _replay(request)
    return await request.cancellable(request.host.analyses.of_unstored(requester, table))


@router.on("POST", "/replay/analysis/progress")
async def replay_analysis_progress(request: Request) -> AnalysisProgress:
    return AnalysisProgress(done=request.host.analyses.done(_analysis_key(request)))


@router.on("POST", "/replay/record")
async def replay_record(request: Request) -> bytes:
    table = await _replay(request)
    return await request.in_thread(lambda: saved.dump(table.record_for(None)))


@router.on("POST", "/replay/again")
async def play_from_replay(request: Request) -> Ticket:
    body, longest = request.body(LinkAt), request.host.options.longest_name
    table = await _replay(request, body)
    record = await request.in_thread(opening.same_deal, table, None, body.at)
    return await open_table(request, lambda token: opening.from_record(record, token, longest))
