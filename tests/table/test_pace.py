"""How long a table waits before others may give a seat to a bot."""

import pytest
from tables import Sitting

from karczma import Game
from karczma._table import presence
from karczma._table.clock import has_clock
from karczma._table.pace import OverDays, Tonight
from karczma._table.presence import Presence
from karczma._table.refusals import Forbidden
from karczma._table.seating import Occupant

MINUTE, DAY = 60, 86400
CALLED = 10**9  # when the table began to wait
CONNECTED = None
TONIGHT = Tonight(kind="tonight", minutes=None)


def over_days(days=None):
    return OverDays(kind="days", days=days)


@pytest.mark.parametrize("in_the_waiting_room", [False, True])
@pytest.mark.parametrize(
    ("pace", "left", "away_seconds", "wait"),
    [
        (TONIGHT, CALLED - DAY, 300, 5 * MINUTE),
        (TONIGHT, CALLED + MINUTE, 300, 6 * MINUTE),
        (TONIGHT, CONNECTED, 300, 15 * MINUTE),
        (TONIGHT, CALLED + 14 * MINUTE, 300, 15 * MINUTE),
        (TONIGHT, CONNECTED, DAY, DAY + 10 * MINUTE),
        (over_days(), CALLED - DAY, 300, 3 * DAY),
        (over_days(), CONNECTED, 300, 3 * DAY),
        (over_days(7), CALLED, 300, 7 * DAY),
        (over_days(1), CALLED, 2 * DAY, 2 * DAY),
    ],
)
def test_the_wait_follows_the_pace(
    monkeypatch, pace, left, away_seconds, wait, in_the_waiting_room
):
    third = Occupant() if in_the_waiting_room else Occupant(bot="easy")
    people = Occupant(name="Ada", member=0), Occupant(name="Bob", member=1)
    sitting, seat = Sitting(Game(3, 1, 0), *people, third), 2 if in_the_waiting_room else 0
    sitting.table.seating, sitting.table.moved = sitting.table.seating.changed(pace=pace), CALLED
    sitting.presence = Presence({0: left}, away_seconds)

    monkeypatch.setattr(presence, "time", lambda: CALLED + wait - 1)
    if has_clock(pace) and not in_the_waiting_room:  # the clock deals with a player who is late
        assert sitting.update(1)["seat_options"][seat]["bot_in"] is None
        return
    assert sitting.update(1)["seat_options"][seat]["bot_in"] == 1
    with pytest.raises(Forbidden, match="pace"):
        sitting.send(1, do="seat", seat=seat, to="bot")
    monkeypatch.setattr(presence, "time", lambda: CALLED + wait)
    assert sitting.send(1, do="seat", seat=seat, to="bot").table.seating.occupants[seat].bot


def test_the_wait_leaves_out_the_time_for_which_the_server_was_down(monkeypatch):
    def left_after_a_day(downtime):
        monkeypatch.setattr(presence, "time", lambda: sitting.table.moved + DAY)
        sitting.presence = Presence({}, 300, downtime=sitting.table.moved - sitting.now + downtime)
        return sitting.update(2)["seat_options"][sitting.table.to_move]["bot_in"]

    sitting = Sitting(Game(3, 1, 0))
    sitting.table.seating, sitting.now = sitting.table.seating.changed(pace=over_days()), 9 * DAY
    sitting.play("keep")
    assert [round(left_after_a_day(seconds)) for seconds in (0, DAY)] == [2 * DAY, 3 * DAY]


def test_after_a_restart_a_player_has_the_whole_time_to_connect_again(monkeypatch):
    sitting = Sitting(Game(2, 1, 0))
    sitting.table.moved, restarted = CALLED, CALLED + 8 * MINUTE
    sitting.presence = Presence({0: CALLED + MINUTE}, 300, started=restarted)
    monkeypatch.setattr(presence, "time", lambda: restarted)
    assert sitting.update(1)["seat_options"][0]["bot_in"] == 5 * MINUTE
