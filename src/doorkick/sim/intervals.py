"""Estimates, with the intervals that chance leaves around them."""

from collections import Counter
from math import inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

from doorkick.sim.tally import Sample

RISK = 0.05


def errors_for(comparisons: int = 1) -> float:
    """How many standard errors wide intervals must be, for all of so many to hold 95 times in 100."""
    return NormalDist().inv_cdf(1 - RISK / 2 / max(comparisons, 1))


class Estimate(NamedTuple):
    value: float
    error: float
    """The standard error."""
    freedom: float
    """How many independent measurements the error rests on, less one."""

    def margin(self, comparisons: int = 1) -> float:
        """Half the interval's width. Student's t, by Fisher's series, which is within 1% from 10 degrees."""
        if self.freedom < 2:
            return inf
        z, n = errors_for(comparisons), self.freedom
        terms = (z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96, (3 * z**7 + 19 * z**5 + 17 * z**3) / 384
        return self.error * (z + terms[0] / n + terms[1] / n**2 + terms[2] / n**3)

    def minus(self, other: "Estimate") -> "Estimate":
        """The difference of two independent estimates (Welch)."""
        value, variance = self.value - other.value, self.error**2 + other.error**2
        if min(self.freedom, other.freedom) < 1 or not variance:
            return Estimate(value, sqrt(variance), min(self.freedom, other.freedom))
        freedom = variance**2 / (self.error**4 / self.freedom + other.error**4 / other.freedom)
        return Estimate(value, sqrt(variance), freedom)


def mean(sample: Sample, unit: int = 1) -> Estimate:
    """The mean of the measurements, in `unit`s. The error takes games as independent, not measurements."""
    if sample.games < 2:
        return Estimate(sample.total / max(sample.size, 1) / unit, inf, 0)
    value = sample.total / sample.size
    spread = sample.total_squared - 2 * value * sample.size_by_total + value**2 * sample.size_squared
    error = sqrt(max(spread, 0) * sample.games / (sample.games - 1)) / sample.size
    return Estimate(value / unit, error / unit, sample.games - 1)


def per_game(histogram: Counter[int]) -> Estimate:
    """The mean of something that each game has one of."""
    games = histogram.total()
    total = sum(value * count for value, count in histogram.items())
    squares = sum(value**2 * count for value, count in histogram.items())
    return mean(Sample(games, games, total, games, total, squares))


def share(sample: Sample, comparisons: int = 1) -> tuple[float, float]:
    """Wilson's interval for measurements of 0 or 1, widened where those of one game tend to agree."""
    if not sample.size:
        return 0, 1
    rate, size, z = sample.total / sample.size, float(sample.size), errors_for(comparisons)
    if sample.size > sample.games:
        error = mean(sample).error
        size = max(min(size, rate * (1 - rate) / error**2) if error else 0, sample.games)
    middle = rate + z**2 / (2 * size)
    half = z * sqrt(rate * (1 - rate) / size + z**2 / (4 * size**2))
    return max((middle - half) / (1 + z**2 / size), 0), min((middle + half) / (1 + z**2 / size), 1)


def rate(sample: Sample) -> Estimate:
    """The mean of measurements of 0 or 1. Its error is not zero even if they all agree."""
    low, high = share(sample)
    return mean(sample)._replace(error=(high - low) / 2 / errors_for())
