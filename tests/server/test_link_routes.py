"""The routes for links that hold a game."""

from clients import Client
from scenes import advance_to, finish

from karczma import Game
from karczma._records.format import Player
from karczma._table.links import format as link_format
from karczma._table.links.format import LinkedGame

SEATS = ({"name": "Ada"}, {"open": True})


def test_a_running_online_game_without_hints_gives_no_link(server):
    ada = Client.host(server, *SEATS)
    ada.guest()
    assert ada.get("_/links/replay").status_code == 409
    assert ada.get("_/links/beat").status_code == 409
    assert ada.post("_/links/position/0").status_code == 403


def test_a_link_to_a_running_position_counts_as_a_hint(server):
    ada = Client.host(server, *SEATS, hints=True)
    bob = ada.guest()
    assert Client(server, ada.id).post("_/links/position/0").status_code == 403
    code = ada.post("_/links/position/0").json()["code"]
    assert [player.get("_").json()["hinted"] for player in (ada, bob)] == [True, False]
    assert server.http.post("/_/replay/record", json={"code": code}).json()["seed"] == "0"


def test_a_replay_is_analysed_without_a_stored_game(server):
    game = finish(advance_to(Game(2, 1, 1), "draft", 8).view(None).sample(1), "level1")
    seats = [Player(bot="level1"), Player(name="Ada")]
    code = link_format.encode(LinkedGame(game, seats, [], abandoned=False))
    assert server.http.post("/_/replay/analysis", json={"code": code}).json()["seats"] == [1]
