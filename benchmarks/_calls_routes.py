"""Times each documented route from the request to its answer, over one game of random moves."""

import random
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from time import perf_counter
from typing import Any

from _calls_inputs import Input
from _versions import serving
from servers import Server

MOVES_BETWEEN_READS = 20
SHORT_GAMES = 5


class TimedClient:
    def __init__(self, server: Server) -> None:
        self.http = server.http
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.game = ""

    def ask(self, route: str, token: str = "", **body: object) -> Any:
        """Send a request such as `POST /api/games/ID/moves`. Only one that succeeds is timed."""
        method, path = route.replace("ID", self.game).split()
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        start = perf_counter()
        answer = self.http.request(method, path, headers=headers, json=body or None)
        if not answer.is_success:
            return None
        self.seconds[route].append(perf_counter() - start)
        return answer.json() if answer.content else None

    def create(self, given: Input, others: dict[str, object]) -> Any:
        seats = [{"name": "Ada"}, *[others] * (given.players - 1)]
        components = given.components.read_text(encoding="utf-8")
        made = self.ask("POST /api/games", module=given.module, seats=seats, components=components)
        self.game = made["id"]
        return made

    def seat_friends(self, given: Input) -> list[str]:
        """Start a game of people, and return each seat's token."""
        made = self.create(given, {"open": True})
        joined = [
            self.ask("POST /api/games/ID/join", invite=made["invite"], name=f"Guest {seat}")
            for seat in range(1, given.players)
        ]
        return [each["token"] for each in (made, *joined)]


def _whole_game(client: TimedClient, given: Input) -> None:
    rng, tokens = random.Random(1), client.seat_friends(given)
    state = client.ask("GET /api/games/ID", tokens[0])
    while not state["finished"]:
        token = tokens[state["to_move"]]
        if not state["legal"]:
            state = client.ask("GET /api/games/ID", token)
        move = rng.choice(state["legal"])
        state = client.ask("POST /api/games/ID/moves", token, version=state["version"], move=move)
        if rng.randrange(MOVES_BETWEEN_READS) == 0 and not state["finished"]:
            state = client.ask("POST /api/games/ID/undo", token, version=state["version"]) or state
            _decide_early(client, tokens[state["to_move"] - 1])
            client.ask("GET /api/games/ID/components")
            client.ask("GET /api/health")
    client.ask("GET /api/games/ID/record", tokens[0])


def _decide_early(client: TimedClient, token: str) -> None:
    """Give one early move, if the seat has any, and withdraw it."""
    if early := client.ask("GET /api/games/ID", token).get("early"):
        for given in (1, 0):
            moves = early["legal"][:given]
            client.ask("POST /api/games/ID/early", token, decision=early["decision"], moves=moves)


def seconds(version: Path, given: Input) -> dict[str, float]:
    with serving(version) as server:
        client = TimedClient(server)
        client.seat_friends(given)
        client.seconds.clear()  # a server's first requests are slower
        _whole_game(client, given)
        for _game in range(SHORT_GAMES):
            tokens = client.seat_friends(given)
            client.ask("POST /api/games/ID/abandon", tokens[0], agree=True)
            client.ask("POST /api/games/ID/resign", tokens[1], seat=1)
            client.ask("DELETE /api/games/ID", client.create(given, {"open": True})["token"])
    return {route: fmean(times) for route, times in client.seconds.items()}
