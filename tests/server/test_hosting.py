"""What the host asks of its workers, seen with stand-ins for them."""

import asyncio
from contextlib import suppress

import heavy_sets
import pytest
from clients import ADA, EASY
from scenes import edited, played
from stand_in_host import TOKEN, ask, cancelled, new_table

from karczma import Game
from karczma._hosting import registry, rows
from karczma._hosting.failures import HttpError, Overworked
from karczma._table import actions, opening
from karczma._table.tokens import digest
from karczma.bots._players.turns import MOST_CHOICES, moves_for

EXPERT = {"bot": "expert"}


def test_bots_alone_wait_apart_until_a_person_takes_a_seat_back(hosted):
    async def story(host):
        id_ = await new_table(host, EXPERT, ADA)
        with_ada = await host.pools.bots.jobs.get()
        for to, pool in (("bot", host.pools.bots_alone), ("person", host.pools.bots)):
            command = {"do": "seat", "seat": 1, "to": to}
            await ask(host, "POST", "/_/games/{id}/commands", id_, command)
            assert await cancelled(with_ada)
            with_ada = await pool.jobs.get()
            assert with_ada.requester == (digest("ada"), id_)

    hosted(story)


def test_deleting_a_game_cancels_its_bot_and_its_hints(hosted):
    async def story(host):
        for seats, asks in (((EXPERT, ADA), False), ((ADA, EXPERT), True)):
            id_ = await new_table(host, *seats)
            hints = asks and ask(host, "POST", "/_/games/{id}/hints", id_, {})
            job = await host.pools.bots.jobs.get()
            await ask(host, "DELETE", "/api/games/{id}", id_)
            assert await cancelled(job)
        with pytest.raises(HttpError, match="no such game"):
            await hints

    hosted(story)


def test_a_bot_that_thinks_too_long_has_the_quickest_move_for_it_and_says_so(hosted):
    async def story(host):
        id_ = await new_table(host, EXPERT, ADA)
        (await host.pools.bots.jobs.get()).answer.set_exception(Overworked())
        second = await host.pools.bots.jobs.get()
        host.registry.entry(id_).watchers.add(moved := asyncio.Event())
        second.answer.set_result(["keep"])
        await moved.wait()
        return second.arguments[0], await host.registry.latest(id_)

    level, table = hosted(story)
    [[move, *_]] = table.encoded_new_events()
    assert (level, move["move"]["text"], move["moved_by"]) == ("easy", "keep", "timeout")
    assert table.seating.occupants[0].bot_played


def test_an_analysis_shows_its_progress_ends_with_its_requester_and_outlasts_a_restart(hosted):
    path = "/_/games/{id}/analysis"

    async def first(host):
        id_ = await host.registry.create(opening.from_game(played(module=1), TOKEN), "")
        asked = ask(host, "GET", path, id_, gone=(gone := asyncio.Event()))
        job = await host.pools.analyses.jobs.get()
        job.report(0.25)
        assert await ask(host, "GET", f"{path}/progress", id_) == {"done": 0.25}
        gone.set()
        with suppress(HttpError):
            await asked
        assert await cancelled(job)
        asked = ask(host, "GET", path, id_)
        (await host.pools.analyses.jobs.get()).answer.set_result({"found": 1})
        assert await asked == b'{"found":1}'
        return id_

    async def second(host):
        return await ask(host, "GET", path, id_)

    id_ = hosted(first)
    assert hosted(second) == b'{"found":1}'


def test_a_cold_load_and_a_long_game_s_undo_leave_the_event_loop(hosted, monkeypatch):
    def is_on_the_loop():
        with suppress(RuntimeError):
            return bool(asyncio.get_running_loop())
        return False

    def table_of(*arguments, real=rows.table_of):
        seen.append(is_on_the_loop())
        return real(*arguments)

    def undo(table):
        seen.append(is_on_the_loop())
        actions.play(table, 0, [], back=1)

    async def story(host):
        id_ = await new_table(host, ADA, ADA)
        await host.registry.change(id_, lambda table: table.play(["keep"]))
        host.registry.evict(idle_seconds=0)
        return (await host.registry.change(id_, undo))[0].length

    seen = []
    monkeypatch.setattr(rows, "table_of", table_of)
    monkeypatch.setattr(registry, "_LONG_GAME", 0)
    assert (hosted(story), seen) == (0, [False, False])


def test_few_sets_stay_in_memory_and_no_client_has_them_all(hosted):
    text = heavy_sets.as_text(edited({"areas.safe.cost": 7}))

    async def story(host):
        def on_set(number, client, *seats):
            components = heavy_sets.renamed(text, number)
            return new_table(host, *seats, client=client, components=components)

        stored = await on_set(9, "cy", ADA, ADA)
        host.registry.evict(idle_seconds=0)
        idle = await on_set(0, "ada", ADA, ADA)
        busy = [await on_set(number, "ada", EASY, EASY) for number in (1, 2)]
        assert list(host.registry.entries) == busy
        with pytest.raises(HttpError, match="limit is 4"):
            await on_set(3, "ada", ADA, ADA)
        await on_set(2, "ada", ADA, ADA)
        for number in (4, 5):
            await on_set(number, "bob", EASY, EASY)
        with pytest.raises(HttpError, match="limit is 4"):
            await on_set(6, "cy", ADA, ADA)
        await new_table(host, ADA, ADA, client="cy")
        assert await host.registry.latest(stored)
        await host.registry.delete(busy[0], 0)
        assert (await host.registry.latest(idle)).game.components["name"] == "set 0"

    hosted(story, sets=4)


def test_sets_that_come_at_once_get_no_more_room(hosted):
    text = heavy_sets.as_text(edited({"areas.safe.cost": 7}))

    async def story(host):
        texts = [heavy_sets.renamed(text, number) for number in range(5)]
        asked = [new_table(host, EASY, EASY, components=each) for each in texts]
        await asyncio.gather(*asked, return_exceptions=True)
        return len(host.registry.entries)

    assert hosted(story, sets=4) == 2


def test_a_game_has_only_so_many_moves_and_can_still_be_undone(hosted, monkeypatch):
    async def story(host):
        id_ = await new_table(host, ADA, ADA)
        await host.registry.change(id_, lambda table: table.play(["keep"]))
        with pytest.raises(ValueError, match="at most 1 moves"):
            await host.registry.change(id_, lambda table: table.play(["keep"]))
        return (await host.registry.change(id_, lambda table: table.take_back(1)))[0].length

    monkeypatch.setattr(rows, "MOST_MOVES", 1)
    assert hosted(story) == 0


def test_a_turn_ends_although_the_bot_would_go_on_buying():
    game, turns = Game(2, 3, 0, heavy_sets.endless()), []
    while game.round < 3:
        turns.append(moves_for("easy", 0, game.view(game.to_move)))
        for move in turns[-1]:
            game.play(move)
    assert MOST_CHOICES < max(map(len, turns)) < 2 * MOST_CHOICES
