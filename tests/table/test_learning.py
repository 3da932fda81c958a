"""First games, the day's deal, puzzles and second tries, with no server."""

import json
import marshal
from datetime import date, timedelta
from itertools import count, takewhile
from typing import get_args

import daily_medals
import pytest
import stock_practice
from scenes import finish
from tables import Sitting

from karczma import Game
from karczma._access import known_of, rewound
from karczma._checking import validate
from karczma._components.twists import TWISTS
from karczma._engine import play, scoring, snapshot, tally
from karczma._errors import Problem
from karczma._table import autoplay, club_games, coaching, daily, opening, trials
from karczma._table.protocol.learning import NewDaily, NewLesson, Trial
from karczma._table.refusals import Conflict, Forbidden
from karczma._table.seating import Occupant
from karczma.bots import create_bot
from karczma.bots._coach.causes import LossCause
from karczma.bots._coach.decisions import Decision, decisions
from karczma.bots._players.effort import HURRIED_BUDGET
from karczma.bots._players.evaluation import DEFAULT_BUDGET
from karczma.bots._players.turns import moves_for
from karczma.bots._puzzles import solving
from karczma.bots._puzzles.practice import POSITIONS_PER_CAUSE
from karczma.bots._puzzles.stock import stocked
from karczma.bots._search import exhaustive
from karczma.bots._search.census import score_so_far


def played_out(table, choose):
    """Returns the first seat's moves, each with its round."""
    sitting, own = Sitting(table.game), []
    sitting.table = table
    while not (table := sitting.table).finished:
        if not autoplay.is_due(table):
            for move in choose(sitting):
                own.append((table.game.round, move))
                sitting.play(move["text"])
        elif isinstance(due := autoplay.due(table), autoplay.BotTask):
            table.play(moves_for(due.level, autoplay.bot_seed(12345, table), due.view))
        else:
            table.play(due)
    return sitting.table.game, own


@pytest.mark.parametrize("budget", [DEFAULT_BUDGET, HURRIED_BUDGET])
def test_the_coach_begins_the_first_game_with_a_dishwasher_needs_it_next_evening_and_wins(
    budget, monkeypatch
):
    monkeypatch.setattr(coaching, "TABLE_BUDGET", budget)

    def coached(sitting):
        return coaching.hints(coaching.view_for_hints(sitting.table, 0, None))[0]["moves"]

    game, own = played_out(opening.lesson(NewLesson(module=1, name="Ada"), "token", 40), coached)
    purchases = [(round_, m["text"]) for round_, m in own if m["verb"] in ("buy", "recruit")]
    assert (purchases[0], game.winners()) == ((1, "buy dishwasher"), [0])
    assert any(move.get("raises") for round_, move in own if round_ == 2)


def test_each_day_has_its_own_deal_and_the_week_goes_through_the_modules():
    games = [daily.deal(f"2027-01-{day:02}") for day in range(4, 12)]
    assert [game.module for game in games] == [1, 2, 3, 4, 5, 5, 5, 1]
    assert games[0].view(0) == daily.deal("2027-01-04").view(0) != games[-1].view(0)


def test_the_weekends_go_through_all_twists_and_other_days_have_none():
    days = [str(date(2027, 1, 4) + timedelta(number)) for number in range(28)]
    twists = {day: daily.twist_of(day) for day in days if daily.twist_of(day)}
    assert {date.fromisoformat(day).strftime("%a") for day in twists} == {"Sat", "Sun"}
    assert sorted(twists.values()) == sorted(TWISTS)
    assert (daily.twist_of("2027-01-09"), daily.twist_of("2027-01-10")) == (
        "rich_abbey",
        "sober_town",
    )
    for day in days:
        medals = daily.medals_of(day)
        assert 0 < medals.bronze < medals.silver < medals.gold


def test_the_medals_were_set_with_todays_bots():
    stale = "the bots have changed: run `python run.py daily-medals`"
    assert daily_medals.samples() == json.loads(daily_medals.SAMPLES.read_bytes()), stale


