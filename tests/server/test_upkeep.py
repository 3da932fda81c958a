"""What a host meets in the long run: damaged rows, old games, a failing disk, hosted databases."""

import asyncio
import json
import re
import sqlite3
from contextlib import closing
from time import time

import pytest
import sqlalchemy as sa
from clients import ADA, EASY, OPEN, Client, play_to
from proxies import pgbouncer
from scenes import DATA, played
from servers import Server, until, with_constants
from sights import seat_at
from websockets import ConnectionClosed

from karczma import Game
from karczma._hosting import rows
from karczma._hosting.failures import HttpError
from karczma._server.storage.database import open_database
from karczma._server.storage.queries import Queries
from karczma._server.storage.schema import metadata
from karczma._server.storage.store import DAY, Store
from karczma._table import opening

QUICK_HEARTBEAT = with_constants("background", HEARTBEAT_SECONDS=0.25)


def sql(url, *statements):
    """The rows of the last."""
    engine = open_database(url)
    with engine.begin() as connection:
        results = [connection.execute(sa.text(statement)) for statement in statements]
        found = results[-1].all() if results[-1].returns_rows else None
    engine.dispose()
    return found


def listed(server, clients):
    tokens = {client.id: client.token for client in clients}
    return {game["id"] for game in server.http.post("/_/list", json={"tokens": tokens}).json()}


DAMAGE = [
    "UPDATE games SET moves = 'dance'",
    "UPDATE games SET seating = substr(seating, 2)",
    "UPDATE games SET chat = '[1]'",
    "UPDATE games SET gestures = '[[]]'",
    "UPDATE deals SET components = '{}'",
    "UPDATE deals SET seed = 'x'",
    "DELETE FROM deals",
]


def test_a_damaged_game_affects_only_itself_is_named_once_and_can_be_deleted(new_database):
    with Server(url := new_database()) as server:
        sound, unlisted, *damaged = [Client.host(server, ADA, EASY) for _ in range(len(DAMAGE) + 2)]
        server.kill()
        sql(
            url,
            *(f"{damage} WHERE id = '{c.id}'" for damage, c in zip(DAMAGE, damaged, strict=True)),
            f"UPDATE games SET summary = '{{}}' WHERE id = '{unlisted.id}'",
            "UPDATE games SET server_to_move = true",
        )
        server.start()
        until(lambda: all(client.id in server.log for client in damaged))
        everyone = [sound, unlisted, *damaged]
        assert listed(server, everyone) == {c.id for c in everyone if c is not damaged[1]}
        assert sound.play("keep").status_code == 200
        for client in damaged:
            answer = client.get()
            assert (answer.status_code, "damaged" in answer.json()["detail"]) == (500, True)
            assert Client(server, client.id, "wrong").request("DELETE", "").status_code == 401
            assert client.request("DELETE", "").status_code == 204
            assert (client.get().status_code, server.log.count(client.id)) == (404, 1)


def test_a_finished_game_that_is_opened_counts_and_one_that_was_played_does_not(tmp_path):
    order = {"module": 1, "seats": [ADA, ADA]}
    with Server(f"sqlite:///{tmp_path}/db", games=2) as server:
        bots = Client.host(server, {"bot": "random"}, {"bot": "random"})
        until(lambda: bots.look()["finished"])
        opened = [seat_at(server, played(module=1), [ADA, ADA]) for _ in range(2)]
        assert server.http.post("/api/games", json=order).status_code == 429
        opened[0].request("DELETE", "")
        assert server.http.post("/api/games", json=order).status_code == 201


