import json

import pytest
from tables import Sitting

from karczma import Game
from karczma._checking import validate
from karczma._table import autoplay, coaching, names, opening, seats
from karczma._table.presence import Presence
from karczma._table.protocol.lobby import Join, NewGame
from karczma._table.refusals import Conflict, Forbidden
from karczma._table.scenarios import Lesson
from karczma._table.seating import Occupant, Seating
from karczma._table.tokens import invite_of

INVITE = invite_of("host")
ALL_GONE = Presence({}, away_seconds=0)


def lobby(*guests):
    sitting = Sitting(Game(3, 1, 0))
    request = {"module": 1, "seats": [{"name": "Ada"}, {"open": True}, {"open": True}]}
    sitting.table = opening.new_table(validate(NewGame, request), "host", 40)
    for name in guests:
        join(sitting, name)
    return sitting


def join(sitting, name, token=None, invite=INVITE):
    return seats.join(sitting.table, Join(invite=invite, name=name), token or name, 40)


def players(sitting, field):
    return [player[field] for player in sitting.update()["players"]]


def test_a_seat_goes_to_a_bot_only_once_it_has_been_waited_for():
    sitting = Sitting(Game(2, 1, 0)).play("keep")
    for presence in (Presence({1: None}, away_seconds=0), Presence({1: 0.0}, away_seconds=300)):
        sitting.presence = presence
        with pytest.raises(Forbidden, match="has not kept the table waiting"):
            sitting.send(0, do="seat", seat=1, to="bot")
    sitting.presence = Presence({1: 0.0}, away_seconds=0)
    assert autoplay.due(sitting.send(0, do="seat", seat=1, to="bot").table).level == "normal"


def test_a_guest_replaces_an_absent_host_who_can_come_back():
    sitting = Sitting(Game(2, 1, 0))
    sitting.presence = ALL_GONE
    assert players(sitting.send(1, do="seat", seat=0, to="bot"), "bot") == ["normal", None]
    assert players(sitting.send(0, do="seat", seat=0, to="person"), "bot") == [None, None]


def test_a_guest_fills_an_open_seat_only_once_the_host_has_gone():
    sitting = lobby("Bob")
    sitting.presence = Presence({0: None}, away_seconds=0)
    with pytest.raises(Forbidden):
        sitting.send(1, do="seat", seat=2, to="bot")
    sitting.presence = ALL_GONE
    assert sitting.send(1, do="seat", seat=2, to="bot").table.to_move == 0


def test_whoever_leaves_a_lobby_frees_the_seat():
    assert players(lobby("Bob").send(1, do="leave"), "open") == [False, True, True]
    assert players(lobby("Bob").send(0, do="leave"), "open") == [True, False, True]


def test_a_guest_who_leaves_a_game_leaves_a_bot():
    sitting = lobby("Bob", "Cy").play("keep").send(1, do="leave")
    assert players(sitting, "bot") == [None, "normal", None]
    assert not sitting.update(1)["member"]


def test_a_freed_guest_is_told_cannot_chat_and_needs_the_new_invitation():
    sitting = lobby("Bob").send(1, do="say", text="hi").send(0, do="seat", seat=1, to="open")
    assert (sitting.update(1)["unseated"], sitting.update(0)["unseated"]) == (True, False)
    with pytest.raises(Forbidden):
        sitting.send(1, do="say", text="still here")
    seats.renew_invitation(sitting.table, "host")
    with pytest.raises(Forbidden, match="new one"):
        join(sitting, "Bob")
    new = invite_of("host", revoked=1)
    assert (join(sitting, "Cy", invite=new), join(sitting, "Bob", invite=new)) == (1, 2)
    assert [line["name"] for line in sitting.update()["chat"]] == ["Bob"]
    assert not sitting.update(1)["unseated"]


def test_a_table_remembers_only_so_many_who_came_and_left(monkeypatch):
    monkeypatch.setattr(seats, "_MOST_MEMBERS", 3)
    sitting = lobby("Bob").send(1, do="leave")
    join(sitting, "Cy")
    with pytest.raises(Conflict, match="3 people"):
        join(sitting, "Di")
    assert join(sitting, "Bob") == 2


def test_a_full_table_says_so_before_a_name_is_given():
    with pytest.raises(Conflict):
        seats.check_invitation(lobby("Bob", "Cy").table, INVITE)


@pytest.mark.parametrize(
    "blank", ["", "  ", "\u200b", "\u200d\ufeff", "\u3164", "\u2800", "\u0301"]
)
def test_a_name_that_shows_nothing_is_empty(blank):
    assert names.visible(blank) is None
    with pytest.raises(ValueError, match="empty"):
        join(lobby(), blank, "token")


