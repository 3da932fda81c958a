from scenes import Scene


def test_a_patron_needs_its_own_face():
    assert Scene("245", "regular2 miller").legal("place 2") == [
        "place 2 barrel",
        "place 2 cashbox",
        "place 2 regular2",
    ]


def test_each_patron_takes_one_die():
    scene = Scene("222", "regular2 regular2").play("place 2 regular2", "place 2 regular2")
    assert "has had its die" in scene.refusal("place 2 regular2")


def test_all_nobles_take_one_die_together():
    assert "place 2 noble" not in Scene("22", "noble noble").play("place 2 noble").legal()


def test_the_brewer_takes_any_number_of_ones_and_sixes():
    scene = Scene("1166").play("place 1 brewer", "place 6 brewer", "place 6 brewer")
    assert "place 1 brewer" in scene.legal()


def test_a_raise_lifts_a_die_by_one_and_never_lowers_it():
    scene = Scene("346", "dishwasher miller")
    assert [move for move in scene.legal() if "miller" in move] == ["place 4 miller"]
    assert "needs 2 raises, with 1 left" in scene.refusal("place 3 miller")
    assert "cannot be lowered" in scene.refusal("place 6 miller")


def test_a_die_spends_just_the_raises_that_it_needs():
    scene = Scene("34", "dishwasher dishwasher miller", upgraded="dishwasher")
    assert scene.play("place 3 miller").seen["turn"]["raises"] == 1


def test_juggling_turns_a_die_for_schnapps():
    scene = Scene("2", sides="juggle", schnapps=1).play("treat juggle 2 6")
    assert (scene.dice, scene.schnapps, scene.legal("treat")) == ([6], 0, [])


def test_barbacks_pay_at_ready():
    assert Scene("", "barback barback").play("ready").beer == 2
