"""A client of the documented routes."""

import json
from contextlib import contextmanager

import pytest
from released.frozen import BOX
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

ADA, BOB, OPEN = {"name": "Ada"}, {"name": "Bob"}, {"open": True}
PATIENCE = 30  # seconds
MOST_MESSAGES = 20


def order(*seats, **options):
    """The body that makes a game. In Module 1 it begins with `keep` or `redraw`, whatever the deal."""
    return {"module": 1, "seats": seats, "components": BOX.read_text("utf-8")} | options


def refusal(answer):
    """The status of an error, which must say why."""
    assert isinstance(answer.json()["detail"], str)
    return answer.status_code


class Client:
    def __init__(self, server, game, token=None, invite=None):
        self.server, self.game, self.token, self.invite = server, game, token, invite

    @classmethod
    def host(cls, server, *seats, **options):
        answer = server.http.post("/api/games", json=order(*seats, **options))
        assert answer.status_code == 201, answer.text
        made = [answer.json()[key] for key in ("id", "token", "invite")]
        assert all(isinstance(value, str) for value in made)
        return cls(server, *made)

    def holding(self, token):
        return Client(self.server, self.game, token)

    def ask(self, method, route="", body=None):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        path = f"/api/games/{self.game}{route}"
        return self.server.http.request(method, path, json=body, headers=headers)

    def join(self, **changes):
        body = {"invite": self.invite, "name": "Bob"} | changes
        return self.holding(None).ask("POST", "/join", body)

    def guest(self):
        return self.holding(self.join().json()["token"])

    def look(self):
        answer = self.ask("GET")
        assert answer.status_code == 200, answer.text
        return answer.json()

    def version(self):
        return self.holding(None).look()["version"]

    def play(self, move, version=None):
        version = self.version() if version is None else version
        return self.ask("POST", "/moves", {"version": version, "move": move})

    def undo(self, version=None):
        return self.ask(
            "POST", "/undo", {"version": self.version() if version is None else version}
        )

    @contextmanager
    def socket(self, greet=True):
        address = f"ws://127.0.0.1:{self.server.port}/api/games/{self.game}/socket"
        with connect(address, proxy=None, open_timeout=PATIENCE) as connection:
            if greet:
                connection.send(json.dumps({"token": self.token} if self.token else {}))
            yield connection


def hear(connection, version=0):
    """The game, once it has reached that version. It may be sent more often than it changes."""
    for _ in range(MOST_MESSAGES):
        message = json.loads(connection.recv(PATIENCE))
        if message["version"] >= version:
            return message
    pytest.fail(f"version {version} was never sent")


def closing_code(connection):
    with pytest.raises(ConnectionClosed) as closed:
        hear(connection, version=float("inf"))
    return closed.value.rcvd.code
