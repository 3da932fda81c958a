"""Random early moves, restarts and undos: the record stays legal, and nobody else learns of them."""

import random
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st
from scenes import DATA, advance_to, played
from strategies import modules, seeds
from tables import Sitting

from karczma import Game, IllegalMove
from karczma._game import record_of, replay
from karczma._hosting import rows
from karczma._table import notifications, review, showing
from karczma._table.table import Table

STEPS = 60


def messages_to(sitting, member):
    """Everything that the member could be sent, but for who is done."""
    table, update = sitting.table, sitting.update(member)
    statuses = [status.replace("done", "deciding") for status in update["statuses"]]
    return (
        update | {"statuses": statuses, "seat_options": None},  # those count seconds down
        showing.public_state(table, member),
        showing.fingerprint(table, member, for_page=False),
        review.full_log(table)["revision"],
        showing.progress(table) | {"deciders": None},
        table.moved,
    )


def restart(sitting):
    deal, game = rows.new_columns(sitting.table, "")
    sitting.table = rows.table_of(deal | game, None)


def early_as_shown(sitting):
    """What is cached from move to move, and so must be the same when a restart builds it anew."""
    updates = [sitting.update(seat) for seat in range(sitting.table.game.players)]
    return [
        (update["early"], update["statuses"], showing.public_state(sitting.table, seat)["early"])
        for seat, update in enumerate(updates)
    ]


def some_action(rng, decision, can_undo):
    if decision is None or (can_undo and rng.random() < 0.15):
        return {"kind": "undo"}
    if decision["stopped"] and decision["stopped"]["rest"]:
        return {"kind": "steps", "moves": decision["stopped"]["rest"]}
    return {"kind": "steps", "moves": [rng.choice(decision["legal"])["text"]]}


def tap_early(sitting, rng, seat):
    """Make some early taps, and check that no message to anybody else changes."""
    others = [member for member in (*range(sitting.table.game.players), None) if member != seat]
    before, earlier_table = [messages_to(sitting, member) for member in others], sitting.table
    for _ in range(rng.choice([1, 4, 30])):
        early = sitting.update(seat)["early"]
        if early is None or (early["closing"] and rng.random() < 0.9):
            break
        action = some_action(rng, early["decision"], early["can_undo"])
        sitting.send(seat, do="play", version=early["version"], action=action)
    early = sitting.update(seat)["early"]
    if early and early["closing"] and rng.random() < 0.5:
        wishes = {"if_changed": rng.choice(["as_it_stands", "leave_out"])}
        wishes["second_choice"] = rng.choice([None, *early["second_choices"]])
        sitting.send(seat, do="if_changed", seat=seat, **wishes)
    assert [messages_to(sitting, member) for member in others] == before
    assert set(notifications.due_since(earlier_table, sitting.table)) <= {seat}


def tap_live(sitting, rng):
    """Make one live tap. Whatever early moves it sets off must be moves that their players gave."""
    seat, given_moves, length = sitting.table.to_move, sitting.table.early, sitting.table.length
    update = sitting.update(seat)
    with suppress(IllegalMove):
        sitting.act(**some_action(rng, update["decision"], update["undo_seat"] is not None))
    table = sitting.table
    for number, events in enumerate(table.new_events, table.new_events_from):
        if number >= length and table.moved_by[number : number + 1] == "e":
            made = given_moves[events[0].seat]
            assert events[0].what in [*made.moves, f"recruit {made.second_choice}"]


@settings(max_examples=12, phases=["generate"])
@given(
    st.integers(2, 4),
    modules,
    seeds,
    st.integers(0, 250),
    st.sampled_from([None, DATA / "scarce.toml"]),
)
def test_early_moves_stay_private_and_leave_a_legal_record(
    players, module, seed, moves, components
):
    play_at_random(played(players, module, seed, moves, components), random.Random(seed))


def test_the_same_holds_for_the_next_rounds_bonus():
    made_ahead = set()
    for seed in range(3):
        game = advance_to(Game(4, 1, seed), "planning")
        game.play("ready"), game.play("end")
        made_ahead |= play_at_random(game, random.Random(seed))
    assert (1, "2:evening") in made_ahead


def play_at_random(game, rng):
    """Return the decisions that were made early, each with the round in which that was done."""
    sitting, players, made_ahead = Sitting(game), game.players, set()
    sitting.table = Table.resuming(game, sitting.table.seating)
    for _ in range(STEPS):
        if sitting.table.finished:
            break
        if rng.random() < 0.1:
            own = early_as_shown(sitting)
            restart(sitting)
            assert early_as_shown(sitting) == own
        elif rng.random() < 0.25:
            tap_early(sitting, rng, rng.randrange(players))
            table = sitting.table
            made_ahead |= {(table.game.round, made.decision) for made in table.early.values()}
        else:
            tap_live(sitting, rng)
    assert replay(record_of(sitting.table.game)).view(None) == sitting.table.game.view(None)
    return made_ahead
