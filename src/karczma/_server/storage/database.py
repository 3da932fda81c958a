"""The tables, and opening SQLite or PostgreSQL at the newest migration."""

from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from karczma._errors import MissingExtra, Problem
from karczma._texts import Text

_MIGRATION_LOCK = 0x4B41524D
POOL_SIZE = 8

metadata = sa.MetaData()
# What never changes is kept apart, so that a move rewrites little.
deals = sa.Table(
    "deals",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("rules", sa.Integer, nullable=False),
    sa.Column("module", sa.Integer, nullable=False),
    sa.Column("seed", sa.Text, nullable=False),
    sa.Column("components", sa.Text, nullable=False),
    sa.Column("client", sa.String(64), nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("position", sa.Text),  # where it began, if not at the set-up
    sa.Index("deals_by_client", "client", "created"),
)
games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),  # grows with any change, chat too
    sa.Column("version", sa.Integer, nullable=False),  # grows with the play
    sa.Column("moved", sa.Double, nullable=False),
    sa.Column("finished", sa.Boolean, nullable=False),
    sa.Column("server_to_move", sa.Boolean, nullable=False),
    sa.Column("summary", sa.Text, nullable=False),
    sa.Column("seating", sa.Text, nullable=False),
    sa.Column("chat", sa.Text, nullable=False),
    sa.Column("moves", sa.Text, nullable=False),
    sa.Column("gestures", sa.Text, nullable=False, server_default="[]"),
    sa.Column("proxies", sa.Text, nullable=False, server_default=""),
    sa.Index("games_for_the_server", "server_to_move"),
)
presence = sa.Table(
    "presence",
    metadata,
    sa.Column("game", sa.String(32), primary_key=True),
    sa.Column("member", sa.Integer, primary_key=True),
    sa.Column("process", sa.String(32), primary_key=True),
    sa.Column("connected", sa.Boolean, nullable=False),
    sa.Column("seen", sa.Double, nullable=False),
    sa.Index("presence_by_process", "process"),
)


def url_of_file(path: Path) -> str:
    """A folder's name may hold what a URL gives a meaning: `%20`, `?`."""
    return sa.URL.create("sqlite", database=str(path)).render_as_string()


def open_database(url: str) -> sa.Engine:
    try:
        engine = _engine(sa.make_url(url))
        _migrate(engine)
    except ModuleNotFoundError:
        raise MissingExtra("postgres") from None
    except CommandError:
        raise Problem(Text("newer_database")) from None
    except (sa.exc.SQLAlchemyError, ValueError) as error:
        cause = str(getattr(error, "orig", error)).splitlines()[0]
        raise Problem(Text("bad_database", cause=cause)) from None
    return engine


def _engine(url: sa.URL) -> sa.Engine:
    # Parameters hold seeds, so they stay out of every error and log.
    if url.get_backend_name() == "postgresql":
        return sa.create_engine(
            url.set(drivername="postgresql+psycopg"),
            hide_parameters=True,
            pool_size=POOL_SIZE,
            connect_args={
                "connect_timeout": 3,
                "tcp_user_timeout": 5000,
                "options": "-c lock_timeout=5s",
            },
        )
    if url.get_backend_name() != "sqlite":
        raise ValueError("use sqlite:///FILE or postgresql+psycopg://USER@HOST/NAME")
    engine = sa.create_engine(
        url,
        hide_parameters=True,
        poolclass=sa.StaticPool,
        connect_args={"check_same_thread": False},
    )

    @sa.event.listens_for(engine, "connect")
    def be_durable(connection: Any, _: object) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")

    return engine


def _migrate(engine: sa.Engine) -> None:
    """In one transaction and one process at a time, so that a kill leaves no half of it."""
    config = Config()
    config.set_main_option(
        "script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%")
    )
    with engine.begin() as connection:
        if engine.dialect.name == "postgresql":
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        else:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
