"""After a game: the costliest decisions, judged on what was known when they were made."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from typing_extensions import TypedDict

from karczma._access import first_state, moves_of
from karczma._engine import play, visibility
from karczma._engine.moves import Act
from karczma._engine.state import Phase, State
from karczma._game import Game
from karczma.bots import _network
from karczma.bots._chances import chances, moments
from karczma.bots._coach import reason, spelled
from karczma.bots._evaluation import Evaluator, Option
from karczma.bots._search.randomness import stream_at

BUDGET = 40_000
SHOWN = 5  # for each seat
# A margin is told only if it is above both: the network's own error, and the samples' noise.
_LEAST_MARGIN = 2.0
_STANDARD_ERRORS = 3.0


class Chances(TypedDict):
    moves: int  # played so far
    round: int
    chances: list[float]


class Mistake(TypedDict):
    at: int  # the number of moves before it
    round: int
    seat: int
    phase: Phase
    played: list[str]
    better: list[str]
    margin: float
    reason: dict[str, str]


class Analysis(TypedDict):
    """The keys are documented in docs/bots.md, and stay."""

    seats: list[int]
    chances: list[Chances]
    mistakes: list[Mistake]


class Decision(NamedTuple):
    """One move between turns, or a whole turn."""

    at: int  # the number of moves before it
    known: State
    moves: list[Act]


def decisions(game: Game) -> Iterator[Decision]:
    state = first_state(game)
    moves, at = moves_of(game), 0
    while at < len(moves):
        made = moves[at : at + 1]
        if state.phase == "planning":
            if state.box.moves.end not in moves[at:]:
                return
            made = moves[at : moves.index(state.box.moves.end, at) + 1]
        if state.phase == "planning" or play.forced_move(state) is None:
            yield Decision(at, visibility.known(state), made)
        for move in made:
            play.apply(state, move)
        at += len(made)


def mistake_in(decision: Decision, evaluator: Evaluator) -> Mistake | None:
    state = decision.known
    best, played = (
        _turn(decision, evaluator) if state.phase == "planning" else _move(decision, evaluator)
    )
    margin, noise = best.value - played.value, 0.0
    if (
        best.samples is not None
        and played.samples is not None
        and len(best.samples) == len(played.samples)
    ):
        noise = float((best.samples - played.samples).std()) / len(best.samples) ** 0.5
    if margin < max(_LEAST_MARGIN, _STANDARD_ERRORS * noise):
        return None
    return {
        "at": decision.at,
        "round": state.round,
        "seat": state.seat.number,
        "phase": state.phase,
        "played": [str(move) for move in decision.moves],
        "better": spelled(state, best),
        "margin": round(margin, 1),
        "reason": reason(state, best).in_all_languages(),
    }


def _move(decision: Decision, evaluator: Evaluator) -> tuple[Option, Option]:
    options = evaluator.options(decision.known)
    # An answer that leads to the same position as another was merged with it, and is no mistake.
    return options[0], next((o for o in options if o.moves[0] is decision.moves[0]), options[0])


def _turn(decision: Decision, evaluator: Evaluator) -> tuple[Option, Option]:
    after = decision.known.branch()
    for move in decision.moves[:-1]:
        play.apply(after, move)
    played = Option(decision.moves[:-1], evaluator.network.values([after])[0], after)
    line = evaluator.lines(decision.known)[0]
    best = Option(line.moves(), line.value, line.state)
    if best.value - played.value > _LEAST_MARGIN / 2 and after.round < len(after.box.rounds):
        evaluator.second_look([best, played], stream_at(decision.known, evaluator.seed))
    return best, played


@_network.one_thread()
def analysis_of(game: Game, seats: Collection[int] | None = None, budget: int = BUDGET) -> Analysis:
    evaluator = Evaluator(_network.shipped(), budget, "coach")
    judged = list(range(game.players) if seats is None else seats)
    found = [mistake_in(d, evaluator) for d in decisions(game) if d.known.seat.number in judged]
    mistakes = sorted(filter(None, found), key=lambda mistake: -mistake["margin"])
    curve: list[Chances] = [
        {"moves": m.moves, "round": m.round, "chances": [round(c, 3) for c in chances(m.outlooks)]}
        for m in moments(game, evaluator.network)
    ]
    if winners := game.winners():
        curve[-1]["chances"] = [(seat in winners) / len(winners) for seat in range(game.players)]
    return {
        "seats": judged,
        "chances": curve,
        "mistakes": [
            m for seat in judged for m in [m for m in mistakes if m["seat"] == seat][:SHOWN]
        ],
    }
