from functools import partial

from tables import Sitting

from karczma import Game
from karczma._table import autoplay, review
from karczma._table.clock import LEAST_SECONDS
from karczma._table.pace import OverDays, Tonight

DAY = 86400


def table_with(pace):
    def set_pace(table):
        table.seating = table.seating.changed(pace=pace)

    return Sitting(Game(2, 1, 0)).change(set_pace)


def wait(sitting, seconds):
    sitting.now += seconds
    return sitting.change(lambda _: None)


def test_a_time_bank_runs_only_while_the_table_waits_for_that_seat():
    sitting = wait(table_with(Tonight(kind="tonight", minutes=10)), 100)
    assert sitting.update()["seconds_left"] == [500, 600]
    assert wait(sitting.play("keep"), 40).update()["seconds_left"] == [500, 560]


def test_when_time_runs_out_a_bot_makes_that_decision_and_the_seat_stays_its_owners():
    sitting = wait(table_with(Tonight(kind="tonight", minutes=1)), 59)
    assert not autoplay.is_due(sitting.table)
    seen = wait(sitting, 1).table
    assert (autoplay.due(seen).level, sitting.update()["decision"]) == ("normal", None)
    sitting.change(lambda table: autoplay.carry_out(table, seen, ["keep"])).play("keep")
    update = sitting.update()
    assert (update["players"][0]["bot"], update["seconds_left"][0]) == (None, LEAST_SECONDS)
    assert update["decision"]["legal"][0]["verb"] == "draft"
    assert review.full_log(sitting.table)["log"][1][0]["moved_by"] == "clock"


def test_over_days_each_call_has_its_own_days_and_a_whole_turn_is_one_call():
    sitting = wait(table_with(OverDays(kind="days", days=2)), DAY).play("keep", "keep")
    assert sitting.update()["seconds_left"] == [2 * DAY, None]
    wait(wait(sitting.play_to("planning"), 0), DAY).play("ready")
    assert sitting.update()["seconds_left"] == [DAY, None]


def test_without_a_clock_no_time_runs_out():
    sitting = wait(table_with(OverDays(kind="days", days=None)), 100 * DAY)
    assert (autoplay.is_due(sitting.table), sitting.update()["seconds_left"]) == (
        False,
        [None, None],
    )


def test_a_player_who_misses_two_decisions_in_a_row_can_be_replaced():
    sitting, waits = table_with(OverDays(kind="days", days=1)), []
    while len(waits) < 3:
        if sitting.table.to_move == 1:
            sitting.play(sitting.legal(1)[0])
            continue
        waits.append(sitting.update(1)["seat_options"][0]["bot_in"])
        seen = wait(sitting, DAY).table
        sitting.change(partial(autoplay.carry_out, seen=seen, moves=sitting.legal()[:1]))
    assert waits == [None, None, 0]


def test_a_move_and_its_undo_win_no_time():
    sitting = wait(table_with(OverDays(kind="days", days=1)).play("keep", "keep"), DAY - 400)
    wait(sitting.play(sitting.legal()[0]), 50).act("undo", member=0)
    assert sitting.update()["seconds_left"] == [400, None]
