from collections import Counter

import pytest

import gamenight
from gamenight.engine import RandomBot
from gamenight.games import GAMES
from gamenight.lab import play_out
from tests.support.random_play import hooks_of


class Witness(RandomBot):
    def __init__(self, seat, seed, moves):
        super().__init__(seat, seed)
        self.moves, self.seen = moves, []

    def choose(self, view, actions):
        action = super().choose(view, actions)
        self.moves.append((self.seat, view, actions, action))
        return action

    def observe(self, events):
        assert events
        self.seen += events


class EveryoneAsked:
    """A game that waits for all its seats at once, and ends with the first answer."""

    players, opening_events = 3, ()

    def __init__(self):
        self.waiting_for = [0, 1, 2]

    def view(self, seat):
        return None

    def legal_actions(self, seat):
        return ["claim"]

    def apply(self, seat, action):
        self.waiting_for, self.first = [], seat
        return []


def random_bots(players):
    return [RandomBot(seat, seat) for seat in range(players)]


@pytest.mark.parametrize("definition", GAMES.values(), ids=GAMES)
def test_a_bot_gets_all_that_its_seat_may_know_and_nothing_else(definition):
    options, moves = hooks_of(definition.name).QUICK_OPTIONS, []
    game = gamenight.new_game(definition.name, definition.usual_players, seed=4, options=options)
    twin, bots = game.copy(), [Witness(seat, seat, moves) for seat in range(game.players)]
    assert play_out(game, bots) == len(moves)
    assert game.is_over
    events = list(twin.opening_events)
    for seat, view, actions, action in moves:
        assert seat in twin.waiting_for
        assert (view, actions) == (twin.view(seat), twin.legal_actions(seat))
        events += twin.apply(seat, action)
    for bot in bots:
        assert bot.seen == twin.events_for(bot.seat, events) != events


def test_no_seat_is_favoured_when_several_are_waited_for():
    firsts = Counter()
    for seed in range(900):
        game = EveryoneAsked()
        play_out(game, random_bots(3), seed)
        firsts[game.first] += 1
    assert all(250 < firsts[seat] < 350 for seat in range(3))


def test_a_game_stops_at_the_limit():
    game = gamenight.new_game("bristol", 4, seed=1)
    assert play_out(game, random_bots(4), limit=5) == 5
    assert not game.is_over


def test_every_seat_needs_a_bot():
    with pytest.raises(ValueError, match="4 players need as many bots, not 3"):
        play_out(gamenight.new_game("bristol", 4), random_bots(3))
