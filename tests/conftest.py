import os
import socket
import subprocess
from pathlib import Path

import forked
import programs
import pytest
from hypothesis import HealthCheck, settings
from servers import Postgres, Server

from karczma._game import COMPILED
from karczma._server.page_files import has_page, why_no_page

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60 if COMPILED else 12,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# The benchmarks share this class, and measure servers that have started afresh.
Server.start_process = staticmethod(forked.start)


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since the browsers' tests often wait."""
    return (yield) + 1


def _variables_for(folder):
    return programs.with_data_in(folder / "data") | {"COLUMNS": "200"}


@pytest.fixture
def karczma(tmp_path, tmp_path_factory):
    """Runs the real command in an empty folder, with a data folder of its own.

    A command that is given variables gets a new interpreter, which may read them as it starts.
    """

    def run(*arguments, typed="", text=True, **variables):
        streams = tmp_path_factory.mktemp("streams")
        files = {name: streams / name for name in ("typed", "output", "errors")}
        files["typed"].write_text(typed)
        command = ["-m", "karczma", *map(str, arguments)]
        env = os.environ | _variables_for(tmp_path) | variables
        start = forked.start_afresh if variables else forked.start
        process = start(command, cwd=tmp_path, env=env, **files)
        try:
            code = process.wait()
        finally:
            process.kill()
        read = Path.read_text if text else Path.read_bytes
        return subprocess.CompletedProcess(
            command, code, read(files["output"]), read(files["errors"])
        )

    return run


@pytest.fixture(scope="session")
def postgres():
    if not programs.postgres():
        programs.not_run("PostgreSQL", programs.POSTGRES_COMMAND)
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def built_page():
    if not has_page():
        programs.not_run(f"page ({why_no_page()[1:]})", "python run.py test")


@pytest.fixture(scope="session")
def stalled(tmp_path_factory):
    """A connection with a request whose body never comes."""
    with (
        Server(f"sqlite:///{tmp_path_factory.mktemp('stalled')}/games.sqlite3") as server,
        socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection,
    ):
        connection.sendall(
            b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n"
        )
        yield connection


@pytest.fixture(scope="session", autouse=True)
def _stall_early(request):
    """The server waits 20 seconds for a body. Begun now, they pass while the other tests run."""
    if any("stalled" in test.fixturenames for test in request.session.items):
        request.getfixturevalue("stalled")
