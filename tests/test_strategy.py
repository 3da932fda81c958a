"""The strategy page's figures, and the bots that measure them."""

import json
import re
from importlib import import_module
from pathlib import Path

import pytest

from karczma import Game
from karczma._access import state_of
from karczma._engine import play
from karczma._texts import LANGUAGES
from karczma._texts.formatting import catalogue

BENCHMARKS = Path(__file__).parents[1] / "benchmarks"

with pytest.MonkeyPatch.context() as patch:
    patch.syspath_prepend(BENCHMARKS)
    command, advice, games = map(import_module, ("strategy", "_strategy_advice", "_strategy_games"))


def moves_by_round(habit, seed=1):
    """Play Module 5 with this habit in both seats, and return the rounds and the moves of its searches."""
    state, played = state_of(Game(2, 5, seed)), []
    while state.phase != "over":
        if state.phase == "draft":
            play.apply(state, play.legal_moves(state)[-1])
        else:
            at = state.round
            played += [(at, move) for move in games.decide(state, habit, "0")]
    return played


def test_the_figures_cover_the_chosen_advice_in_its_modules():
    figures = json.loads(command.FIGURES.read_bytes())["advice"]
    measured = [(name, [*map(int, by_module)]) for name, by_module in figures.items()]
    assert measured == [(name, chosen.modules) for name, chosen in advice.CHOSEN.items()]


def test_the_figures_come_from_deals_that_did_not_choose_the_advice():
    assert not set(command.TRIAL_SEEDS) & set(command.FRESH_SEEDS)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_piece_of_advice_has_its_texts_and_no_typed_number(language):
    for name in advice.CHOSEN:
        for part in ("", ".title", ".against"):
            assert not re.search(r"\d", catalogue(language)[f"strategy.{name}{part}"])


def test_swapping_seats_cancels_the_luck_of_a_deal():
    assert games.lead(advice.EXPERT, advice.EXPERT, module=1, seed=0) == 0


@pytest.mark.parametrize(
    ("name", "is_the_habit", "by_follower"),
    [
        ("cards_first", lambda at, move: at <= 5 and move.verb == "upgrade", False),
        ("bards", lambda at, move: at <= 6 and move == "buy bard", True),
        ("return_cards", lambda at, move: at == 8 and move.verb == "upgrade" and move.count, True),
        ("juggle", lambda at, move: move == "choose side encore", False),
    ],
)
def test_only_one_of_the_two_bots_does_what_the_advice_is_about(name, is_the_habit, by_follower):
    follower, beginner, _ = advice.CHOSEN[name]
    does_it = [any(is_the_habit(*made) for made in moves_by_round(h)) for h in (follower, beginner)]
    assert does_it == [by_follower, not by_follower]
