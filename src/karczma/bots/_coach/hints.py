"""Hints: the expert's best few choices, as data."""

from dataclasses import dataclass, field
from itertools import takewhile
from math import hypot
from statistics import fmean

from karczma._components import reading
from karczma._engine.moves import Move
from karczma._engine.state import State
from karczma._game import View
from karczma._texts import Text
from karczma.bots._coach import consequences
from karczma.bots._coach.differences import difference
from karczma.bots._coach.expectations import expected_scores, searched_turn
from karczma.bots._coach.merits import Merit, merits
from karczma.bots._players import shipped_networks
from karczma.bots._players.base import decision_of
from karczma.bots._players.evaluation import DEFAULT_BUDGET, Evaluator
from karczma.bots._players.options import Option, full_moves, ranked
from karczma.bots._search import census
from karczma.bots._search.drafting import is_duel

_SHOWN = 3
_TAVERNS = 100
_AS_GOOD = 0.5  # points of lead, within which two hints cannot be told apart
# An expected score is off by about this share of the points still to come. See docs/bots.md.
_ERROR_ON_THE_SHIPPED_SET, _ERROR_ON_OTHER_SETS = 0.03, 0.09
_PURCHASES = ("buy", "upgrade", "recruit", "nobles", "treat")


@dataclass(frozen=True)
class Hint:
    """One suggested choice. During a turn, it covers all the rest of the turn."""

    moves: tuple[Move, ...]
    score: float  # the seat's expected final score
    error: float  # its standard error
    lead: float  # that score less the rivals' mean
    dice: tuple[tuple[int, str], ...]  # each face, and the space that it goes to
    purchases: tuple[Move, ...]
    added: tuple[Move, ...]  # its moves that the first hint lacks
    omitted: tuple[Move, ...]  # the first hint's moves that it lacks
    # By how much it is ahead of the hint that its reason names.
    merits: dict[Merit, float] = field(hash=False)
    _reason: Text = field(repr=False, compare=False)

    @property
    def reason(self) -> str:
        """What speaks for the hint, in English, or an empty string if it has no merits."""
        return self._reason.say()


def hints(view: View) -> list[Hint]:
    """Return up to three choices for the seat to move, sorted by their expected lead."""
    return hints_within(view, DEFAULT_BUDGET)


@shipped_networks.one_thread()
def hints_within(view: View, budget: int) -> list[Hint]:
    state, _ = decision_of(view)
    evaluator = Evaluator(shipped_networks.estimator(), budget, "coach")
    options = _worth_showing(state, evaluator.options(state))
    if state.phase == "closing":
        lacking = evaluator.lookahead(state).worth_of_next_bonus(options[0], _TAVERNS)
        for option in options:
            option.value += lacking
    shared = _shared_part_of_rivals(state, options[0])
    return [_hint(state, option, options, shared) for option in options]


def _worth_showing(state: State, options: list[Option]) -> list[Option]:
    """Pick the options to show. In a turn, prefer those with some merit over the best one."""
    best, *others = options
    if state.in_turn():
        others = [option for option in others if not _is_padded(state, option, options)]
        others.sort(key=lambda option: not merits(state, option, best))
    return [best, *ranked(others[: _SHOWN - 1])]


def _is_padded(state: State, option: Option, options: list[Option]) -> bool:
    """Return whether the option is only a better-ranked one with useless moves added."""
    above = takewhile(lambda other: other is not option, options)
    return any(
        not difference(option.moves, beside=other.moves).omitted
        and not merits(state, option, other)
        for other in above
    )


def _shared_part_of_rivals(state: State, best: Option) -> float:
    """Return the part of the rivals' mean score that `Option.rivals` leaves out."""
    if state.phase == "draft" and is_duel(state):
        return 0.0
    expected = expected_scores(state, searched_turn)
    del expected[state.seat.number]
    return fmean(expected) - best.rivals


def wording(hint: Hint) -> Text:
    """Return the hint's reason as a translatable text."""
    return hint._reason  # noqa: SLF001


def is_as_good(hint: Hint, first: Hint) -> bool:
    return hint is not first and first.lead - hint.lead <= _AS_GOOD


def _hint(state: State, option: Option, options: list[Option], shared: float) -> Hint:
    found, reason = _case_for(state, option, options)
    spaces, differs = state.box.spaces, difference(option.moves, beside=options[0].moves)
    return Hint(
        moves=tuple(full_moves(state, option)),
        score=round(option.value, 1),
        error=round(standard_error(state, option), 1),
        lead=round(option.lead - shared, 1),
        dice=tuple((m.pips, spaces[m.item].name) for m in option.moves if m.kind == "place"),
        purchases=tuple(move for move in option.moves if move.kind in _PURCHASES),
        added=tuple(differs.added),
        omitted=tuple(differs.omitted),
        merits=found,
        _reason=reason,
    )


def _case_for(
    state: State, option: Option, options: list[Option]
) -> tuple[dict[Merit, float], Text]:
    """Return an option's merits and their text.

    The first hint is compared with the next one that differs from it, and the others with the
    first.
    """
    places = range(1, len(options)) if option is options[0] else range(1)
    for place in places:
        if found := merits(state, option, options[place]):
            other = options[place]
            told = consequences.told(state, option, other)
            sentences = consequences.in_words(state, option, other, told) or [Text("fact_close")]
            return found, Text("hint_reason", other=place + 1, sentences=sentences)
    return {}, Text("sentences", parts=[])


def standard_error(state: State, option: Option) -> float:
    """Return the standard error of the option's expected final score."""
    to_come = option.value - census.score_so_far(option.after or state)
    is_shipped = state.box.components == reading.shipped()
    share = _ERROR_ON_THE_SHIPPED_SET if is_shipped else _ERROR_ON_OTHER_SETS
    return hypot(share * to_come, option.sampling_error())
