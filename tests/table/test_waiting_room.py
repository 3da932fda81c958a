"""The host's changes in the waiting room."""

import pytest
from scenes import edited
from tables import Sitting

from karczma import Game
from karczma._access import components_of
from karczma._checking import validate
from karczma._components import house_rules, reading, writing
from karczma._game import record_of
from karczma._hosting import rows
from karczma._table import opening, seats
from karczma._table.protocol.lobby import Join, NewGame
from karczma._table.refusals import Conflict, Forbidden
from karczma._table.scenarios import Lesson
from karczma._table.tokens import invite_of

ADA, OPEN, EASY = {"name": "Ada"}, {"open": True}, {"bot": "easy"}
OPTIONS = {"do": "options", "module": 1, "hints": False}
OPTIONS["pace"] = {"kind": "tonight", "minutes": None}


def waiting_room(*new_seats, **options):
    sitting = Sitting(Game(2, 1, 0))
    request = {"module": 1, "seats": list(new_seats or (ADA, OPEN, OPEN)), **options}
    sitting.table = opening.new_table(validate(NewGame, request), "host", 40)
    return join(sitting, "Bob")


def join(sitting, name):
    seats.join(sitting.table, Join(invite=invite_of("host"), name=name), name, 40)
    return sitting


def names(sitting):
    return [occupant.name for occupant in sitting.table.seating.occupants]


def seed(sitting):
    return record_of(sitting.table.game).seed


def test_the_pace_and_the_hints_change_on_the_same_deal():
    sitting, pace = waiting_room(), {"kind": "days", "days": 2}
    dealt = seed(sitting)
    page = sitting.send(0, **OPTIONS | {"hints": True, "pace": pace, "house_rules": []}).update(1)
    assert (page["hints"], dict(page["pace"]), page["deal"]) == (True, pace, 0)
    assert seed(sitting) == dealt


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        (OPTIONS | {"module": 4}, (3, 4, 8)),
        (OPTIONS | {"house_rules": ["ten_rounds"]}, (3, 1, 10)),
        ({"do": "add_seat", "seat": 3}, (4, 1, 8)),
    ],
)
def test_a_new_deal_keeps_the_guests_and_the_invitation_and_is_made_once(command, expected):
    sitting = waiting_room()
    before, dealt = sitting.table, seed(sitting)
    deal, game = rows.new_columns(before, "")
    table = sitting.send(0, **command).table
    row = deal | game | rows.changed_deal_columns(table, before) | rows.game_columns(table, before)
    elsewhere = rows.table_of(row, before)
    assert (elsewhere.view(), elsewhere.previous_revision) == (table.view(), None)
    assert (table.game.players, table.game.module, table.view()["rounds"]) == expected
    assert seed(sitting) != dealt
    assert sitting.send(0, **command).update(1)["deal"] == 1
    assert names(join(sitting, "Cy"))[:3] == ["Ada", "Bob", "Cy"]
    assert not sitting.update()["record_open"]


@pytest.mark.parametrize("own_set", [False, True])
def test_house_rules_can_be_taken_out_again(own_set):
    unedited = edited({"name": "ours"}) if own_set else reading.shipped()
    rules = ["twelve_rounds", "more_guests", "last_noble"]
    sitting = waiting_room(components=writing.to_toml(unedited), house_rules=rules)
    for chosen in (["ten_rounds"], []):
        table = sitting.send(0, **OPTIONS, house_rules=chosen).table
        assert components_of(table.game) == house_rules.apply(unedited, chosen)
    assert table.seating.own_rules == own_set


def test_a_rule_that_came_with_the_set_is_fixed():
    longer = house_rules.apply(reading.shipped(), ["ten_rounds"])
    sitting = waiting_room(components=writing.to_toml(longer))
    assert sitting.update()["arranging"]["fixed_rules"] == ["ten_rounds"]
    assert components_of(sitting.send(0, **OPTIONS, house_rules=[]).table.game) == longer


def test_removing_a_seat_moves_the_later_ones_up_with_their_chat():
    sitting = join(waiting_room(ADA, OPEN, OPEN, OPEN), "Cy")
    for member in range(3):
        sitting.send(member, do="say", text="hi")
    sitting.send(1, do="leave")
    assert sitting.update()["arranging"]["removable"] == [1, 3]
    with pytest.raises(Conflict):
        sitting.send(0, do="remove_seat", seat=2)
    page = sitting.send(0, do="remove_seat", seat=1).update(2)
    assert names(sitting) == ["Ada", "Cy", None]
    assert [message["seat"] for message in page["chat"]] == [0, None, 1]
    assert sitting.send(0, do="remove_seat", seat=2).table.to_move == 0


def test_a_repeated_removal_takes_no_second_seat():
    sitting = waiting_room(ADA, OPEN, OPEN, OPEN)
    removal = {"do": "remove_seat", "seat": 2, "seen": sitting.update()["stamp"]}
    with pytest.raises(Conflict, match="have changed"):
        sitting.send(0, **removal).send(0, **removal)
    assert len(names(sitting)) == 3


def test_two_seats_are_the_fewest():
    with pytest.raises(Conflict):
        waiting_room(ADA, OPEN).send(1, do="leave").send(0, do="remove_seat", seat=1)


@pytest.mark.parametrize(
    "command",
    [OPTIONS | {"hints": True}, {"do": "add_seat", "seat": 3}, {"do": "remove_seat", "seat": 2}],
)
def test_only_the_host_changes_anything_and_not_once_friends_have_played(command):
    with pytest.raises(Forbidden):
        waiting_room().send(1, **command)
    sitting = waiting_room(ADA, OPEN, EASY)
    with pytest.raises(Conflict, match="begun"):
        sitting.send(0, **command)
    sitting.play("keep").send(0, do="seat", seat=2, to="open")
    assert sitting.update()["arranging"] is None
    with pytest.raises(Conflict, match="begun"):
        sitting.send(0, **command)


@pytest.mark.parametrize("kind", ["moves", "position", "scenario"])
def test_a_game_that_a_new_deal_would_lose_can_change_only_its_pace_and_hints(kind):
    game = Game(2, 1, 0)
    if kind == "moves":
        game.play("keep")
    sitting = Sitting(game)
    sitting.table = opening.from_game(game.view(0).sample(0) if kind == "position" else game, "")
    if kind == "scenario":
        sitting.table.seating = sitting.table.seating.changed(scenario=Lesson(kind="lesson"))
    sitting.send(0, do="seat", seat=1, to="open").send(0, **OPTIONS | {"hints": True})
    assert not sitting.update()["arranging"]["may_deal"]
    with pytest.raises(Conflict):
        sitting.send(0, **OPTIONS | {"module": 2})


def test_guests_need_not_wait_for_a_host_who_has_left():
    sitting = waiting_room()
    assert sitting.update(1)["seat_options"][2]["bot_in"] > 0
    assert sitting.send(0, do="leave").update(1)["seat_options"][2]["bot_in"] == 0


def test_each_member_is_told_which_bots_and_links_they_can_replace():
    sitting = waiting_room(ADA, OPEN, EASY, OPEN)

    def seats_with(option, member):
        options = sitting.update(member)["seat_options"]
        return [seat for seat, offered in enumerate(options) if offered[option]]

    assert [seats_with("can_change_bot", member) for member in (0, 1, None)] == [[2], [], []]
    assert [seats_with("can_get_link", member) for member in (0, 1, None)] == [[1], [0], []]
