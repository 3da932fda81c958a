import copy
import json
import random
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scenes import DATA, advance_to, finish, played
from strategies import component_sets, games, modules, players, seeds

from karczma import Game, InvalidFile, View
from karczma._components import words
from karczma._engine import snapshot
from karczma._game import COMPILED
from karczma.bots import evaluate

PHASES = ("setup", "evening", "filling", "draft", "planning", "serving", "closing", "over")


def through_json(view):
    return json.loads(json.dumps(view.to_dict()))


def insides(view):
    """But for the order of the two piles whose order never matters."""
    state = snapshot.take(view._known)
    state["turn"]["served"] = sorted(state["turn"]["served"])
    del state["course"]["revealed"]  # which only undo needs
    for seat in state["seats"]:
        seat["discard"] = sorted(seat["discard"])
    waiting = [(bonus.kind, bonus.value, bonus.text, bonus.cause) for bonus in view._known.agenda]
    return state | {"agenda": waiting}


@settings(max_examples=25 if COMPILED else 4)
@given(players, modules, seeds, st.none() | component_sets())
def test_from_dict_is_the_inverse_of_to_dict_at_every_decision(players, module, seed, box):
    game, rng = Game(players, module, seed, box), random.Random(seed)
    while True:
        view = game.view(game.to_move)
        again = View.from_dict(through_json(view), game.components)
        assert (again, again.legal_moves()) == (view, view.legal_moves())
        assert insides(again) == insides(view)
        if game.to_move is None:
            break
        game.play(rng.choice(game.legal_moves()))


@given(games, seeds)
def test_a_restored_view_gives_the_same_samples(game, seed):
    view = game.view(0)
    again = View.from_dict(through_json(view), through_json_set(game))
    assert again.sample(seed).playout(seed) == view.sample(seed).playout(seed)


def through_json_set(game):
    return json.loads(json.dumps(game.components))


def test_a_view_that_lacks_a_key_is_refused_and_the_key_is_named():
    data = through_json(advance_to(Game(2, 5, 7), "serving").view(0))
    del data["turn"]["rates"]
    with pytest.raises(InvalidFile, match=r"turn\.rates: is missing"):
        View.from_dict(data)


def with_numpy_numbers(data):
    if isinstance(data, dict):
        return {key: with_numpy_numbers(value) for key, value in data.items()}
    if isinstance(data, list):
        return [with_numpy_numbers(value) for value in data]
    return {bool: np.bool_, int: np.int64}.get(type(data), lambda same: same)(data)


def test_numpy_numbers_are_read_as_pythons_are():
    view = advance_to(Game(2, 5, 7), "serving").view(0)
    data = with_numpy_numbers(view.to_dict())
    assert json.dumps(View.from_dict(data).to_dict()) == json.dumps(view.to_dict())
    data["seats"][0]["guest_book"] = np.array(data["seats"][0]["guest_book"])
    assert View.from_dict(data) == view
    with pytest.raises(InvalidFile, match="newer"):
        View.from_dict(data | {"rules": np.int64(99)})


@pytest.mark.parametrize("convert", [lambda data: data, with_numpy_numbers])
@pytest.mark.parametrize("wrong", ["3", 3.0, np.float64(3), True, np.True_])
def test_only_an_integer_is_read_as_a_number(wrong, convert):
    data = convert(Game(2, 5, 7).view(0).to_dict())
    data["seats"][0]["thalers"] = wrong
    with pytest.raises(InvalidFile, match=r"^seats\[0\]\.thalers: [^;]*$"):
        View.from_dict(data)


def places(data, where=()):
    yield where
    if isinstance(data, dict | list):
        for step in data if isinstance(data, dict) else range(len(data)):
            yield from places(data[step], (*where, step))


def meddle(data, donor, names, rng):
    """One edit, as a person might make it: a value changed, or taken from another position."""
    chosen = [where for where in places(data) if where and "score" not in str(where)]
    depth = rng.choice(sorted({len(where) for where in chosen}))
    *steps, last = rng.choice([where for where in chosen if len(where) == depth])
    holder, lent = data, donor
    for step in steps:
        holder = holder[step]
    value = holder[last]
    try:
        for step in (*steps, last):
            lent = lent[step]
    except (LookupError, TypeError):
        lent = None
    if rng.random() < 0.3:
        holder[last] = copy.deepcopy(lent)
    elif isinstance(value, bool):
        holder[last] = not value
    elif isinstance(value, int):
        holder[last] = rng.choice([0, 1, value - 1, value + 1, value + 9, 300])
    elif isinstance(value, str):
        holder[last] = rng.choice(PHASES if last == "phase" else names)
    elif isinstance(value, list) and value and rng.random() < 0.5:
        value.pop(rng.randrange(len(value)))
    elif isinstance(value, list):
        value.append(copy.deepcopy(rng.choice([*value[:1], rng.choice(names), rng.randint(1, 6)])))


