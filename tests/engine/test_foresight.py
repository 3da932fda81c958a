import random

from hypothesis import given
from scenes import advance_to
from strategies import component_sets, modules, players, seeds

from karczma import Game
from karczma._access import state_of
from karczma._engine import foresight


def coming(game, seat):
    state = state_of(game)
    found = foresight.questions(state, state.seats[seat])
    return [(q.round, q.phase, [str(move) for move in q.answers]) for q in found]


def test_the_questions_of_module_1_are_known_from_the_start():
    questions = coming(Game(2, 1, 0), 1)
    assert questions[:3] == [
        (1, "filling", ["keep", "redraw"]),
        (2, "evening", ["choose card peasant", "choose card barback"]),
        (3, "evening", ["choose die", "choose card dishwasher"]),
    ]
    assert [(round_, len(answers)) for round_, _, answers in questions[-1:]] == [(8, 9)]


def test_the_next_rounds_redraw_can_be_answered_during_this_one():
    game = advance_to(Game(2, 1, 0), "planning")
    assert (2, "filling", ["keep", "redraw"]) in coming(game, 1)


def test_a_question_that_has_been_answered_is_no_longer_coming():
    game = advance_to(Game(2, 1, 0), "evening", 2)
    assert [coming(game, seat)[0][:2] for seat in (0, 1)] == [(2, "evening"), (2, "filling")]


@given(players, modules, seeds, component_sets())
def test_a_rounds_printed_question_was_foreseen_with_all_its_answers(players, module, seed, box):
    game, rng = Game(players, module, seed, box), random.Random(seed)
    foreseen = [coming(game, seat) for seat in range(players)]
    first_round = game.round
    while game.to_move is not None:
        question = game.view(None).to_dict()["question"]
        printed = question and question["cause"] == "round" and " or " in question["bonus"]
        if printed and game.round > first_round:
            offered = [a for r, _, a in foreseen[game.to_move] if r == game.round]
            assert any(set(game.legal_moves()) <= set(answers) for answers in offered)
        game.play(rng.choice(game.legal_moves()))
