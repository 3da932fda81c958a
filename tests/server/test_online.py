import json
import random

import pytest
from clients import ADA, EASY, OPEN, Client, play_to, step
from servers import until

from karczma._texts.formatting import translate

JSON = {"content-type": "application/json"}
WHILE_IT_RUNS = {
    **dict.fromkeys(["_", "_/layout", "_/log", "_/questions", "_/positions/0"], 200),
    **{"_/positions/9999": 422, "/record": 403, "_/analysis": 409},
}


def test_no_traffic_of_a_whole_game_holds_a_secret(server):
    ada = Client.host(server, ADA, OPEN, EASY, module=5, hints=True)
    bob, watcher, rng = ada.guest(), Client(server, ada.id), random.Random(1)
    everyone = [ada, bob, watcher]
    private = {"round": 8, "phase": "evening", "among": [], "move": "a private plan"}
    assert bob.command("answer", seat=1, **private).status_code == 200
    asked = 0
    with ada.socket("_") as one, bob.socket("_") as two, watcher.socket("_") as three:
        while not (seen := step([ada, bob], rng))["finished"]:
            hidden = [seen["view"]["market"]["guest_deck"]] + [
                s["deck_unseen"] for s in seen["view"]["seats"]
            ]
            assert hidden == [sorted(cards) for cards in hidden]
            if seen["legal"] and seen["view"]["round"] < 8 and rng.random() < 0.03:
                asked += 1
                for path, status in WHILE_IT_RUNS.items():
                    assert rng.choice(everyone).get(path).status_code == status, path
                assert bob.post("_/again", at=0).status_code == 403
        assert asked > 3
        for client, connection in zip(everyone, (one, two, three), strict=True):
            client.hear(connection, lambda message: message["finished"])
    traffic = {client: "".join(client.heard) for client in everyone}
    seed = ada.get("/record").json()["seed"]
    assert len(seed) > 30
    for text in (*traffic.values(), server.log):
        assert [secret for secret in (seed, ada.token, bob.token) if secret in text] == []
    assert ["a private plan" in traffic[client] for client in everyone] == [False, True, False]


def test_a_repeated_join_or_chat_counts_once(server):
    ada = Client.host(server, ADA, OPEN, OPEN)
    joins = [
        ada.post("/join", invite=ada.invite, name="Bob", key="k" * 16).json() for _ in range(2)
    ]
    assert (joins[0], ada.look()["to_move"]) == (joins[1], None)
    said = [ada.command("say", text="hi", key="1").json()["chat"] for _ in range(2)]
    assert [len(chat) for chat in said] == [1, 1]
    assert ada.command("seat", seat=1, to="open").json()["players"][1]["open"]


def test_the_pages_socket_sends_only_the_parts_that_have_changed(server):
    ada = Client.host(server, ADA, OPEN)
    bob = ada.guest()
    play_to([ada, bob], "planning")
    with bob.socket("_") as connection:
        assert bob.hear(connection, lambda update: update["players"][1]["connected"])["early"]
        version = ada.play(ada.look()["legal"][0]).json()["version"]
        merged = bob.hear(connection, lambda update: update["version"] == version)
        assert not {"early", "players"} & json.loads(bob.heard[-1]).keys()
        assert merged == bob.get("_").json() | {"seat_options": merged["seat_options"]}


def test_a_socket_hears_moves_presence_and_chat(server):
    ada = Client.host(server, ADA, OPEN)
    bob = ada.guest()
    with ada.socket("_") as connection:
        with bob.socket():
            ada.hear(connection, lambda message: message["players"][1]["connected"])
        ada.hear(connection, lambda message: not message["players"][1]["connected"])
        version = ada.look()["version"]
        bob.command("say", text="<hello>")
        heard = ada.hear(connection, lambda message: message["chat"])
        assert (heard["chat"][0]["text"], heard["version"]) == ("<hello>", version)
        ada.play("keep")
        assert ada.hear(connection, lambda message: message["version"] > version)["to_move"] == 1


def test_the_documented_socket_and_the_pages_each_get_the_state_once(server):
    ada = Client.host(server, ADA, ADA)
    with ada.socket() as documented, ada.socket("_") as own:
        assert ada.hear(documented, bool) == ada.look()
        update = ada.hear(own, bool)
    assert update.keys() & ada.look().keys() == {
        "version",
        "finished",
        "abandoned",
        "early",
        "to_move",
        "view",
    }
    assert [move["text"] for move in update["decision"]["legal"]] == ada.look()["legal"]


