import math
import random
import statistics

import pytest

from gamenight.lab.estimates import Rate, Spread, interval


def rate_of(games):
    rate = Rate()
    for hits, chances in games:
        rate.add(hits, chances)
    return rate.estimate()


def test_one_chance_a_game_gives_wilsons_interval():
    assert rate_of([(1, 1)] * 30 + [(0, 1)] * 70) == pytest.approx((0.3, *interval(30, 100)))


def test_players_who_always_win_together_count_as_one():
    assert rate_of([(3, 3)] * 30 + [(0, 3)] * 70) == pytest.approx((0.3, *interval(30, 100)))
    assert rate_of([(0, 3)] * 10) == pytest.approx((0, *interval(0, 10)))


def test_the_interval_holds_the_truth_19_times_in_20_though_chances_go_together():
    rng = random.Random(1)

    def game():
        chances, odds = rng.randint(1, 6), rng.choice((0.05, 0.75))
        return sum(rng.random() < odds for _ in range(chances)), chances

    estimates = [rate_of(game() for _ in range(60)) for _ in range(600)]
    assert 0.92 < statistics.mean(low < 0.4 < high for _, low, high in estimates) < 0.98


@pytest.mark.parametrize("games", [5, 25, 35, 60, 200])
def test_among_140_equal_cards_luck_seldom_makes_one_stand_out(games):
    def chance_of_a_mark(wins):
        rate = Rate()
        for game in range(games):
            rate.add(game < wins, 1)
        chance = math.comb(games, wins) * 0.25**wins * 0.75 ** (games - wins)
        return chance * rate.differs_from(0.25, among=140)

    assert 140 * sum(map(chance_of_a_mark, range(games + 1))) <= 0.05


def test_a_spread_gives_the_mean_and_percentiles():
    values, spread = [3, 9, 4, 4, 20, 7, 7, 7, 1, 12], Spread()
    for value in values:
        spread.add(value)
    reach = 1.96 * statistics.stdev(values) / 10**0.5
    assert spread.mean() == pytest.approx((7.4, 7.4 - reach, 7.4 + reach), abs=1e-3)
    assert [spread.percentile(percent) for percent in (10, 50, 90, 100)] == [1, 7, 12, 20]
