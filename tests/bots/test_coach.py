import json
import zipfile

import numpy as np
import pytest
from hypothesis import given, settings
from scenes import DATA, Scene, advance_to, edited, finish
from strategies import games, seeds

from karczma import Game, InvalidFile
from karczma._engine import tally
from karczma.bots import _network, create_bot
from karczma.bots._analysis import analysis_of
from karczma.bots._chances import Outlook, chances
from karczma.bots._coach import _about_a_die, hints_for


@settings(max_examples=25)
@given(games, seeds)
def test_hints_are_legal_worded_and_blind_to_what_is_hidden(game, seed):
    if game.to_move is None:
        return
    views = game.view(game.to_move), game.view(game.to_move).sample(seed).view(game.to_move)
    one, other = (
        [(h.moves, h.points, h.reason.in_all_languages()) for h in hints_for(v, 600)] for v in views
    )
    assert one == other != []
    for moves, _, reason in one:
        assert reason["en"] != reason["pl"]
        trial = game.copy()
        for move in moves:
            trial.play(move)


def test_a_die_that_only_the_next_players_noble_could_use_is_called_denied():
    state = Scene().state
    state.phase, state.seat.coaster = "draft", tally.one(2)
    state.seats[1].patrons, state.seats[1].staff = b"", 0
    assert "next player" not in _about_a_die(state, 2).say()
    state.seats[1].nobles = 1
    assert "next player" in _about_a_die(state, 2).say()


@pytest.mark.once
def test_a_wasted_turn_is_the_costliest_decision_whatever_came_later():
    game, bot = Game(2, 3, 5), create_bot("expert", 0, budget=2000)
    while (game.round, game.to_move, game.view(0).to_dict()["phase"]) != (6, 0, "planning"):
        game.play(bot.choose(game.view(game.to_move)))
    at = len(game.history())
    advance_to(game, "filling", 7)
    early = analysis_of(game, [0], 3000)["mistakes"][0]
    whole = analysis_of(finish(game, "expert", budget=2000), [0], 3000)
    assert (early["at"], early["margin"] > 15) == (at, True)
    assert whole["mistakes"][0] == early
    assert whole["chances"][-1]["chances"] == [float(seat in game.winners()) for seat in (0, 1)]


def test_chances_follow_the_lead_and_the_time_left():
    assert chances([Outlook(100, 50)] * 4) == pytest.approx([0.25] * 4)
    early, late = (chances([Outlook(110, left), Outlook(100, left)])[0] for left in (100, 10))
    assert 0.5 < early < late < 1


@pytest.mark.once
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


def test_the_frozen_weights_of_format_1_give_the_same_values():
    network = _network.load(DATA / "weights-format1.npz")
    assert network.values([advance_to(Game(2, 5, 1), "draft").view(0)._known]) == pytest.approx(
        [154.19], abs=0.01
    )


def test_bad_weights_are_refused_and_never_unpickled(tmp_path):
    np.savez(tmp_path / "pickled.npz", format=np.array([{}], object))
    (tmp_path / "cut.npz").write_bytes(_network.shipped().to_bytes()[:999])
    with zipfile.ZipFile(tmp_path / "huge.npz", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("w1.npy", bytes(10**7))
    for name, cause in (
        ("pickled", "not the expert's"),
        ("cut", "cut off"),
        ("huge", "larger than"),
    ):
        with pytest.raises(InvalidFile, match=cause):
            create_bot("expert", weights=tmp_path / f"{name}.npz")


@pytest.mark.once
def test_hints_and_analysis_in_the_terminal(karczma):
    played = karczma(
        "play", "--seed=1", "--language=pl", "--save=g.json", typed="hint\n" + "1\n" * 30
    )
    assert "Spodziewany wynik" in played.stdout
    assert "hints are off" in karczma("play", "--name=A", "--name=B", typed="hint\n").stdout
    first = json.loads(karczma("analyse", "g.json", "--json").stdout)["mistakes"][0]
    assert f"--from-move {first['at'] + 1}" in karczma("analyse", "g.json").stdout
    again = karczma("play", "--resume=g.json", f"--from-move={first['at'] + 1}")
    assert f"Round {first['round']} of 8" in again.stdout
