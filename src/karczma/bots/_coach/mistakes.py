"""Describes a mistake, as data and in words."""

from typing_extensions import TypedDict

from karczma._engine.moves import Act
from karczma._engine.state import Phase
from karczma._texts import Text, TextData
from karczma.bots._coach import consequences, instructions
from karczma.bots._coach.causes import Losses, losses
from karczma.bots._coach.differences import difference
from karczma.bots._coach.merits import Merit, merits
from karczma.bots._coach.verdicts import Verdict
from karczma.bots._players import shipped_networks
from karczma.bots._players.options import full_moves
from karczma.bots._search import census


class Mistake(TypedDict):
    at: int  # the number of moves before it
    round: int
    seat: int
    phase: Phase
    played: list[str]
    better: list[str]
    only_played: list[str]
    only_better: list[str]
    margin: float  # how much lead over the rivals' mean score was lost
    causes: Losses  # that margin, divided among its causes
    merits: dict[Merit, float]
    reason: TextData


@shipped_networks.one_thread()
def mistake_of(verdict: Verdict) -> Mistake:
    return mistake_from(verdict, losses(verdict, shipped_networks.estimator().judge))


def mistake_from(verdict: Verdict, causes: Losses) -> Mistake:
    decision, best = verdict.decision, verdict.best
    state = decision.known
    found = merits(state, best, verdict.played)
    found.pop("final_score", None)  # the margin says that
    differs = difference(best.moves, beside=decision.moves)
    return {
        "at": decision.at,
        "round": state.round,
        "seat": state.seat.number,
        "phase": state.phase,
        "played": _texts(decision.moves),
        "better": _texts(full_moves(state, best)),
        "only_played": _texts(differs.omitted),
        "only_better": _texts(differs.added),
        "margin": round(verdict.margin, 1),
        "causes": causes,
        "merits": found,
        "reason": _reason(verdict, causes).to_data(),
    }


def _reason(verdict: Verdict, causes: Losses) -> Text:
    """Say what to do instead, what follows from it, and what it is worth."""
    decision, better, played, _ = verdict
    state, margin = decision.known, round(verdict.margin)
    if decision.is_turn:
        advice = instructions.for_a_turn(state, better.moves, played.moves, causes)
    else:
        advice = [instructions.for_a_move(state.box, better.moves[0], decision.moves[0])]
    told = consequences.told(state, better, played, next(iter(causes), None))
    follows = consequences.in_words(state, better, played, told)
    is_over = decision.is_turn and not census.turns_left(state)
    gain = Text("about_points_now" if is_over else "about_points", n=max(margin, 1))
    return Text("sentences", parts=[*advice, *follows, gain])


def _texts(moves: list[Act]) -> list[str]:
    return [str(move) for move in moves]
