"""Copying an SQLite database as it is at one moment, while a server may be writing to it."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from karczma import _files
from karczma._errors import Problem
from karczma._server.storage.database import parse_url
from karczma._server.storage.housekeeping import open_existing
from karczma._texts import Text

_OWNER_ONLY = 0o600


class Backup(NamedTuple):
    source: Path
    games: int


def back_up(url: str, target: Path) -> Backup:
    """Write a whole copy to a new file. If that fails, nothing is left under its name."""
    parsed = parse_url(url)
    if parsed.get_backend_name() != "sqlite":
        raise Problem(Text("backup_of_postgres"))
    source = Path(parsed.database or "").absolute()
    with closing(open_existing(url)) as queries:
        if os.path.lexists(target):
            raise Problem(Text("backup_exists", file=str(target)))
        draft = _files.temporary_beside(target.absolute())
        try:
            games = _copy(queries.engine, draft)
            shutil.copymode(source, draft)
            target.touch(_OWNER_ONLY, exist_ok=False)  # fails if the name was taken meanwhile
            draft.replace(target)
        except OSError as error:
            raise Problem(Text("backup_failed", file=str(target), cause=error.strerror)) from None
        except sa.exc.DBAPIError as error:
            raise Problem(Text("backup_failed", file=str(target), cause=str(error.orig))) from None
        finally:
            if draft.exists():
                draft.unlink()
    return Backup(source, games)


def _copy(engine: sa.Engine, draft: Path) -> int:
    """Copy in one read transaction, which holds up no writer, and return the number of games."""
    draft.touch(_OWNER_ONLY, exist_ok=False)
    with engine.connect() as connection:
        connection.exec_driver_sql("VACUUM INTO ?", (str(draft),))
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    with closing(sqlite3.connect(draft)) as copy:
        return int(copy.execute("SELECT count(*) FROM games").fetchone()[0])
