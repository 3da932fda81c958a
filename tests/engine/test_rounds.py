from collections import Counter
from hashlib import shake_128

import pytest
from scenes import Scene, advance_to, edited, played

from karczma import Game
from karczma._engine import deck, scoring


def seat(game, number=0):
    return game.view(None).to_dict()["seats"][number]


def refilled(*top):
    scene = Scene()
    scene.state.seat.top = bytes(scene.state.box.numbers[name] for name in reversed(top))
    deck.fill_tavern(scene.state, scene.state.seat)
    return scene


def test_staff_take_no_table_and_a_table_card_adds_one():
    scene = refilled("smith", "server", "table", "smith", "smith", "smith", "nun")
    assert scene.deck_top == ["nun"]


def test_nobles_share_a_table():
    assert refilled("noble", "smith", "noble", "smith", "noble").deck_top == ["noble"]


def test_drawing_stops_when_no_card_is_left():
    box = edited({"starting_deck.regulars": {"regular1": 1}, "starting_deck.cards": []})
    assert seat(Game(2, 1, 0, box))["laid_out"] == ["regular1"]


def test_a_redraw_spends_the_counter_guest_and_discards_the_tavern():
    game = Game(2, 1, 0)
    before = seat(game)["laid_out"]
    game.play("redraw")
    assert (seat(game)["counter_guests"], seat(game)["discard"]) == (0, sorted(before))


def test_dice_come_from_the_labelled_stream():
    numbers = shake_128(b"7:dice:1:0").digest(16)
    faces = sorted(int.from_bytes(numbers[i : i + 4]) % 6 + 1 for i in range(0, 16, 4))
    assert seat(advance_to(Game(2, 1, 7), "draft"))["coaster"] == faces


def test_coasters_pass_to_the_next_seat():
    game = advance_to(Game(3, 1, 7), "draft")
    rest = seat(game)["coaster"][1:]
    for _ in range(3):
        game.play(game.legal_moves()[0])
    assert seat(game, 1)["coaster"] == rest


def test_the_first_player_changes_each_round():
    assert advance_to(Game(3, 1, 7), "draft", 3).to_move == 2


@pytest.mark.parametrize(
    ("module", "gains"), [(2, [0, 1, 2, 0, 1, 2, 0, 1]), (3, [0, 1, 0, 0, 0, 0, 0, 1])]
)
def test_booklet_schnapps_tiles_pay_in_module_2_only(module, gains):
    game = Game(2, module, 0, edited({"limits.schnapps_kept": 99}))
    held = [0] + [seat(advance_to(game, "draft", r))["schnapps"] for r in range(1, 9)]
    assert [held[r + 1] - held[r] for r in range(8)] == gains


@pytest.mark.parametrize(
    ("card", "cards", "regulars", "other"),
    [
        (1, "server table brewer", 7, {}),
        (2, "bard barback brewer server", 7, {}),
        (3, "barback", 5, {"monastery": 3}),
        (4, "", 7, {"schnapps": 1, "upgraded": ["table"]}),
        (5, "bard table", 7, {"beer": 5, "upgraded": ["storage"]}),
        (6, "server", 7, {"upgraded": ["server"]}),
        (7, "dishwasher", 6, {"upgraded": ["cashbox"]}),
    ],
)
def test_booklet_start_cards(card, cards, regulars, other):
    game = Game(2, 4, 0, edited({"start_cards.shown": 7}))
    game.play(f"start {card}")
    while game.to_move == 0:
        game.play(game.legal_moves()[0])
    owned = Counter("regular" if "regular" in c else c for c in seat(game)["deck_top"])
    assert owned == Counter(cards.split() + ["regular"] * regulars)
    assert other.items() <= seat(game).items()
    assert f"start {card}" in game.legal_moves()


def test_ties_go_to_thalers_plus_beer_and_then_are_shared():
    state = Game(3, 1, 0)._state
    assert scoring.leaders(state) == [0, 1, 2]
    state.seats[1].beer = state.seats[2].thalers = 1
    assert scoring.leaders(state) == [1, 2]


def test_a_score_is_the_sum_of_its_parts():
    game = played()
    assert game.round == 8
    assert [sum(seat(game, n)["score_parts"].values()) for n in (0, 1)] == game.scores()
