"""Running totals, which take the same memory after any number of games."""

import math
from statistics import NormalDist

from gamenight.lab.plan import Outcome

_Z = NormalDist().inv_cdf(0.975)


class Tally:
    def __init__(self, players: int) -> None:
        self.games = 0
        self.finished = 0
        self.no_winner = 0
        """Finished games that nobody won."""
        self.decisions = 0
        self.wins = [0] * players
        """By entrant. A joint win counts for each."""
        self.wins_by_seat = [0] * players

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.finished += outcome.finished
        self.no_winner += outcome.finished and not outcome.winners
        self.decisions += outcome.decisions
        for seat in outcome.winners:
            self.wins[outcome.seating[seat]] += 1
            self.wins_by_seat[seat] += 1


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate, which stays sound near 0 and 1 and for few games."""
    if not games:
        return 0.0, 1.0
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, centre - reach), min(1.0, centre + reach)
