"""Hearing, through PostgreSQL, what the other server processes have stored."""

import threading
from collections.abc import Callable
from typing import NamedTuple

from karczma._server.storage.store import CHANNEL, PRESENCE, Store

_POLL_SECONDS = 0.3  # so that it can be stopped
_RETRY_SECONDS = 0.5


class Notification(NamedTuple):
    """What may have changed, and of which game; None stands for any. It never holds the content."""

    game: str | None
    table: bool
    presence: bool


class Listener(threading.Thread):
    """What was sent while we were away is lost, so each new connection has everything read again."""

    def __init__(self, store: Store, heard: Callable[[Notification], object]) -> None:
        super().__init__(daemon=True)
        self.store = store
        self.heard = heard
        self.stopping = threading.Event()

    def run(self) -> None:
        import psycopg

        _, options = self.store.engine.dialect.create_connect_args(self.store.engine.url)
        options = {"connect_timeout": 3, "keepalives_idle": 10, **options, "autocommit": True}
        while not self.stopping.is_set():
            try:
                with psycopg.connect(**options) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    self.heard(Notification(None, table=True, presence=True))
                    while not self.stopping.is_set():
                        for notice in connection.notifies(timeout=_POLL_SECONDS):
                            self._pass_on(notice.payload.split())
            except psycopg.Error:
                self.stopping.wait(_RETRY_SECONDS)

    def _pass_on(self, words: list[str]) -> None:
        if len(words) == 3 and words[0] != self.store.process:
            _, game, what = words
            self.heard(Notification(game, table=what != PRESENCE, presence=what == PRESENCE))

    def stop(self) -> None:
        self.stopping.set()
        self.join()
