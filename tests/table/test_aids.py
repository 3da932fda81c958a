import random

import pytest
from hypothesis import assume, given
from pydantic import TypeAdapter
from scenes import Scene, played
from strategies import component_sets, modules, players, seeds
from tables import Sitting, set_out

from karczma import Game, _access
from karczma._engine import tally
from karczma._table import review, sets
from karczma._table.aids.decision import aids_for
from karczma._table.aids.waste import waste
from karczma._table.protocol.updates import FullLog, Layout, Update
from karczma.bots._search import exhaustive
from karczma.bots._search.census import score_so_far

UPDATE, FULL_LOG, LAYOUT = map(TypeAdapter, (Update, FullLog, Layout))


def standing(aids, wanted):
    return [offer["move"]["text"] for offer in aids["offers"] if offer["affordability"] == wanted]


def offer(aids, text):
    return next(offer for offer in aids["offers"] if offer["move"]["text"] == text)


def test_the_forecast_counts_schnapps_in_what_is_affordable():
    scene = Scene("55", "miller", sides="tips", schnapps=1, monastery=2)
    aids = set_out(scene).play("place 5 miller", "place 5 monk").aids
    sure = {"thalers": 5, "beer": 0, "schnapps": 1, "monastery": 3, "reputation": 0}
    assert {what: aids["forecast"][what]["sure"] for what in sure} == sure
    assert aids["forecast"]["bonuses"] == [
        {"text": "card barback", "options": [{"kind": "card", "name": "barback"}]}
    ]
    staff = [f"buy {card}" for card in ("bard", "barback", "dishwasher", "server", "table")]
    assert standing(aids, "once_served") == [*staff, "treat tips"]
    assert standing(aids, "with_schnapps") == ["buy brewer", "upgrade safe", "upgrade storage"]
    assert standing(aids, "now") == []


def test_each_area_shows_what_a_die_pays_there_now():
    aids = set_out(Scene("1", "brewer brewer", upgraded="cashbox monk")).aids
    assert aids["rates"] == {"barrel": 1, "brewer": 3, "cashbox": 3, "monk": 2}


def test_a_placed_die_shows_the_raises_that_it_takes():
    aids = set_out(Scene("3", "dishwasher dishwasher")).play("place 3 monk").aids
    assert aids["placed"] == [
        {"verb": "serve", "text": "serve 3 monk", "face": 3, "space": "monk", "raises": 2}
    ]


def test_a_die_on_the_coaster_lists_its_uses_with_the_choosy_spaces_first():
    state = Scene("", "miller dishwasher brewer").state
    state.phase, state.seat.coaster = "draft", tally.one(5)
    uses = [(u["space"], u["raises"], *u["pays"].values()) for u in aids_for(state)["uses"]]
    assert uses == [
        ("brewer", 1, "beer", 2),
        ("miller", 0, "thalers", 5),
        ("monk", 0, "monastery", 1),
        ("barrel", 0, "beer", 1),
        ("cashbox", 0, "thalers", 1),
    ]


def test_serving_everything_pauses_where_an_upgrade_would_pay():
    sitting = set_out(Scene("63", "smith bard", thalers=2)).play("place 6 smith", "place 3 barrel")
    assert sitting.aids["serve_all"] == ["ready", "serve 6 smith"]
    then = sitting.play("ready", "serve 6 smith").aids
    assert (then["pause"]["area"], then["serve_all"]) == ("barrel", ["serve 3 barrel", "sing"])
    assert (then["planned"], then["to_planning"]) == (["place 6 smith", "place 3 barrel"], 2)


def test_what_would_be_lost_and_why_a_thing_cannot_be_bought():
    aids = set_out(Scene("3", thalers=5, schnapps=6)).play("ready").aids
    assert aids["waste"] == {
        "dice": 1,
        "goods": [{"kind": "thalers", "amount": 3}, {"kind": "schnapps", "amount": 2}],
        "buried": [],
        "last_turn": False,
        "points_left": False,
        "avoidable": True,
    }
    assert offer(aids, "buy brewer")["reason"] == {
        "key": "few_thalers",
        "values": {"need": 6, "have": 5},
    }


def test_a_loss_that_nothing_can_save_is_not_called_avoidable():
    waste = set_out(Scene(schnapps=5)).play("ready").aids["waste"]
    assert (waste["goods"], waste["avoidable"]) == ([{"kind": "schnapps", "amount": 1}], False)


