from statistics import fmean

import pytest
from scenes import Scene, advance_to

from karczma import Game
from karczma._access import position_of, state_of
from karczma._engine import foresight
from karczma.bots._players import shipped_networks
from karczma.bots._players.evaluation import Evaluator
from karczma.bots._players.options import Option
from karczma.bots._search import worlds
from karczma.bots._search.randomness import RandomStream

EVALUATOR = Evaluator(shipped_networks.estimator(), 40_000, "test")


def after_turn(*moves):
    scene = Scene(thalers=9, beer=9).display("cook", "carpenter", "maltster", "matchmaker")
    return position_of(scene.play("ready", *moves).game.view(0))


def test_the_taverns_correct_a_turn_that_is_overrated():
    after = after_turn("buy table")
    options = [Option([], 210.0, after), Option([], 200.0, after)]
    EVALUATOR.second_look(after).fill_next_taverns(options)
    assert [option.value for option in options] == pytest.approx([207, 203])


def test_the_next_turns_move_options_against_each_other_only():
    afters = [after_turn("buy table"), after_turn("buy server"), after_turn("buy table")]
    options = [Option([], 200.0, after) for after in afters]
    EVALUATOR.second_look(afters[0]).play_next_turns(options, 6000)
    table, server, table_again = (option.value for option in options)
    assert table == table_again != server
    assert fmean([table, server, table_again]) == pytest.approx(200)


def test_too_few_next_turns_change_nothing():
    options = [Option([], 200.0, after_turn(move)) for move in ("buy table", "buy server")]
    EVALUATOR.second_look(options[0].after).play_next_turns(options, 300)
    assert [option.value for option in options] == [200, 200]


def test_a_sampled_display_is_refilled_and_rivals_recruit_from_it():
    after = after_turn("recruit cook")
    left, kept = after.market.display, []
    for rivals_turns in (0, 6):
        taverns = [worlds.next_tavern(after, RandomStream("bot", "test"), n) for n in range(20)]
        for tavern in taverns:
            worlds.restock(tavern, rivals_turns)
        assert {len(tavern.market.display) for tavern in taverns} == {len(left) + 1}
        assert len({tavern.market.display for tavern in taverns}) > 10
        kept.append(fmean(left[0] in tavern.market.display for tavern in taverns))
    assert kept[0] == 1 > kept[1]
    assert after.market.display == left


@pytest.mark.parametrize(("players", "turns"), [(2, [2, 0]), (4, [6, 2, 2, 2])])
def test_the_rivals_turns_before_each_seats_next_are_counted(players, turns):
    state = state_of(advance_to(Game(players, 1, 0), "planning"))
    found = []
    for seat in state.seats:
        turn = foresight.turn_with(state, seat, 0)
        evening = turn.branch()
        foresight.begin_next_evening(evening)
        found.append(foresight.turns_before_next(turn, evening))
    assert found == turns
