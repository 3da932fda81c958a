"""Each bot here plays like a hurried expert, but for one habit."""

from collections import Counter

import pytest
from scenes import edited

from karczma import Game
from karczma._access import position_of
from karczma._engine.parts import DICE_AREAS
from karczma._texts.formatting import translate
from karczma.bots import create_bot
from karczma.bots._coach.analysis import analysis_of
from karczma.bots._players import weight_files
from karczma.bots._search.beam import Beam

BUDGET = 4000
SEEDS = range(4)
# With the shipped numbers even the expert upgrades late, and seldom before serving.
GOOD_UPGRADES = {
    f"areas.{area}.{key}": value
    for area in DICE_AREAS
    for key, value in (("cost", 3), ("gives", [1, 4]))
}


def without(state, *verbs):
    """The first move of the best turn that does without these."""
    overlooked = {move for verb in verbs for move in state.box.moves.catalogue.of_kind(verb)}
    beam = Beam(weight_files.shipped().judge, 10, BUDGET, overlooked)
    return [*beam.whole_turn(state)[0].moves(), "end"][0]


def hoards_schnapps(state, legal):
    return without(state, "treat") if state.phase == "serving" else None


def hoards_counter_guests(state, legal):
    if state.phase == "serving":
        return without(state, "pray")
    return "keep" if "keep" in legal else None


def puts_off_upgrades(state, legal):
    return without(state, "upgrade") if state.phase == "serving" and state.round < 7 else None


def stops_early(state, legal):
    """After one purchase."""
    has_bought = state.phase == "serving" and (state.turn.bought or state.turn.recruited)
    return "end" if has_bought and "end" in legal else None


class ServesFirst:
    """It makes the upgrades of the best turn, but only once all its dice are served."""

    def __init__(self):
        self.owed = []

    def __call__(self, state, legal):
        serves = [move for move in legal if move.kind == "serve"]
        if serves and not self.owed:
            best = Beam(weight_files.shipped().judge, 10, BUDGET).whole_turn(state)[0]
            self.owed = [move for move in best.moves() if move.kind == "upgrade"]
        if serves:
            return serves[0]
        upgrade = self.owed.pop(0) if self.owed and "end" in legal else None
        return upgrade if upgrade in legal else None


def drafts_the_lowest(state, legal):
    return legal[0] if state.phase == "draft" else None


def places_anyhow(state, legal):
    return legal[0] if state.phase == "planning" else None


def analysed(habit, module, seed):
    box = edited(GOOD_UPGRADES) if habit in (puts_off_upgrades, ServesFirst) else None
    habit = ServesFirst() if habit is ServesFirst else habit
    game, bot = Game(2, module, seed, box), create_bot("expert", seed, budget=BUDGET)
    while game.to_move is not None:
        view = game.view(game.to_move)
        lapse = habit(position_of(view), view.legal_moves()) if view.seat == 0 else None
        game.play(lapse or bot.choose(view))
    return game, analysis_of(game, [0], BUDGET)


@pytest.mark.parametrize(
    ("habit", "module", "cause"),
    [
        (hoards_schnapps, 3, "schnapps"),
        (hoards_counter_guests, 1, "counter_guests"),
        (puts_off_upgrades, 1, "late_upgrades"),
        (stops_early, 5, "goods_lost"),
        (ServesFirst, 1, "order"),
        (drafts_the_lowest, 2, "drafting"),
        (places_anyhow, 4, "placing"),
    ],
)
def test_a_planted_habit_is_named_and_found_the_costliest(habit, module, cause):
    named = [found for seed in SEEDS for found in analysed(habit, module, seed)[1]["habits"]]
    costs = Counter()
    for found in named:
        costs[found["cause"]] += found["cost"]
    assert sum(found["cause"] == cause for found in named) >= len(SEEDS) / 2, named
    assert costs.most_common(1)[0][0] == cause, costs


def test_a_player_who_plays_as_the_coach_would_is_told_of_no_habit():
    found = [analysed(lambda *_: None, seed + 1, seed)[1]["habits"] for seed in SEEDS]
    assert found == [[]] * len(SEEDS)


def test_a_mistake_names_its_cause_first():
    worst = analysed(hoards_schnapps, 3, 0)[1]["mistakes"][0]
    assert next(iter(worst["causes"])) == "schnapps"
    assert worst["margin"] / 2 < sum(worst["causes"].values()) < worst["margin"] + 0.5
    assert translate(worst["reason"], "en").startswith(("Spend ", "Juggle the", "Use a bonus, and"))


def test_a_habit_names_its_turns_and_adds_up_their_costs():
    game, analysis = analysed(stops_early, 5, 0)
    found = analysis["habits"]
    assert 1 <= len(found) <= 3
    for habit in found:
        assert habit["cost"] == pytest.approx(sum(turn["cost"] for turn in habit["turns"]))
        assert len(habit["turns"]) >= 2
        for turn in habit["turns"]:
            earlier = Game(2, 5, 0)
            for move in game.history()[: turn["at"]]:
                earlier.play(move)
            assert (earlier.round, earlier.to_move) == (turn["round"], 0)


def test_a_turn_whose_dice_are_all_moved_instead_of_served_is_judged():
    game, bot = Game(2, 1, 1, edited({"areas.brewer.cost": 0})), create_bot("easy", 0)
    while game.view(0).to_dict()["phase"] != "planning":
        game.play(bot.choose(game.view(game.to_move)))
    for move in ("place 6 brewer", "ready", "move 6 brewer cashbox", "end"):
        game.play(move)
    assert analysis_of(game, [0], BUDGET)["mistakes"][0]["phase"] == "planning"