ONE_ROUND = {
    "summer.rounds": [[]],
    "summer.schnapps_tiles": {},
    "summer.monastery": {"2": "card noble"},
    "tavern_cards.barback.cost": 2,
    "tavern_cards.barback.vp": 1,
}


@pytest.mark.parametrize(
    ("stock", "points_left"),
    [
        ({"thalers": 1}, False),
        ({"thalers": 2}, True),  # they fit the safe, but buy a point
        ({"counter_guests": 1}, False),
        ({"counter_guests": 2}, True),  # two prayers reach a noble
    ],
)
def test_the_last_turn_warns_while_points_are_left(stock, points_left):
    waste = set_out(Scene(module=1, box=ONE_ROUND, **stock)).play("ready").aids["waste"]
    assert (waste["goods"], waste["last_turn"]) == ([], True)
    assert (waste["points_left"], waste["avoidable"]) == (points_left, points_left)


@given(modules, seeds)
def test_the_quick_search_agrees_with_the_whole_one_at_the_end_of_a_last_turn(module, seed):
    game = played(2, module, seed)
    state = _access.known_of(_access.rewound(game, _access.length_of(game) - 1))
    best = exhaustive.best_turn(state, 300) if state.phase == "serving" else None
    assume(best is not None)
    assert waste(state)["points_left"] == (best.value > score_so_far(state))


def test_an_upgrade_lists_each_way_to_pay_and_its_reason_has_the_lowest_price():
    aids = set_out(Scene("", "server server table", thalers=8)).play("ready").aids
    ways = offer(aids, "upgrade server")["ways"]
    assert [(way["returned"], way["price"]) for way in ways] == [(1, 8), (2, 4)]
    assert offer(aids, "upgrade table")["reason"]["values"] == {"need": 10, "have": 8}
    assert [aids["upgrade_prices"][area] for area in ("server", "table", "safe")] == [4, 10, 6]


def test_only_the_signature_that_fills_a_row_is_said_to():
    book = tally.one(0) + tally.one(1) + 2 * tally.one(3)
    scene = Scene(module=5, book=book).play("ready").give("signature")
    assert aids_for(scene.state)["row_fillers"] == ["sign 3"]


def test_a_buried_card_is_named_and_the_better_order_offered():
    scene = Scene(thalers=4, beer=9, box={"limits.guests_per_turn": [3] * 5})
    sitting = set_out(scene).play("ready", "buy server", *["recruit peasant"] * 3)
    better = {"back": 4, "moves": [*["recruit peasant"] * 3, "buy server"]}
    assert (sitting.aids["waste"]["buried"], sitting.aids["better_order"]) == (["server"], better)
    assert sitting.update()["decision"]["aids"]["top_drawn"] == 3
    assert sitting.act("steps", **better).aids["waste"]["buried"] == []


@given(players, modules, seeds, component_sets())
def test_all_that_is_shown_of_any_game_has_its_type_and_agrees_with_the_engine(
    players, module, seed, components
):
    sitting, rng = Sitting(Game(players, module, seed, components)), random.Random(seed)
    for _ in range(120):
        if sitting.table.finished:
            break
        update = sitting.update(sitting.table.to_move)
        UPDATE.validate_python(update, strict=True)
        decision, legal = update["decision"], sitting.legal(sitting.table.to_move)
        assert [move["text"] for move in decision["legal"]] == legal
        aids = decision["aids"]["turn"] or {"offers": [], "serve_all": []}
        for_sale = ("buy", "upgrade", "recruit", "nobles", "treat")
        purchases = {move["text"] for move in decision["legal"] if move["verb"] in for_sale}
        assert {way["text"] for offer in aids["offers"] for way in offer["ways"]} == purchases
        served = aids["serve_all"] if rng.random() < 0.3 else []
        sitting.act("steps", moves=served or [rng.choice(legal)])
    FULL_LOG.validate_python(review.full_log(sitting.table), strict=True)
    layout = LAYOUT.validate_python(sets.layout(sitting.table), strict=True)
    regulars = _access.components_of(sitting.table.game).patrons
    assert all(layout["patron_pays"][name] == card.die for name, card in regulars.items())
