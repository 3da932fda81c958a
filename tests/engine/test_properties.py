import copy
import json
import os
import pickle
import pydoc
import random
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scenes import advance_to, every_move, played
from strategies import component_sets, games, modules, players, seeds

from karczma import Game, IllegalMove, Move, View
from karczma._access import narrate, rewound
from karczma._engine import snapshot
from karczma._game import COMPILED


def run_on(game, seed=0):
    """How a game goes on under random play."""
    rng, story = random.Random(seed), []
    while game.to_move is not None:
        story.append((game.to_move, [str(move) for move in game.legal_moves()]))
        game.play(rng.choice(game.legal_moves()))
    return story, game.view(None).to_dict()


def all_cards(seen):
    market = seen["market"]
    cards = Counter(market["guest_deck"] + [offer["guest"] for offer in market["display"]])
    cards.update(market["supply"])
    cards.update({market["pile"]["guest"]: market["pile"]["left"]} if market["pile"] else {})
    for seat in seen["seats"]:
        cards.update(seat["deck_top"] + seat["deck_unseen"] + seat["discard"] + seat["laid_out"])
    del cards["noble"]
    return +cards


def all_tiles(game, seen):
    market = seen["market"]
    offered = sum(offer["tile"] for offer in market["display"] + [market["pile"] or {"tile": 0}])
    in_hand = sum(bonus.cause == "recruit" for bonus in game._state.agenda)
    return market["tiles"] + offered + in_hand + sum(sum(s["guest_book"]) for s in seen["seats"])


def test_the_engine_under_test_is_the_one_meant():
    meant = os.environ.get("KARCZMA_ENGINE")
    if meant == "plain":
        assert not COMPILED
    elif meant == "installed" and os.environ.get("CI"):
        assert COMPILED


@given(players, modules, seeds, st.none() | component_sets())
def test_there_is_always_a_move_and_cards_and_tiles_are_conserved(players, module, seed, box):
    game, rng = Game(players, module, seed, box), random.Random(seed)
    seen = game.view(None).to_dict()
    cards, tiles = all_cards(seen), all_tiles(game, seen)
    while game.to_move is not None:
        moves = game.legal_moves()
        assert len(set(moves)) == len(moves) > 0
        for event in narrate(game, rng.choice(moves)):
            if event.kind == "move" and event.what.startswith(("remove", "dismiss")):
                cards -= Counter([event.what.split()[1]])
            tiles -= (event.kind, event.cause) == ("forfeit", "recruit")
        if rng.random() < 0.1 or game.to_move is None:
            seen = game.view(None).to_dict()
            assert (all_cards(seen), all_tiles(game, seen)) == (cards, tiles)
    assert game.legal_moves() == ()


@given(games, st.text(max_size=20), seeds)
def test_a_refused_move_changes_nothing_and_says_why(game, nonsense, seed):
    before = snapshot.take(game._state), game.history()
    legal = set(game.legal_moves())
    known = [move for move in every_move(game) if move not in legal]
    plain = [move for move in known if not str(move).startswith("move")]
    rng = random.Random(seed)
    for move in [*rng.sample(known, 10), *rng.sample(plain, 60), f"?{nonsense}", None, 3]:
        with pytest.raises(IllegalMove, match=r"is not allowed: \w|is not a move") as refused:
            game.play(move)
        assert str(refused.value).isprintable()
        assert refused.value.text.say("pl")
    assert (snapshot.take(game._state), game.history()) == before


@given(games)
def test_a_copy_is_equal_and_shares_nothing_that_changes(game):
    before = copy.deepcopy(snapshot.take(game._state))
    twin = game.copy()
    assert snapshot.take(twin._state) == before
    story = run_on(twin)
    assert snapshot.take(game._state) == before
    assert run_on(game) == story


@given(games, st.booleans())
def test_deepcopy_and_pickle_go_on_identically(game, sampled):
    game = game.view(0).sample(1) if sampled else game
    view = game.view(game.to_move)
    twins = [copy.deepcopy(game), copy.copy(game), pickle.loads(pickle.dumps(game))]
    assert pickle.loads(pickle.dumps(view)) == copy.deepcopy(view) == view
    assert pickle.loads(pickle.dumps(view.legal_moves())) == game.legal_moves()
    story = run_on(game)
    assert all(run_on(twin) == story for twin in twins)


@given(game=games)
def test_a_saved_game_goes_on_identically(tmp_path, game):
    game.save(tmp_path / "game.json")
    loaded = Game.load(tmp_path / "game.json")
    assert (loaded.can_undo(), loaded.history()) == (game.can_undo(), game.history())
    assert run_on(loaded) == run_on(game)


