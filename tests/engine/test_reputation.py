import pytest
from scenes import Scene


def planned(**stock):
    """Five thalers and three beer."""
    scene = Scene("563", "miller brewer barback", **stock)
    return scene.play("place 5 miller", "place 6 brewer", "ready")


def test_reputation_is_the_lower_of_thalers_and_beer():
    assert planned().reputation == 3


def test_what_is_stored_does_not_count():
    assert planned(thalers=2, beer=2).reputation == 3


def test_there_is_none_below_module_3():
    assert planned(module=2).reputation == 0


def test_a_bard_sings_for_one():
    assert Scene("", "bard bard").play("ready", "sing").reputation == 1


def test_a_better_plan_advances_the_marker():
    assert planned().play("place 3 barrel").reputation == 4


def test_a_worse_plan_takes_it_back():
    assert planned().play("move 6 brewer cashbox").reputation == 1


def test_it_may_go_back_onto_a_bonus_space_which_pays_once():
    scene = planned(reputation=4).play("move 6 brewer cashbox", "place 3 barrel")
    assert (scene.reputation, scene.schnapps) == (6, 1)


def test_it_may_not_go_back_behind_a_bonus_space():
    assert "behind a bonus space" in planned(reputation=3).refusal("move 6 brewer cashbox")


def test_the_sums_keep_the_rates_of_ready():
    scene = planned(thalers=8).play("upgrade barrel", "place 3 barrel")
    assert (scene.reputation, scene.beer) == (4, 3)


def test_a_die_that_spends_a_late_raise_is_left_out():
    scene = Scene("55", "miller", thalers=9).play("place 5 miller", "ready", "upgrade dishwasher")
    assert scene.play("place 5 brewer").reputation == 0


def test_for_a_late_advance_served_dice_still_lie_on_their_cards():
    scene = Scene("2", "regular2 barback", reputation=8).play("ready", "place 2 regular2")
    assert scene.legal() == ["choose schnapps 1"]


def test_booklet_example_the_sixth_space_is_worth_five_points():
    assert Scene(reputation=6).score_parts["reputation"] == 5


@pytest.mark.parametrize(
    ("module", "steps", "points"),
    [(3, 0, 0), (3, 5, 4), (3, 11, 0), (3, 12, 1), (5, 11, 8), (5, 12, 0)],
)
def test_the_track_has_eleven_spaces_or_twelve_and_the_crown_scores_nothing(module, steps, points):
    assert Scene(module=module, reputation=steps).score_parts["reputation"] == points
