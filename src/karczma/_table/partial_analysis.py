"""The slow parts of an analysis that can be computed, one at a time, while the game goes on.

A partial analysis is a JSON object. Each part's key is a hash of the deal and of the moves that
the part depends on, so a part that an undo has outdated is never used.
"""

import json
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Literal, NamedTuple

from karczma._access import first_state, known_of, moves_of, rewound
from karczma._engine import play
from karczma._game import Game, record_of
from karczma._records import format as saved
from karczma._table.tokens import digest
from karczma.bots._coach.analysis import Finding, finding_on
from karczma.bots._coach.decisions import decisions
from karczma.bots._players.effort import TABLE_BUDGET
from karczma.bots._puzzles import solving
from karczma.bots._puzzles.solving import Solution

EMPTY = "{}"


class _Part(NamedTuple):
    kind: Literal["finding", "solution"]
    at: int  # the number of moves before its decision
    end: int  # the number of moves that it depends on
    compute: Callable[[], object]


class Known(NamedTuple):
    """The parts that hold for a game, each under the number of moves before its decision."""

    findings: dict[int, Finding]
    solutions: dict[int, Solution]  # of last turns


def extended(earlier: str, game: Game, seats: list[int]) -> tuple[str, bool]:
    """Add one missing part and drop the outdated ones, and say whether any is still missing."""
    parts = _parts_by_key(game, seats)
    results = {key: result for key, result in json.loads(earlier).items() if key in parts}
    if missing := [key for key in parts if key not in results]:
        results[missing[0]] = parts[missing[0]].compute()
    return json.dumps(results), len(results) < len(parts)


def known_from(content: str, game: Game, seats: list[int] | None) -> Known:
    """Return those parts of a partial analysis that hold for the game."""
    results: dict[str, Any] = json.loads(content)
    known = Known({}, {})
    for key, part in _parts_by_key(game, seats or []).items():
        if key not in results:
            continue
        if part.kind == "finding":
            known.findings[part.at] = results[key]
        else:
            known.solutions[part.at] = Solution(*results[key])
    return known


def _parts_by_key(game: Game, seats: list[int]) -> dict[str, _Part]:
    record = record_of(game)
    deal = digest(saved.dump(record._replace(moves=[], seats=[], hints=False)).decode())
    return {
        digest("\n".join([part.kind, deal, *record.moves[: part.end]])): part
        for part in _parts(game, seats)
    }


def _parts(game: Game, seats: list[int]) -> Iterator[_Part]:
    starts = {}
    for decision in decisions(game):
        starts[decision.at] = decision.known
        if decision.known.seat.number in seats:
            end = decision.at + len(decision.moves)
            yield _Part("finding", decision.at, end, partial(finding_on, decision, TABLE_BUDGET))
    # A last turn is solved while it is being played, since that takes longest.
    length = _length_before_the_turn(game)
    starts[length] = known_of(rewound(game, length))
    for at, known in starts.items():
        if solving.is_last_turn(known) and known.seat.number in seats:
            yield _Part("solution", at, at, partial(solving.searched, known))


def _length_before_the_turn(game: Game) -> int:
    """Return the number of moves, without those of a half-played turn."""
    state, length = first_state(game), 0
    for number, move in enumerate(moves_of(game), 1):
        if not state.in_turn() or move.kind == "end":
            length = number
        play.apply(state, move)
    return length
