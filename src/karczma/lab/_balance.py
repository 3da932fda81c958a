"""Turns the games of a survey into figures with confidence intervals, and finds the significant ones."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from karczma._components.schema import ComponentSet
from karczma.lab._statistics import Estimate, student_t, wilson
from karczma.lab._survey import Key, Survey
from karczma.lab._workers import Workers

FAIR_AT_ZERO = ("seat", "start", "side")
_PERCENTAGES = ("use", "wins", "start_wins", "side_wins")
_COUNTS = ("bought", "nobles", "points", "scores")
_FALSE_ALARM = 0.05  # the chance of any false finding in a list
_FEWEST_DEALS = 20  # that a finding needs
RARE_USE = 20  # percent


class Figure(NamedTuple):
    """A statistic, with the influence of each deal on it.

    Deals are independent, so the influences give the standard error. Two component sets play the
    same deals, so their figures can be subtracted deal by deal.
    """

    value: float
    influences: NDArray[np.float64]
    deals: int
    is_percent: bool = False  # its interval must then stay wide even if every deal agrees
    is_count: bool = False  # its interval must then not go below zero

    @property
    def error(self) -> float:
        return float(np.sqrt((self.influences**2).sum() * self.deals / max(self.deals - 1, 1)))

    def estimate(self) -> Estimate:
        if self.deals < 2:
            return Estimate(self.value, None, None)
        if self.is_percent:
            share = wilson(self.value / 100, (self.error / 100) ** 2, self.deals)
            return Estimate(self.value, *(100 * (end or 0.0) for end in share[1:]))
        margin = student_t(self.deals - 1) * self.error
        low = self.value - margin
        return Estimate(self.value, max(low, 0) if self.is_count else low, self.value + margin)

    def minus(self, other: "Figure") -> "Figure":
        return Figure(
            self.value - other.value,
            self.influences - other.influences,
            min(self.deals, other.deals),
        )


Figures = dict[Key, Figure]


@dataclass
class Study:
    """The figures that were measured for one component set."""

    components: ComponentSet
    figures: Figures = field(default_factory=dict)
    removed: Figures = field(default_factory=dict)  # from the exploit search, on other deals
    histograms: dict[int, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))

    def run(
        self, survey: Survey, modules: list[int], deals: int, workers: Workers
    ) -> Iterator[None]:
        """Play the deals and compute the figures. Yield after each deal, to report progress."""
        sums: dict[Key, NDArray[np.float64]] = defaultdict(lambda: np.zeros((deals, 2)))
        tasks = [(module, number) for module in modules for number in range(deals)]
        for (module, number), found in zip(
            tasks, workers.map(partial(survey.deal, self.components), tasks), strict=True
        ):
            for key, (total, count) in found.items():
                if key.topic == "histogram":
                    self.histograms[module][int(key.item)] += int(count)
                else:
                    sums[key][number] = total, count
            yield
        for key in sorted(sums):
            totals, counts = sums[key].T
            mean = totals.sum() / counts.sum()
            self.figures[key] = Figure(
                float(mean),
                (totals - mean * counts) / counts.sum(),
                int((counts > 0).sum()),
                is_percent=key.topic in _PERCENTAGES,
                is_count=key.topic in _COUNTS,
            )
        for module in modules:
            self._add_spread(module)

    @property
    def everything(self) -> Figures:
        return self.figures | self.removed

    def mean_score(self, module: int) -> float:
        return self.figures[Key("scores", module, "mean")].value

    def _add_spread(self, module: int) -> None:
        """Replace the mean squared score with the standard deviation of the scores."""
        mean, square = (
            self.figures[Key("scores", module, "mean")],
            self.figures.pop(Key("squares", module, "mean")),
        )
        spread = max(square.value - mean.value**2, 1e-9) ** 0.5
        influences = (square.influences - 2 * mean.value * mean.influences) / (2 * spread)
        self.figures[Key("scores", module, "standard deviation")] = Figure(
            spread, influences, mean.deals
        )


def changes(before: Study, after: Study) -> Figures:
    """Return the difference in each figure that both studies have."""
    return {
        key: figure.minus(before.figures[key])
        for key, figure in after.figures.items()
        if key in before.figures
    }


def imbalances(study: Study) -> Figures:
    """Return the significant advantages of seats, start cards and sides."""
    return findings(
        {key: figure for key, figure in study.figures.items() if key.topic in FAIR_AT_ZERO}
    )


def winner_differences(study: Study) -> Figures:
    """Return the things that winners do significantly more or less often than losers."""
    return findings(
        {key: figure for key, figure in study.figures.items() if key.topic == "winners"}
    )


def dead(study: Study) -> Figures:
    """Return the things whose use, with its whole interval, is below `RARE_USE`."""
    return {
        key: figure
        for key, figure in study.figures.items()
        if key.topic == "use" and (figure.estimate().high or 100) < RARE_USE
    }


def findings(figures: Figures) -> Figures:
    """Return the figures that differ significantly from 0, with a Bonferroni correction."""
    z = NormalDist().inv_cdf(1 - _FALSE_ALARM / 2 / max(len(figures), 1))
    return {
        key: figure
        for key, figure in figures.items()
        if figure.deals >= _FEWEST_DEALS
        and abs(figure.value) > student_t(figure.deals - 1, z) * figure.error + 1e-9
    }
