from collections import Counter

from hypothesis import given
from strategies import games

from karczma import Game


@given(games)
def test_the_events_name_every_move_and_change_nothing(game):
    before = game.view(None)
    moves = [(event.move, event.what) for event in game.events() if event.kind == "move"]
    assert moves == list(enumerate(game.history(), 1))
    assert game.events()[-1].round == game.round
    assert game.view(None) == before


def test_a_recruit_and_its_bonus_need_no_parsing():
    game = Game(2, 5, seed=1)
    while game.to_move is not None:
        legal = game.legal_moves()
        game.play(next((move for move in legal if move.verb == "recruit"), legal[0]))
    events = game.events()
    recruited = [move.card for move in game.history() if move.verb == "recruit"]
    gained = [event for event in events if (event.kind, event.cause) == ("card", "recruit")]
    assert [event.what for event in gained] == recruited
    assert {event.card_kind for event in gained} == {"guest"}
    sources = {event.source for event in events if event.cause == "guest"}
    assert set() < sources <= set(recruited)
    assert {event.seat for event in events if event.kind in ("round", "arrives")} == {None}
    steps = Counter()
    for event in events:
        if (event.kind, event.what) == ("gain", "monastery"):
            steps[event.seat] += event.amount
    assert [steps[0], steps[1]] == [seat["monastery"] for seat in game.view(0).to_dict()["seats"]]


def test_a_sampled_game_has_only_its_own_events():
    game = Game(2, 1, seed=1)
    while game.round < 3:
        game.play(game.legal_moves()[0])
    sampled = game.view(0).sample(seed=1)
    assert sampled.events() == ()
    sampled.play(sampled.legal_moves()[0])
    assert (sampled.events()[0].move, sampled.events()[0].round) == (1, 3)
