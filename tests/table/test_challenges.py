"""Challenges at a table: the shipped ones, what conditions count, and who earns stars."""

from collections import Counter

import pytest
from lines import line_of
from scenes import Scene
from tables import Sitting

from karczma._access import state_of
from karczma._checking import validate
from karczma._errors import Problem
from karczma._hosting import rows
from karczma._records import format as saved
from karczma._table import autoplay, coaching, opening, showing
from karczma._table.challenges import catalogue, conditions, counting, stars, starting
from karczma._table.protocol.lobby import ImportedGame
from karczma._table.seating import HOST
from karczma._texts import LANGUAGES
from karczma.bots._players.effort import HURRIED_BUDGET
from karczma.bots._players.turns import moves_for

SHORT = "last_orders"
STALE = "the bots have changed: run `python run.py challenge-lines`"


def opened(id_=SHORT):
    return starting.new_table(catalogue.deal(id_), "Ada", "token", 40)


def finished(table, id_=SHORT):
    table.play(line_of(id_)[table.length :])
    return table


@pytest.mark.parametrize("id_", catalogue.shipped())
def test_the_stored_line_earns_every_star_against_the_real_rivals(id_):
    table, line = opened(id_), line_of(id_)
    while not table.finished:
        moves = autoplay.due(table) if autoplay.is_due(table) else [line[table.length]]
        if isinstance(moves, autoplay.BotTask):
            seed, budget = autoplay.bot_seed(12345, table), autoplay.expert_budget(table)
            moves = moves_for(moves.level, seed, moves.view, budget)
        assert moves == line[table.length :][: len(moves)], STALE
        table.play(moves)
    assert showing.progress(table)["stars"] == len(table.seating.scenario.stars) == 3


def test_each_module_has_a_chapter_with_texts_in_every_language_and_its_true_round():
    shipped = catalogue.shipped()
    assert Counter(file.module for file in shipped.values()) == dict.fromkeys(range(1, 6), 4)
    for id_, file in shipped.items():
        assert file.title.keys() == file.story.keys() == file.lesson.keys() == set(LANGUAGES), id_
        assert bool(file.moves) == (file.round is not None), id_


def test_the_expert_thinks_alike_on_every_host(monkeypatch):
    monkeypatch.setattr(autoplay, "TABLE_BUDGET", 10 * HURRIED_BUDGET)
    assert autoplay.expert_budget(opened("cupbearer")) == HURRIED_BUDGET


def values_after(scene, moves, *texts):
    state = scene.state.copy()
    counts = counting.Counts(state, 0)
    counts.play(state, [state.box.moves.catalogue[move] for move in moves])
    return [counting.value_of(conditions.parse(f"{text} >= 0"), state, counts) for text in texts]


def test_purchases_nobles_and_waste_are_counted_by_their_kind():
    scene = Scene(sides="tips renovate", thalers=16, beer=20, schnapps=6, monastery=21)
    scene.display("miller").give("counter_guest")
    moves = ["ready", "buy server", "upgrade safe", "recruit miller", "nobles 1", "treat tips"]
    moves += ["treat renovate", "choose upgrade table", "pray", "end"]
    expected = {
        "bought": 2, "bought server": 1, "bought guest": 1, "bought brewer": 0,
        "nobles": 4, "nobles beer": 1, "nobles upgrades": 1, "nobles entertainers": 1,
        "nobles monastery": 1, "nobles reputation": 0,
        "treats": 2, "treats tips": 1, "treats toast": 0, "schnapps": 0,
        "upgrades": 2, "monastery": 22, "cards noble": 4, "cards guest": 1,
        "wasted": (16 - 4 - 6 + 2 - 5) + (20 - 5 - 9 - 2),
        "best_turn": 4 * 10 + 1 + 2 - 6,
    }  # fmt: skip
    assert dict(zip(expected, values_after(scene, moves, *expected), strict=True)) == expected


def test_the_running_turn_counts_towards_the_best_turn():
    assert values_after(Scene(beer=9), ["ready", "nobles 1"], "best_turn") == [10]


