"""The routes of docs/http.md."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from released.api import ADA, BOB, OPEN, PATIENCE, Client, closing_code, hear, order, refusal
from released.frozen import BOX, assert_frozen, assert_holds, read, texts
from servers import until

from karczma import Game

KEYS = ("version", "finished", "to_move", "legal", "scores", "view")
MOST_MOVES = 2000
KB = 1024
LONGEST_MESSAGE = 4 * KB


def documented(answer):
    return {key: answer[key] for key in KEYS}


def expected(game, seat):
    return {
        "finished": game.to_move is None,
        "to_move": game.to_move,
        "legal": texts(game.view(seat).legal_moves()),
        "scores": game.scores(),
        "view": game.view(seat).to_dict(),
    }


def recorded(client, tmp_path):
    answer = client.ask("GET", "/record")
    assert answer.status_code == 200
    (tmp_path / "record.json").write_bytes(answer.content)
    return tmp_path / "record.json"


def test_health_is_ok(server):
    answer = server.http.get("/api/health")
    assert (answer.status_code, answer.json()["status"]) == (200, "ok")


def test_a_game_needs_only_a_module_and_seats(server):
    seats = [ADA, {"bot": "random"}, {"bot": "normal"}, {"bot": "expert"}]
    answer = server.http.post("/api/games", json={"module": 5, "seats": seats})
    assert answer.status_code == 201
    seen = Client(server, answer.json()["id"], answer.json()["token"]).look()
    assert_holds(seen, {"to_move": 0, "view": {"seat": 0, "module": 5, "seats": [{}] * 4}})


def test_a_record_is_of_the_newest_format(server, tmp_path):
    assert read(recorded(Client.host(server, ADA, BOB), tmp_path))["format"] == 3


def test_a_whole_game_is_told_as_python_tells_it(server, tmp_path):
    ada = Client.host(server, ADA, OPEN, module=5, hints=True)
    players, told = [ada, ada.guest()], []
    seen = ada.look()
    for _ in range(MOST_MOVES):
        if seen["finished"]:
            break
        seat = seen["to_move"]
        before = players[seat].look()
        answer = players[seat].play(before["legal"][-1], before["version"])
        assert answer.status_code == 200
        seen = answer.json()
        assert seen["version"] > before["version"]
        told.append((seat, before, seen))
    assert refusal(players[seat].undo()) == 409

    record = read(recorded(ada.holding(None), tmp_path))
    assert_holds(record, {"players": 2, "module": 5, "seats": [ADA, BOB]})
    game = Game(2, 5, int(record["seed"]), BOX)
    for move, (seat, before, after) in zip(record["moves"], told, strict=True):
        assert_holds(before, expected(game, seat))
        game.play(move)
        assert_holds(after, expected(game, seat))
    assert_holds(ada.holding(None).look(), expected(game, None))


def test_one_token_plays_every_named_seat(server):
    ada = Client.host(server, ADA, BOB)
    assert_holds(ada.play("keep").json(), {"to_move": 1, "legal": ["keep", "redraw"]})
    assert ada.holding(None).look()["legal"] == []


def test_a_bot_takes_its_turn(server, tmp_path):
    ada = Client.host(server, {"bot": "easy"}, ADA)
    until(lambda: ada.look()["legal"], PATIENCE)
    assert_holds(read(recorded(ada, tmp_path))["seats"], [{"bot": "easy"}, ADA])


def test_house_rules_make_the_same_edits(server, tmp_path):
    edits = {}
    for rule in ("ten_rounds", "twelve_rounds", "more_guests", "last_noble"):
        ada = Client.host(server, ADA, BOB, house_rules=[rule])
        box = read(recorded(ada, tmp_path))["components"]
        edits[rule] = {
            "rounds": ada.look()["view"]["rounds"],
            "components": {key: box[key] for key in ("house_rules", "limits", "summer", "winter")},
        }
    assert_frozen("house-rules.json.gz", edits)


def test_play_starts_when_no_seat_is_open(server):
    ada = Client.host(server, ADA, OPEN, OPEN)
    assert_holds(ada.look(), {"finished": False, "to_move": None, "legal": []})
    assert refusal(ada.play("keep")) == 409
    assert refusal(ada.join(invite="wrong")) == 403
    joined = [ada.join(), ada.join()]
    assert [(each.status_code, each.json()["seat"]) for each in joined] == [(200, 1), (200, 2)]
    assert refusal(ada.join()) == 409
    assert_holds(ada.look(), {"to_move": 0, "legal": ["keep", "redraw"]})


@pytest.mark.parametrize("length", [16, 100])
def test_a_retry_with_a_key_gets_the_same_seat(server, length):
    ada = Client.host(server, ADA, OPEN)
    first, again = ada.join(key="k" * length).json(), ada.join(key="k" * length).json()
    assert first["seat"] == again["seat"] == 1
    assert ada.holding(again["token"]).look()["view"]["seat"] == 1


def test_a_move_is_checked_in_the_order_401_409_403_422(server):
    ada = Client.host(server, ADA, OPEN)
    stale, bob = ada.version(), ada.guest()
    stranger = ada.holding(Client.host(server, ADA, BOB).token)
    assert refusal(ada.holding(None).play("dance", stale)) == 401
    assert refusal(stranger.play("dance", stale)) == 401
    assert refusal(bob.play("dance", stale)) == 409
    assert refusal(bob.play("dance")) == 403
    assert refusal(ada.play("dance")) == 422
    assert refusal(stranger.ask("GET")) == 401


def test_of_two_equal_moves_one_gets_409(server):
    ada = Client.host(server, ADA, BOB)
    with ThreadPoolExecutor() as pool:
        answers = pool.map(ada.play, ["keep"] * 2, [ada.version()] * 2)
    assert sorted(answer.status_code for answer in answers) == [200, 409]


def test_undo_takes_back_only_your_own_move_that_showed_nothing(server):
    ada = Client.host(server, ADA, OPEN)
    bob, before = ada.guest(), ada.look()
    moved = ada.play("keep").json()
    assert refusal(ada.holding(None).undo()) == 401
    assert refusal(ada.undo(before["version"])) == refusal(bob.undo()) == 409
    undone = ada.undo()
    assert undone.status_code == 200
    assert undone.json()["version"] > moved["version"]
    assert_holds(undone.json(), documented(before) | {"version": ada.version()})
    assert ada.play("redraw").status_code == 200
    assert refusal(ada.undo()) == 409


def test_a_running_games_record_is_only_for_a_host_who_plays_alone(server, tmp_path):
    alone, shared = Client.host(server, ADA, BOB), Client.host(server, ADA, OPEN)
    alone.play("keep")
    assert Game.load(recorded(alone, tmp_path)).history() == ("keep",)
    for client in (alone.holding(None), shared, shared.guest()):
        assert refusal(client.ask("GET", "/record")) == 403


def test_a_game_is_deleted_unless_someone_has_joined(server):
    alone, shared = Client.host(server, ADA, OPEN), Client.host(server, ADA, OPEN)
    shared.guest()
    assert refusal(alone.holding(None).ask("DELETE")) == 401
    assert refusal(shared.ask("DELETE")) == 403
    assert alone.ask("DELETE").status_code == 204
    gone = [alone.ask("GET"), alone.join(), alone.play("keep", 0), alone.undo(0)]
    gone += [alone.ask("GET", "/record"), alone.ask("DELETE")]
    assert {refusal(answer) for answer in gone} == {404}


@pytest.mark.parametrize(
    "changes",
    [{"module": 0}, {"seats": []}, {"components": "{ nonsense"}, {"house_rules": ["nonsense"]}],
)
def test_a_bad_body_is_a_422(server, changes):
    assert refusal(server.http.post("/api/games", json=order(ADA, BOB) | changes)) == 422


def test_a_name_has_40_characters_and_a_body_512_kb(server):
    def status(name, kb=0):
        body = json.dumps(order({"name": name}, BOB)).ljust(kb * KB)
        headers = {"Content-Type": "application/json"}
        return server.http.post("/api/games", content=body, headers=headers).status_code

    assert (status("a" * 40, kb=512), status("a" * 41)) == (201, 422)


def test_an_error_is_in_polish_on_request(server):
    def detail(language):
        return server.http.get("/api/games/none", headers={"Accept-Language": language}).json()[
            "detail"
        ]

    assert detail("pl") == detail("pl-PL,en;q=0.5") != detail("en")


@pytest.mark.parametrize("header", [{"Host": "other.example"}, {"Origin": "https://other.example"}])
def test_a_foreign_host_or_origin_is_a_403(server, header):
    assert refusal(server.http.get("/api/health", headers=header)) == 403


@pytest.mark.parametrize("spectator", [False, True])
def test_a_socket_is_sent_the_game_at_once_on_a_change_and_on_request(server, spectator):
    ada = Client.host(server, ADA, BOB)
    watcher = ada.holding(None) if spectator else ada
    with watcher.socket() as connection:
        assert_holds(hear(connection), documented(watcher.look()))
        version = ada.play("keep").json()["version"]
        assert_holds(hear(connection, version), documented(watcher.look()))
        connection.send("a" * LONGEST_MESSAGE)
        assert_holds(hear(connection), documented(watcher.look()))


def test_a_refused_socket_closes_with_4000_plus_the_status(server):
    ada = Client.host(server, ADA, BOB)
    for client, code in ((ada.holding("wrong"), 4401), (Client(server, "none"), 4404)):
        with client.socket() as connection:
            assert closing_code(connection) == code


def test_a_body_too_slow_is_a_408(stalled):
    with stalled.makefile("rb") as answer:
        assert answer.readline().split()[1] == b"408"
