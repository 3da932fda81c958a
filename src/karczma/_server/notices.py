"""Hearing, through PostgreSQL, what the other server processes have stored."""

import threading
from collections.abc import Callable

from karczma._server.store import CHANNEL, Store


class Listener(threading.Thread):
    """A notice names a game, never its content. Those sent while we were away are lost, so each
    new connection reports None: read everything again."""

    def __init__(self, store: Store, heard: Callable[[str | None, str], object]) -> None:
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
                    self.heard(None, "")
                    while not self.stopping.is_set():
                        for notice in connection.notifies(timeout=0.3):
                            self._pass_on(notice.payload.split())
            except psycopg.Error:
                self.stopping.wait(0.5)

    def _pass_on(self, words: list[str]) -> None:
        if len(words) == 3 and words[0] != self.store.process:
            self.heard(words[1], words[2])

    def stop(self) -> None:
        self.stopping.set()
        self.join()
