"""When a running game is analysed, whose turn it is, and what becomes of the results."""

import asyncio
from time import time

import pytest
from clients import ADA, EASY
from stand_in_host import ask, cancelled, new_table

from karczma._hosting import background_analysis
from karczma._hosting.failures import Overworked
from karczma._table.partial_analysis import EMPTY
from karczma._table.refusals import Conflict

ANALYSIS = "/_/games/{id}/analysis"


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(background_analysis, "PAUSE_SECONDS", 0)
    monkeypatch.setattr(background_analysis, "_POLL_SECONDS", 0)


async def play(host, id_):
    table = await host.registry.latest(id_)
    action = {"kind": "steps", "moves": [str(table.game.legal_moves()[0])]}
    command = {"do": "play", "version": table.version, "action": action}
    await ask(host, "POST", "/_/games/{id}/commands", id_, command)


async def begun_table(host, client="ada", is_watched=True):
    id_ = await new_table(host, ADA, ADA, client=client)
    if is_watched:
        host.registry.entry(id_).watchers.add(asyncio.Event())
    await play(host, id_)
    return id_


async def no_job_comes(host):
    for _ in range(50):
        await asyncio.sleep(0)
    return host.pools.analyses.jobs.empty()


async def answer(host, result, is_incomplete=False):
    """Answer the next job, and return the partial analysis that it was given."""
    job = await host.pools.analyses.jobs.get()
    job.answer.set_result((result, is_incomplete))
    return job.arguments[0]


async def review_begins_from(host, id_):
    def abandon(table):
        table.seating = table.seating.changed(abandoned=True)

    await host.registry.change(id_, abandon)
    asked = ask(host, "GET", ANALYSIS, id_)
    job = await host.pools.analyses.jobs.get()
    job.answer.set_result({})
    await asked
    return job.arguments[2]


def test_results_are_hidden_until_the_review_and_outlast_the_table_s_time_in_memory(hosted):
    async def story(host):
        id_ = await begun_table(host)
        shown = await ask(host, "GET", "/_/games/{id}", id_)
        assert await answer(host, "one", is_incomplete=True) == EMPTY
        assert await answer(host, "two") == "one"
        assert await no_job_comes(host)
        assert await ask(host, "GET", "/_/games/{id}", id_) == shown
        assert await ask(host, "GET", f"{ANALYSIS}/progress", id_) == {"done": 0}
        with pytest.raises(Conflict):
            await ask(host, "GET", ANALYSIS, id_)
        host.registry.entry(id_).watchers.clear()
        host.registry.evict(idle_seconds=-1)
        assert not host.registry.entries
        return await review_begins_from(host, id_)

    assert hosted(story) == "two"


def test_the_review_waits_for_the_job_that_is_running(hosted):
    async def story(host):
        id_ = await begun_table(host)
        running = await host.pools.analyses.jobs.get()
        review = asyncio.create_task(review_begins_from(host, id_))
        while not host.registry.entry(id_).jobs - {*host.analyses._background._running.values()}:
            await asyncio.sleep(0)
        running.answer.set_result(("late", True))
        return await review

    assert hosted(story) == "late"


def test_a_move_within_a_turn_needs_no_job(hosted):
    async def story(host):
        id_ = await begun_table(host)
        await answer(host, "one")
        while (await host.registry.latest(id_)).state.phase != "planning":
            await play(host, id_)
            await answer(host, "more")
        await play(host, id_)
        return await no_job_comes(host)

    assert hosted(story)


def test_it_waits_for_a_pause_and_gives_way_to_requests_and_other_jobs(hosted, monkeypatch):
    async def story(host):
        host.load = 0.9
        id_ = await begun_table(host)
        assert await no_job_comes(host)
        host.load, host.pools.bots.running = 0, 4
        assert await no_job_comes(host)
        host.pools.bots.running = 0
        monkeypatch.setattr(background_analysis, "PAUSE_SECONDS", 3600)
        assert await no_job_comes(host)
        host.registry.entry(id_).current().moved = time() - 3600
        assert not await no_job_comes(host)

    hosted(story)


def test_no_job_is_for_a_program_for_bots_or_for_a_closed_page(hosted):
    async def story(host):
        await begun_table(host, is_watched=False)
        for seats in ((ADA, ADA), (EASY, EASY)):
            id_ = await new_table(host, *seats)
            host.registry.entry(id_).watchers.add(asyncio.Event())
            await host.registry.change(id_, lambda table: table.play(["keep"]))
        assert await no_job_comes(host)
        assert not host.analyses._background._waiting

    hosted(story)


def test_clients_take_turns_and_so_do_a_client_s_games(hosted):
    async def story(host):
        host.load = 1
        ids = [await begun_table(host, client) for client in ("ada", "ada", "bob")]
        games = [host.registry.entry(id_).current().game for id_ in ids]
        host.load, served = 0, []
        for _ in range(5):
            job = await host.pools.analyses.jobs.get()
            assert await no_job_comes(host)
            served.append(games.index(job.arguments[1]))
            job.answer.set_result(("part", True))
        return served

    assert hosted(story) == [0, 2, 1, 2, 0]


def test_a_deleted_game_s_job_is_cancelled_and_a_failed_one_is_not_repeated(hosted):
    async def story(host):
        deleted = await begun_table(host)
        job = await host.pools.analyses.jobs.get()
        await ask(host, "DELETE", "/api/games/{id}", deleted)
        assert await cancelled(job)
        heavy = await begun_table(host)
        (await host.pools.analyses.jobs.get()).answer.set_exception(Overworked())
        await play(host, heavy)
        assert await no_job_comes(host)
        return await review_begins_from(host, heavy)

    assert hosted(story) == EMPTY


def test_the_oldest_results_make_room(hosted, monkeypatch):
    async def story(host):
        ids = []
        for result in ("first", "second", "third"):
            ids.append(await begun_table(host))
            await answer(host, result)
        return [await review_begins_from(host, id_) for id_ in ids]

    monkeypatch.setattr(background_analysis, "_MOST_CHARACTERS", len("second" + "third"))
    assert hosted(story) == [EMPTY, "second", "third"]
