import pytest
from servers import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('released')}/games.sqlite3") as running:
        yield running
