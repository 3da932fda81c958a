"""Early moves: which decisions can be made early, and what happens when the market has changed."""

import json

import pytest
from pydantic_core import to_json
from scenes import Scene, advance_to
from tables import Sitting

from karczma import Game, IllegalMove, _access
from karczma._engine import tally
from karczma._hosting import rows
from karczma._hosting.updates import Updates, joined
from karczma._table import coaching, decisions, notifications, showing, waiting
from karczma._table.early import deciding
from karczma._table.refusals import Conflict, Forbidden

GUESTS = ("miller", "carpenter", "tailor", "shepherd")


def early_of(sitting, seat=1):
    return showing.public_state(sitting.table, seat)["early"]


def give(sitting, *moves, seat=1, if_changed="wait", second_choice=None):
    def edit(table):
        deciding.replace(table, seat, early_of(sitting, seat)["decision"], list(moves))
        deciding.set_if_changed(table, seat, if_changed, second_choice)

    return sitting.change(edit)


def tap(sitting, *moves, kind="steps", seat=1):
    action = {"kind": kind, "moves": list(moves)} if moves else {"kind": kind}
    return sitting.send(
        seat, do="play", version=sitting.update(seat)["early"]["version"], action=action
    )


def rich_table(*, next_guest="smith", beer=9, module=3, **market):
    """Both seats have no dice, but goods to spend. Seat 0 is planning."""
    scene = Scene(module=module, beer=9, thalers=9).display(*GUESTS)
    state, rival = scene.state, scene.state.seats[1]
    rival.dice, rival.beer, rival.thalers, rival.counter_guests = 0, beer, 9, 0
    rival.staff, rival.schnapps = 0, 0
    for name, value in market.items():
        setattr(state.market, name, value)
    guests = bytearray(state.deal.guests)
    guests[state.market.unseen - 1] = state.box.numbers[next_guest]
    state.deal = type(state.deal)(state.deal.seed, bytes(guests), state.deal.decks)
    return Sitting(_access.starting_at(state))


def since_seat_0(sitting):
    history = [str(move) for move in sitting.table.game.history()]
    return history[history.index("end") + 1 :]


def stopped(sitting):
    update = sitting.update(1)
    found = (update["decision"] or update["early"]["decision"])["stopped"]
    return found and (found["new_guests"], found["obstacle"] and found["obstacle"]["kind"])


@pytest.mark.parametrize(
    ("module", "phase", "round_", "verb"),
    [
        (4, "setup", 0, "start"),
        (1, "evening", 2, "choose"),
        (1, "filling", 1, "keep"),
        (1, "draft", 1, "draft"),
    ],
)
def test_a_later_seat_is_offered_what_it_will_be_offered_live(module, phase, round_, verb):
    sitting = Sitting(advance_to(Game(2, module, 0), phase, round_))
    seat = 1 - sitting.table.to_move
    offered = early_of(sitting, seat)["legal"]
    while sitting.table.to_move != seat:
        sitting.table.play(sitting.table.game.legal_moves()[:1])
    assert (offered, offered[0].split()[0]) == (sitting.legal(seat), verb)


def test_the_next_die_can_be_picked_only_once_the_coasters_have_passed():
    sitting = Sitting(Game(3, 1, 0)).play_to("draft")
    sitting.play(sitting.legal()[0])
    assert (early_of(sitting, 0), early_of(sitting, 1)) == (None, None)
    give(sitting, early_of(sitting, 2)["legal"][0], seat=2).play(sitting.legal(1)[0])
    assert (sitting.table.to_move, early_of(sitting, 1)["moves"]) == (0, [])


def test_an_encore_can_be_chosen_as_soon_as_the_seats_own_turn_is_over():
    sitting = Sitting(_access.starting_at(Scene("", "noble", sides="encore", schnapps=3).state))
    sitting.play("ready", "end")
    give(sitting, "treat encore noble", seat=0).play("ready", "end")
    assert "treat encore noble" in sitting.table.game.history()


def after_own_turn():
    """Seat 0 has finished its turn of round 1, and three seats play."""
    return Sitting(Game(3, 1, 0)).play_to("planning").play("ready", "end")


def test_the_next_rounds_bonus_is_chosen_and_changed_while_rivals_still_play():
    sitting = after_own_turn()
    peasant, barback = early_of(sitting, 0)["legal"]
    assert sitting.update(1)["statuses"] == ["deciding", "awaited", "deciding"]
    tap(tap(tap(sitting, peasant, seat=0), kind="undo", seat=0), barback, seat=0)
    assert sitting.update(1)["statuses"] == ["done", "awaited", "deciding"]
    sitting.play("ready", "end", "ready", "end", peasant, peasant)
    assert (sitting.table.game.history()[-1], sitting.table.state.phase) == (barback, "filling")


