"""Several functions list the state's fields by hand. Each must cover a new field, or excuse it here.

A search key that misses a field merges different positions, and can then call a puzzle "proved".
"""

import random

import pytest
from scenes import edited

from karczma import Game, View
from karczma._engine import describing, snapshot, visibility
from karczma._engine.chance import Deal
from karczma._engine.parts import Bonus
from karczma.bots._search import beam, exhaustive, remembered_turn
from karczma.lab._encoding import observe

WITH_POINTS = edited({"winter.monastery.1": "points 1"})


def parts(state):
    return {"state": state, "seat": state.seat, "market": state.market, "turn": state.turn}


def fields(state):
    """Return every field by a name such as `seat.beer`, without those that only hold others."""
    found = {
        f"{part}.{name}": value
        for part, holder in parts(state).items()
        for name, value in snapshot.fields_of(holder).items()
    }
    holders = {"state.box", "state.seats", "state.seat", "state.market", "state.turn"}
    return {name: found[name] for name in found.keys() - holders - {"state.events", "seat.number"}}


def mid_turn():
    """Return a new position with a placed die, a shuffled deck and all the modules in play."""
    game = Game(2, 5, 7, WITH_POINTS)
    while not (game._state.phase == "serving" and game._state.turn.placed):
        game.play(game.legal_moves()[0])
    return game._state


def other_values(state, value):
    match value:
        case bool():
            return [not value]
        case int():
            return [abs(value - 1), value + 256]  # the second changes a tally's next kind
        case bytes():
            return [value + state.box.regulars[:1]]
        case "serving":
            return ["planning"]
        case Deal():
            return [value.with_deck(state.seat.number, state.box.guest_deck)]
        case [] | [Bonus(), *_]:
            return [[*value, next(bonus for bonus in state.box.bonuses if bonus.is_question)]]
        case list():
            return [value[1:]]
    raise AssertionError(f"teach this test to change {value!r}")


def variants(field):
    """Yield positions that differ from `mid_turn()` in this one field."""
    part, name = field.split(".")
    for value in other_values(mid_turn(), fields(mid_turn())[field]):
        state = mid_turn()
        if isinstance(value, list):
            getattr(parts(state)[part], name)[:] = value
        else:
            setattr(parts(state)[part], name, value)
        yield state


def plain_fields(state):
    return fields(state) | {"state.deal": state.deal.decks}


def after(copier):
    return lambda state: plain_fields(copier(state))


def names(text):
    return set(text.split())


# These cannot change between two positions of one turn.
FIXED_IN_A_TURN = names("""
    state.round state.first seat.discard seat.shuffles seat.nobles seat.coaster
    market.unseen market.start_cards turn.cashbox_rate turn.barrel_rate turn.brewer_rate
""")
UNDO_ONLY = names("state.revealed")
CHANGE_OF_PLAN = names("turn.plan_thalers turn.plan_beer turn.reputation_owed turn.as_at_ready")
GUEST_PILE_AND_TILES = names("market.pile market.tiles market.display_tiles market.pile_tile")

# Each function that lists fields, with the fields that it leaves out on purpose.
LISTS = {
    "copy": (after(lambda state: state.copy()), set()),
    "snapshot": (after(lambda s: snapshot.restore(s.box, snapshot.take(s))), set()),
    "visibility": (after(visibility.known), set()),
    # Owed reputation is paid within the move that owes it.
    "to_dict": (lambda s: describing.describe(s, None), UNDO_ONLY | {"turn.reputation_owed"}),
    # Released observations have a fixed layout.
    "observation": (
        lambda state: observe(state, 0)["observation"].tolist(),
        UNDO_ONLY
        | names("""
            seat.shuffles market.start_cards turn.served turn.as_at_ready
            turn.cashbox_rate turn.barrel_rate turn.brewer_rate turn.reputation_owed
        """),
    ),
    # This key proves puzzles. It serves the last turn, after which extra dice bring nothing.
    "proof key": (exhaustive._key, FIXED_IN_A_TURN | UNDO_ONLY | {"seat.extra_dice"}),
    # Only tavern cards and nobles are still to be bought, which these cannot affect.
    "purse key": (
        exhaustive._purse_key,
        FIXED_IN_A_TURN
        | UNDO_ONLY
        | CHANGE_OF_PLAN
        | GUEST_PILE_AND_TILES
        | names("""
            state.deal state.agenda state.phase market.display turn.placed turn.free turn.served
            turn.raises turn.late_raises turn.songs turn.recruited seat.schnapps seat.dice
            seat.points seat.counter_guests seat.monastery seat.reputation seat.upgrades seat.sides seat.book
            seat.unseen seat.top seat.patrons seat.staff seat.extra_dice
        """),
    ),
    # The beam proves nothing. It merges served turns that leave the mover with the same things.
    "beam key": (
        beam.position_key,
        FIXED_IN_A_TURN
        | UNDO_ONLY
        | CHANGE_OF_PLAN
        | GUEST_PILE_AND_TILES
        | names("""
            state.deal state.agenda state.phase market.supply market.display seat.dice
            turn.placed turn.free turn.served turn.raises turn.late_raises turn.songs
        """),
    ),
    # A bot goes on with its remembered turn while the position is the one that it expected.
    "remembered turn": (
        lambda state: remembered_turn._same(state, mid_turn()),
        (FIXED_IN_A_TURN - {"state.round"})
        | UNDO_ONLY
        | CHANGE_OF_PLAN
        | GUEST_PILE_AND_TILES
        | names("state.deal turn.raises turn.late_raises"),
    ),
}


@pytest.mark.parametrize("name", LISTS)
def test_each_list_covers_every_field_that_it_does_not_excuse(name):
    read, excused = LISTS[name]
    before = read(mid_turn())
    missed = {
        field
        for field in fields(mid_turn())
        if all(read(state) == before for state in variants(field))
    }
    assert missed == excused


def test_from_dict_restores_every_field():
    """A field counts once a game has changed it, and it has come back with that value."""
    blank = plain_fields(View.from_dict(Game(2, 5, 0).view(0).to_dict())._known)
    unchanged_in_this_game = names("market.start_cards turn.late_raises turn.as_at_ready")
    missed = set(blank) - UNDO_ONLY - {"turn.reputation_owed"} - unchanged_in_this_game
    game, rng = Game(2, 5, 0, WITH_POINTS), random.Random(0)
    while game.to_move is not None:
        view = game.view(0)
        copy = View.from_dict(view.to_dict(), WITH_POINTS)
        given, restored = map(plain_fields, (view._known, copy._known))
        missed -= {name for name in missed if blank[name] != given[name] == restored[name]}
        game.play(rng.choice(game.legal_moves()))
    assert missed == set()
