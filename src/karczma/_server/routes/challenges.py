"""The page's routes for first games, the day's game, puzzles and second tries."""

import asyncio

from fastapi import APIRouter, Request, Response

from karczma._access import length_of
from karczma._checking import validate
from karczma._server.replies import reply
from karczma._server.routes.api import open_table
from karczma._server.routes.requests import body_of, longest_name, services_of
from karczma._table import daily, looking_back, names, opening, sets, trials
from karczma._table.protocol.challenges import (
    GeneratedPuzzle,
    NewDaily,
    NewLesson,
    Puzzle,
    Trial,
    TrialSource,
    TrialTerms,
)

router = APIRouter(prefix="/_")


@router.post("/lesson")
async def open_lesson(request: Request) -> Response:
    body, longest = await body_of(request, NewLesson), longest_name(request)
    return await open_table(request, lambda token: opening.lesson(body, token, longest))


@router.get("/daily/{day}")
async def daily_terms(request: Request, day: str) -> Response:
    validate(NewDaily, {"day": day, "name": ""})
    return reply(await services_of(request).days.run(day, daily.terms, day))


@router.post("/daily")
async def open_daily(request: Request) -> Response:
    body, longest = await body_of(request, NewDaily), longest_name(request)
    terms = await services_of(request).days.run(body.day, daily.terms, body.day)
    return await open_table(request, lambda token: opening.of_the_day(body, terms, token, longest))


async def _generated(request: Request, source: GeneratedPuzzle) -> tuple[trials.Start, Puzzle]:
    which = (source.grade, source.number)
    return await services_of(request).puzzles.run(which, trials.generated, *which)


async def _start_of(request: Request, source: TrialSource) -> trials.Start:
    if isinstance(source, GeneratedPuzzle):
        name = names.checked(source.name, longest_name(request))
        return trials.named((await _generated(request, source))[0], name)
    table = await services_of(request).registry.fresh(source.id)
    start = await asyncio.to_thread(trials.in_a_game, table, source.at)
    if source.kind == "own_puzzle":
        trials.expect_a_last_turn(start)
    return start


@router.post("/trial/terms")
async def trial_terms(request: Request) -> Response:
    services, source = services_of(request), (await body_of(request, Trial)).source
    start, settings = await _start_of(request, source), services.settings
    puzzle: Puzzle | None = None
    if isinstance(source, GeneratedPuzzle):
        _, puzzle = await _generated(request, source)
    elif source.kind == "own_puzzle":
        puzzle = await services.puzzles.run((source.id, source.at), trials.puzzle_of, start)
    table = trials.lay_out(start, []).table
    layout = sets.layout(table, settings.limits.away_seconds, settings.share_url)
    return reply(TrialTerms(layout=layout, at=length_of(start.game), puzzle=puzzle))


@router.post("/trial/state")
async def trial_state(request: Request) -> Response:
    trial = await body_of(request, Trial)
    start = await _start_of(request, trial.source)
    return reply(await asyncio.to_thread(trials.state, start, trial.actions))


@router.post("/trial/story")
async def trial_story(request: Request) -> Response:
    trial = await body_of(request, Trial)
    start = await _start_of(request, trial.source)
    tried = await asyncio.to_thread(trials.lay_out, start, trial.actions)
    return reply(looking_back.story(tried.table))


@router.post("/trial/comparison")
async def trial_comparison(request: Request) -> Response:
    trial = await body_of(request, Trial)
    start = await _start_of(request, trial.source)
    return reply(await services_of(request).bots.run(trials.comparison, start, trial.actions))
