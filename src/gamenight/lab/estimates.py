"""Rates and means with 95% intervals, from sums that do not grow with the number of games."""

import math
from collections import Counter
from statistics import NormalDist
from typing import NamedTuple

CONFIDENCE = 0.95


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def interval(wins: float, games: float, confidence: float = CONFIDENCE) -> tuple[float, float]:
    """Wilson's interval for a rate, which stays sound near 0 and 1 and for few games."""
    if not games:
        return 0.0, 1.0
    z = _z(confidence)
    centre = (wins + z**2 / 2) / (games + z**2)
    reach = z * math.sqrt(wins * (games - wins) / games + z**2 / 4) / (games + z**2)
    return max(0.0, centre - reach), min(1.0, centre + reach)


class Rate:
    """How often something came true, where one game may give it several chances.

    Those are not independent: a cart's riders win together. So the interval is Wilson's for as
    many independent chances as would vary this much from game to game.
    """

    __slots__ = ("_chances_squared", "_hits_squared", "_products", "chances", "games", "hits")

    def __init__(self) -> None:
        self.games = self.hits = self.chances = 0
        self._hits_squared = self._chances_squared = self._products = 0

    def add(self, hits: int, chances: int) -> None:
        """One game."""
        self.games += 1
        self.hits += hits
        self.chances += chances
        self._hits_squared += hits * hits
        self._chances_squared += chances * chances
        self._products += hits * chances

    def estimate(self, confidence: float = CONFIDENCE) -> Estimate:
        rate, worth = self.hits / self.chances, self._independent_chances()
        return Estimate(rate, *interval(rate * worth, worth, confidence))

    def _independent_chances(self) -> float:
        """Never more than there were."""
        hits, chances = self.hits, self.chances
        if hits in (0, chances) or self.games == 1:
            return self.games
        # The sum over games of (hits - rate * chances) squared, times chances squared.
        scatter = (
            self._hits_squared * chances**2
            - 2 * self._products * hits * chances
            + self._chances_squared * hits**2
        )
        return min(chances, hits * (chances - hits) * chances**2 / scatter) if scatter else chances


class Spread:
    """How many games had each value."""

    def __init__(self) -> None:
        self.counts = Counter[int]()

    def add(self, value: int) -> None:
        self.counts[value] += 1

    def mean(self) -> Estimate:
        """One game gives no interval, so its bounds are not numbers."""
        games = self.counts.total()
        mean = sum(value * count for value, count in self.counts.items()) / games
        squares = math.fsum(count * (value - mean) ** 2 for value, count in self.counts.items())
        reach = _z(CONFIDENCE) * math.sqrt(squares / (games - 1) / games) if games > 1 else math.nan
        return Estimate(mean, mean - reach, mean + reach)

    def percentile(self, percent: int) -> int:
        """The least value that this share of the games did not exceed."""
        needed, seen = percent * self.counts.total(), 0
        for value in sorted(self.counts):
            seen += 100 * self.counts[value]
            if seen >= needed:
                return value
        raise ValueError("there are no games")


def _z(confidence: float) -> float:
    return NormalDist().inv_cdf((1 + confidence) / 2)
