"""Resigning, and abandoning a game."""

import pytest
from scenes import played
from tables import Sitting

from karczma import Game
from karczma._checking import validate
from karczma._hosting import rows
from karczma._records import format as saved
from karczma._table import autoplay, coaching, notifications, opening, quitting, showing
from karczma._table.protocol.lobby import ImportedGame
from karczma._table.refusals import Conflict, Forbidden
from karczma._table.seating import Occupant


def running(players=3):
    return Sitting(Game(players, 1, 0)).play_to("planning")


def listed(table, member=0):
    return showing.summary("", 0, showing.progress(table), table.seating, member)


def winners_everywhere(sitting):
    table = sitting.table
    views = sitting.update()["view"], showing.public_state(table, None)["view"], listed(table)
    return [view["winners"] for view in views]


def votes(sitting):
    return showing.public_state(sitting.table, None)["abandon_votes"]


def test_a_resigned_result_is_marked_so_and_not_as_a_bots():
    table = running().table
    table.seating = table.seating.with_occupant(0, bot="normal", bot_played=True, resigned=True)
    table.seating = table.seating.with_occupant(1, bot="normal")
    assert [listed(table, member)["marks"] for member in range(3)] == [["resigned"], ["bot"], []]


def imported(table, **details):
    marks = {"moved": 1, "occasion": None, "known_deal": False, "hinted": False}
    details = marks | {"bot_played": [], "friends": [1]} | details
    request = {"record": saved.dump(table.record_for(0)).decode(), "details": details}
    return opening.from_export(validate(ImportedGame, request), "host", 40)


def test_a_resigned_seat_cannot_win_and_the_others_keep_their_tie_break():
    level = running().play_to("over", 8)
    assert winners_everywhere(level) == [[0, 1, 2]] * 3
    sitting = running().send(1, do="resign", seat=1).play_to("over", 8)
    assert winners_everywhere(sitting) == [[0, 2]] * 3
    assert sitting.update()["tie"] == []
    assert (level.update()["places"], sitting.update()["places"]) == ([1, 1, 1], [1, 3, 1])


def test_the_best_score_does_not_win_after_resigning():
    game = played(2, 1)
    [best] = game.winners()
    sitting = Sitting(game)
    sitting.table.seating = sitting.table.seating.with_occupant(best, bot="normal", resigned=True)
    assert winners_everywhere(sitting) == [[1 - best]] * 3
    again = imported(sitting.table, resigned=[best])
    assert (again.winners, again.seating.resigned_seats) == ([1 - best], [best])


def test_a_game_that_everybody_resigned_is_over_without_a_winner():
    sitting = running(2).send(0, do="resign", seat=0).send(1, do="resign", seat=1)
    entry = listed(sitting.play_to("over", 8).table)
    assert (entry["finished"], entry["record_open"], entry["winners"]) == (True, True, [])


def test_a_resignation_hands_the_seat_to_a_bot_for_good():
    sitting = running().send(0, do="resign", seat=0).send(0, do="resign", seat=0)
    assert autoplay.is_due(sitting.table)
    for change in ({"to": "person"}, {"to": "open"}, {"to": "bot", "level": "random"}):
        with pytest.raises(Conflict, match="resigned"):
            sitting.send(0, do="seat", seat=0, **change)
    assert not any(sitting.update()["seat_options"][0].values())
    assert sitting.send(0, do="leave").table.seating.resigned_seats == [0]


def test_only_its_player_resigns_a_seat_and_only_during_play():
    with pytest.raises(Forbidden):
        running().send(0, do="resign", seat=1)
    with pytest.raises(Conflict, match="over"):
        running().play_to("over", 8).send(0, do="resign", seat=0)
    waiting = Sitting(Game(2, 1, 0), Occupant(name="Ada", member=0), Occupant())
    for command in ({"do": "resign", "seat": 0}, {"do": "abandon", "agree": True}):
        with pytest.raises(Conflict, match="open"):
            waiting.send(0, **command)


def test_a_proposal_holds_up_no_move_and_anybody_can_end_it():
    sitting = running()
    version = sitting.table.version
    sitting.send(1, do="abandon", agree=True).send(2, do="abandon", agree=True)
    assert (votes(sitting), sitting.table.version) == ([1, 2], version)
    assert votes(sitting.play("ready")) == [1, 2]
    assert votes(sitting.send(2, do="abandon", agree=False)) == []
    sitting.send(1, do="abandon", agree=True)
    assert votes(sitting.send(0, do="abandon", agree=False)) == []


def test_an_abandoned_game_is_over_without_a_winner():
    sitting = running(2).send(0, do="abandon", agree=True)
    sitting.send(1, do="abandon", agree=True).send(1, do="abandon", agree=True)
    state, page = showing.public_state(sitting.table, 0), sitting.update()
    assert (state["finished"], state["abandoned"]) == (True, True)
    assert (state["to_move"], state["legal"], page["decision"]) == (None, [], None)
    assert winners_everywhere(sitting) == [[]] * 3
    with pytest.raises(Conflict, match="over"):
        sitting.act("steps", member=0, moves=["ready"])
    with pytest.raises(Conflict, match="over"):
        sitting.send(0, do="abandon", agree=False)
    deal, game = rows.new_columns(sitting.table, "")
    for table in (rows.table_of(deal | game, None), imported(sitting.table, abandoned=True)):
        entry = listed(table)
        assert (entry["finished"], entry["abandoned"], entry["known_deal"]) == (True, True, False)


def test_a_game_that_was_abandoned_within_a_turn_can_be_analysed():
    sitting = running(2).play("ready")
    table = sitting.send(0, do="abandon", agree=True).send(1, do="abandon", agree=True).table
    found = coaching.analysis(table.game, coaching.seats_to_analyse(table), "{}", lambda _: None)
    assert (found["seats"], found["puzzles"]) == ([0, 1], [])


@pytest.mark.parametrize("way_out", [{"do": "leave"}, {"do": "resign", "seat": 1}])
def test_losing_a_voter_ends_the_proposal_and_never_the_game(way_out):
    sitting = running(2).send(0, do="abandon", agree=True).send(1, **way_out)
    assert (votes(sitting), sitting.table.finished) == ([], False)
    with pytest.raises(Forbidden):
        sitting.send(1, do="abandon", agree=True)
    assert sitting.send(0, do="abandon", agree=True).table.finished


def test_a_player_for_whom_a_bot_stands_in_still_has_a_vote():
    sitting = running(2).send(1, do="seat", seat=1, to="bot").send(0, do="abandon", agree=True)
    assert not sitting.table.finished


def test_a_game_against_bots_alone_cannot_be_abandoned():
    seats = Occupant(name="Ada", member=0), Occupant(bot="easy")
    with pytest.raises(Forbidden):
        Sitting(Game(2, 1, 0), *seats, online=False).send(0, do="abandon", agree=True)


def test_a_proposal_notifies_the_others_once_and_only_while_their_answer_is_missing():
    def notified_by(member, agrees):
        before = sitting.table
        sitting.change(lambda table: quitting.vote(table, member, agrees))
        return notifications.due_since(before, sitting.table)

    def still_due():
        return [notifications.is_still_due("abandon", sitting.table, each) for each in range(3)]

    sitting = Sitting(Game(3, 1, 0))
    assert notified_by(1, True) == {0: "abandon", 2: "abandon"}
    assert (notified_by(0, True), still_due()) == ({}, [False, False, True])
    assert (notified_by(1, False), still_due()) == ({}, [False, False, False])
