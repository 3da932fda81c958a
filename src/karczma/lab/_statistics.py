"""Confidence intervals, which are all 95%, and ratings."""

import math
from dataclasses import dataclass
from typing import NamedTuple

_Z = 1.959964
_SMALL_T = (12.706, 4.303, 3.182, 2.776)


class Estimate(NamedTuple):
    """A value and its confidence interval, whose ends are None if there is too little data."""

    value: float
    low: float | None
    high: float | None

    def rounded(self, digits: int) -> dict[str, float | None]:
        return {k: None if v is None else round(v, digits) for k, v in self._asdict().items()}


def student_t(freedom: int, z: float = _Z) -> float:
    """Return the t quantile that matches the normal quantile `z`, by the Cornish-Fisher expansion."""
    if freedom <= len(_SMALL_T) and z == _Z:
        return _SMALL_T[freedom - 1]
    first, second = (z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96
    return z + first / freedom + second / freedom**2


@dataclass
class Mean:
    """A running mean of whole numbers that come in groups, such as the games of one deal.

    The games of one deal have the same luck, so only the groups are treated as independent.
    """

    groups: int = 0
    count: int = 0
    total: int = 0
    count_squares: int = 0
    total_squares: int = 0
    products: int = 0

    def add(self, total: int, count: int) -> None:
        if count:
            self.groups += 1
            self.count += count
            self.total += total
            self.count_squares += count * count
            self.total_squares += total * total
            self.products += total * count

    @property
    def value(self) -> float:
        return self.total / self.count if self.count else 0.0

    def variance(self) -> float:
        """Return the variance of the mean. It needs at least two groups."""
        n, t = self.count, self.total
        spread = self.total_squares * n * n - 2 * t * n * self.products + t * t * self.count_squares
        return spread / n**4 * self.groups / (self.groups - 1)

    def estimate(self) -> Estimate:
        if self.groups < 2:
            return Estimate(self.value, None, None)
        margin = student_t(self.groups - 1) * math.sqrt(self.variance())
        return Estimate(self.value, self.value - margin, self.value + margin)

    def share(self, whole: int = 1) -> Estimate:
        """Return the mean as a share of `whole`, with Wilson's interval for the effective sample size."""
        variance = self.variance() / whole**2 if self.groups > 1 else 0.0
        return wilson(self.value / whole, variance, self.groups)


def wilson(share: float, variance: float, groups: int) -> Estimate:
    """Return a share with Wilson's interval. Its variance gives the effective sample size."""
    if groups < 2:
        return Estimate(share, 0.0, 1.0)
    games = share * (1 - share) / variance if variance else groups
    z = student_t(groups - 1) if variance else _Z
    centre, scale = share + z * z / (2 * games), 1 + z * z / games
    margin = z * math.sqrt(share * (1 - share) / games + z * z / (4 * games * games))
    return Estimate(share, max((centre - margin) / scale, 0.0), min((centre + margin) / scale, 1.0))


def ratings(ahead: list[list[int]]) -> list[int]:
    """Return Bradley-Terry strengths on the Elo scale, with a mean of 1500.

    `ahead[a][b]` counts, in halves, how often a finished ahead of b. One drawn game is added to
    each pair, so that a bot that never wins still has a rating.
    """
    bots = range(len(ahead))
    strength = [1.0] * len(ahead)
    for _ in range(2000):
        for a in bots:
            rivals = [b for b in bots if b != a]
            met = sum((ahead[a][b] + ahead[b][a] + 2) / (strength[a] + strength[b]) for b in rivals)
            strength[a] = sum(ahead[a][b] + 1 for b in rivals) / met
    elo = [400 * math.log10(s) for s in strength]
    return [round(1500 + rating - sum(elo) / len(elo)) for rating in elo]