@given(games, seeds)
def test_undo_is_allowed_exactly_when_nothing_new_was_shown(game, seed):
    rng = random.Random(seed)
    for _ in range(15):
        if game.to_move is None:
            break
        before, move = snapshot.take(game._state), rng.choice(game.legal_moves())
        phase = game.view(None).to_dict()["phase"]
        shown = any(event.kind in ("draw", "arrives") for event in narrate(game, move))
        rolled = phase != "draft" == game.view(None).to_dict()["phase"]
        assert game.can_undo() == (not shown and not rolled)
        if game.can_undo():
            game.undo()
            assert snapshot.take(game._state) == before
            game.play(move)


@given(games, seeds)
def test_any_mix_of_moves_undos_copies_and_pickles_agrees_with_a_replay(game, seed):
    rng, kept = random.Random(seed), [game]
    for _ in range(60):
        game, step = rng.choice(kept[-2:]), rng.randrange(10)
        if step == 0:
            kept.append(game.copy())
        elif step == 1:
            kept.append(pickle.loads(pickle.dumps(game)))
        elif step < 5 and game.can_undo():
            game.undo()
        elif game.to_move is not None:
            game.play(rng.choice(game.legal_moves()))
    for game in kept:
        replayed = rewound(game, len(game.history()))
        assert snapshot.take(game._state) == snapshot.take(replayed._state)
        assert game.legal_moves() == replayed.legal_moves()


def test_freeing_a_deep_tree_of_games_does_not_damage_memory():
    # Python puts off freeing deeply nested objects, and needs a header that mypyc's `acyclic` omits.
    program = """
from karczma import Game
game = Game()
for shift in range(3):
    tree = None
    for depth in range(100 + shift):
        tree = [tree, game.copy(), game.view(0)]
"""
    subprocess.run([sys.executable, "-X", "dev", "-c", program], check=True)


@pytest.mark.parametrize(
    ("documented", "words"),
    [
        (Game, "A game for 2-4"),
        (Game, "Take back the last move"),
        (Game().play, "Play a `Move` or its text"),
        (Game().legal_moves, "Return every legal move"),
        (Game.load, "Read a saved game"),
        (Game.round, "The current round"),
        (View.legal_moves, "unless this view's seat"),
        (View.from_dict, "Build a view"),
        (Move, "The first word"),
    ],
)
def test_help_describes_a_class_and_its_members(documented, words):
    assert words in pydoc.plain(pydoc.render_doc(documented))


def test_undo_says_why_it_cannot():
    game = Game(2, 1, 0)
    with pytest.raises(IllegalMove, match="no move"):
        game.undo()
    game.play("redraw")
    with pytest.raises(IllegalMove, match="new card or die"):
        game.undo()


@given(games, seeds, seeds)
def test_games_that_differ_only_in_what_is_hidden_give_equal_views_and_samples(game, one, other):
    view = game.view(game.to_move)
    twin = view.sample(one).view(game.to_move)
    assert twin == view
    assert json.dumps(twin.to_dict()) == json.dumps(view.to_dict())
    assert snapshot.take(twin._known) == snapshot.take(view._known)
    assert run_on(twin.sample(other)) == run_on(view.sample(other))


def test_a_view_holds_no_seed():
    seed = 123456789123456789
    assert str(seed).encode() not in pickle.dumps(played(seed=seed, moves=50).view(0))


def test_a_sample_with_the_games_own_seed_foresees_nothing():
    foreseen = 0
    for seed in range(40):
        game = Game(2, 1, seed)
        sample = advance_to(game.view(0).sample(seed), "draft")
        foreseen += sample.view(0) == advance_to(game, "draft").view(0)
    assert foreseen == 0


def test_a_sample_keeps_the_known_top_and_deals_the_rest_anew():
    game = advance_to(Game(2, 1, 3), "evening", 2)
    game.play("choose card peasant")
    taverns = [advance_to(game.view(0).sample(n), "draft", 2) for n in range(20)]
    laid_out = {tuple(t.view(0).to_dict()["seats"][1]["laid_out"]) for t in taverns}
    assert len(laid_out) > 1
    assert all("peasant" in cards for cards in laid_out)


def test_only_the_seat_to_move_has_legal_moves():
    game = Game(3, 1, 0)
    assert [bool(game.view(seat).legal_moves()) for seat in (0, 1, None)] == [True, False, False]


def test_numpy_integers_are_numbers():
    game = Game(np.int64(3), np.int8(5), np.uint64(7))
    assert game.view(np.int32(0)).sample(np.int64(1)).view(0) == Game(3, 5, 7).view(0)


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"players": 5}, "2 to 4"), ({"module": 0}, "1 to 5"), ({"seed": -1}, "0 or more")],
)
def test_bad_options_name_their_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        Game(**options)


@given(games)
def test_what_is_known_is_all_of_a_position_but_its_deal(game):
    whole, known = snapshot.take(game._state), snapshot.take(game.view(0)._known)
    seed, guests, decks = known.pop("deal")
    del whole["deal"]
    assert known == whole
    assert (seed, [guests, *decks]) == ("", [bytes(sorted(pile)) for pile in (guests, *decks)])
