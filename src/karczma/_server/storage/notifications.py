"""Hearing, through PostgreSQL, what the other server processes have stored."""

import threading
from collections.abc import Callable
from typing import Any, NamedTuple

from karczma._server.storage.database import CONNECTION_OPTIONS, is_pooled
from karczma._server.storage.queries import CHANNEL, PRESENCE, Queries

_POLL_SECONDS = 0.3  # so that it can be stopped
_RETRY_SECONDS = 0.5


class Notification(NamedTuple):
    """What may have changed, and of which game; None stands for any. It never holds the content."""

    game: str | None
    table: bool
    presence: bool


class Listener(threading.Thread):
    """What was sent while we were away is lost, so each new connection has everything read again."""

    def __init__(self, queries: Queries, heard: Callable[[Notification], object]) -> None:
        super().__init__(daemon=True)
        self.queries = queries
        self.heard = heard
        self.stopping = threading.Event()
        self.is_deaf = False  # a pooler would hand our notifications to its other clients

    def run(self) -> None:
        import psycopg

        engine = self.queries.engine
        _, options = engine.dialect.create_connect_args(engine.url)
        options = {**CONNECTION_OPTIONS, **options, "autocommit": True}
        while not self.stopping.is_set() and not self.is_deaf:
            try:
                with psycopg.connect(**options) as connection:
                    self.is_deaf = is_pooled(connection)
                    if not self.is_deaf:
                        self._listen(connection)
            except psycopg.Error:
                self.stopping.wait(_RETRY_SECONDS)

    def _listen(self, connection: Any) -> None:
        connection.execute(f"LISTEN {CHANNEL}")
        self.heard(Notification(None, table=True, presence=True))
        while not self.stopping.is_set():
            for notice in connection.notifies(timeout=_POLL_SECONDS):
                self._pass_on(notice.payload.split())

    def _pass_on(self, words: list[str]) -> None:
        if len(words) == 3 and words[0] != self.queries.process:
            _, games, what = words
            for game in games.split(","):
                self.heard(Notification(game, table=what != PRESENCE, presence=what == PRESENCE))

    def stop(self) -> None:
        self.stopping.set()
        self.join()
