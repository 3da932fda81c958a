"""A program at a table, over HTTP and the WebSocket. It keeps all that it is sent."""

import json
import time
from contextlib import contextmanager

from servers import until
from websockets.sync.client import connect

ADA, OPEN, EASY = {"name": "Ada"}, {"open": True}, {"bot": "easy"}
_BOT_POLL_SECONDS = 0.01


def with_key(key):
    """Return the headers of a request from the player who has that key."""
    return {"karczma-player": key}


class Client:
    def __init__(self, server, id_, token=None):
        self.server, self.id, self.token = server, id_, token
        self.heard = []
        self._states = {}  # by socket

    @classmethod
    def host(cls, server, *seats, module=1, **options):
        made = server.http.post("/api/games", json={"module": module, "seats": seats, **options})
        assert made.status_code == 201, made.text
        client = cls(server, made.json()["id"], made.json()["token"])
        client.invite = made.json()["invite"]
        return client

    def guest(self, name="Bob"):
        joined = Client(self.server, self.id).post("/join", invite=self.invite, name=name)
        return Client(self.server, self.id, joined.json()["token"])

    @property
    def seat_link(self):
        return f"#/seat/{self.id}/{self.token}"

    def through(self, server):
        return Client(server, self.id, self.token)

    def request(self, method, path, body=None):
        """A path that begins with _ is one of the page's own."""
        url = (
            f"/_/games/{self.id}{path[1:]}"
            if path.startswith("_")
            else f"/api/games/{self.id}{path}"
        )
        headers = {"authorization": f"Bearer {self.token}"} if self.token else {}
        response = self.server.http.request(method, url, json=body, headers=headers)
        self.heard.append(response.text)
        return response

    def get(self, path=""):
        return self.request("GET", path)

    def post(self, path, **body):
        return self.request("POST", path, body)

    def command(self, do, **fields):
        return self.post("_/commands", do=do, **fields)

    def look(self):
        return self.get().json()

    def play(self, move=None):
        """By default the last legal move, which is the most passive."""
        seen = until(lambda: (seen := self.look())["legal"] and seen)
        return self.post("/moves", version=seen["version"], move=move or seen["legal"][-1])

    @contextmanager
    def socket(self, root="api", **hello):
        """The root `_` gives the page's own socket."""
        with connect(
            f"{self.server.url.replace('http', 'ws')}/{root}/games/{self.id}/socket",
            proxy=None,
            max_queue=None,
        ) as connection:
            connection.send(json.dumps({"token": self.token, **hello}))
            yield connection

    def hear(self, connection, wanted):
        """Like the page, it keeps the fields that a message leaves out."""
        while True:
            self.heard.append(connection.recv(60))
            state = self._states.get(connection, {}) | json.loads(self.heard[-1])
            self._states[connection] = state
            if wanted(state):
                return state


def _move(client, seen, rng):
    move = rng.choice(seen["legal"]) if rng else seen["legal"][-1]
    assert client.post("/moves", version=seen["version"], move=move).status_code == 200


def step(clients, rng=None):
    """One move by whichever client has one. Returns the table as it was seen."""
    for client in clients:
        seen = client.look()
        if seen["legal"]:
            _move(client, seen, rng)
            break
    return seen


def play_to(clients, phase, rng=None):
    """Play until the first client is asked in that phase.

    It moves only on the state that it has checked, since a bot may move between two looks.
    """
    first, *others = clients
    while True:
        seen = first.look()
        if seen["view"]["phase"] == phase and (seen["legal"] or seen["finished"]):
            return seen
        if seen["legal"]:
            _move(first, seen, rng)
        elif others:
            step(others, rng)
        else:
            time.sleep(_BOT_POLL_SECONDS)
