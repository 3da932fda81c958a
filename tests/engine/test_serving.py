from scenes import Scene


def test_a_raised_die_pays_the_patrons_number():
    scene = Scene("4", "dishwasher miller").play("place 4 miller", "ready", "serve 4 miller")
    assert scene.thalers == 5


def test_brewer_cards_add_to_each_die():
    scene = Scene("16", "brewer brewer").play("ready", "place 1 brewer", "place 6 brewer")
    assert scene.beer == 6


def test_a_served_space_takes_no_other_die():
    assert "place 3 cashbox" not in Scene("33").play("ready", "place 3 cashbox").legal()


def test_an_upgrade_works_at_once_and_brings_a_noble():
    scene = Scene("3", thalers=10).play("place 3 cashbox", "ready", "upgrade cashbox")
    assert (scene.play("serve 3 cashbox").thalers, scene.deck_top) == (3, ["noble"])


def test_returned_cards_lower_the_price_but_no_further_than_zero():
    scene = Scene("", "server " * 4, thalers=4).play("ready")
    assert scene.legal("upgrade") == ["upgrade server 2", "upgrade server 3"]


def test_a_returned_brewer_stops_counting():
    scene = Scene("1", "brewer", thalers=12).play("ready", "upgrade brewer 1", "place 1 brewer")
    assert scene.beer == 2


def test_a_returned_dishwashers_raise_stays_beside_the_new_one():
    scene = Scene("3", "dishwasher", thalers=6).play("ready", "upgrade dishwasher 1")
    assert "place 3 monk" in scene.legal()


def test_one_tavern_card_of_each_kind_a_turn():
    scene = Scene(thalers=9).play("ready", "buy barback", "buy server")
    assert scene.deck_top == ["server", "barback"]
    assert "one barback a turn" in scene.refusal("buy barback")


def test_one_guest_a_turn_and_any_number_of_nobles():
    scene = Scene(beer=40).play("ready", "recruit peasant", "nobles 3", "nobles 1")
    assert (scene.legal("recruit"), scene.deck_top.count("noble"), scene.beer) == ([], 4, 10)


def test_praying_spends_a_counter_guest():
    scene = Scene(counter_guests=1).play("ready", "pray")
    assert (scene.monastery, scene.counter_guests) == (1, 0)


def test_the_turn_ends_only_when_dice_are_served_and_bards_have_sung():
    scene = Scene("33", "bard").play("place 3 barrel", "ready")
    assert "must be served" in scene.refusal("end")
    assert "must sing" in scene.play("serve 3 barrel").refusal("end")
    assert scene.play("sing", "end").dice == []


def test_what_cannot_be_stored_is_lost():
    scene = Scene(thalers=9, beer=9, schnapps=9, upgraded="storage").play("ready", "end")
    assert (scene.thalers, scene.beer, scene.schnapps) == (2, 5, 4)


def test_the_display_is_refilled_at_the_end_and_grows_once_the_pile_is_empty():
    scene = Scene(beer=3, box={"guests.peasant.count": 1}).play("ready", "recruit peasant")
    assert len(scene.seen["market"]["display"]) == 4
    assert len(scene.play("end").seen["market"]["display"]) == 5
