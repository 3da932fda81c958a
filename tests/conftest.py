import os
import subprocess
import sys

import programs
import pytest
from hypothesis import HealthCheck, settings
from servers import Postgres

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


@pytest.fixture
def karczma(tmp_path):
    """Runs the real command in an empty folder, with a data folder of its own."""

    def run(*arguments, typed="", text=True, **variables):
        return subprocess.run(
            [sys.executable, "-m", "karczma", *map(str, arguments)],
            input=typed if text else None,
            capture_output=True,
            text=text,
            cwd=tmp_path,
            env=os.environ
            | programs.with_data_in(tmp_path / "data")
            | {"COLUMNS": "200"}
            | variables,
            timeout=600,
            check=False,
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