def test_the_cycle_that_the_page_holds_gives_every_days_terms():
    cycle = daily.cycle()
    for number in range(20_000, 20_100):
        day = str(date(1970, 1, 1) + timedelta(number))
        terms = cycle[number % len(cycle)]
        assert (terms["kind"], terms["twist"]) == (daily.kind_of(day), daily.twist_of(day))


def test_a_weekends_game_has_its_twist_and_goes_to_the_leaderboard_unmarked():
    day = "2027-01-09"
    table = opening.daily_table(NewDaily(day=day, name="Ada"), "token", 40)
    scenario = table.seating.scenario
    assert (scenario.medals, scenario.twist) == (daily.medals_of(day), "rich_abbey")
    assert list(table.game.components["house_rules"]) == ["rich_abbey"]
    assert daily.day_of(table.game) == day
    while not table.finished:
        table.play([table.game.legal_moves()[-1]])
    assert club_games.daily_score(table, "token", False) == (day, table.game.scores()[0], [])


@pytest.mark.parametrize("day", ["2027-02-30", "20270105", "2027-W01-2", "today", ""])
def test_a_day_that_is_none_is_refused(day):
    with pytest.raises(Problem, match="a day is written"):
        validate(NewDaily, {"day": day, "name": "Ada"})


def last_turn(module, seed, level):
    game = finish(Game(2, module, seed), level, level)
    return known_of(rewound(game, [*decisions(game)][-1].at))


def best_of_every_line(state, most=20_000):
    """With nothing left out, and positions told apart by all their fields."""
    seen, pending, best = set(), [state], 0
    while pending and len(seen) < most:
        state = pending.pop()
        for move in play.legal_moves(state):
            if move.kind == "end":
                best = max(best, score_so_far(state))
                continue
            after = state.branch()
            play.apply(after, move)
            after.seat.top = bytes(sorted(after.seat.top))  # it is never drawn
            # From version 3 on, equal values may get different bytes.
            if (key := marshal.dumps(snapshot.take(after), 2)) not in seen:
                seen.add(key)
                pending.append(after)
    return None if pending else best


@pytest.mark.parametrize(("module", "dice"), [(1, 3), (2, 2), (3, 2), (5, 1)])
def test_the_proof_agrees_with_a_search_that_leaves_nothing_out(module, dice):
    compared = 0
    for seed in range(60):
        state = last_turn(module, seed, "random")
        # Few dice keep it small, and a full purse makes the purchases matter.
        state.seat.dice = sum(map(tally.one, tally.faces(state.seat.dice)[:dice]))
        state.seat.thalers, state.seat.beer, state.seat.schnapps = 3, 8, 1
        state.seat.counter_guests = 0
        line = exhaustive.best_turn(state, 2000)
        if line and (best := best_of_every_line(state)) is not None:
            assert (
                line.value
                == best
                == scoring.score(state, state.seat) + solving.gain_of(state, line.moves())
            )
            compared += 1
        if compared == 6:
            return
    pytest.fail("too few turns were small enough")


def test_a_search_that_runs_out_proves_nothing():
    assert exhaustive.best_turn(last_turn(5, 1, "normal"), 100) is None


@pytest.mark.parametrize("grade", solving.GRADES)
def test_a_puzzles_solution_ends_the_game_with_its_gain_and_the_obvious_line_falls_short(grade):
    game, solution = solving.generate(grade, 1)
    start = known_of(game)
    before, obvious, bot = game.scores()[0], game.copy(), create_bot("level1", 0)
    for move in [*solution.moves, "end"]:
        game.play(move)
    while obvious.to_move is not None:
        obvious.play(bot.choose(obvious.view(0)))
    assert (game.to_move, game.scores()[0]) == (None, before + solution.best)
    assert obvious.scores()[0] <= game.scores()[0] - solving.GRADES[grade].least_gain
    if solution.proved:
        assert exhaustive.best_turn(start, 60_000).value == game.scores()[0]


