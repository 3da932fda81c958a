"""From surveyed games to figures with intervals, and to the findings among them."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from karczma._components.schema import ComponentSet
from karczma.lab._statistics import Estimate, student_t
from karczma.lab._survey import Key, Survey
from karczma.lab._workers import Workers

FAIR_AT_ZERO = ("seat", "start", "side")
_FALSE_ALARM = 0.05  # the chance of any finding at all, where there is nothing to find
_FEWEST_DEALS = 20  # behind a finding


class Figure(NamedTuple):
    """`pulls` is how far each deal moves the value. Deals are independent, and shared by two sets."""

    value: float
    pulls: NDArray[np.float64]
    deals: int

    @property
    def error(self) -> float:
        return float(np.sqrt((self.pulls**2).sum() * self.deals / max(self.deals - 1, 1)))

    def estimate(self) -> Estimate:
        if self.deals < 2:
            return Estimate(self.value, None, None)
        margin = student_t(self.deals - 1) * self.error
        return Estimate(self.value, self.value - margin, self.value + margin)

    def minus(self, other: "Figure") -> "Figure":
        return Figure(
            self.value - other.value, self.pulls - other.pulls, min(self.deals, other.deals)
        )


Figures = dict[Key, Figure]


@dataclass
class Study:
    """What one component set does."""

    components: ComponentSet
    figures: Figures = field(default_factory=dict)
    removed: Figures = field(default_factory=dict)  # on deals of their own, so never compared
    histograms: dict[int, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))

    def run(
        self, survey: Survey, modules: list[int], deals: int, workers: Workers
    ) -> Iterator[None]:
        """Yields after each deal."""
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
                float(mean), (totals - mean * counts) / counts.sum(), int((counts > 0).sum())
            )
        for module in modules:
            self._add_spread(module)

    @property
    def everything(self) -> Figures:
        return self.figures | self.removed

    def mean_score(self, module: int) -> float:
        return self.figures[Key("scores", module, "mean")].value

    def _add_spread(self, module: int) -> None:
        mean, square = (
            self.figures[Key("scores", module, "mean")],
            self.figures.pop(Key("squares", module, "mean")),
        )
        spread = max(square.value - mean.value**2, 1e-9) ** 0.5
        pulls = (square.pulls - 2 * mean.value * mean.pulls) / (2 * spread)
        self.figures[Key("scores", module, "standard deviation")] = Figure(
            spread, pulls, mean.deals
        )


def changes(before: Study, after: Study) -> Figures:
    return {
        key: figure.minus(before.figures[key])
        for key, figure in after.figures.items()
        if key in before.figures
    }


def imbalances(study: Study) -> Figures:
    return findings(
        {key: figure for key, figure in study.figures.items() if key.topic in FAIR_AT_ZERO}
    )


def winning_ways(study: Study) -> Figures:
    return findings(
        {key: figure for key, figure in study.figures.items() if key.topic == "winners"}
    )


def findings(figures: Figures) -> Figures:
    """Those that differ from 0, allowing for how many were looked at (Bonferroni)."""
    z = NormalDist().inv_cdf(1 - _FALSE_ALARM / 2 / max(len(figures), 1))
    return {
        key: figure
        for key, figure in figures.items()
        if figure.deals >= _FEWEST_DEALS
        and abs(figure.value) > student_t(figure.deals - 1, z) * figure.error + 1e-9
    }
