from collections import defaultdict
from itertools import count
from statistics import fmean

import pytest
from hypothesis import given, settings
from scenes import Scene, advance_to, finish, played
from strategies import games, seeds

from karczma import Game, IllegalMove
from karczma._access import position_of, rewound
from karczma.bots import create_bot, evaluate, hints
from karczma.bots._coach.decisions import decisions
from karczma.bots._coach.differences import difference
from karczma.bots._coach.hints import hints_within, is_as_good, wording
from karczma.bots._coach.verdicts import Verdict
from karczma.bots._players.options import Option

LAST_ROUND = {"summer.rounds": [[]]}


@settings(max_examples=25)
@given(games, seeds)
def test_hints_are_legal_ranked_worded_and_blind_to_what_is_hidden(game, seed):
    if game.to_move is None:
        return
    views = game.view(game.to_move), game.view(game.to_move).sample(seed).view(game.to_move)
    one, other = (hints_within(view, 600) for view in views)
    assert one == other != []
    assert [hint.lead for hint in one] == sorted((hint.lead for hint in one), reverse=True)
    for hint in one:
        assert all(amount > 0 for amount in hint.merits.values())
        assert bool(hint.reason) == bool(hint.merits) == (wording(hint).say("pl") != hint.reason)
        trial = game.copy()
        for move in hint.moves:
            trial.play(move)


@settings(max_examples=15)
@given(games)
def test_thorough_hints_are_legal_too(game):
    for hint in hints_within(game.view(game.to_move), 10_000) if game.to_move is not None else []:
        trial = game.copy()
        for move in hint.moves:
            trial.play(move)


def test_a_hint_tells_its_dice_and_purchases_and_argues_for_them():
    scene = Scene("3", module=1, box=LAST_ROUND, upgraded="safe storage", thalers=8, beer=7)
    best, second, *_ = hints_within(scene.game.view(0), 600)
    assert (best.dice, best.purchases) == (((3, "barrel"),), ("upgrade barrel", "nobles 1"))
    assert (best.added, best.omitted, best.error) == ((), (), 0)
    assert second.omitted
    assert best.merits == {"points": best.score - second.score}
    assert best.reason.startswith(
        "Compared with choice 2: This turn then brings you 2 nobles, not 1."
    )
    assert (second.merits, second.reason) == ({}, "")
    assert scene.play(*best.moves).score == best.score


def test_the_error_of_a_hint_before_a_filling_shrinks_with_the_points_to_come():
    game, bot, errors = Game(2, 1, 4), create_bot("easy", 0), []
    while game.to_move is not None:
        view = game.view(game.to_move)
        if "keep" in game.legal_moves():
            errors.append(hints_within(view, 600)[0].error)
        game.play(bot.choose(view))
    assert errors[-1] < 3 < errors[0] < 7


def test_the_error_of_a_hint_is_wider_on_a_set_other_than_the_shipped_one():
    boxes = None, {"tavern_cards.barback.cost": 3}
    own, other = (hints_within(Scene("3", module=1, box=b).game.view(0), 600)[0] for b in boxes)
    assert other.error == pytest.approx(3 * own.error, rel=0.15)


def test_a_draft_hint_tells_the_own_score_and_not_the_lead():
    """In the last round both can be checked exactly, by letting the expert play on."""
    for seed in count():
        game, bot = Game(2, 1, seed), create_bot("normal", 0)
        while (game.round, game.view(0).to_dict()["phase"]) != (8, "draft"):
            game.play(bot.choose(game.view(game.to_move)))
        seat, found = game.to_move, hints(game.view(game.to_move))
        if found[0].lead - found[-1].lead > 5:
            break
    for hint in found:
        trial = game.copy()
        trial.play(*hint.moves)
        scores = finish(trial, "expert", budget=20_000).scores()
        assert scores[seat] == pytest.approx(hint.score, abs=2)
        assert scores[seat] - scores[1 - seat] == pytest.approx(hint.lead, abs=3)


@pytest.mark.parametrize(
    ("one", "other", "added", "omitted"),
    [
        (
            "place 1 brewer, place 1 brewer, ready, serve 1 brewer, buy server",
            "place 1 brewer, place 1 cashbox, buy server",
            "place 1 brewer",
            "place 1 cashbox",
        ),
        ("place 4 barrel, place 3 cashbox, pray", "place 4 cashbox, place 3 barrel", "pray", ""),
        ("place 4 barrel, place 5 monk", "place 3 barrel", "place 5 monk", ""),
        (
            "place 4 barrel, place 5 monk",
            "place 5 barrel",
            "place 4 barrel, place 5 monk",
            "place 5 barrel",
        ),
    ],
)
def test_two_lines_differ_by_the_moves_that_change_something(one, other, added, omitted):
    by_text = position_of(Game(2, 1, 0).view(0)).box.moves.catalogue
    one, other = ([by_text[move] for move in line.split(", ")] for line in (one, other))
    found = difference(one, beside=other)
    assert [", ".join(map(str, moves)) for moves in found] == [added, omitted]
    assert difference(other, beside=one) == found[::-1]


