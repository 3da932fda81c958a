import random

import pytest
from clients import ADA, EASY, OPEN, Client, play_to, step
from servers import until

pytestmark = pytest.mark.once


def test_no_traffic_of_a_whole_game_holds_a_secret(server):
    ada = Client.host(server, ADA, OPEN, EASY, module=5, hints=True)
    bob, watcher, rng = ada.guest(), Client(server, ada.id), random.Random(1)
    everyone = [ada, bob, watcher]
    bob.post("_/orders", seat=1, orders={"plan": ["a private plan"]})
    with ada.socket() as one, bob.socket() as two, watcher.socket() as three:
        while not (seen := step([ada, bob], rng))["finished"]:
            hidden = [seen["view"]["market"]["guest_deck"]] + [
                s["deck_unseen"] for s in seen["view"]["seats"]
            ]
            assert hidden == [sorted(cards) for cards in hidden]
            if rng.random() < 0.03:
                for path in ("_", "_/box", "_/story", "_/positions/0", "/record", "_/analysis"):
                    assert rng.choice(everyone).get(path).status_code < 500
                assert bob.post("_/again", at=0).status_code == 403 or bob.look()["finished"]
        for client, line in zip(everyone, (one, two, three), strict=True):
            client.hear(line, lambda message: message["finished"])
    traffic = {
        client: "".join(h for h in client.heard if '"format": 1' not in h[:20])
        for client in everyone
    }
    seed = ada.get("/record").json()["seed"]
    assert len(seed) > 30
    for text in (*traffic.values(), server.log):
        assert [secret for secret in (seed, ada.token, bob.token) if secret in text] == []
    assert ["a private plan" in traffic[client] for client in everyone] == [False, True, False]


def test_moves_sent_together_cannot_probe_the_dice_to_come(server):
    ada = Client.host(server, ADA, ADA)
    answer = ada.post("_/steps", version=0, moves=["keep", "keep", "draft 9"])
    assert (answer.status_code, answer.json()["_page"]["length"]) == (200, 2)


def test_a_repeated_join_or_chat_counts_once(server):
    ada = Client.host(server, ADA, OPEN, OPEN)
    joins = [
        ada.post("/join", invite=ada.invite, name="Bob", key="k" * 16).json() for _ in range(2)
    ]
    assert (joins[0], ada.look()["to_move"]) == (joins[1], None)
    assert [ada.post("_/chat", text="hi").status_code for _ in range(2)] == [200, 409]
    assert ada.post("_/seats", seat=1, to="open").json()["_page"]["chairs"][1]["open"]


def test_a_socket_hears_moves_presence_and_chat(server):
    ada = Client.host(server, ADA, OPEN)
    bob = ada.guest()
    with ada.socket() as line:
        with bob.socket():
            ada.hear(line, lambda message: message["_page"]["chairs"][1]["connected"])
        ada.hear(line, lambda message: not message["_page"]["chairs"][1]["connected"])
        version = ada.look()["version"]
        bob.post("_/chat", text="<hello>")
        heard = ada.hear(line, lambda message: message["_page"]["chat"])
        assert (heard["_page"]["chat"][0]["text"], heard["version"]) == ("<hello>", version)
        ada.play("keep")
        assert ada.hear(line, lambda message: message["version"] > version)["to_move"] == 1


def test_standing_orders_keep_a_four_seat_game_within_20_calls(server):
    ada = Client.host(server, ADA, OPEN, OPEN, OPEN, module=5)
    table = [ada, ada.guest(), ada.guest(), ada.guest()]
    calls, called = [0] * 4, None

    def leave_orders(seat):
        questions = table[seat].get("_").json()["_page"]["ahead"]["questions"]
        answers = [
            {"round": q["round"], "phase": q["phase"], "move": q["moves"][0]}
            for q in questions
            if q["phase"] != "filling"
        ]
        orders = {"draft": "faces" if seat else "bot", "faces": [1, 6], "answers": answers}
        assert table[seat].post("_/orders", seat=seat, orders=orders).status_code == 200

    while not (seen := ada.get("_").json())["finished"]:
        if seen["_page"]["by_orders"]:
            continue
        # A player settles what it can only while it is at the table anyway.
        if called != (
            now := (seen["to_move"], seen["view"]["round"], seen["view"]["turn"] is None)
        ):
            called = now
            calls[seen["to_move"]] += 1
            leave_orders(seen["to_move"])
        else:
            step([table[seen["to_move"]]], random.Random(seen["version"]))
    print("calls for each seat:", calls)
    assert 8 <= min(calls) <= max(calls) <= 20


def test_a_plan_laid_out_ahead_is_offered_but_never_played(server):
    ada = Client.host(server, ADA, OPEN)
    bob = ada.guest()
    face = play_to([ada, bob], "planning")["view"]["seats"][1]["dice"][0]
    plan = [f"place {face} barrel", "place 9 nowhere"]
    ahead = bob.post("_/orders", seat=1, orders={"plan": plan, "plan_round": 1}).json()["_page"][
        "ahead"
    ]
    assert ahead["sketch"]["aids"]["planned"] == plan[:1]
    while not bob.look()["legal"]:
        step([ada])
    seen = bob.get("_").json()
    assert (seen["_page"]["ahead"]["offer"], seen["view"]["turn"]["placed"]) == (plan[:1], [])


def test_a_seat_is_left_to_a_bot_and_taken_back(server):
    ada = Client.host(server, ADA, OPEN)
    bob = ada.guest()
    assert bob.post("_/seats", seat=0, to="bot").status_code == 403
    ada.post("_/seats", seat=0, to="bot")
    until(lambda: bob.look()["legal"])
    ada.post("_/seats", seat=0, to="person")
    bob.play("keep")
    assert ada.look()["legal"][0].startswith("draft")


def test_the_host_replaces_only_a_seat_that_is_away(server):
    ada = Client.host(server, ADA, OPEN)
    bob = ada.guest()
    with bob.socket() as line:
        ada.play("keep")
        bob.hear(line, lambda message: message["legal"])
        assert ada.post("_/seats", seat=1, to="bot").status_code == 403
    until(lambda: ada.post("_/seats", seat=1, to="bot").status_code == 200)
    assert until(lambda: ada.look()["legal"])[0].startswith("draft")
    assert ada.post("_/seats", seat=1, to="person").status_code == 403


def test_hints_are_off_between_people_unless_the_table_allows_them(server):
    assert Client.host(server, ADA, ADA).get("_/hint").status_code == 403
    hints = Client.host(server, ADA, ADA, hints=True).get("_/hint").json()["hints"]
    assert sorted(hint["moves"] for hint in hints) == [["keep"], ["redraw"]]


def test_a_rematch_keeps_the_table_together_on_a_new_deal(server):
    ada = Client.host(server, ADA, OPEN)
    bob = ada.guest()
    assert ada.post("_/again").status_code == 409
    play_to([ada, bob], "over")
    again = ada.post("_/again").json()["id"]
    assert bob.post("_/again").json()["id"] == again
    assert Client(server, again, bob.token).look()["legal"] == ["keep", "redraw"]
    assert Client(server, again, ada.token).get("/record").status_code == 403
