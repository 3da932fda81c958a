"""`karczma`: Game, Move and View, as in docs/python.md."""

import copy
import json
import pickle

import pytest
from released.frozen import BOX, GAMES, assert_frozen, begin, digest, positions, reach, texts

import karczma
from karczma import Game, IllegalMove, InvalidFile, Move, View

LARGEST_SEED = 10**100 - 1


def seen(game):
    return game.view(None).to_dict()


def test_the_names_stay():
    assert {"Game", "IllegalMove", "InvalidFile", "Move", "View"} <= set(karczma.__all__)
    assert issubclass(IllegalMove, ValueError)
    assert issubclass(InvalidFile, ValueError)


def test_a_game_has_two_seats_and_module_1_by_default():
    game = Game()
    assert (game.players, game.module, game.round, game.to_move) == (2, 1, 1, 0)
    assert (game.history(), game.winners()) == ((), [])


def test_arguments_go_by_place_or_by_name():
    named = Game(players=3, module=5, seed=7, components=str(BOX))
    assert named.view(seat=0) == Game(3, 5, 7, BOX).view(0)
    assert (named.players, named.module, named.round) == (3, 5, 0)


def test_the_least_and_the_largest_seed_deal_the_same():
    dealt = [seen(Game(4, 3, seed, BOX)) for seed in (0, LARGEST_SEED)]
    assert_frozen("extreme-seeds.json.gz", dealt)


def test_without_a_seed_the_deals_differ():
    deals = {json.dumps(seen(Game(4, 3, seed=None, components=None))) for _ in range(5)}
    assert len(deals) > 1


@pytest.mark.parametrize("arguments", [{"players": 0}, {"module": 0}, {"seed": -1}])
def test_a_bad_argument_is_a_value_error(arguments):
    with pytest.raises(ValueError, match=r"\w"):
        Game(**arguments)


def test_every_decision_has_the_same_moves_in_the_same_order():
    def course(name):
        return [
            [game.round, game.to_move, texts(game.legal_moves()), game.scores(), game.can_undo()]
            for game, _ in positions(name)
        ]

    assert_frozen("courses.json", {name: digest(course(name)) for name in GAMES})


def test_positions_of_every_phase_and_question_look_the_same():
    def describe(game):
        return {
            "round": game.round,
            "to_move": game.to_move,
            "legal": texts(game.legal_moves()),
            "scores": game.scores(),
            "winners": game.winners(),
            "view": game.view(game.to_move).to_dict(),
        }

    found = {name: [describe(game) for game, stop in positions(name) if stop] for name in GAMES}
    assert_frozen("positions.json.gz", found)


def test_a_finished_game_has_its_history_and_no_moves():
    name = "3 seats, module 5"
    game = reach("over", name)
    assert game.history() == tuple(GAMES[name]["moves"])
    assert all(isinstance(move, Move) for move in game.history())
    assert (game.to_move, game.legal_moves()) == (None, ())
    with pytest.raises(IllegalMove):
        game.play("end")


def test_a_move_equals_its_text():
    legal = reach("planning").legal_moves()
    assert type(legal) is tuple
    assert "ready" in legal
    for move in legal:
        assert isinstance(move, Move)
        assert move == str(move)
        assert move in {str(move)}
    assert len(set(legal)) == len(legal)


def test_play_takes_a_move_or_its_text_in_any_case():
    game = reach("draft")
    move = game.legal_moves()[0]
    for spelling in (move, str(move), str(move).upper()):
        other = game.copy()
        other.play(move=spelling)
        assert other.history() == (*game.history(), move)


@pytest.mark.parametrize("move", ["buy brewer", "dance", ""])
def test_an_illegal_move_says_why_and_changes_nothing(move):
    game = reach("draft")
    before = seen(game), game.history()
    with pytest.raises(IllegalMove, match=r"\w"):
        game.play(move)
    assert (seen(game), game.history()) == before


def pickled(value):
    return pickle.loads(pickle.dumps(value))


@pytest.mark.parametrize("duplicate", [Game.copy, copy.copy, copy.deepcopy, pickled])
def test_a_copy_has_the_same_future_and_leaves_the_game_alone(duplicate):
    game, whole = reach("serving"), reach("over")
    before, other = seen(game), duplicate(game)
    for move in whole.history()[len(game.history()) :]:
        other.play(move)
    assert (seen(other), other.history()) == (seen(whole), whole.history())
    assert seen(game) == before


def test_undo_takes_back_one_move_whoever_made_it():
    game = reach("draft")
    before = seen(game), game.history()
    game.play(game.legal_moves()[0])
    assert game.to_move != before[0]["to_move"]
    assert game.can_undo() is True
    game.undo()
    assert (seen(game), game.history()) == before


def test_undo_stops_at_the_start_and_at_new_dice():
    for game in (begin("2 seats, module 1"), reach("draft")):
        assert game.can_undo() is False
        with pytest.raises(IllegalMove):
            game.undo()


def test_only_the_seat_to_move_sees_legal_moves():
    game = reach("planning")
    for seat in (*range(game.players), None):
        view = game.view(seat)
        assert isinstance(view, View)
        assert view.seat == view.to_dict()["seat"] == seat
        assert view.legal_moves() == (game.legal_moves() if seat == game.to_move else ())


def test_a_view_does_not_follow_later_moves():
    game = reach("draft")
    view = game.view(0)
    before = json.loads(json.dumps(view.to_dict()))
    game.play(game.legal_moves()[0])
    assert view.to_dict() == before
    assert view != game.view(0)


def test_a_sample_agrees_with_its_view():
    for game, stop in positions("3 seats, module 5"):
        if stop:
            view = game.view(0)
            for guess in (view.sample(), view.sample(3), view.sample(seed=None)):
                assert isinstance(guess, Game)
                assert (guess.view(0), guess.history()) == (view, ())


def test_a_seed_fixes_what_a_sample_hides():
    def ending(seed):
        guess = reach("draft").view(0).sample(seed=seed)
        while guess.to_move is not None:
            guess.play(guess.legal_moves()[0])
        return guess.history()

    assert ending(3) == ending(3) != ending(4)
