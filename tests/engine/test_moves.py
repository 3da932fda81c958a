import copy
import gc
import json
import pickle
import tomllib
from collections import Counter
from operator import attrgetter

import pytest
from hypothesis import given
from scenes import DATA, advance_to, edited, every_move, played
from strategies import games, seeds

from karczma import Game, InvalidFile, Move, View
from karczma._components import reading
from karczma._engine import snapshot, versions
from karczma._engine.box import Box

FIELDS = ("face", "space", "origin", "to", "card", "area", "side", "count", "number", "option")


def named(move):
    return {field: value for field in FIELDS if (value := getattr(move, field)) is not None}


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("start 3", {"number": 3}),
        ("keep", {}),
        ("draft 5", {"face": 5}),
        ("place 2 regular2", {"face": 2, "space": "regular2"}),
        ("serve 6 brewer", {"face": 6, "space": "brewer"}),
        ("move 1 brewer barrel", {"face": 1, "origin": "brewer", "space": "barrel"}),
        ("treat juggle 3 6", {"side": "juggle", "face": 3, "to": 6}),
        ("treat encore noble", {"side": "encore", "card": "noble"}),
        ("treat tips", {"side": "tips"}),
        ("buy table", {"card": "table"}),
        ("recruit miller", {"card": "miller"}),
        ("remove regular1", {"card": "regular1"}),
        ("dismiss regular2", {"card": "regular2"}),
        ("upgrade safe", {"area": "safe", "count": 0}),
        ("upgrade table 2", {"area": "table", "count": 2}),
        ("nobles 3", {"count": 3}),
        ("sign 1", {"number": 1}),
        ("choose die", {"option": "die"}),
        ("choose card brewer", {"option": "card brewer", "card": "brewer"}),
        ("choose side toast", {"option": "side toast", "side": "toast"}),
        ("choose upgrade monk", {"option": "upgrade monk", "area": "monk"}),
        ("choose thalers 2", {"option": "thalers 2", "count": 2}),
        ("draft many", {}),
    ],
)
def test_a_move_has_its_words_as_fields(text, fields):
    assert (Move(text).verb, named(Move(text))) == (text.split()[0], fields)
    assert named(Move(f" {text.upper()} ")) == fields


def test_the_fields_of_every_move_spell_it_and_survive_a_pickle():
    for move in every_move(Game(2, 5, 1)):
        words = {move.verb, *" ".join(map(str, named(move).values())).split()}
        assert words - {"0"} == set(str(move).split())
        assert named(pickle.loads(pickle.dumps(move))) == named(move)


def test_a_game_and_its_views_give_the_set_with_the_keys_of_its_file():
    file = DATA / "scarce.toml"
    game, written = Game(components=file), tomllib.loads(file.read_text(encoding="utf-8"))

    def holds(whole, part):
        if isinstance(part, dict):
            return all(holds(whole[key], value) for key, value in part.items())
        return whole == part

    assert holds(game.components, written)
    assert game.view(0).components == game.components != Game().components
    assert reading.given(json.loads(json.dumps(game.components))) == reading.load(file)


def test_the_set_is_read_only_but_a_copy_of_it_makes_another_game():
    printed = Game().components
    with pytest.raises(TypeError, match="read-only"):
        printed["patrons"]["noble"]["vp"] = 1
    with pytest.raises(TypeError, match="read-only"):
        printed["limits"]["noble_prices"].append(1)
    mine = copy.deepcopy(printed)
    mine["patrons"]["regular1"]["vp"] = 5
    assert Game(components=mine).scores() > Game(components=printed).scores() == Game().scores()
    mine["patrons"]["regular1"]["die"] = 7
    with pytest.raises(InvalidFile, match=r"patrons\.regular1\.die: must be at most 6"):
        Game(components=mine)


@given(games, seeds)
def test_a_playout_leaves_the_game_alone_and_follows_its_seed(game, seed):
    before = copy.deepcopy(snapshot.take(game._state)), game.history()
    scores = game.playout(seed)
    assert (snapshot.take(game._state), game.history()) == before
    assert scores == game.copy().playout(seed=seed)
    assert len(scores) == game.players


def test_the_playout_of_a_finished_game_is_its_scores():
    assert played().playout() == played().scores()


def test_a_playout_picks_uniformly():
    """The last turn of a game, where the chance of each score can be worked out."""
    game = advance_to(Game(2, 1, 3), "serving", 8)
    game.play("end")
    game.play("ready")
    data = game.view(0).to_dict()
    data["seats"][game.to_move] |= {"beer": 18, "thalers": 0, "dice": [], "counter_guests": 0}
    game = View.from_dict(data).sample(1)

    def chances(game):
        if game.to_move is None:
            return Counter({tuple(game.scores()): 1.0})
        found, moves = Counter(), game.legal_moves()
        for move in moves:
            after = game.copy()
            after.play(move)
            found.update({scores: p / len(moves) for scores, p in chances(after).items()})
        return found

    exact, drawn = chances(game), Counter(tuple(game.playout(seed)) for seed in range(4000))
    assert len(exact) > 3
    assert {scores: drawn[scores] / 4000 for scores in exact} == pytest.approx(exact, abs=0.025)


def with_guests(kinds, name):
    guest = {"cost": 4, "die": 6, "vp": 1, "count": 1}
    peasant = reading.shipped().to_data()["guests"]["peasant"]
    return edited(
        {"guests": {"peasant": peasant} | {f"{name}{n}": guest for n in range(kinds - 1)}}
    )


def test_a_move_that_is_not_made_yet_is_found_as_it_will_be_made():
    texts = [str(move) for move in every_move(Game(2, 5, 1, with_guests(5, "a")))]
    catalogue = Box(with_guests(5, "a"), 5, versions.current()).moves.catalogue
    found = [catalogue[text] for text in texts]
    made = [catalogue.at(index) for index in range(catalogue.size)]
    parts = attrgetter("index", "kind", "item", "pips", "extra")
    assert [*map(parts, found), *texts] == [*map(parts, made), *map(str, made)]
    assert [catalogue.find(f"move 6 a1 {to}") for to in ("a1", "monk", "bard", "")] == [None] * 4


def test_a_box_grows_with_its_set_and_not_with_its_square():
    def objects(kinds):
        components, before = with_guests(kinds, "b"), len(gc.get_objects())
        box = Box(components, 5, versions.current())
        for other in range(kinds - 1):
            box.moves.catalogue.find(f"move 1 b{other} cashbox")
        return len(gc.get_objects()) - before

    gc.collect()
    gc.disable()
    try:
        assert objects(100) < 2 * objects(50)
    finally:
        gc.enable()