def test_the_next_rounds_bonus_waits_for_its_player_if_it_has_sold_out():
    state = Scene(module=1).state
    state.market.supply, state.seats[1].thalers = ONE_OF_EACH, 9
    sitting = Sitting(_access.starting_at(state))
    sitting.table.play(
        ["ready", "end"]
    )  # not from the page, so the option that is left is not forced
    give(sitting, "choose card barback", seat=0).play("ready", "buy barback", "end")
    decision = sitting.update(0)["decision"]
    assert decision["stopped"]["obstacle"]["kind"] == "illegal"
    assert [move["text"] for move in decision["legal"]] == ["choose card peasant"]


def test_an_undo_of_the_turns_end_withdraws_the_next_rounds_bonus():
    sitting = give(after_own_turn(), "choose card barback", seat=0).act("undo", member=0)
    assert (sitting.table.to_move, sitting.table.early) == (0, {})


def test_a_standing_order_replaces_an_early_answer_to_the_same_question():
    sitting = after_own_turn()
    peasant, barback = among = early_of(sitting, 0)["legal"]
    give(sitting, peasant, seat=0)
    sitting.send(0, do="answer", seat=0, round=2, phase="evening", among=among, move=barback)
    sitting.play("ready", "end", "ready", "end", peasant, peasant)
    assert sitting.table.game.history()[-1] == barback


def test_no_order_is_offered_for_an_upgrade_that_the_early_turn_buys():
    def offered():
        return [move["text"] for move in showing.coming_questions(sitting.table, 1)[-1]["moves"]]

    sitting = rich_table()
    before = offered()
    give(sitting, "ready", "upgrade safe")
    assert set(before) - set(offered()) == {"choose upgrade safe"}


def test_an_early_redraw_shows_its_cards_only_when_it_is_played():
    sitting = Sitting(Game(2, 1, 0))
    before = sitting.update(1)["early"]["view"]
    assert give(sitting, "redraw").update(1)["early"]["view"] == before
    assert sitting.play("keep").update(1)["view"]["seats"][1]["counter_guests"] == 0


def test_the_position_leaves_out_a_rivals_half_played_turn():
    sitting = rich_table()
    before = sitting.update(1)["early"]
    assert sitting.play("ready", "recruit miller", "buy server").update(1)["early"] == before


def test_an_early_decision_is_built_once_for_a_rivals_whole_turn(monkeypatch):
    def sent():
        updates = Updates(sitting.table, sitting.presence, sitting.now, to_json)
        return json.loads(joined(updates.parts(1, for_page=True)))["early"]

    sitting = rich_table().play("ready")
    before = sent()
    monkeypatch.delattr(decisions, "early")
    sitting.play("buy table", "buy server").act("undo")
    assert sent() == before is not None


def test_the_position_follows_a_turn_that_is_undone_and_ended_differently():
    def tables_left(card):
        sitting.table.play(["ready", f"buy {card}", "end"])
        return sitting.update(0)["early"]["view"]["market"]["supply"]["table"]

    sitting = rich_table()
    with_one_sold = tables_left("table")
    sitting.table.take_back(3)
    assert tables_left("server") == with_one_sold + 1


def test_a_turn_that_was_played_to_its_end_is_final():
    sitting = Sitting(Game(3, 1, 0)).play_to("planning")
    give(sitting, "ready", "end").play("ready", "end")
    assert (sitting.table.to_move, sitting.update(1)["undo_seat"]) == (2, None)


def test_an_unfinished_turn_goes_on_live_and_each_of_its_taps_can_be_undone():
    sitting = tap(tap(rich_table(), "ready"), "buy server", "buy table").play("ready", "end")
    assert (since_seat_0(sitting), stopped(sitting)) == (["ready", "buy server", "buy table"], None)
    assert since_seat_0(sitting.act("undo")) == ["ready"]


def test_an_undo_reopens_a_finished_list_and_then_takes_its_taps_back():
    sitting = tap(tap(tap(rich_table(), "ready"), "buy server", "buy table"), "end")
    assert sitting.update()["statuses"] == ["awaited", "done"]
    assert early_of(tap(sitting, kind="undo"))["moves"] == ["ready", "buy server", "buy table"]
    assert early_of(tap(sitting, kind="undo"))["moves"] == ["ready"]
    assert sitting.update()["statuses"] == ["awaited", "deciding"]


def test_a_new_guest_stops_the_turn_before_its_beer_is_spent_and_one_tap_plays_the_rest():
    plan = ["ready", "buy server", "nobles 1", "buy table", "end"]
    sitting = give(rich_table(), *plan).play("ready", "recruit tailor", "end")
    assert (since_seat_0(sitting), stopped(sitting)) == (plan[:2], (["smith"], None))
    sitting.act("steps", moves=sitting.update(1)["decision"]["stopped"]["rest"])
    assert since_seat_0(sitting) == plan


