"""Parts of an analysis that were computed during play give the same analysis, and only in their own game."""

import json

import pytest
from scenes import advance_to, edited, finish

from karczma import Game
from karczma._access import rewound
from karczma._table import coaching, partial_analysis
from karczma._table.partial_analysis import EMPTY, extended, known_from
from karczma.bots._coach import analysis
from karczma.bots._coach.decisions import decisions
from karczma.bots._puzzles import solving


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    for module in (coaching, partial_analysis):
        monkeypatch.setattr(module, "TABLE_BUDGET", 500)


def completed(earlier, game):
    is_incomplete = True
    while is_incomplete:
        earlier, is_incomplete = extended(earlier, game, [0])
    return earlier


def test_only_the_last_turn_is_left_to_judge_and_the_analysis_is_the_same(monkeypatch):
    game = finish(advance_to(Game(2, 1, 1), "draft", 7).view(None).sample(1), "random")
    *_, last_turn = (each for each in decisions(game) if each.known.seat.number == 0)
    from_nothing = coaching.analysis(game, [0], EMPTY, lambda _: None)
    assert from_nothing["mistakes"]
    assert from_nothing["puzzles"] == [{"seat": 0, "at": last_turn.at}]

    def finding_on(decision, budget, real=analysis.finding_on):
        judged.append(decision.at)
        return real(decision, budget)

    before_its_end = rewound(game, last_turn.at + len(last_turn.moves) - 1)
    earlier, judged = completed(EMPTY, before_its_end), []
    monkeypatch.setattr(analysis, "finding_on", finding_on)
    monkeypatch.setattr(solving, "searched", lambda _: pytest.fail("it was solved already"))
    found = coaching.analysis(game, [0], earlier, lambda _: None)
    assert json.dumps(found) == json.dumps(from_nothing)
    assert judged == [last_turn.at]


def test_a_finding_is_dropped_when_its_decision_or_an_earlier_move_is_replaced():
    game = advance_to(Game(2, 1, 1), "planning")
    earlier = completed(EMPTY, game)
    first, second, *_ = known_from(earlier, game, [0]).findings
    for changed_at in (second, second - 1):
        other = rewound(game, changed_at)
        other.play(next(move for move in other.legal_moves() if move != game.history()[changed_at]))
        assert list(known_from(earlier, advance_to(other, "planning"), [0]).findings) == [first]
    assert len(json.loads(completed(earlier, rewound(game, second)))) == 1


@pytest.mark.parametrize(("seed", "edits"), [(2, {}), (1, {"areas.safe.cost": 7})])
def test_a_finding_does_not_hold_for_another_deal_with_the_same_moves(seed, edits):
    game, other = Game(2, 1, 1), Game(2, 1, seed, edited(edits))
    for each in (game, other):
        each.play("keep")
    earlier = completed(EMPTY, game)
    assert [list(known_from(earlier, each, [0]).findings) for each in (game, other)] == [[0], []]
