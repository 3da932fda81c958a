"""How the time of a club's page depends on the number of games that the club has played."""

import asyncio
import secrets
from statistics import median
from time import perf_counter

from _load import Connection, Databases, report
from servers import Server

FEW, MANY = 50, 5000
PAIRS = 200
AT_ONCE = 10


class Club:
    """A club of two, whose games are abandoned at once, since that is the quickest way to a result."""

    def __init__(self, server: Server) -> None:
        self.server, self.connection = server, Connection(server.port)
        self.founder, self.member = secrets.token_hex(16), secrets.token_hex(16)
        self.path = self.page = ""

    async def found(self) -> None:
        names = {"name": "Thursdays", "founder": "Ada"}
        club = await self.connection.call("/_/clubs", names, key=self.founder)
        self.path = f"/_/clubs/{club['id']}"
        self.page = f"{self.path}?day=2027-01-04"
        invite = (await self.connection.call(self.page, None, key=self.founder))["invite"]
        self.post("/commands", self.founder, command={"do": "usual", "game": {"players": 2}})
        self.post("/join", self.member, invite=invite, name="Bob")

    def post(self, path: str, key: str, **body: object) -> None:
        headers = {"karczma-player": key}
        self.server.http.post(self.path + path, json=body, headers=headers).raise_for_status()

    async def play(self, games: int) -> None:
        connection = Connection(self.server.port)
        for _ in range(games):
            host = await connection.call(f"{self.path}/games", {}, key=self.founder)
            guest = await connection.call(
                f"{self.path}/games/{host['id']}/seat", {}, key=self.member
            )
            for seat in (host, guest):
                await connection.call(
                    f"/api/games/{seat['id']}/abandon", {"agree": True}, seat["token"]
                )
        connection.close()

    async def page_seconds(self) -> float:
        start = perf_counter()
        await self.connection.call(self.page, None, key=self.member)
        return perf_counter() - start


async def clubs(databases: Databases) -> None:
    for name, new_database in databases.items():
        limits = {"games": 10**6, "requests": 10**6}
        with Server(new_database(), **limits) as one, Server(new_database(), **limits) as other:
            small, large = Club(one), Club(other)
            for club, games in ((small, FEW), (large, MANY)):
                await club.found()
                await asyncio.gather(*(club.play(games // AT_ONCE) for _ in range(AT_ONCE)))
            pairs = [(await small.page_seconds(), await large.page_seconds()) for _ in range(PAIRS)]
        report(
            database=name,
            page_ms=round(1000 * median(few for few, _ in pairs), 1),
            time_5000_over_50_games=round(median(many / few for few, many in pairs), 2),
        )