@pytest.mark.parametrize(
    ("options", "wishes"),
    [({"beer": 3}, {}), ({"next_guest": "miller"}, {}), ({}, {"if_changed": "as_it_stands"})],
)
def test_it_does_not_stop_for_a_guest_that_is_too_dear_or_known_or_if_told_not_to(options, wishes):
    sitting = give(rich_table(**options), "ready", "end", **wishes)
    assert since_seat_0(sitting.play("ready", "recruit tailor", "end")) == ["ready", "end"]


def test_a_guest_that_is_gone_stops_the_turn_which_can_then_be_undone():
    sitting = give(
        rich_table(), "ready", "buy server", "recruit tailor", "end", if_changed="as_it_stands"
    )
    sitting.play("ready", "recruit tailor", "end")
    assert (since_seat_0(sitting), stopped(sitting)) == (
        ["ready", "buy server"],
        ([], "guest_gone"),
    )
    assert (since_seat_0(sitting.act("undo")), stopped(sitting)) == (["ready"], None)


@pytest.mark.parametrize(
    ("wishes", "played"),
    [
        ({"if_changed": "as_it_stands", "second_choice": "shepherd"}, ["recruit shepherd"]),
        ({"if_changed": "leave_out"}, []),
    ],
)
def test_a_player_who_leaves_says_what_replaces_a_guest_that_is_gone(wishes, played):
    sitting = give(rich_table(), "ready", "recruit tailor", "buy server", "end", **wishes)
    sitting.play("ready", "recruit tailor", "end")
    assert since_seat_0(sitting) == ["ready", *played, "buy server", "end"]


ONE_OF_EACH = sum(tally.one(slot) for slot in range(6))


@pytest.mark.parametrize(
    ("market", "rivals_move", "move", "obstacle"),
    [
        ({"supply": ONE_OF_EACH}, "buy server", "buy server", "sold_out"),
        ({"supply": ONE_OF_EACH}, "buy table", "recruit carpenter", "bonus_gone"),
        ({"module": 5, "tiles": 0}, "recruit peasant", "recruit peasant", "tile_gone"),
    ],
)
def test_a_move_that_would_not_do_what_the_player_saw_is_not_played(
    market, rivals_move, move, obstacle
):
    sitting = rich_table(**market)
    give(sitting, "ready", move).play("ready", rivals_move)
    while "end" not in sitting.legal():
        sitting.play(sitting.legal()[0])
    assert (since_seat_0(sitting.play("end")), stopped(sitting)) == (["ready"], ([], obstacle))


def test_a_player_sees_at_once_that_a_list_no_longer_holds_but_stays_done_for_the_others():
    sitting = Sitting(Game(3, 1, 0)).play_to("planning")
    for seat in sitting.table.state.seats:
        seat.beer = 9
    sitting = Sitting(_access.starting_at(sitting.table.state))
    recruit = f"recruit {sitting.table.view()['market']['display'][0]['guest']}"
    give(sitting, "ready", recruit, seat=2)
    while legal := early_of(sitting, 2)["legal"]:
        give(sitting, *early_of(sitting, 2)["moves"], legal[-1], seat=2)
    sitting.play("ready", recruit)
    while sitting.table.to_move == 0:
        sitting.play(sitting.legal()[-1])
    assert sitting.update(2)["early"]["decision"]["stopped"]["obstacle"]["kind"] == "guest_gone"
    assert sitting.update(1)["statuses"] == ["deciding", "awaited", "done"]
    assert (early_of(sitting, 2)["legal"], early_of(sitting, 2)["stops_at"]) == ([], 1)


def test_a_list_waits_again_if_the_seat_before_undoes_its_end():
    sitting = give(rich_table(supply=ONE_OF_EACH), "ready", "end")
    sitting.table.early[1] = sitting.table.early[1].model_copy(update={"effects": ["other", ""]})
    sitting.play("ready", "end").act("undo", member=0)
    assert sitting.table.early[1].interruption is None


def test_a_stand_in_bot_first_plays_what_was_laid_out():
    sitting = give(rich_table(), "ready", "buy server", "nobles 1").send(
        1, do="seat", seat=1, to="bot"
    )
    assert since_seat_0(sitting.play("ready", "recruit tailor", "end")) == [
        "ready",
        "buy server",
        "nobles 1",
    ]


def test_a_stand_in_bot_keeps_the_moves_after_an_obstacle_and_is_left_to_end_the_turn():
    sitting = give(rich_table(), "ready", "recruit tailor", "buy server", "end")
    sitting.send(1, do="seat", seat=1, to="bot").play("ready", "recruit tailor", "end")
    assert (since_seat_0(sitting), sitting.table.to_move) == (["ready", "buy server"], 1)


