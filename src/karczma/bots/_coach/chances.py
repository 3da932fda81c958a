"""Estimates each seat's chance of winning during a game, assuming expert play from then on."""

from math import erf, sqrt
from statistics import NormalDist
from typing import NamedTuple

from typing_extensions import TypedDict

from karczma._access import first_state, moves_of
from karczma._engine import play, scoring, visibility
from karczma._engine.state import State
from karczma._game import Game
from karczma.bots._coach.expectations import expected_scores, searched_turn
from karczma.bots._players.estimator import Estimator
from karczma.bots._search import census

# A final score scatters around the network's estimate by about this much. benchmarks/coach.py
# fits both numbers, and then checks them on other games.
SCATTER, SCATTER_POWER = 0.2, 0.9
_QUANTILES = [NormalDist().inv_cdf((i + 0.5) / 60) for i in range(60)]


class Chances(TypedDict):
    moves: int  # played so far
    round: int
    chances: list[float]


class Outlook(NamedTuple):
    """A seat's expected final score, and the part of it that is still to be earned."""

    expected: float
    to_come: float

    @property
    def scatter(self) -> float:
        return float(SCATTER * max(self.to_come, 0.01) ** SCATTER_POWER)


class Moment(NamedTuple):
    moves: int  # played so far
    round: int
    outlooks: list[Outlook]


def curve(game: Game, network: Estimator) -> list[Chances]:
    """Return each seat's chance of winning at each of the game's `moments`."""
    found: list[Chances] = [
        {
            "moves": moment.moves,
            "round": moment.round,
            "chances": [round(chance, 3) for chance in win_chances(moment.outlooks)],
        }
        for moment in moments(game, network)
    ]
    if found and (winners := game.winners()):
        found[-1]["chances"] = [(seat in winners) / len(winners) for seat in range(game.players)]
    return found


def moments(game: Game, network: Estimator) -> list[Moment]:
    """Return all seats' outlooks at the start of each draft and after each turn."""
    state = first_state(game)
    found: list[Moment] = []
    outlooks: list[Outlook] = []
    for number, move in enumerate(moves_of(game), 1):
        if state.phase == "draft" and (not found or found[-1].round < state.round):
            outlooks = [_outlook(state, seat, network) for seat in range(game.players)]
            found.append(Moment(number - 1, state.round, outlooks))
        if move is state.box.moves.end:
            outlooks = outlooks.copy() or _outlooks_in_a_turn(state)
            outlooks[state.seat.number] = _outlook(state, state.seat.number, network)
            found.append(Moment(number, state.round, outlooks))
        play.apply(state, move)
    return found


def _outlook(state: State, seat: int, network: Estimator) -> Outlook:
    known = visibility.known(state)
    known.seat = known.seats[seat]
    expected = network.values([known])[0]
    return Outlook(expected, expected - census.score_so_far(known))


def _outlooks_in_a_turn(state: State) -> list[Outlook]:
    """Return the outlooks in a game that began from a position after the round's draft."""
    expected = expected_scores(visibility.known(state), searched_turn)
    return [
        Outlook(score, score - int(scoring.score(state, seat)))
        for seat, score in zip(state.seats, expected, strict=True)
    ]


def win_chances(outlooks: list[Outlook]) -> list[float]:
    """Return each seat's chance of the highest score, taking scores as independent and normal."""

    def above_all(seat: int, score: float) -> float:
        chance = 1.0
        for other, rival in enumerate(outlooks):
            if other != seat:
                chance *= (1 + erf((score - rival.expected) / rival.scatter / sqrt(2))) / 2
        return chance

    raw = [
        sum(above_all(seat, own.expected + own.scatter * z) for z in _QUANTILES)
        for seat, own in enumerate(outlooks)
    ]
    return [chance / sum(raw) for chance in raw]