def test_a_seat_is_left_to_a_bot_and_taken_back(server):
    ada = Client.host(server, ADA, OPEN)
    bob = ada.guest()
    assert bob.command("seat", seat=0, to="bot").status_code == 403
    assert ada.command("seat", seat=0, to="bot").status_code == 200
    until(lambda: bob.look()["legal"])
    assert ada.command("seat", seat=0, to="person").status_code == 200
    assert bob.play("keep").status_code == 200
    assert ada.look()["legal"][0].startswith("draft")


def test_only_a_seat_that_is_away_is_replaced(server):
    ada = Client.host(server, ADA, OPEN)
    bob = ada.guest()
    with bob.socket() as connection:
        ada.play("keep")
        bob.hear(connection, lambda message: message["legal"])
        assert ada.command("seat", seat=1, to="bot").status_code == 403
    until(lambda: ada.command("seat", seat=1, to="bot").status_code == 200)
    assert until(lambda: ada.look()["legal"])[0].startswith("draft")
    assert ada.command("seat", seat=1, to="person").status_code == 403


def test_hints_are_off_between_people_unless_the_table_allows_them(server):
    assert Client.host(server, ADA, ADA).post("_/hints").status_code == 403
    hints = Client.host(server, ADA, ADA, hints=True).post("_/hints").json()["hints"]
    assert sorted(move["verb"] for hint in hints for move in hint["moves"]) == ["keep", "redraw"]


def test_a_rematch_keeps_the_table_together_on_a_new_deal(server):
    ada = Client.host(server, ADA, OPEN)
    bob = ada.guest()
    assert ada.post("_/again").status_code == 409
    play_to([ada, bob], "over")
    again = ada.post("_/again").json()["id"]
    assert Client(server, again).look()["to_move"] is None
    assert bob.post("_/again").json()["id"] == again
    assert Client(server, again, bob.token).look()["legal"] == ["keep", "redraw"]
    assert Client(server, again, ada.token).get("/record").status_code == 403


def test_hints_stay_allowed_in_a_downloaded_game(server):
    saved = Client.host(server, ADA, ADA, hints=True).get("/record").content
    ticket = server.http.post("/_/open", content=saved, headers=JSON).json()
    assert Client(server, ticket["id"], ticket["token"]).post("_/hints").status_code == 200


def test_a_refusal_is_shown_without_notation(server):
    ada = Client.host(server, ADA, ADA)
    seen = play_to([ada], "planning")
    face = next(face for face in seen["view"]["seats"][0]["dice"] if face < 4)
    carry = {"kind": "carry", "face": face, "space": "monk"}
    failure = ada.command("play", version=seen["version"], action=carry).json()
    assert f'"place {face} monk"' in failure["detail"]
    why = {"key": "few_raises", "values": {"need": 5 - face, "have": 0}}
    assert failure["_text"] == {"key": "refused_here", "values": {"why": why}}


@pytest.mark.parametrize("length", [41, 300])
def test_a_long_name_is_told_the_limit_that_holds(server, length):
    ada = Client.host(server, ADA, OPEN)
    seats = [{"name": "x" * length}, EASY]
    for refused in (
        server.http.post("/api/games", json={"module": 1, "seats": seats}),
        Client(server, ada.id).post("/join", invite=ada.invite, name="x" * length),
    ):
        assert refused.status_code == 422
        assert "40" in translate(refused.json()["_text"], "en")


def test_a_hint_marks_only_whoever_had_it_and_a_rematch_is_clean(server):
    ada = Client.host(server, ADA, OPEN, hints=True, house_rules=["ten_rounds"])
    bob = ada.guest()

    def marks(client):
        [game] = server.http.post("/_/list", json={"tokens": {client.id: client.token}}).json()
        return game["marks"]

    ada.post("_/hints")
    while not step([ada, bob])["finished"]:
        pass
    bob.post("_/hints", at=0)
    rematch = Client(server, ada.post("_/again").json()["id"], ada.token)
    assert [*map(marks, (ada, bob, rematch))] == [
        ["hints", "own_rules"],
        ["own_rules"],
        ["own_rules"],
    ]


def test_playing_on_from_a_running_game_makes_its_deal_known(server):
    ada = Client.host(server, ADA, EASY)
    ada.post("_/again", at=0)
    assert ada.get("_").json()["known_deal"]


def test_a_house_rule_stays_marked_through_a_copy(server):
    ticket = Client.host(server, ADA, EASY, house_rules=["ten_rounds"]).post("_/again", at=0).json()
    [copy] = server.http.post("/_/list", json={"tokens": {ticket["id"]: ticket["token"]}}).json()
    assert "own_rules" in copy["marks"]


def test_suggest_marks_the_game_as_a_hint_does(server):
    ada = Client.host(server, ADA, EASY)
    play_to([ada], "planning")
    assert ada.get("_/suggestion").json()["moves"]
    assert ada.get("_").json()["hinted"]