def test_no_hint_is_another_with_an_idle_move_added():
    scene = Scene("3", module=1, box=LAST_ROUND, thalers=2, counter_guests=1)
    best, *others = hints_within(scene.game.view(0), 600)
    assert "pray" not in best.moves
    assert others
    assert all(hint.omitted for hint in others)


def test_picks_that_lead_to_the_same_are_called_equal():
    game = advance_to(Game(2, 1, 4), "draft", 8)
    found = []
    while game.view(None).to_dict()["phase"] == "draft":
        first, *others = hints_within(game.view(game.to_move), 600)
        assert not is_as_good(first, first)
        found += [(hint.lead == first.lead, is_as_good(hint, first)) for hint in others]
        game.play(game.legal_moves()[0])
    assert (True, True) in found
    assert (False, False) in found
    assert (True, False) not in found


def test_hints_are_for_the_seat_to_move():
    with pytest.raises(IllegalMove, match="not to move"):
        hints(Game(2, 1, 0).view(1))


@pytest.mark.parametrize("ask", [hints, evaluate])
def test_the_coach_wants_a_view(ask):
    with pytest.raises(TypeError, match="wants a View"):
        ask(Game(2, 1, 0))


@settings(max_examples=25)
@given(games, seeds)
def test_every_seat_is_evaluated_alike_from_any_view(game, seed):
    found = evaluate(game.view(None))
    assert len(found) == game.players
    assert found == evaluate(game.view(0).sample(seed).view(1))


def test_a_finished_game_is_evaluated_at_its_scores():
    game = played(3)
    assert evaluate(game.view(0)) == game.scores()


def test_a_score_that_is_certain_is_evaluated_exactly():
    game = finish(Game(2, 1, 3), "easy")
    scores = game.scores()
    last_turn = rewound(game, len(game.history()) - 1)
    assert last_turn.legal_moves() == ("end",)
    assert evaluate(last_turn.view(None)) == list(scores)


def test_a_richer_seat_expects_more():
    game = advance_to(Game(2, 5, 1), "planning", 2)
    before = evaluate(game.view(None))
    game._state.seats[0].thalers += 12
    after = evaluate(game.view(None))
    assert after[0] > before[0] + 8
    assert after[1] == before[1]


def test_expectations_do_not_jump_where_nothing_new_is_shown():
    """Each phase is evaluated in a way of its own, so a fault shows where two of them meet."""
    jumps = defaultdict(list)
    game, bot = Game(3, 5, 1), create_bot("expert", 0, budget=1600)
    before = evaluate(game.view(None))
    while game.to_move is not None:
        phase = game.view(None).to_dict()["phase"]
        game.play(bot.choose(game.view(game.to_move)))
        after = evaluate(game.view(None))
        if game.can_undo():
            phases = phase, game.view(None).to_dict()["phase"]
            jumps[phases] += [abs(new - old) for new, old in zip(after, before, strict=True)]
        before = after
    assert len(jumps) >= 7
    assert {phases: fmean(found) for phases, found in jumps.items() if fmean(found) > 10} == {}


def before_the_last_encore(seed):
    """Both seats take the encore when it is offered."""
    game, bot = Game(2, 5, seed), create_bot("level2", seed)
    while (game.round, game.view(None).to_dict()["phase"]) != (7, "closing"):
        encore = [move for move in game.legal_moves() if move == "choose side encore"]
        game.play(encore[0] if encore else bot.choose(game.view(game.to_move)))
    return game


def test_an_encores_score_counts_on_choosing_the_next_bonus_well():
    game = before_the_last_encore(1)
    seat, view = game.to_move, game.view(game.to_move)
    best = hints(view)[0]
    game.play(best.moves[0])
    evening = evaluate(advance_to(game, "evening", 8).view(None))[seat]
    assert [best.score, evaluate(view)[seat]] == pytest.approx([evening] * 2, abs=3)


def test_no_encore_is_told_as_a_mistake():
    game = before_the_last_encore(1)
    at = len(game.history())
    game.play("skip")
    decision = next(made for made in decisions(game) if made.at == at)
    verdict = Verdict(decision, Option([], 100.0), Option([], 0.0))
    assert not verdict.is_mistake
    assert verdict._replace(decision=next(iter(decisions(game)))).is_mistake
