import copy
import pickle
import random

import pytest
from hypothesis import given, settings
from scenes import Scene, advance_to, finish
from strategies import component_sets, games, modules, players, seeds

from karczma import Game, IllegalMove
from karczma.bots import create_bot

LEVELS = {"random": {}, "easy": {}, "normal": {}, "level4": {}, "expert": {"budget": 600}}


def play_turn(scene, level):
    bot = create_bot(level, 0, **LEVELS[level])
    while scene.game.to_move == 0:
        scene.game.play(bot.choose(scene.game.view(0)))
    return scene


@pytest.mark.parametrize("level", LEVELS)
@given(games, seeds)
def test_a_bot_takes_any_view_and_what_is_hidden_changes_nothing(level, game, seed):
    if game.to_move is not None:
        twin = game.view(game.to_move).sample(seed)
        choices = {
            create_bot(level, 1, **LEVELS[level]).choose(g.view(g.to_move)) for g in (game, twin)
        }
        assert len(choices) == 1
        assert choices <= set(game.legal_moves())


@pytest.mark.parametrize("level", LEVELS)
@settings(max_examples=40)
@given(players, modules, seeds, component_sets())
def test_every_bot_finishes_a_game_with_any_valid_set(level, players, module, seed, box):
    assert finish(Game(players, module, seed, box), level, **LEVELS[level]).winners()


@pytest.mark.parametrize("level", ["normal", "level4", "expert"])
def test_a_bot_goes_on_after_undo_and_after_moves_that_it_did_not_choose(level):
    game, bot, rng = Game(2, 5, 3), create_bot(level, 0, **LEVELS[level]), random.Random(0)
    while game.round < 4:
        choice = bot.choose(game.view(game.to_move))
        assert choice in game.legal_moves()
        game.play(rng.choice([choice] * 4 + [rng.choice(game.legal_moves())]))
        if game.can_undo() and rng.random() < 0.1:
            game.undo()


def test_a_bot_that_is_not_to_move_says_so():
    with pytest.raises(IllegalMove, match="not to move"):
        create_bot("easy", 0).choose(Game(2, 1, 0).view(1))


def test_an_unknown_level_gets_a_suggestion():
    with pytest.raises(ValueError, match='did you mean "normal"'):
        create_bot("normel")
    with pytest.raises(ValueError, match=r'"Alewife" \(there are [^)]*\)$'):
        create_bot("Alewife")


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_planner_upgrades_the_barrel_before_serving_it(level):
    last_round = {"summer.rounds": [[]]}
    scene = Scene("3", module=1, box=last_round, upgraded="safe storage", thalers=8, beer=7)
    assert play_turn(scene, level).deck_top == ["noble", "noble"]


@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("normal", "easy")])
def test_each_bot_beats_the_one_below(better, worse):
    wins = 0
    for deal in range(25):
        for seat, order in enumerate([(better, worse), (worse, better)]):
            wins += finish(Game(2, deal % 5 + 1, deal), *order).winners() == [seat]
    assert wins >= 40


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_that_is_copied_or_pickled_in_mid_turn_plays_on_alike(level):
    game, bot = advance_to(Game(2, 5, 1), "planning", 3), create_bot(level, 1, **LEVELS[level])
    game.play(bot.choose(game.view(game.to_move)))
    twins = [copy.copy(bot), copy.deepcopy(bot), pickle.loads(pickle.dumps(bot))]
    while game.round == 3:
        move = bot.choose(view := game.view(game.to_move))
        assert [twin.choose(view) for twin in twins] == [move] * 3
        game.play(move)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_that_is_handed_a_game_asks_for_a_view(level):
    with pytest.raises(TypeError, match=r"wants a View, such as game\.view"):
        create_bot(level).choose(Game(2, 1, 0))
