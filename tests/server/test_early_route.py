import sqlite3
from contextlib import closing

from clients import ADA, EASY, OPEN, Client, play_to
from servers import Server, until, with_constants


def three_friends(server, **options):
    ada = Client.host(server, ADA, OPEN, OPEN, **options)
    return ada, ada.guest(), ada.guest("Cy")


def give(client, *moves, **options):
    return client.post(
        "/early", decision=client.look()["early"]["decision"], moves=moves, **options
    )


def test_early_moves_are_given_replaced_withdrawn_and_played_in_turn(server):
    ada, bob, cy = three_friends(server)
    seen = cy.look()
    assert (ada.look()["early"], Client(server, ada.id).look()["early"]) == (None, None)
    assert (seen["early"]["moves"], seen["early"]["legal"]) == ([], ["keep", "redraw"])
    given = give(cy, "REDRAW").json()
    assert given == seen | {"early": seen["early"] | {"moves": ["redraw"], "legal": []}}
    assert give(cy).json() == seen
    give(cy, "keep"), give(bob, "keep")
    assert ada.play("keep").json()["view"]["phase"] == "draft"


def test_an_early_request_is_refused_with_its_cause(server):
    ada, bob, _ = three_friends(server)
    decision = bob.look()["early"]["decision"]
    both = Client.host(server, EASY, ADA, ADA)
    refused = [
        Client(server, ada.id).post("/early", decision=decision, moves=["keep"]),
        both.post("/early", decision=decision, moves=["keep"]),
        bob.post("/early", decision="another", moves=["keep"]),
        give(bob, "end"),
        give(bob, "keep", "keep"),
        give(bob, "keep", second_choice="nobody"),
    ]
    ada.play("keep")
    refused.append(bob.post("/early", decision=decision, moves=["keep"]))
    assert [answer.status_code for answer in refused] == [401, 403, 409, 422, 422, 422, 409]


def test_another_seats_sockets_hear_only_that_a_seat_is_done(server):
    ada, bob, _ = three_friends(server)
    with ada.socket() as documented, ada.socket("_") as page:
        ada.hear(documented, bool)
        first = ada.hear(page, lambda message: message["players"][0]["connected"])
        give(bob, "keep")
        done = ada.hear(page, lambda message: message["statuses"][1] == "done")
        give(bob, "redraw"), give(bob, "keep")
        ada.play("keep")
        following = [ada.hear(connection, bool)["version"] for connection in (documented, page)]
    assert done | {"statuses": first["statuses"], "seat_options": first["seat_options"]} == first
    assert following == [ada.look()["version"]] * 2


def test_early_moves_outlive_a_restart(tmp_path):
    with Server(f"sqlite:///{tmp_path}/db") as server:
        ada = Client.host(server, ADA, OPEN)
        bob = ada.guest()
        play_to([ada, bob], "planning")
        give(bob, "ready", "end")
        server.kill()
        server.start()
        ada.play("ready")
        assert ada.play("end").json()["view"]["round"] == 2


def test_the_next_rounds_bonus_is_given_once_the_seats_turn_is_over(server):
    ada = Client.host(server, ADA, OPEN)
    bob = ada.guest()
    play_to([ada, bob], "planning")
    ada.play("ready")
    choice = ada.play("end").json()["early"]["legal"][-1]
    assert give(ada, choice).json()["early"]["moves"] == [choice]
    bob.play("ready"), bob.play("end")
    assert bob.play().json()["view"]["phase"] == "draft"


def test_a_clock_stands_still_while_the_server_is_down_and_then_runs_out(tmp_path):
    def shift(column, seconds):
        with closing(sqlite3.connect(tmp_path / "db")) as database, database:
            database.execute(f"UPDATE uptime SET {column} = {column} + {seconds}")

    quick = with_constants("background", _TICK_SECONDS=0.05)
    with Server(f"sqlite:///{tmp_path}/db", program=quick) as server:
        ada = Client.host(server, ADA, OPEN, pace={"kind": "days", "days": 1})
        ada.guest()
        server.kill()
        shift("seen", -7 * 86400)
        server.start()
        assert ada.get("_").json()["seconds_left"][0] > 86000
        server.kill()
        shift("seconds", 86400)
        server.start()
        until(lambda: ada.look()["to_move"] == 1)
        assert ada.get("_").json()["players"][0]["bot"] is None


def test_a_wait_without_a_clock_counts_only_the_days_on_which_the_server_ran(tmp_path):
    with Server(f"sqlite:///{tmp_path}/db") as server:
        bob = Client.host(server, ADA, OPEN, pace={"kind": "days", "days": None}).guest()
        server.kill()
        # A week goes by, and the server runs on one of its days.
        with closing(sqlite3.connect(tmp_path / "db")) as database, database:
            database.execute("UPDATE games SET moved = moved - 7 * 86400")
            database.execute("UPDATE uptime SET seconds = seconds - 6 * 86400")
        server.start()
        assert round(bob.get("_").json()["seat_options"][0]["bot_in"] / 86400) == 2