def test_a_freed_guest_can_neither_chat_nor_come_back_nor_start_the_rematch(server):
    ada = Client.host(server, ADA, OPEN, OPEN)
    key, other = {"name": "Bob", "key": "k" * 16}, {"name": "Di", "key": "d" * 16}
    bob = Client(server, ada.id, ada.post("/join", invite=ada.invite, **key).json()["token"])
    seated = ada.post("/join", invite=ada.invite, **other).json()
    ada.command("seat", seat=1, to="open")
    assert ada.post("/join", invite=ada.invite, **other).json() == seated
    assert bob.post("/join", invite=ada.invite, **key).status_code == 403
    assert bob.get("_/invite").status_code == 403
    assert [bob.command("say", text="hi").status_code, bob.post("_/again").status_code] == [403] * 2
    ada.invite = ada.get("_/invite").json()["invite"]
    assert ada.guest("Cy").look()["view"]["seat"] == 1


def test_old_games_are_listed_and_removed_only_when_the_host_says(new_database, karczma):
    def games(*arguments, typed=""):
        ran = karczma("games", *arguments, "--database", url, typed=typed)
        return ran.returncode, re.findall(r"^\w{20}", ran.stdout, re.MULTILINE)

    with Server(url := new_database()) as server:
        over = seat_at(server, played(module=1), [ADA, ADA])
        old, new = (Client.host(server, ADA, ADA) for _ in range(2))
        with old.socket() as connection:
            connection.recv(60)
        for days, client in ((50, over), (40, old)):
            sql(url, f"UPDATE games SET moved = {time() - days * DAY} WHERE id = '{client.id}'")
        assert games("list") == (0, [over.id, old.id, new.id])
        assert games("remove", new.id, "f" * 20, "--yes") == (2, [])
        assert games("remove", "--older-than=30", "--finished", typed="n\n") == (1, [over.id])
        assert games("remove", "--older-than=30", typed="y\n") == (0, [over.id, old.id])
        assert [client.get().status_code for client in (over, old, new)] == [404, 404, 200]
    stored = str([sql(url, f"SELECT * FROM {table}") for table in metadata.tables])
    assert [client.id in stored for client in (over, old, new)] == [False, False, True]


def test_whoever_has_a_removed_game_open_is_told(new_database, karczma):
    with Server(url := new_database(), program=QUICK_HEARTBEAT) as server:
        ada = Client.host(server, ADA, ADA)
        with ada.socket() as connection:
            connection.recv(60)
            karczma("games", "remove", ada.id, "--yes", "--database", url)
            with pytest.raises(ConnectionClosed, match="4404"):
                ada.hear(connection, lambda _: False)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["games", "remove", "--yes"], "which games"),
        (["games", "list", "--database=sqlite:///slip.db"], "no database of games at slip.db"),
        (["games", "list", "--database=games.sqlite3"], "sqlite:///games.sqlite3"),
    ],
)
def test_housekeeping_says_what_is_wrong(karczma, tmp_path, arguments, cause):
    ran = karczma(*arguments)
    assert (ran.returncode, cause in ran.stderr) == (2, True), ran.stderr
    assert not (tmp_path / "slip.db").exists()


