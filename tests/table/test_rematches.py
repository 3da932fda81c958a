import pytest
from tables import Sitting

from karczma import Game
from karczma._table import notifications, rematches, seats
from karczma._table.pace import OverDays
from karczma._table.protocol.lobby import Join
from karczma._table.refusals import Conflict, Forbidden
from karczma._table.seating import HOST, Occupant
from karczma._table.tokens import digest, invite_of

TOKENS = ["ada", "bob", "cy"]


def running():
    sitting = Sitting(Game(3, 1, 0)).play("keep")
    sitting.table.seating = sitting.table.seating.changed(tokens=[*map(digest, TOKENS)])
    return sitting


def rematch(sitting, requester=HOST):
    sitting.table = rematches.create(sitting.play_to("over", 8).table, requester)
    seats.renew_invitation(sitting.table, TOKENS[requester])
    return sitting


def join(sitting, inviter="ada"):
    return seats.join(sitting.table, Join(invite=invite_of(inviter), name="Di"), "di", 40)


def names(sitting):
    return [occupant.name for occupant in sitting.table.seating.occupants]


def test_it_begins_when_everybody_has_accepted_and_keeps_only_the_options():
    sitting, pace = running().send(1, do="resign", seat=1), OverDays(kind="days", days=2)
    sitting.table.seating = sitting.table.seating.changed(pace=pace, hinted=[0])
    rematch(sitting.send(0, do="seat", seat=0, to="bot"))
    assert (names(sitting), sitting.table.to_move) == ([None, "P0", None], None)
    assert (sitting.update(1)["member"], sitting.update(1)["unseated"]) == (False, False)
    sitting.send(1, do="rematch", accept=True).send(1, do="rematch", accept=True).send(
        2, do="rematch", accept=True
    )
    seated = [
        one.model_copy(update={"uses_page": False}) for one in sitting.table.seating.occupants
    ]
    assert seated == [Occupant(name=f"P{member}", member=member) for member in (2, 0, 1)]
    page = sitting.update()
    assert (page["to_move"], page["pace"]) == (0, pace)
    assert not any(page[mark] for mark in ("hinted", "known_deal", "record_open"))


def test_whoever_asks_is_its_host_and_can_do_without_the_old_host():
    sitting = rematch(running(), requester=2)
    assert [*map(sitting.table.seating.member, TOKENS)] == [2, 1, HOST]
    assert sitting.update(2)["players"][1]["asked"] == {"name": "P0", "declined": False, "me": True}
    sitting.send(1, do="rematch", accept=True).send(HOST, do="seat", seat=1, to="bot")
    assert (names(sitting), sitting.table.to_move) == (["P2", None, "P1"], 0)
    assert sitting.update(2)["unseated"]
    with pytest.raises(Conflict, match="no longer has a seat"):
        sitting.send(2, do="rematch", accept=True)


@pytest.mark.parametrize(
    ("member", "command"),
    [
        (1, {"do": "rematch", "accept": False}),
        (1, {"do": "leave"}),
        (HOST, {"do": "seat", "seat": 2, "to": "open"}),
    ],
)
def test_the_invitation_gives_a_seat_only_once_it_is_declined_or_freed(member, command):
    sitting = rematch(running())
    with pytest.raises(Conflict):
        join(sitting)
    assert notifications.is_still_due("rematch", sitting.table, 1)
    assert not sitting.update(HOST)["may_invite"]
    sitting.send(member, **command)
    assert [sitting.update(each)["may_invite"] for each in (HOST, 2)] == [True, False]
    assert join(sitting) == 2
    assert not notifications.is_still_due("rematch", sitting.table, 1)
    assert sitting.table.seating.members_to_answer == {2}


def test_one_who_declined_can_still_come_while_the_seat_is_open():
    assert (
        names(rematch(running()).send(1, do="leave").send(1, do="rematch", accept=True))[2] == "P1"
    )


def test_a_late_refusal_from_another_device_costs_no_seat():
    sitting = rematch(running()).send(1, do="rematch", accept=True)
    assert names(sitting.send(1, do="rematch", accept=False))[2] == "P1"


def test_nobody_is_asked_who_left_the_game_or_deleted_it():
    sitting = running().send(1, do="leave").play_to("over", 8).send(2, do="leave")
    seating = rematch(sitting).table.seating
    assert (seating.members_to_answer, seating.knows("bob")) == (set(), False)
    assert [occupant.open for occupant in seating.occupants] == [True, False, True]


def test_one_who_is_only_asked_cannot_chat():
    with pytest.raises(Forbidden):
        rematch(running()).send(1, do="say", text="hi")


@pytest.mark.parametrize("rival", [Occupant(bot="easy"), Occupant(name="Bob", member=HOST)])
def test_a_rematch_at_one_screen_starts_at_once(rival):
    ada = Occupant(name="Ada", member=HOST)
    table = rematch(Sitting(Game(2, 1, 0), ada, rival, online=False)).table
    assert (table.seating.occupants, table.to_move) == ([rival, ada], 0)
    assert not table.seating.online