def test_an_early_tap_that_arrives_with_the_turn_is_played_live_unless_the_market_has_changed():
    def late_tap(*rivals_moves):
        sitting = tap(rich_table(), "ready")
        version = sitting.update(1)["early"]["version"]
        sitting.play("ready", *rivals_moves, "end")
        action = {"kind": "steps", "moves": ["buy server"]}
        return since_seat_0(sitting.send(1, do="play", version=version, action=action))

    assert late_tap() == ["ready", "buy server"]
    with pytest.raises(Conflict):
        late_tap("recruit tailor")


def test_no_move_can_follow_the_one_that_completes_the_decision():
    with pytest.raises(IllegalMove, match="completes the decision"):
        give(Sitting(Game(2, 1, 0)), "keep", "keep")


def test_a_hint_is_about_the_early_position():
    own, _ = waiting.own_table(tap(rich_table(), "ready").table, 1)
    own.seating = own.seating.changed(hints=True)
    assert "buy server" in coaching.view_for_hints(own, 1, None).legal_moves()


def test_a_hint_can_be_had_for_the_next_rounds_bonus():
    own, _ = waiting.own_table(after_own_turn().table, 0)
    own.seating = own.seating.changed(hints=True)
    assert len(coaching.hints(coaching.view_for_hints(own, 0, None))) == 2


@pytest.mark.parametrize("seat", [0, 1])
def test_a_plan_in_an_older_database_is_kept(seat):
    sitting = Sitting(Game(2, 1, 0)).play_to("planning")
    plan = [f"place {sitting.table.view()['seats'][seat]['dice'][0]} barrel"]
    deal, game = rows.new_columns(sitting.table, "")
    stored = json.loads(game["seating"])
    stored["chairs"][seat]["orders"] |= {"plan": [*plan, "place 9 nowhere"], "plan_round": 1}
    sitting.table = rows.table_of(
        deal | game | {"seating": json.dumps(stored), "private": ""}, None
    )
    before = sitting.table
    sitting.send(seat, do="say", text="Back")
    update = sitting.update(seat)
    kept = early_of(sitting)["moves"] if seat else update["decision"]["stopped"]["rest"]
    assert (kept, plan[0] in rows.game_columns(sitting.table, before)["private"]) == (plan, True)


def test_everybody_is_called_at_once_and_again_only_if_their_moves_have_stopped():
    def called_by(change):
        before = sitting.table
        return set(notifications.due_since(before, change().table))

    sitting = rich_table().send(1, do="say", text="From the page")
    # Seat 0 may close its tab before it has chosen the next round's bonus.
    assert called_by(lambda: sitting.play("ready").play("end")) == {0}
    sitting = give(
        rich_table().send(1, do="say", text="From the page"), "ready", "recruit tailor", "end"
    )
    assert called_by(lambda: sitting.play("ready", "recruit tailor", "end")) == {0, 1}
    sitting = Sitting(Game(4, 1, 0))
    for seat in range(4):
        sitting.send(seat, do="draft", seat=seat, draft="faces", faces=[])
    sitting.play("keep", "keep", "keep")
    assert called_by(lambda: sitting.play("keep")) == {0, 1, 2, 3}


def test_a_repeated_request_does_not_count_as_having_seen_a_new_guest():
    sitting = give(rich_table(), "ready", "end")
    sitting.table.early[1] = sitting.table.early[1].model_copy(update={"guests": {}})
    assert give(sitting, "READY", "end").table.early[1].guests == {}


def test_what_to_do_while_away_outlasts_a_change_of_the_turn():
    sitting = give(rich_table(), "ready", "end", if_changed="leave_out", second_choice="miller")
    early = tap(tap(sitting, kind="undo"), "end").update(1)["early"]
    assert (early["if_changed"], early["second_choice"]) == ("leave_out", "miller")


def test_a_second_choice_is_offered_only_if_the_rest_of_the_turn_works_with_it():
    sitting = give(rich_table(beer=14), "ready", "recruit shepherd", "nobles 1", "end")
    assert sitting.update(1)["early"]["second_choices"] == ["miller", "peasant"]


def test_any_affordable_guest_can_be_the_second_choice_if_what_is_gone_is_left_out():
    sitting = rich_table(beer=14)
    give(sitting, "ready", "recruit shepherd", "nobles 1", "end", if_changed="leave_out")
    assert sitting.update(1)["early"]["second_choices"] == [
        "miller",
        "carpenter",
        "tailor",
        "peasant",
    ]


def test_a_player_who_has_resigned_steers_the_seat_no_more():
    sitting = give(rich_table(), "ready", "buy server").send(1, do="resign", seat=1)
    assert (since_seat_0(sitting.play("ready", "end")), sitting.update(1)["orders"]) == ([], [])
    with pytest.raises(Forbidden):
        sitting.send(1, do="draft", seat=1, draft="faces", faces=[])
