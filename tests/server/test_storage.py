import asyncio
import json
import re
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import httpx
import psutil
import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from clients import ADA, EASY, OPEN, Client, play_to, with_key
from push_service import PushService
from py_vapid import Vapid
from scenes import DATA
from servers import Postgres, Server, until, with_constants
from sights import game_before, seat_at

from karczma._server.storage import database
from karczma._server.storage.club_results import RESULTS_A_PAGE, ClubResults
from karczma._server.storage.database import open_database
from karczma._server.storage.schema import metadata
from karczma._table.coaching import ANALYSIS_EDITION
from karczma._table.tokens import digest


def test_the_migrations_make_the_tables_that_the_code_expects(new_database):
    engine = open_database(new_database())
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_a_newer_database_is_refused(new_database):
    engine = open_database(url := new_database())
    with engine.begin() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '99'"))
    engine.dispose()
    with pytest.raises(ValueError, match="newer Karczma"):
        open_database(url)


def server_on(sample, folder, change=lambda script: script, *options):
    with closing(sqlite3.connect(folder / "old.sqlite3")) as old:
        old.executescript(change((DATA / sample).read_text(encoding="utf-8")))
    return Server(f"sqlite:///{folder}/old.sqlite3", *options)


def test_the_frozen_database_of_revision_1_opens_whole(tmp_path):
    with server_on("database-1.sql", tmp_path) as server:
        page = Client(server, "a" * 20, "frozen").get("_").json()
    scores = [seat["score"] for seat in page["view"]["seats"]]
    assert (page["view"]["phase"], scores, page["chat"][0]["text"]) == (
        "planning",
        [1, 1, 3],
        "Cześć",
    )
    assert (page["orders"][0]["orders"]["faces"], page["players"][1]["name"]) == ([6, 1], "Bob")
    assert page["chat"][0]["name"] == page["players"][page["chat"][0]["seat"]]["name"]


def test_the_frozen_database_of_revision_2_opens_whole(tmp_path):
    with server_on("database-2.sql", tmp_path) as server:
        ada = Client(server, "b" * 20, "frozen")
        seen, log = ada.get("_").json(), ada.get("_/log").json()["log"]
        undone = ada.command("play", version=seen["version"], action={"kind": "undo"}).json()
    spaces = [[die["space"] for die in each["view"]["turn"]["placed"]] for each in (seen, undone)]
    assert spaces == [["cashbox"], ["barrel"]]
    assert "order" in [event.get("moved_by") for entry in log for event in entry]
    assert (seen["chat"][0]["name"], seen["hints"]) == ("Żaneta", True)


@pytest.mark.parametrize("price", [18, 19])
@pytest.mark.parametrize(
    ("sample", "id_"), [("database-1.sql", "a" * 20), ("database-2.sql", "b" * 20)]
)
def test_an_older_game_is_marked_if_its_set_was_not_the_shipped_one(tmp_path, sample, id_, price):
    def priced(script):
        return script.replace("[9, 14, 18]", f"[9, 14, {price}]")

    with server_on(sample, tmp_path, priced) as server:
        [game] = server.http.post("/_/list", json={"tokens": {id_: "frozen"}}).json()
    assert ("own_rules" in game["marks"]) == (price != 18)


def test_the_frozen_database_of_revision_3_opens_whole(tmp_path):
    with server_on("database-3.sql", tmp_path) as server:
        day, first = (Client(server, id_ * 20, "frozen").get("_").json() for id_ in "cd")
    assert (day["hinted"], day["scenario"]["day"], day["scenario"]["par"] > 0) == (
        True,
        "2027-01-04",
        True,
    )
    assert (first["hinted"], first["scenario"]) == (False, {"kind": "lesson"})


def test_the_frozen_database_of_revision_4_opens_whole(tmp_path):
    with server_on("database-4.sql", tmp_path) as server:
        record = Client(server, "e" * 20, "frozen").get("/record").json()
    saved = json.loads((DATA / "game-format3.json").read_bytes())
    assert (record["position"], record["moves"]) == (saved["position"], saved["moves"])


def test_a_stored_analysis_of_an_earlier_edition_is_made_again(tmp_path):
    def with_a_key(script):
        return script.replace("KEY OF THE TEST", key.private_pem().decode())

    (key := Vapid()).generate_keys()
    with server_on("database-5.sql", tmp_path, with_a_key) as server:
        mistakes = Client(server, "f" * 20).get("_/analysis").json()["mistakes"]
    assert {mistake["reason"]["key"] for mistake in mistakes} == {"sentences"}


def test_the_frozen_database_of_revision_5_opens_whole(tmp_path):
    def completed(script):
        """With a key, which is not committed, and a service that can be reached."""
        script = script.replace("https://push.example.org/frozen", phone.subscription["endpoint"])
        script = re.sub(r"'1:\d+','\{", f"'{ANALYSIS_EDITION}','{{\"kept\":true,", script)
        return script.replace("KEY OF THE TEST", key.private_pem().decode())

    (key := Vapid()).generate_keys()
    with PushService() as service:
        phone = service.phone(410)
        with server_on(
            "database-5.sql", tmp_path, completed, "--push-service", service.url
        ) as server:
            assert Client(server, "f" * 20).get("_/analysis").json()["kept"]
            ada = Client(server, "9" * 20, "frozen")
            ada.invite = ada.get("_/invite").json()["invite"]
            assert ada.guest().look()["to_move"] == 0
            until(lambda: phone.tries)
    assert key.public_key == phone.signing_key