def test_a_rivals_moves_count_for_nothing():
    table = finished(opened())
    own, rivals = (counting.counts_of(table.game, seat).totals for seat in (0, 1))
    recruited = sum(move.startswith("recruit") for move in line_of(SHORT))
    assert own["bought", "guest"] + rivals["bought", "guest"] == recruited
    nobles = [conditions.parse(text) for text in ("cards noble >= 0", "nobles >= 0")]
    counts = counting.counts_of(table.game, 0)
    before = counting.value_of(nobles[0], state_of(opened().game), counts)
    owned, gained = (counting.value_of(one, table.state, counts) for one in nobles)
    assert 0 < gained == owned - before


def judged(table, *goal):
    return stars.judge(table.game, table.seating.scenario.model_copy(update={"stars": goal}))


def test_a_star_needs_all_its_conditions_and_the_stars_before_it():
    goal = ["win", "score >= 1"], ["win", "score >= 999"], ["win"]
    assert [star["met"] for star in judged(finished(opened()), *goal)] == [True, False, False]


def test_only_a_limit_that_cannot_be_kept_any_more_fails_before_the_end():
    table = opened()
    table.play(line_of(SHORT)[:-1])
    [star] = judged(table, ["nobles <= 0", "score <= 0", "score >= 999"])
    assert [one["failed"] for one in star["conditions"]] == [True, False, False]
    assert stars.status(table)["earned"] == 0
    [star] = judged(finished(table), ["nobles <= 0", "score <= 0", "score >= 999"])
    assert [one["failed"] for one in star["conditions"]] == [True, True, True]


def test_nobody_is_winning_at_an_even_start():
    assert not judged(opened("pilgrimage"), ["win"])[0]["met"]


def sending(**command):
    def send(table):
        sitting = Sitting(table.game)
        sitting.table = table
        table.seating = sitting.send(HOST, **command).table.seating

    return send


@pytest.mark.parametrize(
    ("help_", "mark"),
    [
        (lambda table: coaching.mark_hinted(table, HOST), "hints"),
        (opening.mark_deal_known, "known_deal"),
        (sending(do="seat", seat=0, to="bot"), "bot"),
        (sending(do="seat", seat=1, to="bot", level="level1"), "other_rival"),
        (sending(do="resign", seat=0), "resigned"),
    ],
)
def test_help_earns_no_stars_and_the_next_try_is_clean(help_, mark):
    table = opened()
    help_(table)
    status = stars.status(finished(table))
    assert (status["earned"], status["marks"], status["stars"][-1]["met"]) == (0, [mark], True)
    again = starting.again(table, HOST, "other")
    assert again.seating.occupants == opened().seating.occupants
    assert stars.status(finished(again))["earned"] == 3


def test_play_from_here_is_an_ordinary_game():
    copy = opening.from_record(opening.same_deal(finished(opened()), HOST, 3), "token", 40)
    assert "stars" not in showing.progress(finished(copy))
    with pytest.raises(Problem, match="not a challenge"):
        starting.again(copy, HOST, "token")


def test_a_spectator_cannot_copy_a_running_challenge():
    with pytest.raises(Problem, match="secret"):
        starting.again(opened(), None, "token")


def imported(table, **changes):
    occasion = table.seating.scenario.model_dump() | changes
    details = {"moved": 1, "occasion": occasion, "known_deal": False, "hinted": False}
    request = {
        "record": saved.dump(table.record_for(HOST)).decode(),
        "details": details | {"bot_played": [], "friends": []},
    }
    return opening.from_export(validate(ImportedGame, request), "token", 40)


def test_a_finished_challenge_keeps_its_stars_in_storage_and_in_an_export():
    table = finished(opened())
    deal, game = rows.new_columns(table, "client")
    row = deal | game | {"id": "0" * 20}
    assert rows.summary_of(row, "token")["stars"] == 3
    assert stars.status(rows.table_of(row, None)) == stars.status(table)
    assert stars.status(imported(table)) == stars.status(table)


def test_an_export_whose_challenge_does_not_fit_its_game_is_refused():
    with pytest.raises(Problem, match="other seats"):
        imported(opened(), seat=2)
