import json

from hypothesis import given
from scenes import Scene
from strategies import component_sets, modules, players, seeds

from karczma import Game
from karczma._server import aids, answers
from karczma._server.seating import Chair, Seating
from karczma._server.table import Table


def table_of(game):
    chairs = [Chair(name="Ada", member=0)] * game.players
    return Table("", game, Seating(chairs=chairs, tokens=[""], invite="", online=True))


def test_the_forecast_counts_schnapps_in_what_is_affordable():
    scene = Scene("55", "miller", sides="tips", schnapps=1, monastery=2).play(
        "place 5 miller", "place 5 monk"
    )
    forecast = aids.for_decision(scene.state)["forecast"]
    assert (forecast["thalers"], forecast["bonuses"]) == (5, ["card barback"])
    assert "buy table" in forecast["affordable"]
    assert forecast["with_schnapps"] == ["buy brewer", "upgrade safe", "upgrade storage"]


def test_serving_everything_pauses_where_an_upgrade_would_pay():
    scene = Scene("63", "smith bard", thalers=2).play("place 6 smith", "place 3 barrel")
    assert aids.for_decision(scene.state)["serve_all"] == ["ready", "serve 6 smith"]
    then = aids.for_decision(scene.play("ready", "serve 6 smith").state)
    assert (then["pause"], then["serve_all"]) == ("barrel", ["serve 3 barrel", "sing"])


def test_what_would_be_lost_and_why_a_thing_cannot_be_bought():
    told = aids.for_decision(Scene("3", thalers=5).play("ready").state)
    assert told["lost"] == {"dice": 1, "thalers": 3}
    assert told["reasons"]["buy brewer"] == {
        "en": "it costs 6 thalers, and you have 5",
        "pl": "kosztuje 6 dukatów, masz 5",
    }


def test_a_buried_card_is_named_and_the_better_order_offered(monkeypatch):
    scene = Scene(thalers=4, beer=9, box={"limits.guests_per_turn": [3] * 5})
    table, start = table_of(scene.play("ready").game), scene.state.copy()
    monkeypatch.setattr(table, "position", lambda _: start)
    table.play(["buy server", *["recruit peasant"] * 3])
    told = aids.about_the_turn(table, table.known(), table.trail)
    assert told["buried"] == ["server"]
    assert told["better_order"] == {"back": 4, "moves": [*["recruit peasant"] * 3, "buy server"]}


def test_one_undo_takes_back_one_click():
    table = table_of(Scene("33").game)
    table.play(["place 3 barrel", "place 3 cashbox", "ready", "serve 3 cashbox", "serve 3 barrel"])
    assert aids.undo_length(table.trail) == 3


@given(players, modules, seeds, component_sets())
def test_the_page_can_be_told_any_position_of_any_set(players, module, seed, box):
    table = table_of(Game(players, module, seed, box))
    for number in range(120):
        told = answers.for_the_page(table, 0, {})
        if told["finished"]:
            break
        assert json.dumps(told["_page"]["aids"])
        legal = told["legal"]
        table = table.next()
        table.play(
            (number % 3 and told["_page"]["aids"].get("serve_all"))
            or [legal[(seed + number) % len(legal)]]
        )
