"""What the rules remember between actions never shows."""

import pickle
import random

import pytest

import gamenight
from gamenight.engine.game import open_window, private_views
from gamenight.games.munchkin.model.actions import BeginTrade, Pass, Renounce
from gamenight.games.munchkin.rules.core.cached import fight_totals, stakes_of
from gamenight.games.munchkin.rules.core.strength import standing_of, treasures_at_stake
from tests.support.random_play import random_decision

DECISIONS = 1200


def all_answers(game):
    actions = [game.legal_actions(seat) for seat in range(game.players)]
    return game.view(None), private_views(game), actions, open_window(game)


@pytest.mark.parametrize("rules", ["standard", "publisher"])
@pytest.mark.parametrize("players", [3, 5])
def test_every_seat_is_told_what_a_game_with_no_memory_would_tell_it(players, rules):
    game, rng = gamenight.new_game("munchkin", players, players, rules), random.Random(1)
    for _ in range(DECISIONS):
        assert all_answers(game) == all_answers(gamenight.loads(gamenight.dumps(game)))
        if game.is_over:
            break
        if fight := (state := game._state).fight:
            assert fight_totals(state, fight).standing == standing_of(state, fight)
            assert stakes_of(state, fight).treasures == treasures_at_stake(state, fight)
        seat, action = random_decision(game, rng)
        # Choosing again leaves players with more cards, and spends less time on trades.
        if isinstance(action, BeginTrade | Renounce | Pass):
            action = rng.choice(game.legal_actions(seat))
        game.apply(seat, action)


def test_a_copy_and_a_pickle_leave_the_cache_behind():
    game = gamenight.new_game("munchkin", 4, seed=1)
    all_answers(game)
    assert "cache" in vars(game._state)
    assert "cache" not in vars(game.copy()._state)
    assert "cache" not in vars(pickle.loads(pickle.dumps(game))._state)