@pytest.mark.parametrize("grade", solving.GRADES)
def test_every_stocked_puzzle_is_solved_by_its_solution(grade):
    stock = list(takewhile(bool, (stocked(grade, number) for number in count(1))))
    assert len(stock) == 40
    for game, solution in stock:
        before = game.scores()[0]
        for move in [*solution.moves, "end"]:
            game.play(move)
        assert (game.to_move, game.scores()[0]) == (None, before + solution.best)


def actions(*steps):
    source = {"kind": "retry", "id": "a" * 20, "at": 0}
    made = [{"kind": "steps", "moves": step} if isinstance(step, list) else step for step in steps]
    return validate(Trial, {"source": source, "actions": made}).actions


@pytest.fixture(scope="module")
def finished():
    game = finish(Game(2, 3, 1), "level1", "level4")
    return Sitting(game, Occupant(name="Ada", member=0), Occupant(bot="level4")).table


def test_a_second_try_at_the_games_own_moves_is_judged_as_the_analysis_judged_them(finished):
    mistake = coaching.analysis(finished.game, [0], "{}", (done := []).append)["mistakes"][0]
    assert (done == sorted(set(done)), done[0] < 0.1, done[-1]) == (True, True, 1)
    start = trials.in_a_game(finished, mistake["at"])
    for line, margin in (("played", mistake["margin"]), ("better", 0)):
        found = trials.comparison(start, actions(*([move["text"]] for move in mistake[line])))
        assert (found["margin"], found["played_margin"]) == (margin, mistake["margin"])


@pytest.mark.parametrize("cause", get_args(LossCause))
def test_each_habit_costs_points_in_its_practice_positions(cause):
    for number in range(1, POSITIONS_PER_CAUSE + 1):
        start = trials.for_practice(cause, number)
        known = known_of(start.game)
        decision = Decision(0, known, [known.box.moves.catalogue[move] for move in start.played])
        found = stock_practice.main_cause(decision, HURRIED_BUDGET)
        assert found == cause, "run `python run.py stock-practice`"


def test_a_trial_never_goes_past_its_decision_nor_back_before_it(finished):
    turn = next(decision for decision in decisions(finished.game) if decision.is_turn)
    start = trials.in_a_game(finished, turn.at)
    done = trials.state(start, actions(["ready"], ["end"]))
    assert (done["complete"], done["update"]["length"]) == (True, turn.at + 1)
    undone = trials.state(start, actions(["ready"], ["end"], {"kind": "undo"}))
    assert (undone["complete"], undone["update"]["length"]) == (False, turn.at)
    for refused in (["ready", "end", "keep"], ["end"], {"kind": "steps", "back": 1}):
        with pytest.raises(Problem):
            trials.state(start, actions(refused))
    with pytest.raises(Problem, match="no decision begins"):
        trials.in_a_game(finished, turn.at + 1)


def test_an_action_in_place_of_a_closing_move_gets_a_new_revision(finished):
    turn = next(decision for decision in decisions(finished.game) if decision.is_turn)
    start = trials.in_a_game(finished, turn.at)
    closed = trials.state(start, actions(["ready"], ["end"]))["update"]
    instead = trials.state(start, actions(["ready"], {"kind": "undo"}))["update"]
    assert instead["revision"] > instead["previous_revision"] == closed["revision"]


def test_a_running_game_has_no_trials_and_no_hints_for_onlookers(finished):
    running = Sitting(
        rewound(finished.game, 30), Occupant(name="Ada", member=0), Occupant(bot="easy")
    ).table
    with pytest.raises(Conflict):
        trials.in_a_game(running, 0)
    with pytest.raises(Forbidden):
        coaching.view_for_hints(running, None, 3)
    assert coaching.view_for_hints(finished, None, 3) == coaching.view_for_hints(running, 0, 3)
