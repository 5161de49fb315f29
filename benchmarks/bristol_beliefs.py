"""How good the expert's guesses at who has the plague are: `python benchmarks/bristol_beliefs.py`.

Six casual bots play. At the start of each round, an expert that has watched from one of the seats
gives a chance for every other pawn in town. Its rival knows only public outbreak counts: for each
count of outbreaks that a pawn has been in, it gives the plague rate that other games showed.
"""

import argparse
import math
import statistics
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import gamenight
from gamenight.engine import Event
from gamenight.engine.remarks import Remark
from gamenight.games.bristol.bots.casual import CasualBot
from gamenight.games.bristol.bots.expert import ExpertBot
from gamenight.games.bristol.model.events import Outbreak, RoundBegan
from gamenight.lab import play_out
from gamenight.lab.seeds import game_seed, seed_for

PLAYERS = 6
MOST_OUTBREAKS = 6
BIN_EDGES = (0.02, 0.1, 0.2, 0.3, 0.4, 0.6, 0.8, 1.0)


@dataclass(frozen=True)
class Forecast:
    outbreaks: int
    chance: float
    chance_if_deaf: float
    plagued: bool


class Watcher(CasualBot):
    """Plays as any casual bot does, while two experts look over its shoulder."""

    def __init__(self, seat: int, seed: int, game: gamenight.Game, forecasting: bool) -> None:
        super().__init__(seat, seed)
        self.forecasts: list[Forecast] = []
        self._game, self._forecasting = game, forecasting
        self._expert, self._deaf = ExpertBot(seat, seed), ExpertBot(seat, seed)
        self._outbreaks = [0] * PLAYERS

    def observe(self, events: Sequence[Event]) -> None:
        super().observe(events)
        self._expert.observe(events)
        self._deaf.observe([event for event in events if not isinstance(event, Remark)])
        for event in events:
            if isinstance(event, Outbreak):
                for rider in event.riders:
                    self._outbreaks[rider] = min(self._outbreaks[rider] + 1, MOST_OUTBREAKS)
        if any(isinstance(event, RoundBegan) for event in events):
            self._forecast()

    def _forecast(self) -> None:
        """Only of pawns that have been in an outbreak: that the rest are well is no news."""
        table = self._game.view(None).public
        chances = self._expert.suspicion(table) if self._forecasting else {}
        if_deaf = self._deaf.suspicion(table) if self._forecasting else {}
        for pawn, outbreaks in enumerate(self._outbreaks):
            if outbreaks and pawn != self.seat and not table.pawns[pawn].is_out:
                truth = self._game.view(pawn).private.plagued  # type: ignore[union-attr]
                forecast = Forecast(outbreaks, chances.get(pawn, 0), if_deaf.get(pawn, 0), truth)
                self.forecasts.append(forecast)


def watch(run_seed: int, games: int, forecasting: bool) -> list[list[Forecast]]:
    by_game = []
    for index in range(games):
        seed, seat = game_seed(run_seed, index), index % PLAYERS
        game = gamenight.new_game("bristol", PLAYERS, seed)
        bots = [CasualBot(other, seed_for(f"seat {other}", seed)) for other in range(PLAYERS)]
        watcher = bots[seat] = Watcher(seat, seed_for(f"seat {seat}", seed), game, forecasting)
        play_out(game, bots, seed)
        by_game.append(watcher.forecasts)
    return by_game


def plague_rates(by_game: list[list[Forecast]]) -> dict[int, float]:
    """By count of outbreaks. No other function of that count has a better Brier score."""
    outcomes = defaultdict(list)
    for forecasts in by_game:
        for forecast in forecasts:
            outcomes[forecast.outbreaks].append(forecast.plagued)
    overall = statistics.fmean(sick for group in outcomes.values() for sick in group)
    return {
        count: statistics.fmean(outcomes[count] or [overall]) for count in range(MOST_OUTBREAKS + 1)
    }


def mean_and_margin(by_game: list[list[float]]) -> str:
    """With a 95% interval over games, because the forecasts of one game are not independent."""
    count = sum(map(len, by_game))
    mean = sum(map(sum, by_game)) / count
    error = math.sqrt(sum((sum(values) - mean * len(values)) ** 2 for values in by_game)) / count
    return f"{mean:.4f} ± {1.96 * error:.4f}"


def report(by_game: list[list[Forecast]], rates: dict[int, float]) -> None:
    def errors(chances: list[list[float]]) -> list[list[float]]:
        return [
            [(chance - f.plagued) ** 2 for chance, f in zip(row, forecasts, strict=True)]
            for row, forecasts in zip(chances, by_game, strict=True)
        ]

    counts = errors([[rates[f.outbreaks] for f in game] for game in by_game])
    deaf = errors([[f.chance_if_deaf for f in game] for game in by_game])
    expert = errors([[f.chance for f in game] for game in by_game])
    gains = [
        [theirs - ours for theirs, ours in zip(*rows, strict=True)]
        for rows in zip(counts, expert, strict=True)
    ]
    print(f"{sum(map(len, by_game))} forecasts in {len(by_game)} games. Brier scores:")
    print(f"  outbreak counts alone   {mean_and_margin(counts)}")
    print(f"  expert, hearing no talk {mean_and_margin(deaf)}")
    print(f"  expert                  {mean_and_margin(expert)}")
    print(f"  its gain on the counts  {mean_and_margin(gains)}")
    print("Forecast    Count  Mean   Had the plague")
    for low, high in zip((-1.0, *BIN_EDGES), BIN_EDGES, strict=False):
        binned = [[f for f in game if low < min(f.chance, 1) <= high] for game in by_game]
        if chances := [f.chance for game in binned for f in game]:
            happened = mean_and_margin([[f.plagued for f in game] for game in binned])
            mean = statistics.fmean(chances)
            print(f"{max(low, 0):.2f}-{high:.2f} {len(chances):7}  {mean:.3f}  {happened}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2000, help="the rival is fitted on SEED + 1")
    arguments = parser.parse_args()
    rates = plague_rates(watch(arguments.seed + 1, arguments.games, forecasting=False))
    report(watch(arguments.seed, arguments.games, forecasting=True), rates)


if __name__ == "__main__":
    main()
