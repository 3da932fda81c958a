"""New deals in the database, and giving up through the documented routes."""

from clients import ADA, OPEN, Client, play_to
from servers import Server

OPTIONS = {"module": 3, "hints": False, "house_rules": ["ten_rounds"]}
DAYS = {"kind": "days", "days": None}


def test_a_new_deal_reaches_another_process_and_outlasts_a_restart(postgres):
    database = postgres.new_database()
    with Server(database) as one, Server(database) as two:
        ada = Client.host(one, ADA, OPEN, OPEN)
        bob = ada.guest().through(two)
        with bob.socket() as connection:
            connection.recv(60)
            ada.command("options", **OPTIONS, pace=DAYS)
            ada.command("remove_seat", seat=2)
            view = bob.hear(connection, lambda message: message["to_move"] == 0)["view"]
        assert (view["module"], view["rounds"], len(view["seats"])) == (3, 10, 2)
        seen = ada.look()
        assert seen["view"] == view | {"seat": 0}
        one.kill()
        one.start()
        assert ada.look() == seen


def test_a_program_resigns_and_the_bot_that_finishes_for_it_cannot_win(server):
    ada = Client.host(server, ADA, OPEN, pace=DAYS)
    bob = ada.guest()
    assert bob.post("/resign", seat=0).status_code == 403
    assert bob.post("/resign", seat=1).json()["resigned"] == [1]
    last = play_to([ada], "over")
    assert last["scores"][1] > last["scores"][0]
    assert last["view"]["winners"] == [0]


def test_an_abandoned_game_takes_no_move_and_still_counts_as_begun(new_database):
    with Server(new_database(), games=1) as server:
        ada = Client.host(server, ADA, OPEN)
        bob = ada.guest()
        assert ada.post("/abandon", agree=True).json()["abandon_votes"] == [0]
        last = bob.post("/abandon", agree=True).json()
        assert (last["finished"], last["abandoned"], last["view"]["winners"]) == (True, True, [])
        assert ada.post("/moves", version=last["version"], move="keep").status_code == 409
        another = server.http.post("/api/games", json={"module": 1, "seats": [ADA, OPEN]})
        assert another.status_code == 429