@pytest.mark.parametrize("name", ["Bob", None])
def test_a_table_that_was_opened_by_leaving_it_keeps_its_deal_secret_after_an_upgrade(
    tmp_path, name
):
    def opened_by_leaving(script):
        stored = {"chairs": [{"name": name, "member": name and 1}, {"bot": "easy"}], "invite": ""}
        stored["tokens"] = [digest("frozen"), *([digest(name)] if name else [])]
        return f"{script}\nUPDATE games SET seating = '{json.dumps(stored)}', moves = '', proxies = '';"

    with server_on("database-3.sql", tmp_path, opened_by_leaving) as server:
        host = Client(server, "c" * 20, "frozen")
        assert host.get("/record").status_code == 403
        assert host.get("_").json()["known_deal"]


def test_the_frozen_database_of_revision_6_opens_whole(tmp_path):
    with server_on("database-6.sql", tmp_path) as server:
        ada = Client(server, "6" * 20, "frozen")
        page = ada.command("say", text="Cześć", key="1-2").json()
        log = ada.get("_/log").json()["log"]
    assert [line["text"] for line in page["chat"]] == ["Cześć"]
    assert (log[1][0]["moved_by"], page["players"][0]["bot_played"]) == ("timeout", True)


def test_the_frozen_database_of_revision_7_opens_whole(tmp_path):
    with server_on("database-7.sql", tmp_path) as server:
        ada, bob = (Client(server, "7" * 20, token) for token in ("frozen", "frozen guest"))
        page, seen = bob.get("_").json(), bob.look()
        ada.play("ready")
        ada.play("end")
        until(lambda: ada.look()["view"]["round"] == 2)
    assert (page["early"]["if_changed"], page["early"]["second_choice"]) == ("leave_out", "peasant")
    assert (round(page["seconds_left"][0] / 86400), page["pace"]["days"]) == (3, 3)
    assert (seen["resigned"], seen["abandon_votes"]) == ([2], [0])


def test_the_frozen_database_of_revision_8_opens_whole(tmp_path):
    with server_on("database-8.sql", tmp_path) as server:
        [seat] = server.http.post("/_/keyring", json={}, headers=with_key("a" * 32)).json()["seats"]
        page = Client(server, seat["id"], seat["token"]).get("_").json()
        key = with_key("c" * 32)
        [club] = server.http.get("/_/clubs", headers=key).json()
        club = server.http.get(f"/_/clubs/{club['id']}?day=2027-01-04", headers=key).json()
    assert (page["host"], page["claims"][0]["number"]) == (True, 1)
    assert page["chat"][0]["is_new_link"]
    assert [(one["name"], one["wins"]) for one in club["standings"]] == [("Bob", 1), ("Ada", 0)]
    assert (club["founder"], club["claims"][0]["number"]) == (1, 0)
    assert (len(club["running"]), len(club["finished"]["results"])) == (1, 1)


def test_after_a_kill_games_resume_and_bots_finish_unasked(new_database):
    with Server(url := new_database()) as server:
        ada = Client.host(server, ADA, ADA)
        seen = ada.play("keep").json()
        bots = Client.host(server, EASY, EASY)
        until(lambda: bots.look()["version"] > 5)
        server.kill()
        server.start()
        engine = open_database(url)

        def finished():
            with engine.connect() as connection:
                return connection.scalar(sa.text("SELECT count(*) FROM games WHERE finished"))

        assert (until(finished), ada.look()) == (1, seen)
        with engine.connect() as connection:
            stored = str(
                [connection.execute(table.select()).all() for table in metadata.tables.values()]
            )
        engine.dispose()
    assert ada.id in stored
    assert ada.token not in stored
    assert ada.invite not in stored


def test_a_failed_write_is_a_503_and_the_game_stays(tmp_path):
    with Server(f"sqlite:///{tmp_path}/games.sqlite3") as server:
        ada = Client.host(server, ADA, ADA)
        before, other = ada.look(), sqlite3.connect(tmp_path / "games.sqlite3")
        other.execute(
            "CREATE TRIGGER no BEFORE UPDATE ON games BEGIN SELECT RAISE(FAIL, 'disk full'); END"
        )
        refused = ada.play("keep")
        assert (refused.status_code, ada.look()) == (503, before)
        assert "last stored move" in refused.json()["detail"]
        other.execute("DROP TRIGGER no")
        other.close()
        assert ada.play("keep").status_code == 200


