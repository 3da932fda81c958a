"""Trials: puzzles, second tries at a decision of a finished game, and practice positions.

A trial is not stored. Each request carries all the player's actions, and its table is rebuilt from
them.
"""

from functools import lru_cache
from typing import NamedTuple

from karczma import _access
from karczma._engine import scoring
from karczma._engine.moves import Act
from karczma._engine.state import State
from karczma._errors import Problem
from karczma._game import Game
from karczma._table import encoding, showing
from karczma._table.attempts import Attempt
from karczma._table.presence import NOBODY_CONNECTED
from karczma._table.protocol.commands import Action
from karczma._table.protocol.learning import Comparison, Puzzle, TrialState
from karczma._table.refusals import Conflict
from karczma._table.seating import HOST, Occupant, Seating
from karczma._table.table import Table
from karczma._texts import Text
from karczma.bots._coach.analysis import judge
from karczma.bots._coach.causes import LossCause
from karczma.bots._coach.decisions import Decision, decisions
from karczma.bots._coach.mistakes import mistake_of
from karczma.bots._players.effort import TABLE_BUDGET
from karczma.bots._players.options import full_moves
from karczma.bots._puzzles import practice, solving, stock

_PUZZLES_KEPT = 32
_PRACTICE_RIVAL = "level3"  # only its name is shown
_LONGEST_GAME = 5000  # in moves; each undo in a trial replays them all
_ONLOOKER = HOST + 1  # the member who is given the other people's seats


class Start(NamedTuple):
    """The position at which a trial begins. `played` are the moves that the real game made there."""

    game: Game
    occupants: list[Occupant]
    played: list[str]


def in_a_game(table: Table, at: int) -> Start:
    """Return the start of a trial at the decision after `at` moves of a finished game."""
    if not table.finished:
        raise Conflict(Text("not_finished"))
    if table.length > _LONGEST_GAME:
        raise Problem(Text("too_long_to_try", limit=_LONGEST_GAME))
    for decision in decisions(table.game):
        if decision.at == at:
            game = _access.rewound(table.game, at)
            return Start(game, table.seating.occupants, [*map(str, decision.moves)])
    raise Problem(Text("no_decision", at=at))


@lru_cache(maxsize=_PUZZLES_KEPT)
def stocked(grade: int, number: int) -> tuple[Start, Puzzle] | None:
    """Return one of the puzzles that ship with the game, or None if that one does not."""
    found = stock.stocked(grade, number)
    return found and _as_trial(grade, *found)


@lru_cache(maxsize=_PUZZLES_KEPT)
def for_practice(cause: LossCause, number: int) -> Start:
    game, played = practice.position(cause, number)
    return Start(game, [Occupant(bot=_PRACTICE_RIVAL)] * game.players, played)


def generated(grade: int, number: int) -> tuple[Start, Puzzle]:
    """Generate a puzzle that is not among the shipped ones. This is slow."""
    return _as_trial(grade, *solving.generate(grade, number))


def _as_trial(grade: int, game: Game, solution: solving.Solution) -> tuple[Start, Puzzle]:
    bot = Occupant(bot=solving.GRADES[grade].played_by)
    return Start(game, [Occupant(), bot], []), _as_data(_access.known_of(game), solution)


def puzzle_of(start: Start) -> Puzzle:
    """Solve the last turn of a player's own game, to make it a puzzle. This is slow."""
    known = _access.known_of(start.game)
    return _as_data(known, solving.solve(known, _played(start)[:-1]))


def expect_a_last_turn(start: Start) -> None:
    if not solving.is_last_turn(_access.state_of(start.game)):
        raise Problem(Text("not_a_last_turn"))


def _played(start: Start) -> list[Act]:
    catalogue = _access.state_of(start.game).box.moves.catalogue
    return [catalogue[move] for move in start.played]


def _as_data(known: State, solution: solving.Solution) -> Puzzle:
    return {
        "score": int(scoring.score(known, known.seat)),
        "best": solution.best,
        "obvious": solution.obvious,
        "proved": solution.proved,
        "solution": encoding.moves(known.box, solution.moves),
        "explanation": solving.explanation(known, solution).to_data(),
    }


def named(start: Start, name: str) -> Start:
    occupants = start.occupants.copy()
    occupants[_access.state_of(start.game).seat.number] = Occupant(name=name)
    return start._replace(occupants=occupants)


def table_of(start: Start, actions: list[Action]) -> Attempt:
    """Build the trial's table, and apply the actions to it."""
    attempt = Attempt(start.game.copy(), _seating(start), _completes)
    for action in actions:
        attempt.closing = None  # the player may go on after a try has been judged
        attempt.clear_new_events()
        attempt.act(HOST, action)
        # The page does not keep a closing move, so its next action must get the next revision.
        if attempt.closing is None:
            attempt.revision, attempt.previous_revision = attempt.revision + 1, attempt.revision
    return attempt


def _seating(start: Start) -> Seating:
    def occupant_for(seat: int, occupant: Occupant) -> Occupant:
        if seat == start.game.to_move:
            return Occupant(name=occupant.name, member=HOST)
        return Occupant(name=occupant.name, member=_ONLOOKER) if occupant.has_a_person else occupant

    occupants = [occupant_for(seat, occupant) for seat, occupant in enumerate(start.occupants)]
    return Seating(occupants=occupants, tokens=[], invite="")


def _completes(state: State, move: Act) -> bool:
    """Say whether the move completes what the coach judges: a whole turn, or else a single move."""
    return not state.in_turn() or move.kind == "end"


def state(start: Start, actions: list[Action]) -> TrialState:
    attempt = table_of(start, actions)
    return {
        "update": showing.update(attempt, HOST, NOBODY_CONNECTED),
        "complete": attempt.closing is not None,
        "gain": solving.gain_of(_access.known_of(start.game), _moves_since(start, attempt)),
    }


def _moves_since(start: Start, table: Table) -> list[Act]:
    return _access.moves_of(table.game)[_access.length_of(start.game) :]


def comparison(start: Start, actions: list[Action]) -> Comparison:
    """Compare a completed second try with the coach's choice and with the played move. This is slow."""
    attempt = table_of(start, actions)
    if attempt.closing is None or not start.played:
        raise Conflict(Text("nothing_tried"))
    at, known = _access.length_of(start.game), _access.known_of(start.game)
    played = judge(Decision(at, known, _played(start)), TABLE_BUDGET)
    own = judge(Decision(at, known, [*_moves_since(start, attempt), attempt.closing]), TABLE_BUDGET)
    return {
        "margin": round(max(own.margin, 0), 1),
        "is_mistake": own.is_mistake,
        "played_margin": round(max(played.margin, 0), 1),
        "better": [encoding.move(known.box, move) for move in full_moves(known, own.best)],
        "reason": mistake_of(own)["reason"],
    }
