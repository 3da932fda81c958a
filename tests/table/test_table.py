import pytest
from scenes import Scene, played
from tables import Sitting, set_out

from karczma import Game, IllegalMove
from karczma._access import known_of
from karczma._table import autoplay, positions, review
from karczma._table.refusals import Conflict, Forbidden
from karczma._table.seating import Occupant

ADA, EASY = Occupant(name="Ada", member=0), Occupant(bot="easy")


def test_a_command_answers_one_decision_and_only_for_its_own_seat():
    sitting = Sitting(Game(2, 1, 0))
    keep = {"do": "play", "version": 0, "action": {"kind": "steps", "moves": ["keep"]}}
    with pytest.raises(Forbidden, match="not your move"):
        sitting.send(1, **keep)
    sitting.send(0, **keep)
    with pytest.raises(Conflict, match="version 1"):
        sitting.send(0, **keep)
    assert sitting.table.game.history() == ("keep",)


def test_moves_sent_together_stop_at_the_first_that_shows_something_new():
    sitting = Sitting(Game(2, 1, 0), ADA, ADA).act("steps", moves=["keep", "keep", "draft 9"])
    assert sitting.table.game.history() == ("keep", "keep")


def test_a_die_is_carried_to_a_space_to_another_and_back_to_the_hand():
    sitting = set_out(Scene("355"))
    sitting.act("carry", face=5, space="monk").act("carry", face=3, space="barrel")
    assert sitting.act("carry", face=5, origin="monk", space="cashbox").placed == [
        "3 barrel",
        "5 cashbox",
    ]
    assert sitting.act("carry", face=3, origin="barrel").placed == ["5 cashbox"]
    with pytest.raises(IllegalMove, match="2 raises"):
        sitting.act("carry", face=3, space="monk")


def test_while_serving_a_carried_die_is_served():
    sitting = set_out(Scene("355")).play("place 5 monk", "place 3 barrel", "ready")
    sitting.act("carry", face=5, origin="monk", space="cashbox")
    sitting.act("carry", face=3, origin="barrel", space="barrel").act("carry", face=5, space="monk")
    played = ("move 5 monk cashbox", "serve 3 barrel", "place 5 monk")
    assert sitting.table.game.history()[-3:] == played


def test_a_forced_move_is_played_for_a_seat_at_the_page_but_not_for_a_program():
    sitting = Sitting(Game(2, 1, 0)).play_to("draft")
    while (sitting.table.to_move, len(sitting.table.view()["seats"][1]["coaster"])) != (1, 1):
        if sitting.table.to_move == 0:
            sitting.play(sitting.legal()[0])
        else:
            sitting.change(lambda table: table.play(table.game.legal_moves()[:1]))
    first, second = sitting.table.view()["seats"]
    assert (first["coaster"], sitting.legal(1)) == ([], [f"draft {second['coaster'][0]}"])
    assert sitting.send(1, do="say", text="Here").table.state.phase == "planning"


def test_ready_and_end_are_never_played_unasked():
    sitting = set_out(Scene()).send(0, do="say", text="Here")
    assert (sitting.legal(), sitting.play("ready").legal()) == (["ready"], ["end"])


def test_an_order_of_faces_picks_and_its_pick_is_not_offered_for_undo():
    sitting = Sitting(Game(2, 1, 0)).play_to("draft")
    lowest = min(sitting.table.view()["seats"][0]["coaster"])
    sitting.send(0, do="draft", seat=0, draft="faces", faces=[lowest])
    assert (sitting.table.game.history()[-1], sitting.update()["undo_seat"]) == (
        f"draft {lowest}",
        None,
    )


def answer_ahead(sitting, move):
    question = {"round": 1, "phase": "filling", "among": ["keep", "redraw"]}
    return sitting.send(1, do="answer", seat=1, **question, move=move)


def test_an_answer_given_ahead_is_played_once_and_can_be_replaced():
    sitting = answer_ahead(answer_ahead(Sitting(Game(2, 1, 0)), "redraw"), "keep")
    assert [answer.move for answer in sitting.update(1)["orders"][0]["orders"].answers] == ["keep"]
    assert sitting.play("keep").table.game.history() == ("keep", "keep")
    assert sitting.update(1)["orders"][0]["orders"].answers == []


def test_an_order_to_redraw_redraws_once_and_keeps_the_second_tavern():
    sitting = Sitting(Game(2, 1, 0))
    sitting.table.state.seats[1].counter_guests = 2
    answer_ahead(sitting, "redraw").play("keep")
    assert sitting.table.game.history() == ("keep", "redraw", "keep")


def test_a_bots_pick_is_dropped_if_the_order_has_been_withdrawn_since():
    sitting = Sitting(Game(2, 1, 0)).play_to("draft")
    seen = sitting.send(0, do="draft", seat=0, draft="bot", faces=[]).table
    sitting.send(0, do="draft", seat=0, draft="ask", faces=[])
    with pytest.raises(Conflict):
        autoplay.carry_out(sitting.table.successor(), seen, sitting.legal()[:1])


def test_orders_are_for_ones_own_seat():
    with pytest.raises(Forbidden, match="not your seat"):
        Sitting(Game(2, 1, 0)).send(0, do="draft", seat=1, draft="bot", faces=[])


def test_a_bot_that_takes_a_seat_over_follows_its_orders():
    sitting = Sitting(Game(2, 1, 0)).play_to("draft")
    lowest = min(sitting.table.view()["seats"][1]["coaster"])
    sitting.send(1, do="draft", seat=1, draft="faces", faces=[lowest])
    sitting.send(1, do="seat", seat=1, to="bot").play(sitting.legal()[0])
    assert sitting.table.game.history()[3] == f"draft {lowest}"


def test_the_log_tells_an_orders_move_and_a_bots_from_the_persons_own():
    sitting = Sitting(Game(2, 1, 0)).play("keep")
    answer_ahead(sitting, "keep")
    assert not sitting.update()["players"][1]["bot_played"]
    seen = sitting.send(0, do="seat", seat=0, to="bot").table
    autoplay.carry_out(sitting.table, seen, [str(seen.game.legal_moves()[0])])
    log = review.full_log(sitting.table)["log"]
    made = [event["moved_by"] for entry in log for event in entry if event["kind"] == "move"]
    assert made == [None, "order", "bot"]
    assert sitting.update()["players"][0]["bot_played"]


def test_a_run_of_positions_is_what_a_spectator_saw_and_is_cut_short():
    table, game = Sitting(played(3, 5)).table, Game(3, 5, 1)
    seen = [positions.position(known_of(game), game.view(None).to_dict())]
    for move in table.game.history():
        game.play(move)
        seen.append(positions.position(known_of(game), game.view(None).to_dict()))
    most, last = review.MOST_POSITIONS, table.length
    assert review.positions(table, 20, 10**9) == seen[20 : 20 + most]
    assert review.positions(table, last - 2, most) == seen[-3:]
    assert review.positions(table, 5, -7) == [seen[5]]


@pytest.mark.parametrize("module", [1, 5])
def test_the_story_marks_each_draft_and_both_ends_of_each_turn_with_the_score(module):
    game = played(3, module)
    log, scores = review.events_of(game)
    marks = [event for entry in log for event in entry if event.kind.endswith(("begins", "ends"))]
    a_round = ["draft_begins", *["turn_begins", "turn_ends"] * 3]
    assert [mark.kind for mark in marks] == a_round * len(scores)
    last_turns = {mark.seat: mark.amount for mark in marks if mark.kind == "turn_ends"}
    assert last_turns == dict(enumerate(game.scores()))