def test_housekeeping_leaves_an_older_database_at_its_revision(karczma, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((DATA / "database-1.sql").read_text(encoding="utf-8"))
        ran = karczma("games", "remove", "a" * 20, "--yes", "--database=sqlite:///old.db")
        left = old.execute("SELECT version_num, (SELECT count(*) FROM games) FROM alembic_version")
        assert ("Bob" in ran.stdout, left.fetchall()) == (True, [("1", 0)]), ran.stderr


def test_health_fails_while_writes_do_and_answers_head(tmp_path):
    with Server(url := f"sqlite:///{tmp_path}/db") as server:
        Client.host(server, ADA, ADA)
        sql(url, "CREATE TRIGGER no BEFORE UPDATE ON games BEGIN SELECT RAISE(FAIL, 'full'); END")
        assert server.http.head("/api/health").status_code == 503
        sql(url, "DROP TRIGGER no")
        assert server.http.head("/api/health").status_code == 200


def test_a_leaving_that_the_database_missed_is_made_good(tmp_path):
    with Server(url := f"sqlite:///{tmp_path}/db", program=QUICK_HEARTBEAT) as server:
        ada = Client.host(server, ADA, OPEN)
        with ada.guest().socket() as connection:
            connection.recv(60)
            sql(
                url,
                "CREATE TRIGGER no BEFORE INSERT ON presence BEGIN SELECT RAISE(FAIL, 'full'); END",
            )
        until(lambda: "full" in server.log)
        sql(url, "DROP TRIGGER no")
        until(lambda: not ada.get("_").json()["players"][1]["connected"])


def test_a_second_server_on_one_file_is_refused_by_any_name(tmp_path, karczma):
    with Server(f"sqlite:///{tmp_path}/games.sqlite3"):
        ran = karczma("serve", "--port=0", "--database=sqlite:///./games.sqlite3")
    assert (ran.returncode, "another Karczma is serving" in ran.stderr) == (2, True), ran.stderr


def test_a_hosted_url_keeps_its_own_options(postgres):
    url = postgres.new_database().replace("postgresql+psycopg:", "postgres:")
    engine = sa.create_engine(url.replace("postgres:", "postgresql+psycopg:"))
    with engine.begin() as connection:
        connection.execute(sa.text("CREATE SCHEMA club"))
    engine.dispose()
    where = "SELECT table_schema, current_setting('lock_timeout') FROM information_schema.tables"
    where += " WHERE table_name = 'games'"
    assert sql(f"{url}?options=-csearch_path%3Dclub", where) == [("club", "5s")]
    assert sql(f"{url}?options=-csearch_path%3Dclub%20-clock_timeout%3D9s", where) == [
        ("club", "9s")
    ]


@pytest.mark.integration
def test_two_processes_serve_one_game_behind_pgbouncer(postgres):
    with (
        pgbouncer(postgres, postgres.new_database()) as url,
        Server(url) as one,
        Server(url) as two,
    ):
        ada = Client.host(one, ADA, OPEN)
        bob = ada.guest().through(two)
        with ada.socket("_") as hers, bob.socket() as his:
            ada.hear(hers, lambda message: message["players"][1]["connected"])
            ada.play("keep")
            bob.hear(his, lambda message: message["legal"])
            seen = play_to([ada, bob], "planning")
            bob.hear(his, lambda message: message["version"] == seen["version"])
        assert "failed" not in one.log + two.log


REFUSING = {
    "sqlite": [
        "CREATE TRIGGER no BEFORE UPDATE ON games WHEN new.id = 'c'"
        " BEGIN SELECT RAISE(FAIL, 'no'); END"
    ],
    "postgresql": ["ALTER TABLE games ADD CHECK (id <> 'c' OR revision < 3)"],
}


def test_changes_share_a_statement_and_none_fails_for_another_s_sake(new_database):
    url, table = new_database(), opening.from_game(Game(2, 1, 0), "token")
    deal, game = rows.new_columns(table, "client")

    async def story(queries, store):
        async def save(revisions, **more):
            updates.clear()
            saves = [
                store.save(id_, before, {"revision": before + 1, "moves": f"{id_}{before}", **more})
                for id_, before in revisions.items()
            ]
            results = await asyncio.gather(*saves, return_exceptions=True)
            return [503 if isinstance(result, HttpError) else result for result in results]

        for id_ in "abc":
            await store.create(deal, game | {"id": id_})
        updates = []
        sa.event.listen(queries.engine, "before_cursor_execute", lambda *_: updates.append(1))
        assert await save({"a": 0, "b": 0, "c": 0}, chat="kept") == [True] * 3
        assert len(updates) == 1
        assert await save({"a": 1, "b": 0, "c": 1}) == [True, False, True]
        sql(url, *REFUSING[queries.engine.dialect.name])
        assert await save({"a": 2, "b": 1, "c": 2}) == [True, True, 503]

    queries = Queries(url)
    asyncio.run(story(queries, Store(queries, 9)))
    queries.close()
    stored = sql(url, "SELECT moves, chat, seating FROM games ORDER BY id")
    assert [row[:2] for row in stored] == [("a2", "kept"), ("b1", "kept"), ("c1", "kept")]
    assert json.loads(stored[0][2]) == json.loads(game["seating"])
