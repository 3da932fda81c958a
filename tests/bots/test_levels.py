from collections import Counter
from itertools import pairwise

import pytest
from scenes import finish

from karczma import Game
from karczma._access import state_of
from karczma._engine import keeping, planning, shopping
from karczma.bots import create_bot
from karczma.bots._coach.decisions import decisions
from karczma.bots._players.levels import BOTS, LEVELS, STYLES
from karczma.bots._players.network import Network
from karczma.bots._players.styles import count

LOWER_LEVELS = LEVELS[:-1]
HOARDERS = LEVELS[:5]
PLAIN_TREATS = ("treat tips", "treat toast")


def test_there_are_eight_levels_beside_the_named_bots():
    assert [f"level{n}" for n in range(1, 9)] == LEVELS
    assert sorted(BOTS) == sorted([*LEVELS, "random", "easy", "normal", "expert"])


def test_the_top_of_the_ladder_is_the_expert():
    one, other = (finish(Game(2, 5, 1), name, budget=600) for name in ("level8", "expert"))
    assert one.history() == other.history()


def test_each_level_outscores_the_one_below():
    totals = [
        sum(sum(finish(Game(2, deal % 5 + 1, deal), level, level).scores()) for deal in range(10))
        for level in LOWER_LEVELS
    ]
    assert all(upper > 1.03 * lower for lower, upper in pairwise(totals)), totals


def after_three_rounds(level, seed):
    game, bot = Game(2, seed % 5 + 1, seed), create_bot(level, seed)
    while game.round <= 3:
        game.play(bot.choose(game.view(game.to_move)))
    return state_of(game)


def test_each_innkeeper_has_most_of_its_favourite_after_three_rounds():
    states = {level: [after_three_rounds(level, n) for n in range(10)] for level in LOWER_LEVELS}
    assert list(STYLES) == LOWER_LEVELS
    for level, (favourite, _) in STYLES.items():
        held = {
            other: sum(count(favourite, state, seat) for state in own for seat in state.seats)
            for other, own in states.items()
        }
        own = held.pop(level)
        assert own > 1.15 * max(held.values()), (level, own, held)


@pytest.mark.parametrize("players", [2, 4])
def test_a_round_takes_the_highest_amateur_at_most_4000_positions(players, monkeypatch):
    judged, game = Counter(), None

    def counting(method):
        def counted(network, states):
            judged[game.round, game.to_move] += len(states)
            return method(network, states)

        return counted

    for name in ("values", "judge"):
        monkeypatch.setattr(Network, name, counting(getattr(Network, name)))
    for seed in range(6):
        judged.clear()
        finish(game := Game(players, 5, seed), LOWER_LEVELS[-1])
        assert 500 < max(judged.values()) <= 4000


@pytest.mark.parametrize("level", LOWER_LEVELS)
def test_no_level_throws_away_a_die_a_schnapps_or_the_price_of_a_noble(level):
    for seed in range(5):
        turns = [d for d in decisions(finish(Game(2, seed + 1, seed), level)) if d.is_turn]
        assert len(turns) == 16
        for turn in turns:
            end, placements = turn.after(-1), []
            planning.add_placements(end, placements)
            assert placements == [], turn.moves
            assert keeping.excess_beer(end) < end.box.noble_prices[0], turn.moves
            treats = [move for move in shopping.purchases(end) if str(move) in PLAIN_TREATS]
            assert not (keeping.excess_schnapps(end) and treats and level in HOARDERS), turn.moves
            upgrades = [move for move in shopping.purchases(end) if move.kind == "upgrade"]
            prices = [end.box.areas[move.item].cost for move in upgrades]
            assert keeping.excess_thalers(end) < min(prices, default=1000), turn.moves


def test_only_the_top_level_takes_a_budget():
    with pytest.raises(ValueError, match="only the expert"):
        create_bot("level7", budget=100)


def test_a_level_is_named_in_every_command(karczma):
    ran = karczma("simulate", "--bots=Level2,level8@300", "--games=2", "--module=1", "--jobs=1")
    assert "level8@300" in ran.stdout
    assert "level3 2" in karczma("play", "--bots=level3", "--seed=1").stdout
