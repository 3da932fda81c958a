import random

import pytest
from hypothesis import given
from scenes import Scene
from strategies import modules, seeds
from tables import Sitting, set_out

from karczma import Game, IllegalMove
from karczma._table import undoing
from karczma._table.refusals import Conflict
from karczma._table.seating import Occupant

ADA, BOB, EASY = (
    Occupant(name="Ada", member=0),
    Occupant(name="Bob", member=0),
    Occupant(bot="easy"),
)


def test_one_undo_takes_back_all_that_one_tap_served():
    sitting = set_out(Scene("33")).play("place 3 barrel", "place 3 cashbox")
    sitting.act("steps", moves=sitting.aids["serve_all"]).act("undo")
    assert sitting.table.game.history() == ("place 3 barrel", "place 3 cashbox")


def test_after_a_suggestion_it_gives_my_own_plan_back():
    sitting = set_out(Scene("355")).play("place 5 monk")
    sitting.act("steps", back=1, moves=["place 3 barrel", "place 5 cashbox"])
    assert sitting.act("undo").placed == ["5 monk"]
    assert sitting.act("undo").placed == []


def test_a_dragged_die_goes_back_where_it_came_from():
    sitting = set_out(Scene("355")).play("place 5 monk", "place 3 barrel")
    before = sitting.placed
    sitting.act("carry", face=5, origin="monk", space="cashbox")
    assert sitting.act("undo").placed == before
    sitting.act("carry", face=5, origin="monk")
    assert sitting.act("undo").placed == before


def test_what_followed_unasked_goes_with_the_tap_that_led_to_it():
    sitting = set_out(Scene("33")).play("place 3 barrel", "place 3 cashbox", "ready")
    sitting.act("steps", moves=["serve 3 barrel"])
    assert sitting.table.game.history()[-1] == "serve 3 cashbox"  # it was forced
    assert sitting.act("undo").table.game.history()[-1] == "ready"


def test_on_a_shared_screen_it_says_whose_move_it_would_reverse():
    sitting = Sitting(Game(2, 1, 0), ADA, BOB).play_to("planning").play("ready", "end")
    assert (sitting.table.to_move, sitting.update()["undo_seat"]) == (1, 0)
    assert sitting.play("ready").update()["undo_seat"] == 1


def test_another_members_move_is_not_mine_to_undo():
    sitting = Sitting(Game(2, 1, 0)).play_to("planning").play("ready", "end")
    assert sitting.update(1)["undo_seat"] is None
    with pytest.raises(Conflict):
        sitting.act("undo", member=1)


def test_the_terminals_undo_passes_over_bots_and_forced_moves():
    table = Sitting(Game(2, 1, 0), ADA, EASY).play_to("draft").table
    with pytest.raises(IllegalMove, match="new card or die"):
        undoing.last_decision(table)
    table.play([table.game.legal_moves()[0]])
    table.play([table.game.legal_moves()[0]])
    assert undoing.last_decision(table) == 2


def some_gesture(sitting, rng):
    placed = (
        sitting.table.view()["turn"]["placed"] if sitting.table.state.phase == "planning" else []
    )
    if placed and rng.random() < 0.4:
        die = rng.choice(placed)
        return "carry", {"face": die["face"], "origin": die["space"]}
    return "steps", {"moves": [str(rng.choice(sitting.table.game.legal_moves()))]}


@given(modules, seeds)
def test_an_undo_brings_back_the_game_as_it_was_before_any_gesture(module, seed):
    sitting, rng = Sitting(Game(2, module, seed), ADA, BOB), random.Random(seed)
    earlier, undone = [], 0
    for _ in range(150):
        if earlier and rng.random() < 0.25:
            assert sitting.act("undo").table.game.history() == earlier.pop()
            undone += 1
            continue
        before = sitting.table.game.history()
        kind, action = some_gesture(sitting, rng)
        sitting.act(kind, **action)
        shows_nothing_new = kind == "carry" or sitting.table.game.can_undo()
        earlier = [*earlier, before] if shows_nothing_new else []
    assert undone
