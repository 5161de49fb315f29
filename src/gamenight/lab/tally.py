"""Running totals, which take the same memory after any number of games."""

from gamenight.lab.plan import Outcome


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
