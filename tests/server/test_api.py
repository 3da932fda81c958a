import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from clients import ADA, EASY, OPEN, Client, play_to

from karczma import Game
from karczma._components import reading


def test_a_game_against_a_bot_ends_and_its_record_replays(server, tmp_path):
    ada = Client.host(server, ADA, EASY, module=5)
    assert set(ada.look()) == {
        "version",
        "finished",
        "to_move",
        "legal",
        "scores",
        "view",
        "resigned",
        "abandon_votes",
        "early",
        "abandoned",
    }
    seen = play_to([ada], "over")
    (tmp_path / "game.json").write_bytes(ada.get("/record").content)
    assert (Game.load(tmp_path / "game.json").scores(), seen["to_move"]) == (seen["scores"], None)


def test_errors_come_in_order(server):
    ada = Client.host(server, ADA, OPEN)
    bob, now = ada.guest(), ada.look()["version"]
    tries = [
        (Client(server, ada.id), now + 1),
        (Client(server, ada.id, "wrong"), now + 1),
        (bob, now + 1),
        (bob, now),
        (ada, now),
        (Client(server, "0" * 20, ada.token), now),
    ]
    answers = [client.post("/moves", version=version, move="end") for client, version in tries]
    assert [answer.status_code for answer in answers] == [401, 401, 409, 403, 422, 404]
    assert "keep, redraw" in answers[4].json()["detail"]
    assert (ada.look()["version"], bob.look()["legal"]) == (now, [])


def test_play_starts_when_no_seat_is_open(server):
    ada = Client.host(server, ADA, OPEN)
    stranger = Client(server, ada.id)
    assert (ada.look()["to_move"], ada.look()["legal"]) == (None, [])
    assert ada.post("/moves", version=0, move="keep").status_code == 409
    assert stranger.post("/join", invite="wrong", name="Bob").status_code == 403
    assert stranger.post("/join", invite=ada.invite, name="Bob").json()["seat"] == 1
    assert stranger.post("/join", invite=ada.invite, name="Cy").status_code == 409
    assert ada.look()["legal"] == ["keep", "redraw"]


def test_of_equal_requests_exactly_one_counts(server):
    ada = Client.host(server, ADA, ADA)
    with ThreadPoolExecutor(8) as threads:
        codes = threads.map(
            lambda _: ada.post("/moves", version=0, move="keep").status_code, range(8)
        )
    assert sorted(codes) == [200] + [409] * 7


def test_undo_takes_back_only_your_own_moves_that_showed_nothing(server):
    ada = Client.host(server, ADA, OPEN)
    bob = ada.guest()
    version = ada.play("keep").json()["version"]
    assert bob.post("/undo", version=version).status_code == 409
    undone = ada.post("/undo", version=version).json()
    assert (undone["version"], undone["legal"]) == (version + 1, ["keep", "redraw"])
    assert ada.post("/undo", version=ada.play("redraw").json()["version"]).status_code == 409


def test_the_record_is_secret_unless_the_game_is_ones_own(server):
    alone, hosted = Client.host(server, ADA, EASY), Client.host(server, ADA, OPEN)
    hosted.command("seat", seat=1, to="bot")
    codes = [c.get("/record").status_code for c in (alone, Client(server, alone.id), hosted)]
    assert codes == [200, 403, 403]


def test_a_game_keeps_its_set_and_house_rules(server):
    mine = reading.shipped_file().decode().replace('"reconstructed"', '"<mine>"')
    ada = Client.host(server, ADA, ADA, components=mine, house_rules=["ten_rounds"])
    assert ada.look()["view"]["rounds"] == 10
    assert ada.get("/record").json()["components"]["name"] == "<mine>"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"module": 6}, "module: must be at most 5"),
        ({"seats": [ADA]}, "at least 2"),
        ({"seats": [ADA, {}]}, "a name, a bot, or open"),
        ({"seats": [ADA, {"bot": "hard"}]}, "unknown bot"),
        ({"seats": [{"name": "x" * 41}, EASY]}, "at most 40 characters"),
        ({"seats": [{"name": "a\0"}, EASY]}, "control characters"),
        ({"seats": [{"name": "\ud800"}, EASY]}, "not valid"),
        ({"seed": 1}, 'unknown key "seed"'),
        ({"components": "format = 1\nname = 'x'"}, "components: limits: is missing"),
    ],
)
def test_a_bad_request_names_its_cause(server, change, cause):
    answer = server.http.post(
        "/api/games", content=json.dumps({"module": 1, "seats": [ADA, EASY]} | change)
    )
    assert (answer.status_code, cause in answer.json()["detail"]) == (422, True), answer.text


def test_errors_speak_polish_when_asked(server):
    answer = server.http.get("/api/games/none", headers={"accept-language": "pl-PL"})
    assert answer.json()["detail"].startswith("nie ma takiej gry")


def test_a_browser_lists_and_deletes_only_its_own_games(server):
    ada, other = Client.host(server, ADA, ADA), Client.host(server, ADA, ADA)
    listed = server.http.post("/_/list", json={"tokens": {ada.id: ada.token, other.id: ada.token}})
    assert [game["id"] for game in listed.json()] == [ada.id]
    assert Client(server, other.id, ada.token).request("DELETE", "").status_code == 401
    assert (ada.request("DELETE", "").status_code, ada.get().status_code) == (204, 404)


def test_the_rulebook_refuses_a_faulty_set_and_an_unknown_module(server):
    def ask(**body):
        return server.http.post("/_/sets/rulebook", json=body)

    own = ask(module=1).json()["description"]["set"]
    assert ask(module=2, set=own).json()["module"] == 2
    assert ask(module=6).status_code == 422
    refusal = ask(module=1, set=own | {"patrons": {}})
    assert (refusal.status_code, "noble" in refusal.text) == (422, True)
