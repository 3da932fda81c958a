import asyncio

import pytest
from servers import Server
from stand_in_host import StandInPool

from karczma._server import services as wiring
from karczma._server.settings import Limits, Settings


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    if request.param == "sqlite":
        return lambda: f"sqlite:///{tmp_path_factory.mktemp('db')}/games.sqlite3"
    return request.getfixturevalue("postgres").new_database


@pytest.fixture(scope="module")
def server(new_database):
    with Server(new_database(), seeded=True, away_seconds=1) as running:
        yield running


@pytest.fixture
def hosted(tmp_path, monkeypatch):
    monkeypatch.setattr(wiring, "_process_pools", lambda _: [StandInPool() for _ in range(4)])

    def run(story, **limits):
        async def with_a_host():
            host = wiring.Services(Settings(f"sqlite:///{tmp_path}/db", limits=Limits(**limits)))
            try:
                return await asyncio.wait_for(story(host), 120)
            finally:
                await host.close()

        return asyncio.run(with_a_host())

    return run
