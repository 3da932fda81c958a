import json

import pytest
from scenes import advance_to, edited, finish

from karczma import Game
from karczma.bots import create_bot
from karczma.bots._coach.analysis import analysis_of
from karczma.bots._coach.chances import Outlook, win_chances


def test_a_wasted_turn_is_the_costliest_decision_whatever_came_later():
    game, bot = Game(2, 3, 5), create_bot("expert", 0, budget=2000)
    while (game.round, game.to_move, game.view(0).to_dict()["phase"]) != (6, 0, "planning"):
        game.play(bot.choose(game.view(game.to_move)))
    at = len(game.history())
    advance_to(game, "filling", 7)
    early = analysis_of(game, [0], 3000)["mistakes"][0]
    whole = analysis_of(finish(game, "expert", budget=2000), [0], 3000)
    assert (early["at"], early["margin"] > 15) == (at, True)
    later = whole["mistakes"][0]
    assert later.pop("reason") == early.pop("reason")
    assert later == early
    assert whole["chances"][-1]["chances"] == [float(seat in game.winners()) for seat in (0, 1)]


def test_chances_follow_the_lead_and_the_time_left():
    assert win_chances([Outlook(100, 50)] * 4) == pytest.approx([0.25] * 4)
    early, late = (win_chances([Outlook(110, left), Outlook(100, left)])[0] for left in (100, 10))
    assert 0.5 < early < late < 1


@pytest.mark.parametrize("box", [None, {"areas.brewer.cost": 15, "tavern_cards.server.cost": 6}])
def test_even_a_hurried_expert_beats_normal(box):
    wins = 0
    for number in range(30):
        game, seat = Game(2, number % 5 + 1, number // 2, box and edited(box)), number % 2
        bots = {seat: create_bot("expert", 0, budget=1200), 1 - seat: create_bot("normal", 0)}
        while game.to_move is not None:
            game.play(bots[game.to_move].choose(game.view(game.to_move)))
        wins += game.winners() == [seat]
    assert wins >= 21


def test_hints_and_analysis_in_the_terminal(karczma):
    played = karczma(
        "play", "--seed=1", "--language=pl", "--save=g.json", typed="hint\n" + "1\n" * 30
    )
    assert "Skończysz z około" in played.stdout
    assert "hints are off" in karczma("play", "--name=A", "--name=B", typed="hint\n").stdout
    first = json.loads(karczma("analyse", "g.json", "--json").stdout)["mistakes"][0]
    assert f"--from-move {first['at'] + 1}" in karczma("analyse", "g.json").stdout
    again = karczma("play", "--resume=g.json", f"--from-move={first['at'] + 1}")
    assert f"Round {first['round']} of 8" in again.stdout
