import asyncio

import pytest
import sqlalchemy as sa
from servers import until

from karczma import Game
from karczma._server.hall import Hall
from karczma._server.seating import Chair, Orders, Seating
from karczma._server.settings import Limits, Settings
from karczma._server.store import Store
from karczma._server.table import Table

pytestmark = pytest.mark.once


def new_table(orders=None):
    chairs = [Chair(name="Ada", member=0, orders=orders or Orders())] * 2
    return Table("", Game(2, 1, 0), Seating(chairs=chairs, tokens=[""], invite=""))


def with_two_halls(url, story):
    async def run():
        halls = [Hall(Settings(url, limits=Limits(idle_seconds=0)), Store(url)) for _ in range(2)]
        try:
            await halls[0].create(table := new_table(), "client")
            await story(*halls, table.id)
        finally:
            for hall in halls:
                await hall.close()

    asyncio.run(run())


def test_an_idle_game_leaves_memory_and_comes_back(new_database):
    async def story(hall, _, id_):
        await hall.change(id_, lambda table: table.play(["keep"]))
        hall.start(hall.sweep())
        await asyncio.to_thread(until, lambda: not hall.rooms)
        assert (await hall.fresh(id_)).game.history() == ("keep",)

    with_two_halls(new_database(), story)


def test_another_process_tells_a_replaced_move_as_news(new_database):
    async def story(one, two, id_):
        await one.change(id_, lambda table: table.play(["keep"]))
        await two.fresh(id_)
        await one.change(id_, lambda table: (table.take_back(0, 1), table.play(["redraw"])))
        table = await two.fresh(id_)
        assert (table.news_from, table.news[0][0].what) == (0, "redraw")

    with_two_halls(new_database(), story)


def test_a_game_of_newer_rules_is_not_played_by_older_ones(new_database):
    async def story(one, two, id_):
        with one.store.engine.begin() as connection:
            connection.execute(sa.text("UPDATE deals SET rules = 2"))
        with pytest.raises(ValueError, match="rules version 2 is newer"):
            await two.fresh(id_)

    with_two_halls(new_database(), story)


def test_a_standing_orders_pick_is_not_offered_for_undo():
    tables = [new_table(Orders(draft=way)) for way in ("ask", "faces")]
    for table in tables:
        table.play(["keep", "keep", "draft 2"])
    assert [len(table.own_trail(0)) for table in tables] == [1, 0]
