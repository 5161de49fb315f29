import enum

import numpy as np
import pytest

import gamenight
from gamenight.engine.bot import RandomBot
from gamenight.games import GAMES
from gamenight.games.bristol.model.actions import Reroll


class Index:
    """An integer by `__index__` alone: it neither compares nor hashes as one."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


Number = enum.IntEnum("Number", {f"n{value}": value for value in range(20)})
every_integer = pytest.mark.parametrize("integer", [np.int64, np.uint8, np.array, Number, Index])


@every_integer
@pytest.mark.parametrize("name", GAMES)
def test_any_integer_plays_the_same_game_as_an_int(name, integer):
    plain, other = gamenight.new_game(name, 4, 7), gamenight.new_game(name, integer(4), integer(7))
    bot, twin = RandomBot(1, 5), RandomBot(integer(1), integer(5))
    assert (type(twin.seat), twin.seat) == (int, 1)
    for _ in range(15):
        seat = plain.waiting_for[0]
        view, actions = other.view(integer(seat)), other.legal_actions(integer(seat))
        assert (type(view.seat), view) == (int, plain.view(seat))
        events = plain.apply(seat, bot.choose(view, plain.legal_actions(seat)))
        assert repr(other.apply(integer(seat), twin.choose(view, actions))) == repr(events)
        assert other.events_for(integer(seat), events) == plain.events_for(seat, events)
    assert gamenight.dumps(other) == gamenight.dumps(plain)


@every_integer
def test_any_integer_is_an_option_a_part_of_an_action_or_a_limit(integer):
    def deal(length):
        return gamenight.dumps(
            gamenight.new_game("bristol", 4, 1, options={"track_length": length})
        )

    assert deal(integer(9)) == deal(9)
    assert gamenight.to_data(Reroll((integer(0), 1))) == gamenight.to_data(Reroll((0, 1)))
    env = gamenight.rl.env("bristol", integer(4), max_steps=integer(1))
    env.reset(seed=integer(3))
    env.unwrapped.step(int(env.last()[0]["action_mask"].argmax()))
    assert list(env.truncations.values()) == [True] * 4
    with pytest.raises(ValueError, match="names no table"):  # So `games` was accepted.
        gamenight.join("127.0.0.1", RandomBot, games=integer(1))


@pytest.mark.parametrize("name", GAMES)
def test_every_option_may_come_out_of_an_array(name):
    usual = GAMES[name].rules.rule_sets["standard"]
    options = {field: np.array([getattr(usual, field)])[0] for field in usual.__struct_fields__}
    game = gamenight.new_game(np.str_(name), 4, 1, np.str_("standard"), options)
    assert gamenight.dumps(game) == gamenight.dumps(gamenight.new_game(name, 4, 1))


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda game: gamenight.dumps(1), TypeError, "dumps saves a Game, not int"),
        (lambda game: gamenight.to_data(game), TypeError, "actions and events, not Game"),
        (lambda game: game.events_for(0, [{"type": "moved"}]), TypeError, "events must be a list"),
        (lambda game: game.events_for(0, None), TypeError, "events must be a list"),
        (lambda game: gamenight.join(8350, RandomBot), TypeError, "link must be a string"),
        (lambda game: gamenight.join("127.0.0.1", RandomBot, code=1), TypeError, "code must be"),
        (lambda game: game.view(np.int64(4)), ValueError, "no seat 4;"),
        (lambda game: game.view(np.float64(1)), ValueError, "no seat"),
        (lambda game: game.view(np.array([0, 1])), ValueError, "no seat"),
        (lambda game: gamenight.new_game("bristol", np.int64(12)), ValueError, "players, not 12"),
    ],
)
def test_a_wrong_argument_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call(gamenight.new_game("bristol", 4, 1))
