import multiprocessing
from contextlib import closing
from itertools import islice

import pytest

from gamenight.lab import Outcome, Plan, Tally, outcomes
from gamenight.lab.estimates import interval


@pytest.mark.parametrize("players", range(1, 10))
@pytest.mark.parametrize("seed", [0, -5, 10**30])
def test_each_entrant_sits_in_each_seat_in_turn(players, seed):
    plan = Plan("bristol", players, decision_limit=0)
    seatings = [outcome.seating for outcome in outcomes(plan, seed, games=players)]
    for occupants in [*seatings, *zip(*seatings, strict=True)]:
        assert sorted(occupants) == list(range(players))


def test_runs_with_neighbouring_seeds_share_no_game():
    plan = Plan("bristol", 4, decision_limit=0)
    assert len({game.seed for seed in range(10) for game in outcomes(plan, seed, 10)}) == 100


def test_a_run_of_any_length_streams_and_closing_it_ends_its_workers():
    plan, others = Plan("bristol", 4), set(multiprocessing.active_children())
    with closing(outcomes(plan, seed=1, games=10**15, jobs=2)) as run:
        assert list(islice(run, 5)) == list(outcomes(plan, seed=1, games=5))
        assert len(set(multiprocessing.active_children()) - others) == 2
    assert set(multiprocessing.active_children()) <= others


def test_wins_follow_the_entrant_and_an_unfinished_game_is_not_a_draw():
    tally = Tally(3)
    tally.add(Outcome(1, seating=(2, 0, 1), finished=True, decisions=10, winners=(0, 1)))
    tally.add(Outcome(2, seating=(1, 2, 0), finished=True, decisions=20, winners=()))
    tally.add(Plan("bristol", 3, decision_limit=2).play(seed=3))
    assert (tally.games, tally.finished, tally.no_winner, tally.decisions) == (3, 2, 1, 32)
    assert (tally.wins, tally.wins_by_seat) == ([1, 0, 1], [1, 1, 0])


@pytest.mark.parametrize(
    ("wins", "games", "expected"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_the_interval_is_wilsons(wins, games, expected):
    assert interval(wins, games) == pytest.approx(expected, abs=1e-4)
