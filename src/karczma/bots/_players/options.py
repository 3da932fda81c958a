"""The options of a decision, each with its expected result."""

from dataclasses import dataclass
from statistics import fmean

from karczma._engine import foresight, play
from karczma._engine.moves import Act
from karczma._engine.state import State
from karczma.bots._search.beam import Beam, Judge, Node, opening_nodes

_OPENING_POSITIONS = 1600  # far more than the bonuses of a round or a start card take


@dataclass
class Option:
    """One choice between turns, or all the moves of a turn."""

    moves: list[Act]
    value: float  # the mover's expected final score
    after: State | None = None  # for a draft pick, the end of the turn that it is likely to bring
    rivals: float = 0.0  # the rivals' mean final score, up to a constant shared by all options
    # Its lead in each sampled world. All options of a decision use the same worlds.
    samples: list[float] | None = None
    hand: int = 0  # for a draft pick, a tally of the dice that the seat is likely to end with

    @property
    def lead(self) -> float:
        return self.value - self.rivals

    def sampling_error(self, beside: "Option | None" = None) -> float:
        """Return the standard error of its samples, or of their difference from another's."""
        samples = self.samples
        if samples is None:
            return 0.0
        if beside is not None and beside.samples is not None:
            samples = [own - other for own, other in zip(samples, beside.samples, strict=False)]
        return float((variance(samples) / len(samples)) ** 0.5)


def variance(samples: list[float]) -> float:
    """Return the population variance. `statistics.pvariance` uses fractions, which is slow."""
    mean = fmean(samples)
    return fmean([(sample - mean) ** 2 for sample in samples])


def ranked(options: list[Option]) -> list[Option]:
    return sorted(options, key=lambda option: -option.lead)


def after_of(option: Option) -> State:
    """Return the position after an option that is known to have one."""
    assert option.after is not None
    return option.after


def as_option(node: Node) -> Option:
    return Option(node.moves(), node.value, node.state)


def between_turns(state: State, judge: Judge) -> list[Option]:
    """Return the options for a start card, a bonus, a redraw or an encore, not yet valued."""
    moves = state.box.moves
    if state.phase == "filling":
        return [
            Option([moves.keep], 0, state),
            Option([moves.redraw], 0, foresight.before_redraw(state)),
        ]
    if state.phase == "closing":
        return [Option([m], 0, foresight.after_closing(state, m)) for m in play.legal_moves(state)]
    beam = Beam(judge, 1, _OPENING_POSITIONS)
    beam.settled(opening_nodes(state), _OPENING_POSITIONS)
    return [as_option(node) for node in beam.new_nodes]


def full_moves(state: State, option: Option) -> list[Act]:
    """Return all of the option's moves, adding `end` to those of a turn."""
    return [*option.moves, state.box.moves.end] if state.in_turn() else option.moves
