import asyncio

from servers import until

from karczma import Game
from karczma._server.background import clean_up_for_ever
from karczma._server.services import Services
from karczma._server.settings import Limits, Settings
from karczma._table import actions, opening


def with_two_processes(url, story):
    async def run():
        both = [Services(Settings(url, limits=Limits(idle_seconds=0))) for _ in range(2)]
        try:
            id_ = await both[0].registry.create(opening.from_game(Game(2, 1, 0), "token"), "client")
            await story(*both, id_)
        finally:
            for services in both:
                await services.close()

    asyncio.run(run())


def test_an_idle_game_leaves_memory_and_comes_back(new_database):
    async def story(one, _, id_):
        await one.registry.change(id_, lambda table: table.play(["keep"]))
        one.tasks.start(clean_up_for_ever(one))
        await asyncio.to_thread(until, lambda: not one.registry.entries)
        table = await one.registry.latest(id_)
        assert (table.game.history(), len(table.undoable)) == (("keep",), 1)
        assert (table.new_events, table.previous_revision) == ([], None)

    with_two_processes(new_database(), story)


def test_another_process_tells_a_replaced_move_as_news(new_database):
    async def story(one, two, id_):
        await one.registry.change(id_, lambda table: table.play(["keep"]))
        await two.registry.latest(id_)
        await one.registry.change(id_, lambda table: actions.play(table, 0, ["redraw"], back=1))
        table = await two.registry.latest(id_)
        assert (table.previous_revision, table.new_events_from, table.new_events[0][0].what) == (
            1,
            0,
            "redraw",
        )

    with_two_processes(new_database(), story)