def test_two_people_may_share_a_name():
    assert players(lobby("Ada"), "name") == ["Ada", "Ada", None]


def test_leaving_a_table_of_named_seats_puts_it_online_with_a_known_deal():
    sitting = Sitting(
        Game(2, 1, 0), Occupant(name="Ada", member=0), Occupant(bot="easy"), online=False
    )
    page = sitting.send(0, do="leave").update()
    assert (page["online"], page["known_deal"], page["record_open"]) == (True, True, False)


def test_a_rival_cannot_choose_the_stand_in():
    sitting = Sitting(Game(2, 1, 0))
    sitting.presence = ALL_GONE
    with pytest.raises(Forbidden, match="only a seat's owner"):
        sitting.send(1, do="seat", seat=0, to="bot", level="random")
    assert players(sitting.send(0, do="seat", seat=0, to="bot", level="easy"), "bot")[0] == "easy"


def test_the_seat_of_one_who_has_left_cannot_be_opened_for_another_bot():
    sitting = lobby("Bob", "Cy").play("keep").send(1, do="leave")
    with pytest.raises(Forbidden):
        sitting.send(0, do="seat", seat=1, to="open")


def test_a_bot_that_comes_late_is_marked():
    sitting = Sitting(Game(2, 1, 0), Occupant(name="Ada", member=0), Occupant(bot="easy"))
    assert not any(players(sitting.send(0, do="seat", seat=1, to="bot"), "bot_played"))
    sitting.play("keep").send(0, do="seat", seat=1, to="bot", level="expert")
    assert players(sitting, "bot_played") == [False, True]


def test_a_bot_that_drafts_by_order_is_marked():
    sitting = Sitting(Game(2, 1, 0)).play_to("draft")
    sitting.send(0, do="draft", seat=0, draft="faces", faces=[])
    seen = sitting.send(1, do="draft", seat=1, draft="bot", faces=[]).table
    sitting.change(lambda table: autoplay.carry_out(table, seen, sitting.legal(1)[:1]))
    assert [occupant.bot_played for occupant in sitting.table.seating.occupants] == [False, True]


@pytest.mark.parametrize(
    "change",
    [{"do": "seat", "seat": 1, "to": "bot"}, {"do": "leave"}, {"do": "say", "text": "hi"}],
)
def test_a_move_on_its_way_outlasts_a_change_to_another_seat(change):
    sitting = Sitting(Game(2, 1, 0)).play("keep", "keep")
    version, [move, *_] = sitting.table.version, sitting.legal(0)
    sitting.send(1, **change)
    sitting.send(0, do="play", version=version, action={"kind": "steps", "moves": [move]})
    assert sitting.table.game.history()[-1] == move


def test_a_line_of_chat_can_be_said_twice_but_a_retry_adds_nothing():
    sitting = Sitting(Game(2, 1, 0))
    for member, key in ((0, "a"), (0, "b"), (1, "c"), (0, "b")):
        sitting.send(member, do="say", text="ha", key=key)
    assert [line["seat"] for line in sitting.update()["chat"]] == [0, 0, 1]


def test_a_seat_left_to_a_bot_is_saved_so_but_a_new_try_gives_it_back():
    occupants = Occupant(name="Ada", member=0, bot="easy"), Occupant(name="Bob", member=0)
    table = Sitting(Game(2, 1, 0), *occupants, online=False).table
    opened = opening.from_record(table.record_for(0), "host", 40)
    again = opening.from_record(opening.same_deal(table, 0, 0), "host", 40)
    assert opened.seating.occupants == list(occupants)
    assert [occupant.bot for occupant in again.seating.occupants] == [None, None]


def test_a_nameless_seat_left_to_a_bot_is_still_a_persons_after_save_and_open():
    table = Sitting(
        Game(2, 1, 0), Occupant(member=0, bot="easy"), Occupant(member=0), online=False
    ).table
    assert opening.from_record(table.record_for(0), "host", 40).seating.seats_of(0) == [0, 1]


def test_suggest_is_refused_where_hints_are_off():
    with pytest.raises(Forbidden, match="hints are off"):
        coaching.view_for_suggestion(Sitting(Game(2, 1, 0)).play_to("planning").table, 0)


def test_a_seating_is_stored_under_the_keys_that_every_release_reads():
    seating = Seating(occupants=[], tokens=[], invite="", scenario=Lesson(kind="lesson"))
    stored = json.loads(seating.to_stored())
    assert (stored["chairs"], stored["occasion"]) == ([], {"kind": "lesson"})
    assert Seating.model_validate_json(seating.to_stored()) == seating
