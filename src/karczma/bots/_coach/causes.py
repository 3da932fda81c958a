"""Finds out why a decision lost points."""

from collections import defaultdict
from typing import Literal

from karczma._components import words
from karczma._engine import notation
from karczma._engine.moves import Act, Verb
from karczma._engine.state import Phase, State
from karczma.bots._coach.verdicts import Verdict
from karczma.bots._search.beam import Beam, Judge, Node

LossCause = Literal[
    "drafting", "placing", "order", "goods_lost", "late_upgrades",
    "regulars_kept", "purchases", "schnapps", "counter_guests", "bonuses",
]  # fmt: skip
Losses = dict[LossCause, float]

_LEAST_LOSS = 1.5
_WIDTH, _POSITIONS = 12, 5000
_BETWEEN_TURNS: dict[tuple[Phase, Verb], LossCause] = {
    ("evening", "choose"): "bonuses",
    ("filling", "keep"): "counter_guests",
    ("draft", "draft"): "drafting",
}


def losses(verdict: Verdict, judge: Judge) -> Losses:
    """Divide a decision's margin among its causes. Losses within the network's error are left out."""
    decision, margin = verdict.decision, verdict.margin
    if margin < _LEAST_LOSS:
        return {}
    if decision.is_turn:
        parts = _TurnLosses(verdict, judge).losses()
        whole = sum(parts.values())
        shares = {cause: margin * part / whole for cause, part in parts.items() if part > 0}
        costliest = sorted(shares, key=lambda cause: -shares[cause])
        return {
            cause: round(shares[cause], 1) for cause in costliest if shares[cause] >= _LEAST_LOSS
        }
    # These margins rest on samples, so only those that stand out from the noise count.
    cause = _BETWEEN_TURNS.get((decision.known.phase, decision.moves[0].kind))
    return {cause: round(margin, 1)} if cause and verdict.is_mistake else {}


class _TurnLosses:
    """Divides the loss of one turn among its causes.

    The search is restricted step by step to do what the player did. The value that each step loses
    is blamed on that step's cause.
    """

    def __init__(self, verdict: Verdict, judge: Judge) -> None:
        assert verdict.best.after is not None
        self.decision = verdict.decision
        self.judge = judge
        self.moves, self.end = self.decision.moves, self.decision.after(-1)
        self.best_moves, self.best_end = verdict.best.moves, verdict.best.after
        ready = self.end.box.moves.ready  # a game from a position may begin after it
        self.start = self.decision.after(self.moves.index(ready) + 1 if ready in self.moves else 0)
        self.excluded: set[Act] = set()
        self.steps: list[tuple[LossCause, float]] = []  # each with the value that is left after it
        self.node: Node  # the best after the last step

    def losses(self) -> Losses:
        self._place_as_played()
        self._do_without("treat", "schnapps")
        self._do_without("pray", "counter_guests")
        self._serve_as_played()
        if _count(self.moves, "buy"):  # otherwise the thalers were not spent at all
            self._do_without("upgrade", "late_upgrades")
        self._step(self._cause_of_the_rest(), self.end)
        (top, bottom), _ = self.judge([self.best_end, self.end])
        self.steps.append(("goods_lost", bottom))
        return self._differences(top)

    def _place_as_played(self) -> None:
        hoards = _count(self.best_moves, "juggle") and not _count(self.moves, "juggle", "treat")
        self._step("schnapps" if hoards else "placing", self.start)

    def _do_without(self, verb: Verb, cause: LossCause) -> None:
        """Exclude a kind of move from the search, if the player did not use it."""
        if not _count(self.moves, verb):
            self.excluded |= {*self.end.box.moves.catalogue.of_kind(verb)}
            self._step(cause, self.start)

    def _serve_as_played(self) -> None:
        """Fix the serving order, if the player served a die before upgrading its area."""
        best, played = (
            early_upgrades(moves, self.end) for moves in (self.node.moves(), self.moves)
        )
        serves = [place for place, move in enumerate(self.moves) if move.kind in ("serve", "move")]
        upgraded = {int(move.item) for move in self.moves if move.kind == "upgrade"}
        if (best - played) & upgraded and serves:
            self.start = self.decision.after(serves[-1] + 1)
            self._step("order", self.start)

    def _cause_of_the_rest(self) -> LossCause:
        """Blame the rest on what the better turns both do more of than the player did."""
        better_turns = self.best_moves, self.node.moves()
        if all(_count(moves, "treat") > _count(self.moves, "treat") for moves in better_turns):
            return "schnapps"
        ends = self.best_end, self.node.state
        if all(len(end.seat.patrons) < len(self.end.seat.patrons) for end in ends):
            return "regulars_kept"
        return "purchases"

    def _step(self, cause: LossCause, start: State) -> None:
        self.node = Beam(self.judge, _WIDTH, _POSITIONS, self.excluded).whole_turn(start)[0]
        self.steps.append((cause, self.node.value))

    def _differences(self, top: float) -> Losses:
        """Return each step's loss. A search can miss a turn, so a step takes any later, higher value."""
        losses: Losses = defaultdict(float)
        for place, (cause, _) in enumerate(self.steps):
            left = min(top, max(value for _, value in self.steps[place:]))
            losses[cause] += top - left
            top = left
        return losses


def _count(moves: list[Act], *verbs: Verb) -> int:
    return sum(move.kind in verbs for move in moves)


def early_upgrades(moves: list[Act], state: State) -> set[int]:
    """Return the areas that are upgraded before a die is served there."""
    upgraded, early = set[int](), set[int]()
    for move in moves:
        if (area := area_upgraded_by(move)) is not None:
            upgraded.add(area)
        elif move.kind in ("serve", "place", "move"):  # after an upgrade, each serves at once
            space = state.box.spaces[move.extra if move.kind == "move" else move.item]
            early |= {int(space.area)} & upgraded
    return early


def area_upgraded_by(move: Act) -> int | None:
    """Return the area whose upgrade the move buys, or chooses as a bonus."""
    if move.kind == "choose" and (chosen := notation.chosen_by(move)).kind == "upgrade_area":
        return words.AREAS.index(chosen.name)
    return int(move.item) if move.kind == "upgrade" else None
