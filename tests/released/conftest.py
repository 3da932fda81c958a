import socket

import pytest
from released.api import PATIENCE
from servers import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('released')}/games.sqlite3") as running:
        yield running


@pytest.fixture(scope="session")
def stalled(server):
    """A request whose body never comes."""
    with socket.create_connection(("127.0.0.1", server.port), timeout=2 * PATIENCE) as line:
        line.sendall(b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n")
        yield line


@pytest.fixture(scope="session", autouse=True)
def _stall_early(request):
    """The server waits 20 seconds for a body. Begun now, they pass while the other tests run."""
    if any("stalled" in test.fixturenames for test in request.session.items):
        request.getfixturevalue("stalled")
