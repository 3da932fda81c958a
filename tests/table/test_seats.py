import pytest
from tables import Sitting

from karczma import Game
from karczma._checking import validate
from karczma._table import autoplay, names, opening, seats
from karczma._table.presence import Presence
from karczma._table.protocol.lobby import Join, NewGame
from karczma._table.refusals import Conflict, Forbidden
from karczma._table.seating import invite_of

INVITE = invite_of("host")
ALL_GONE = Presence({}, patience=0)


def lobby(*guests):
    sitting = Sitting(Game(3, 1, 0))
    request = {"module": 1, "seats": [{"name": "Ada"}, {"open": True}, {"open": True}]}
    sitting.table = opening.new_table(validate(NewGame, request), "host", 40)
    for name in guests:
        join(sitting, name)
    return sitting


def join(sitting, name, token=None, invite=INVITE):
    return seats.join(sitting.table, Join(invite=invite, name=name), token or name, 40)


def sitters(sitting, field):
    return [sitter[field] for sitter in sitting.page()["sitters"]]


def test_a_seat_goes_to_a_bot_only_once_it_has_been_waited_for():
    sitting = Sitting(Game(2, 1, 0)).play("keep")
    for presence in (Presence({1: None}, patience=0), Presence({1: 0.0}, patience=300)):
        sitting.presence = presence
        with pytest.raises(Forbidden, match="has not kept the table waiting"):
            sitting.send(0, do="seat", seat=1, to="bot")
    sitting.presence = Presence({1: 0.0}, patience=0)
    assert autoplay.due(sitting.send(0, do="seat", seat=1, to="bot").table).level == "normal"


def test_a_guest_replaces_an_absent_host_who_can_come_back():
    sitting = Sitting(Game(2, 1, 0))
    sitting.presence = ALL_GONE
    assert sitters(sitting.send(1, do="seat", seat=0, to="bot"), "bot") == ["normal", None]
    assert sitters(sitting.send(0, do="seat", seat=0, to="person"), "bot") == [None, None]


def test_a_guest_fills_an_open_seat_only_once_the_host_has_gone():
    sitting = lobby("Bob")
    sitting.presence = Presence({0: None}, patience=0)
    with pytest.raises(Forbidden):
        sitting.send(1, do="seat", seat=2, to="bot")
    sitting.presence = ALL_GONE
    assert sitting.send(1, do="seat", seat=2, to="bot").table.to_move == 0


def test_whoever_leaves_a_lobby_frees_the_seat():
    assert sitters(lobby("Bob").send(1, do="leave"), "open") == [False, True, True]
    assert sitters(lobby("Bob").send(0, do="leave"), "open") == [True, False, True]


def test_a_guest_who_leaves_a_game_leaves_a_bot():
    sitting = lobby("Bob", "Cy").play("keep").send(1, do="leave")
    assert sitters(sitting, "bot") == [None, "normal", None]
    assert not sitting.page(1)["member"]


def test_a_freed_guest_is_told_cannot_chat_and_needs_the_new_invitation():
    sitting = lobby("Bob").send(1, do="say", text="hi").send(0, do="seat", seat=1, to="open")
    assert (sitting.page(1)["unseated"], sitting.page(0)["unseated"]) == (True, False)
    with pytest.raises(Forbidden):
        sitting.send(1, do="say", text="still here")
    seats.renew_invitation(sitting.table, "host")
    with pytest.raises(Forbidden, match="new one"):
        join(sitting, "Bob")
    new = invite_of("host", revoked=1)
    assert (join(sitting, "Cy", invite=new), join(sitting, "Bob", invite=new)) == (1, 2)
    assert [line["name"] for line in sitting.page()["chat"]] == ["Bob"]
    assert not sitting.page(1)["unseated"]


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


def test_a_rematch_gives_every_person_their_seat_again():
    sitting = Sitting(Game(2, 1, 0)).send(0, do="draft", seat=0, draft="bot", faces=[])
    sitting.send(0, do="seat", seat=0, to="bot").play_to("over", 8)
    again = opening.rematch(sitting.table, 0)
    assert [(chair.name, chair.bot) for chair in again.seating.chairs] == [
        ("P1", None),
        ("P0", None),
    ]
    assert {chair.orders.draft for chair in again.seating.chairs} == {"ask"}


@pytest.mark.parametrize(
    "blank", ["", "  ", "\u200b", "\u200d\ufeff", "\u3164", "\u2800", "\u0301"]
)
def test_a_name_that_shows_nothing_is_empty(blank):
    assert names.visible(blank) is None
    with pytest.raises(ValueError, match="empty"):
        join(lobby(), blank, "token")


def test_two_people_may_share_a_name():
    assert sitters(lobby("Ada"), "name") == ["Ada", "Ada", None]