def test_while_another_program_locks_sqlite_reads_and_sockets_go_on(tmp_path):
    patient = with_constants("storage.database", _LOCK_TIMEOUT_MS=600_000)
    with (
        Server(f"sqlite:///{tmp_path}/db", program=patient) as server,
        ThreadPoolExecutor() as waiting,
        closing(sqlite3.connect(tmp_path / "db", isolation_level=None)) as other,
    ):
        ada = Client.host(server, ADA, ADA)
        other.execute("BEGIN EXCLUSIVE")
        move = waiting.submit(ada.play, "keep")
        with ada.socket() as socket:
            assert json.loads(socket.recv(60))["version"] == 0
        assert (ada.look()["version"], move.done()) == (0, False)
        other.execute("ROLLBACK")
        assert move.result().status_code == 200


def test_writes_behind_one_that_timed_out_on_a_lock_do_not_wait_again(tmp_path, monkeypatch):
    def milliseconds_to_wait():
        with engine.begin() as connection:
            return connection.exec_driver_sql("PRAGMA busy_timeout").scalar()

    monkeypatch.setattr(database, "_LOCK_TIMEOUT_MS", 50)
    monkeypatch.setattr(database, "_STILL_LOCKED_SECONDS", 600)
    engine = open_database(f"sqlite:///{tmp_path}/db")
    waits = [milliseconds_to_wait()]
    with closing(sqlite3.connect(tmp_path / "db", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(sa.exc.OperationalError, match="locked"), engine.begin() as connection:
            connection.exec_driver_sql("DELETE FROM games")
    waits.append(milliseconds_to_wait())
    monkeypatch.setattr(database, "_STILL_LOCKED_SECONDS", -1)
    assert [*waits, milliseconds_to_wait()] == [50, 0, 50]
    engine.dispose()


def test_a_lost_database_is_a_503_until_it_is_back(postgres):
    with Postgres() as own, Server(url := own.new_database()) as one, Server(url) as two:
        ada = Client.host(one, ADA, ADA)
        with ada.through(two).socket() as connection:
            ada.hear(connection, lambda message: message["legal"])
            own.stop()
            codes = [ada.post("/moves", version=0, move="keep"), one.http.get("/api/health")]
            own.start()
            assert [answer.status_code for answer in codes] == [503, 503]
            assert ada.post("/moves", version=0, move="keep").status_code == 200
            assert ada.hear(connection, lambda message: message["version"])["to_move"] == 1


def test_two_processes_serve_one_game_and_a_bot_moves_once(postgres):
    with Server(url := postgres.new_database()) as one, Server(url) as two:
        ada = Client.host(one, ADA, OPEN, EASY)
        bob = ada.guest().through(two)
        with bob.socket() as connection, ada.socket("_") as other:
            ada.hear(other, lambda message: message["players"][1]["connected"])
            ada.play("keep")
            bob.hear(connection, lambda message: message["legal"])
            seen = play_to([ada, bob], "over")
            assert (
                bob.hear(connection, lambda message: message["finished"])["scores"]
                == seen["scores"]
            )
        assert ada.get("/record").json() == bob.get("/record").json()


@pytest.mark.skipif(sys.platform == "win32", reason="there is no SIGTERM: terminate() kills")
def test_a_server_that_stops_refuses_whoever_waits_for_an_analysis(tmp_path):
    with ThreadPoolExecutor() as waiting:
        with Server(f"sqlite:///{tmp_path}/games.sqlite3") as server:
            seats = [{"name": name} for name in "ABCD"]
            table = seat_at(server, game_before("nothing", 8), seats)
            url = f"{server.url}/_/games/{table.id}/analysis"
            answer = waiting.submit(httpx.get, url, timeout=120, trust_env=False)
            until(psutil.Process(server.process.pid).children)
        assert answer.result().status_code == 503


def rows_read(plan):
    """Return the most rows that any step of a PostgreSQL plan has read."""
    own = (plan["Actual Rows"] + plan.get("Rows Removed by Filter", 0)) * plan["Actual Loops"]
    return max([own, *map(rows_read, plan.get("Plans", []))])


def test_a_clubs_page_reads_few_of_its_many_games_on_postgresql(postgres):
    engine, read = open_database(postgres.new_database()), []

    async def explain(query):
        text = query.compile(engine, compile_kwargs={"literal_binds": True})
        [explained] = connection.scalar(sa.text(f"EXPLAIN (ANALYZE, FORMAT JSON) {text}"))
        read.append(rows_read(explained["Plan"]))
        return []

    results = ClubResults(SimpleNamespace(rows=explain))
    with engine.connect() as connection:
        connection.exec_driver_sql(
            "INSERT INTO games (id, revision, version, moved, finished, server_to_move, summary,"
            " seating, chat, moves) SELECT n, 0, 0, n, true, false, '', '', '', ''"
            " FROM generate_series(1, 5000) n;"
            "INSERT INTO club_results SELECT id, 'club', moved, '' FROM games;"
            "ANALYZE games, club_results"
        )
        for query in (results.uncounted(), results.running("club"), results.page("club", 0)):
            asyncio.run(query)
    engine.dispose()
    assert max(read) == RESULTS_A_PAGE + 1
