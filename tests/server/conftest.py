import pytest
from servers import Server


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    if request.param == "sqlite":
        return lambda: f"sqlite:///{tmp_path_factory.mktemp('db')}/games.sqlite3"
    return request.getfixturevalue("postgres").new_database


@pytest.fixture(scope="module")
def server(new_database):
    with Server(new_database(), seeded=True, away_seconds=1) as running:
        yield running