def meddled_views(game, seed, tries):
    """Those that are accepted. Each is edited further, so that edits pile up."""
    rng, printed = random.Random(seed), game.components
    donor = played(game.players, game.module, seed, rng.randrange(400), printed).view(0).to_dict()
    names = [*printed["patrons"], *printed["sides"], *words.AREAS, *words.TAVERN_CARDS, "peasant"]
    data, accepted = game.view(None).to_dict(), []
    for _ in range(tries):
        changed = copy.deepcopy(data)
        meddle(changed, donor, names, rng)
        with suppress(InvalidFile):
            accepted.append(View.from_dict(changed, printed))
            data = changed
    return accepted


@given(games, seeds)
def test_whatever_is_accepted_plays_to_the_end_through_positions_that_are_accepted(game, seed):
    rng = random.Random(seed)
    for view in meddled_views(game, seed, tries=25):
        assert View.from_dict(view.to_dict(), view.components) == view
        sample = view.sample(seed)
        assert len(sample.playout(seed)) == sample.players
        for _ in range(12):
            if sample.to_move is not None:
                sample.play(rng.choice(sample.legal_moves()))
        later = sample.view(None)
        assert View.from_dict(later.to_dict(), later.components) == later


@settings(max_examples=12)
@given(games, seeds)
def test_the_bots_play_whatever_is_accepted(game, seed):
    for view in meddled_views(game, seed, tries=40)[-1:]:
        assert len(evaluate(view)) == len(view.to_dict()["seats"])
        assert finish(view.sample(seed), "level3", "easy", "normal").winners()


def position(phase, module=5):
    return advance_to(Game(2, module, 7), phase, 0 if phase == "setup" else 2).view(0).to_dict()


def changed(data, changes):
    for path, value in changes.items():
        *steps, last = [int(step) if step.isdigit() else step for step in path.split(".")]
        holder = data
        for step in steps:
            holder = holder[step]
        holder[last] = value
    return data


DIE = {"face": 3, "space": "cashbox"}


