"""The rulebook's data, and its worked examples."""

import pytest
from hypothesis import given, settings
from pydantic import TypeAdapter
from scenes import edited
from strategies import component_sets, modules

from karczma._components import house_rules, reading
from karczma._table.protocol.rulebook import Rulebook
from karczma._table.rulebook import rulebook

ROUND = {"filling", "servers", "draft", "planning", "ready", "serving", "spending"}
RULEBOOK = TypeAdapter(Rulebook)


def moves(example):
    return [event["move"]["text"] for entry in example["log"] for event in entry if "move" in event]


def gains(example):
    options = [event["option"] for entry in example["log"] for event in entry if "option" in event]
    return [(option["kind"], option.get("amount") or option.get("name")) for option in options]


@pytest.mark.parametrize("module", [1, 5])
def test_the_shipped_sets_round_shows_most_rules(module):
    """If this fails, choose another `SEED` in staging.py."""
    examples = rulebook(reading.shipped(), module)["examples"]
    dice = examples["planning"]["dice"]
    assert examples["filling"]["seats"][-1]["laid_out"].count("noble") == 2
    assert {"noble", "brewer"} <= {die["space"] for die in dice}
    assert any(die["raises"] for die in dice)
    assert {move.split()[0] for move in moves(examples["spending"])} >= {"buy", "recruit", "end"}


def test_each_module_has_its_examples_and_its_cards():
    base, last = (rulebook(reading.shipped(), module) for module in (1, 5))
    assert base["examples"].keys() >= {*ROUND, "upgrade", "monastery", "score"}
    assert last["examples"].keys() - base["examples"].keys() == {
        "entertainer",
        "first_plan",
        "change_of_plan",
        "signature",
    }
    assert {"bard", "herald"} <= set(last["cards"]) - set(base["cards"])
    assert gains(last["examples"]["change_of_plan"]) == [("beer", 2), ("reputation", 2)]
    assert gains(last["examples"]["signature"])[-1] == ("card", "noble")


def test_the_examples_follow_the_sets_numbers():
    box = edited({"areas.brewer.cost": 25, "areas.monk.gives": [3, 4], "patrons.noble.vp": 7})
    examples = rulebook(box, 1)["examples"]
    assert examples["upgrade"]["log"][0][0]["move"]["price"] == 25 - 2 * 6
    assert gains(examples["monastery"])[0] == ("monastery", 3)
    assert examples["score"]["seats"][-1]["score_parts"]["nobles"] == 8 * 7


def test_a_card_that_the_module_lacks_is_in_no_example():
    box = edited({"tavern_cards.brewer.module": 5, "tavern_cards.server.count": 0})
    examples = rulebook(box, 3)["examples"].values()
    laid_out = {card for each in examples for seat in each["seats"] for card in seat["laid_out"]}
    assert "table" in laid_out
    assert not laid_out & {"brewer", "server"}


def test_only_the_house_rules_that_take_effect_are_named():
    box = house_rules.apply(reading.shipped(), ["ten_rounds", "lean_guest_book"])
    book = rulebook(box, 1)
    assert (len(book["rounds"]), book["description"]["set"].house_rules) == (10, ["ten_rounds"])


@settings(max_examples=25)
@given(component_sets(), modules)
def test_any_valid_set_has_a_rulebook(box, module):
    book = rulebook(box, module)
    RULEBOOK.dump_json(book, warnings="error")
    assert {"filling", "draft", "score"} <= book["examples"].keys()
    for example in book["examples"].values():
        assert len(example["seats"]) == len(example["log"]) + 1
