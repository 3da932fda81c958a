import random

import pytest
from scenes import Scene, edited, played

from karczma import Game
from karczma._components import house_rules, reading, writing
from karczma._components.twists import TWISTS
from karczma._components.words import MODULES
from karczma._errors import Problem
from karczma._table import sets
from karczma.lab._varying import varied


def twisted(*names, box=None):
    return house_rules.apply(box or reading.shipped(), names)


@pytest.mark.parametrize("name", TWISTS)
@pytest.mark.parametrize("seed", [None, 1, 2])
def test_a_twist_fits_any_set_and_can_be_taken_out_again(name, seed):
    box = varied(reading.shipped(), random.Random(seed)) if seed else reading.shipped()
    changed = twisted(name, box=box)
    assert changed.house_rules == [name]
    assert twisted(name, box=changed) == changed
    assert reading.parse(writing.to_toml(changed)) == changed
    assert house_rules.revert(changed, house_rules.originals(box, changed)) == box
    assert sets.is_shipped(changed) == (seed is None)


@pytest.mark.parametrize("name", TWISTS)
def test_a_twist_is_listed_from_the_first_module_that_it_changes(name):
    first = TWISTS[name].first_module
    listed = [module for module in MODULES if house_rules.in_force(twisted(name), module)]
    assert listed == list(range(first, 6))
    if first > 1:
        plain, changed = (played(2, first - 1, components=box) for box in (None, twisted(name)))
        assert plain.view(0).to_dict() == changed.view(0).to_dict()


def test_the_twists_do_what_their_sentences_say():
    box = twisted(*TWISTS)
    assert (box.winter.monastery["3"], box.areas["monk"].gives) == (
        ["card barback", "points 3"],
        [2, 3],
    )
    assert (box.limits.noble_prices, box.tavern_cards["brewer"].cost) == ([14, 21, 27], 9)
    assert (box.guests["miller"].vp, box.limits.guests_per_turn) == (6, [2] * 5)
    assert (box.tavern_cards["barback"].vp, box.tavern_cards["table"].vp) == (3, 5)
    assert [(patron.die, patron.vp) for patron in box.patrons.values()] == [(3, 5), (4, 5), (2, 10)]
    assert [box.sides[side].cost for side in ("tips", "toast", "scare")] == [2, 4, 4]
    assert box.tavern_cards["bard"].cost == 4
    assert len(Game(3, 4, 1, box).legal_moves()) == 1
    assert box.start_cards.cards[3] == ["schnapps 1", "schnapps 1", "upgrade table"]
    assert {cell for column in box.guest_book.columns for cell in column.cells} == {""}


def test_a_twist_keeps_a_number_within_the_limit():
    box = twisted("market_day", box=edited({"guests.miller.vp": 80}))
    assert box.guests["miller"].vp == 99
    full = twisted("one_start_card", box=edited({"start_cards.cards": [["beer 1"] * 7] * 3}))
    assert full.start_cards.cards[0] == ["beer 1"] * 12


def test_no_kind_of_upgrade_on_a_start_card_is_doubled():
    once = ["upgrade", "beer 2 or upgrade table"]
    box = twisted("one_start_card", box=edited({"start_cards.cards": [[*once, "side tips"]] * 3}))
    assert box.start_cards.cards[0] == [*once, "side tips", "side tips"]
    assert played(components=box).to_move is None


def test_a_house_rule_is_named_as_people_type_it():
    assert house_rules.named(" Rich-Abbey") == house_rules.named("rich abbey") == "rich_abbey"
    with pytest.raises(Problem, match=r'unknown house rule "rich_abey".*did you mean "rich_abbey"'):
        house_rules.named("rich_abey")


def test_the_export_command_applies_a_twist(karczma):
    exported = karczma("components", "export", "--house-rule=poor_harvest").stdout
    assert reading.parse(exported) == twisted("poor_harvest")


def test_a_rich_abbey_scores_at_the_table():
    changes = {"winter.monastery": twisted("rich_abbey").winter.monastery}
    assert Scene(box=changes).give("monastery 5").score_parts["bonuses"] == 6
