"""The conditions of which a goal is made, such as `win` or `nobles beer <= 0`, and their words."""

import re
from functools import lru_cache
from typing import Final, Literal, NamedTuple, get_args

from karczma._components.schema import ComponentSet
from karczma._components.words import MODULES, TAVERN_CARDS, tidy
from karczma._engine import scoring
from karczma._errors import Problem
from karczma._texts import Text, nearest

Measure = Literal[
    "win", "score", "lead", "best_turn", "cards", "upgrades", "monastery", "reputation",
    "schnapps", "signatures", "rows", "nobles", "bought", "treats", "redraws", "wasted",
]  # fmt: skip
MEASURES: Final[tuple[Measure, ...]] = get_args(Measure)
# The names that may follow a measure. Without one, it counts all of them.
NAMES: Final[dict[Measure, tuple[str, ...]]] = {
    "cards": (*TAVERN_CARDS, "guest", "regular", "noble"),
    "bought": (*TAVERN_CARDS, "guest"),
    "nobles": ("beer", "upgrades", "monastery", "entertainers", "reputation", "book"),
    "treats": ("tips", "toast", "renovate", "scare", "encore", "juggle"),
}
_COMPARISON: Final = re.compile(r"(\w+)(?: (\w+))? ?(>=|<=) ?(-?[0-9]{1,4})")
_CONDITIONS_KEPT: Final = 256


class Condition(NamedTuple):
    measure: Measure
    name: str  # empty if the measure counts everything
    is_limit: bool  # the value must be at most `target`, and otherwise at least
    target: int

    def shortfall(self, value: int) -> int:
        """Return how far a value is from meeting the condition, or 0 if it does."""
        return max(value - self.target if self.is_limit else self.target - value, 0)

    def first_module(self, components: ComponentSet) -> int:
        """Return the first module in which that set has the thing that is counted."""
        return next(
            module
            for module in MODULES
            if all(_is_in_play(word, components, module) for word in (self.measure, self.name))
        )

    def in_words(self) -> Text:
        if self.measure == "win":
            return Text("goal.win")
        if self.measure == "lead" and not self.is_limit and self.target < 0:
            return Text("goal.behind", n=-self.target)
        bound = "goal.at_most" if self.is_limit else "goal.at_least"
        return Text(bound, what=self._counted(), n=self.target)

    def _counted(self) -> Text:
        if not self.name:
            return Text(f"goal.{self.measure}")
        if self.measure == "nobles":
            return Text(f"goal.nobles.{self.name}")
        family = "side" if self.measure == "treats" else "goal.kind"
        return Text(f"goal.{self.measure}.named", name=Text(f"{family}.{self.name}"))


def _is_in_play(word: str, components: ComponentSet, module: int) -> bool:
    """Say whether the module has what a measure or a name stands for."""
    match word:
        case "schnapps" | "reputation":
            return scoring.counts(module, word)
        case "treats" | "entertainers":
            return components.has_sides(module)
        case "signatures" | "rows" | "book":
            return components.has_guest_book(module)
        case _:
            return word not in TAVERN_CARDS or components.tavern_cards[word].module <= module


@lru_cache(maxsize=_CONDITIONS_KEPT)
def parse(text: str) -> Condition:
    """Return the condition that the text spells, or raise with the cause."""
    if tidy(text) == "win":
        return Condition("win", "", is_limit=False, target=1)
    found = _COMPARISON.fullmatch(tidy(text))
    if found is None or found[1] == "win":
        raise Problem(Text("bad_condition", found=text))
    measure, name, sign, target = found.groups("")
    if measure not in MEASURES:
        raise Problem(Text("unknown_measure", found=measure, hint=nearest(measure, MEASURES)))
    if name and measure not in NAMES:
        raise Problem(Text("measure_without_names", measure=measure, found=name))
    if name and name not in NAMES[measure]:
        known = list(NAMES[measure])
        raise Problem(Text("unknown_counted", measure=measure, found=name, known=known))
    if int(target) < 0 and measure != "lead":
        raise Problem(Text("negative_target", found=text))
    return Condition(measure, name, sign == "<=", int(target))