@pytest.mark.parametrize(
    ("phase", "changes", "cause"),
    [
        ("setup", {"seats.0.thalers": -1}, r"seats\[0\]\.thalers: must be at least 0"),
        ("setup", {"seats.1.beer": 10**9}, r"seats\[1\]\.beer: must be at most 9999"),
        ("setup", {"seats.0.thaler": 3}, 'did you mean "thalers"'),
        ("setup", {"seats.0.discard": ["noble"]}, 'discard: must be empty in the phase "setup"'),
        ("setup", {"market.start_cards": [1, 1]}, "different numbers"),
        ("draft", {"seats.0.upgraded": ["monk", "monk"]}, "upgraded: names one of them twice"),
        ("setup", {"rules": 2}, "rules version 2 is newer"),
        ("setup", {"rounds": 10}, "another set needs its components"),
        ("setup", {"seat": 2}, "there is no seat 2"),
        ("evening", {"question": None}, "question: cannot be empty"),
        ("evening", {"question.bonus": "beer 77"}, "printed nowhere"),
        ("evening", {"question.cause": "row"}, 'does not come from "row"'),
        ("evening", {"question": {"bonus": "remove", "cause": "monastery"}}, "nothing to answer"),
        ("evening", {"waiting": ["upgrade"] * 9}, "one cause for each"),
        ("filling", {"seats.1.counter_guests": 0}, "no counter guest"),
        ("filling", {"phase": "closing"}, "cannot pay for an encore"),
        ("filling", {"round": 9}, 'round 9 has no phase "filling"'),
        ("filling", {"first_player": 0}, "in round 2 it is seat 1"),
        ("filling", {"seats.0.dice": [1]}, "dice: must be empty"),
        ("draft", {"seats.0.coaster": [1]}, "must hold 4 dice"),
        ("draft", {"seats.0.dice": [7]}, r"dice\[0\]: must be at most 6"),
        ("draft", {"seats.0.dice": [6] * 9}, "can have 7 at most"),
        ("draft", {"seats.0.discard": ["miler"]}, 'did you mean "miller"'),
        ("draft", {"seats.0.discard": ["bard"] * 300}, 'of the card "bard", but this module has'),
        ("draft", {"seats.0.discard": ["regular1"] * 9}, 'of the regular "regular1"'),
        ("draft", {"seats.0.guest_book": [9]}, r"guest_book\[0\]: must be at most"),
        ("draft", {"market.tiles": 99}, "signature tiles, but this module has"),
        ("draft", {"market.display.0.tile": False}, "from the left"),
        ("planning", {"turn.placed": [DIE, DIE]}, 'no free space "cashbox"'),
        (
            "planning",
            {"turn.placed": [{"face": 6, "space": "monk"}]},
            'a 6 cannot be placed on "monk"',
        ),
        ("planning", {"turn.bought": ["bard"]}, "bought: must be empty"),
        ("planning", {"to_move": 0}, "has had its turn"),
        ("serving", {"turn": None}, "turn: cannot be empty"),
        ("serving", {"turn.placed": [DIE]}, "must count the placed dice"),
        ("serving", {"turn.songs": 5}, "songs: must be at most"),
        ("serving", {"turn.served": ["miller"]}, 'no such patron "miller"'),
        ("serving", {"phase": "over"}, "to_move: must be empty"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(phase, changes, cause):
    with pytest.raises(ValueError, match=cause):
        View.from_dict(changed(position(phase), changes))


@pytest.mark.parametrize("data", [None, [], "{}", {"module": 1}, {1: 2}])
def test_what_is_no_position_is_refused(data):
    with pytest.raises(ValueError, match=r"must be a table|is missing|unknown key"):
        View.from_dict(data)


def test_a_tavern_seats_no_more_patrons_than_it_has_tables():
    data = position("planning", module=1)
    data["seats"][1]["laid_out"] += [data["market"]["guest_deck"].pop()]
    with pytest.raises(ValueError, match=r"laid_out: its patrons take \d tables"):
        View.from_dict(data)


def test_a_plan_follows_from_the_edited_tavern():
    data = position("planning")
    for seat in data["seats"]:
        seat["deck_unseen"], seat["deck_top"], seat["discard"] = [], [], []
    data["market"]["supply"]["dishwasher"] -= 1
    data["seats"][1] |= {"laid_out": ["noble", "dishwasher"], "dice": [1]}
    for turn in (data["turn"], None):
        moves = View.from_dict(data | {"seat": 1, "turn": turn}).legal_moves()
        assert [move.space for move in moves if move.verb == "place"] == [
            "barrel", "brewer", "cashbox", "noble",
        ]  # fmt: skip


@given(game=games, seed=seeds)
def test_a_game_from_a_position_is_saved_and_goes_on_identically(tmp_path, game, seed):
    puzzle, rng = game.view(0).sample(seed), random.Random(seed)
    for _ in range(seed % 40):
        if puzzle.to_move is not None:
            puzzle.play(rng.choice(puzzle.legal_moves()))
    puzzle.save(tmp_path / "puzzle.json")
    loaded = Game.load(tmp_path / "puzzle.json")
    assert (loaded.history(), loaded.view(0)) == (puzzle.history(), puzzle.view(0))
    assert (loaded.can_undo(), loaded.playout(1)) == (puzzle.can_undo(), puzzle.playout(1))


def test_a_position_that_would_not_open_again_is_not_saved(tmp_path):
    game = Game(2, 1, 1)
    game._state.seats[0].monastery = 10_000
    with pytest.raises(ValueError, match="monastery: must be at most 9999"):
        game.view(0).sample(1).save(tmp_path / "puzzle.json")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"players": 3}, "position: must agree"), ({"position": {}}, "position: rules: is missing")],
)
def test_a_saved_position_is_checked(tmp_path, change, cause):
    data = json.loads((DATA / "game-format3.json").read_bytes())
    (tmp_path / "bad.json").write_text(json.dumps(data | change))
    with pytest.raises(InvalidFile, match=cause):
        Game.load(tmp_path / "bad.json")


def test_the_frozen_sample_of_format_3_opens_whole(tmp_path):
    game = Game.load(DATA / "game-format3.json")
    assert (game.round, game.scores(), len(game.history())) == (4, [24, 10], 32)
    game.save(tmp_path / "again.json")
    assert (tmp_path / "again.json").read_bytes() == (DATA / "game-format3.json").read_bytes()
