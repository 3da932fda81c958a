"""The bonus of plain points, and spaces of a track that hold several bonuses."""

import pytest
from scenes import DATA, Scene, edited, played

from karczma import Game, InvalidFile, View
from karczma._components import reading, writing

BOX = {
    "winter.monastery.1": ["schnapps 1 or thalers 1", "points 2", "beer 1"],
    "winter.monastery.2": ["points 1", "points 1"],
    "reputation.track.#0": ["thalers 4", "points 3"],
}


def test_a_space_gives_its_bonuses_in_order_before_those_of_the_next():
    scene = Scene(box=BOX).give("monastery 2")
    assert scene.seen["waiting"] == ["points 2", "beer 1", "points 1", "points 1"]
    scene.play("choose thalers 1")
    assert (scene.thalers, scene.beer, scene.points) == (1, 1, 4)


def test_points_are_a_part_of_the_score():
    scene = Scene(box=BOX)
    before = scene.score
    scene.give("reputation 1")
    assert (scene.score - before, scene.thalers, scene.score_parts["bonuses"]) == (3, 4, 3)
    assert sum(scene.score_parts.values()) == scene.score


def test_a_set_without_points_has_no_key_for_them():
    seat = Scene().seen["seats"][0]
    assert "points" not in seat
    assert "bonuses" not in seat["score_parts"]


def test_points_survive_a_position_and_a_saved_game(tmp_path):
    box = edited(BOX)
    game = played(2, 5, 3, moves=150, components=box)
    data = game.view(0).to_dict()
    assert any(seat["points"] for seat in data["seats"])
    assert View.from_dict(data, box).to_dict() == data
    game.save(tmp_path / "game.json")
    assert Game.load(tmp_path / "game.json").scores() == game.scores()


def test_a_position_cannot_have_points_that_its_set_lacks():
    data = Game(2, 1, 1).view(0).to_dict()
    data["seats"][1]["points"] = 2
    with pytest.raises(InvalidFile, match=r"seats\[1\]\.points"):
        View.from_dict(data)


@pytest.mark.parametrize(
    ("space", "read"),
    [(["Beer  1"], "beer 1"), ([], ""), (["", "die", "beer 1"], ["die", "beer 1"])],
)
def test_a_list_of_one_bonus_is_that_bonus(space, read):
    box = edited({"summer.monastery.3": space, "reputation.track.#0": space})
    assert box.summer.monastery["3"] == box.reputation.track[0] == read
    assert reading.parse(writing.to_toml(box)) == box


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"summer.monastery.3": ["die", "pionts 2"]}, r'monastery\.3\[2\]: .*"points 2"'),
        ({"summer.monastery.3": ["die", 2]}, r"monastery\.3\[2\]: must be text"),
        ({"reputation.track.#11": []}, "crown"),
        ({"summer.monastery.3": ["monastery 11", "monastery 11"]}, "for ever"),
    ],
)
def test_a_bad_space_is_refused_with_its_place(changes, cause):
    with pytest.raises(InvalidFile, match=cause):
        edited(changes)


def test_the_frozen_set_with_points_and_lists_opens():
    box = reading.load(DATA / "components-points.toml")
    assert (box.house_rules, box.summer.monastery["22"]) == (
        ["rich_abbey"],
        ["card noble", "points 3"],
    )
