"""Solves and generates puzzles. A puzzle is a seat's last turn, to be played for the most points."""

from functools import partial
from itertools import count
from typing import Literal, NamedTuple

from karczma._access import known_of, state_of
from karczma._engine import play, scoring
from karczma._engine.moves import Act
from karczma._engine.state import State
from karczma._game import Game
from karczma._texts import Text
from karczma.bots._coach import instructions
from karczma.bots._players import shipped_networks
from karczma.bots._players.easy import by_rule_of_thumb
from karczma.bots._players.levels import create_bot
from karczma.bots._players.turns import moves_of
from karczma.bots._search import exhaustive
from karczma.bots._search.beam import Beam
from karczma.bots._search.census import score_so_far, turns_left

_MOST_POSITIONS = 60_000  # for a proof
_MOST_POSITIONS_IN_OWN_TURN = 6000  # its player is waiting, and a longer search seldom finishes
_BEAM_WIDTH, _BEAM_POSITIONS = 200, 60_000
_SEEDS_PER_PUZZLE = 1000  # usually only a few are needed
_OBVIOUS_TRIES = 4  # `easy` breaks ties at random, and its best try counts


class Grade(NamedTuple):
    module: int
    played_by: str  # up to the last turn
    least_gain: int  # of the best solution over the obvious one
    proof: Literal["needed", "tried", "hopeless"]


GRADES = {
    1: Grade(module=1, played_by="easy", least_gain=3, proof="needed"),
    2: Grade(module=2, played_by="level2", least_gain=8, proof="tried"),
    3: Grade(module=5, played_by="level4", least_gain=15, proof="hopeless"),
}


class Solution(NamedTuple):
    """The best known moves. `best` and `obvious` are the points that each way of playing adds."""

    moves: list[str]
    best: int
    obvious: int
    proved: bool


def is_last_turn(known: State) -> bool:
    return known.phase == "planning" and not turns_left(known)


def gain_of(known: State, moves: list[Act]) -> int:
    """Return the points that these moves add to the score by the end of the turn."""
    after = known.branch()
    for move in moves:
        play.apply(after, move)
    return score_so_far(after) - int(scoring.score(known, known.seat))


def teaches(known: State, played: list[Act], found: Solution) -> bool:
    """Return whether the solution of this last turn beats both the played and the obvious way."""
    return found.best > max(gain_of(known, played), found.obvious)


def solve(known: State, played: list[Act]) -> Solution:
    """Return the best known solution, which is at least as good as the moves that were played."""
    found = searched(known)
    if (gain := gain_of(known, played)) > found.best:
        found = found._replace(moves=[*map(str, played)], best=gain)
    return _try_to_prove(known, found, _MOST_POSITIONS_IN_OWN_TURN)


@shipped_networks.one_thread()
def searched(known: State) -> Solution:
    """Solve the turn by beam search, without a proof."""
    beam = Beam(shipped_networks.estimator().judge, _BEAM_WIDTH, _BEAM_POSITIONS)
    gain = partial(gain_of, known)
    obvious = _obvious(known)
    moves = max(beam.whole_turn(known)[0].moves(), obvious, key=gain)
    return Solution([*map(str, moves)], gain(moves), gain(obvious), proved=False)


def _try_to_prove(known: State, found: Solution, most_positions: int) -> Solution:
    """Try to prove or improve a solution by exhaustive search.

    On a tie the beam's moves are kept, because their order is more natural.
    """
    if (node := exhaustive.best_turn(known, most_positions)) is None:
        return found
    if (gain := gain_of(known, node.moves())) > found.best:
        found = found._replace(moves=[*map(str, node.moves())], best=gain)
    return found._replace(proved=True)


def explanation(known: State, solution: Solution) -> Text:
    """Say what the solution does that the obvious way does not, if it scores more."""
    if solution.best <= solution.obvious:
        return Text("sentences", parts=[])
    moves = [known.box.moves.catalogue[move] for move in solution.moves]
    advice = instructions.for_a_turn(known, moves, _obvious(known), ("order", "purchases"))
    gain = Text("puzzle_gain", n=solution.best - solution.obvious)
    return Text("sentences", parts=[Text("puzzle_compared"), *advice, gain])


def _obvious(known: State) -> list[Act]:
    tries = [_moves_of_easy(known, str(seed)) for seed in range(_OBVIOUS_TRIES)]
    return max(tries, key=partial(gain_of, known))


def _moves_of_easy(known: State, seed: str) -> list[Act]:
    state, moves = known.branch(), []
    while (move := by_rule_of_thumb(state, play.legal_moves(state), seed)).kind != "end":
        play.apply(state, move)
        moves.append(move)
    return moves


def generate(grade: int, number: int) -> tuple[Game, Solution]:
    """Return a two-seat game stopped at its last turn, and its solution. It is deterministic."""
    wanted = GRADES[grade]
    for attempt in count():
        game = _up_to_the_last_turn(wanted, number * _SEEDS_PER_PUZZLE + attempt)
        found = searched(known_of(game))
        if found.best - found.obvious >= wanted.least_gain:
            if wanted.proof != "hopeless":
                found = _try_to_prove(known_of(game), found, _MOST_POSITIONS)
            if found.proved or wanted.proof != "needed":
                break
    return game, found


def _up_to_the_last_turn(grade: Grade, seed: int) -> Game:
    game, bot = Game(2, grade.module, seed), create_bot(grade.played_by, seed)
    while not (game.to_move == 0 and is_last_turn(state_of(game))):
        for move in moves_of(bot, game.view(game.to_move)):
            game.play(move)
    return game
