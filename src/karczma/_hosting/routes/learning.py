"""The page's routes for first games, the day's game, puzzles and second tries."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, TypeVar

from karczma._access import length_of
from karczma._hosting.routes.api import open_table
from karczma._hosting.routing import Request, Router
from karczma._table import names, opening, review, sets, trials
from karczma._table.protocol.learning import (
    Comparison,
    GeneratedPuzzle,
    NewDaily,
    NewLesson,
    Practice,
    Puzzle,
    Trial,
    TrialSetup,
    TrialSource,
    TrialState,
)
from karczma._table.protocol.lobby import Ticket
from karczma._table.protocol.updates import FullLog

router = Router("/_")
_Result = TypeVar("_Result")


async def _puzzle(
    request: Request, key: Hashable, work: Callable[..., _Result], *arguments: Any
) -> _Result:
    """Compute a puzzle in a worker, once for each key."""
    begin = partial(request.host.pools.puzzles.run, request.requester, work, *arguments)
    return await request.cancellable(request.host.puzzles.result(key, begin))


@router.on("POST", "/lesson")
async def open_lesson(request: Request) -> Ticket:
    body, longest = request.body(NewLesson), request.host.options.longest_name
    return await open_table(request, lambda token: opening.lesson(body, token, longest))


@router.on("POST", "/daily")
async def open_daily(request: Request) -> Ticket:
    body, longest = request.body(NewDaily), request.host.options.longest_name
    return await open_table(request, lambda token: opening.daily_table(body, token, longest))


async def _generated(request: Request, source: GeneratedPuzzle) -> tuple[trials.Start, Puzzle]:
    which = (source.grade, source.number)
    stocked = await request.in_thread(trials.stocked, *which)
    return stocked or await _puzzle(request, which, trials.generated, *which)


async def _start_of(request: Request, source: TrialSource) -> trials.Start:
    if isinstance(source, GeneratedPuzzle | Practice):
        name = names.checked(source.name, request.host.options.longest_name)
        if isinstance(source, Practice):
            start = await request.in_thread(trials.for_practice, source.cause, source.number)
        else:
            start, _ = await _generated(request, source)
        return trials.named(start, name)
    table = await request.host.registry.latest(source.id)
    start = await request.in_thread(trials.in_a_game, table, source.at)
    if source.kind == "own_puzzle":
        trials.expect_a_last_turn(start)
    return start


@router.on("POST", "/trial/setup")
async def trial_setup(request: Request) -> TrialSetup:
    source = request.body(Trial).source
    start = await _start_of(request, source)
    puzzle: Puzzle | None = None
    if isinstance(source, GeneratedPuzzle):
        _, puzzle = await _generated(request, source)
    elif source.kind == "own_puzzle":
        puzzle = await _puzzle(request, (source.id, source.at), trials.puzzle_of, start)
    layout = await request.in_thread(lambda: sets.layout(trials.table_of(start, [])))
    return TrialSetup(layout=layout, at=length_of(start.game), puzzle=puzzle)


@router.on("POST", "/trial/state")
async def trial_state(request: Request) -> TrialState:
    trial = request.body(Trial)
    start = await _start_of(request, trial.source)
    return await request.in_thread(trials.state, start, trial.actions)


@router.on("POST", "/trial/log")
async def trial_log(request: Request) -> FullLog:
    trial = request.body(Trial)
    start = await _start_of(request, trial.source)
    tried = await request.in_thread(trials.table_of, start, trial.actions)
    return await request.in_thread(review.full_log, tried)


@router.on("POST", "/trial/comparison")
async def trial_comparison(request: Request) -> Comparison:
    trial = request.body(Trial)
    start = await _start_of(request, trial.source)
    return await request.in_worker(trials.comparison, start, trial.actions)
