import copy
import json
import random

import pytest

import gamenight
from gamenight.engine import Event, PrivateEvent, RandomBot
from gamenight.games.bristol.model.actions import DrawRemedy, Push, Reroll
from gamenight.games.bristol.model.events import RemedyDrawn, RemedyReceived


@pytest.fixture
def game():
    """Waits for seat 1."""
    return gamenight.new_game("bristol", 4, seed=1)


def play_out(game):
    rng = random.Random(0)
    while not game.is_over:
        seat = game.waiting_for[0]
        game.apply(seat, rng.choice(game.legal_actions(seat)))


def test_a_new_game_says_what_it_is_and_whom_it_waits_for(game):
    assert (game.name, game.players, game.waiting_for) == ("bristol", 4, [1])
    assert (game.is_over, game.winners) == (False, [])
    assert repr(game) == "<bristol for 4, waiting for [1]>"


def test_a_finished_game_waits_for_nobody_and_refuses_everything(game):
    play_out(game)
    assert (game.waiting_for, game.legal_actions(1)) == ([], [])
    assert list(game.view(None).winners) == game.winners
    assert repr(game) == f"<bristol for 4, won by {game.winners}>"
    with pytest.raises(gamenight.IllegalAction, match="the game is over"):
        game.apply(1, DrawRemedy())


def test_changing_the_lists_that_it_hands_out_does_not_change_a_game(game):
    game.waiting_for.clear()
    game.legal_actions(1).clear()
    game.winners.append(1)
    assert (game.waiting_for, game.winners) == ([1], [])
    assert DrawRemedy() in game.legal_actions(1)


@pytest.mark.parametrize(
    ("seat", "action"),
    [(0, DrawRemedy()), (1, Reroll((0, 9))), (1, Push(9)), (1, {"type": "draw_remedy"}), (1, None)],
)
def test_an_illegal_action_is_named_in_its_error_and_changes_nothing(game, seat, action):
    before = gamenight.dumps(game)
    with pytest.raises(gamenight.IllegalAction) as refusal:
        game.apply(seat, action)
    assert f"seat {seat} cannot take {action!r}" in str(refusal.value)
    assert isinstance(refusal.value, ValueError)
    assert gamenight.dumps(game) == before


def test_an_action_that_only_equals_a_legal_one_is_played_as_the_legal_one(game):
    (rerolled,) = game.apply(1, Reroll((False, 1.0)))
    assert json.dumps(gamenight.to_data(rerolled)["dice"]) == "[0, 1]"


@pytest.mark.parametrize("seat", [-1, 4, "0", 1.0, True])
def test_a_seat_that_does_not_exist_is_refused_with_those_that_do(game, seat):
    for ask in (game.view, game.legal_actions, lambda seat: game.events_for(seat, [])):
        with pytest.raises(ValueError, match="the seats are 0 to 3"):
            ask(seat)
    with pytest.raises(gamenight.IllegalAction, match="the seats are 0 to 3"):
        game.apply(seat, DrawRemedy())


def test_apply_returns_every_event_and_events_for_keeps_the_secrets(game):
    events = game.apply(1, DrawRemedy())
    assert [type(event) for event in events] == [RemedyDrawn, RemedyReceived]
    assert game.events_for(1, events) == events
    assert game.events_for(0, events) == game.events_for(None, events) == events[:1]


def test_an_event_that_names_no_audience_is_shown_to_nobody(game):
    assert game.events_for(0, [Event()]) == game.events_for(None, [Event()]) == []


def test_the_opening_events_tell_each_seat_its_own_deal(game):
    seen = game.events_for(2, game.opening_events)
    assert {event.seat for event in seen if isinstance(event, PrivateEvent)} == {2}


def test_a_spectator_sees_the_public_part_of_a_view_alone(game):
    spectator, player = game.view(None), game.view(2)
    assert (spectator.seat, spectator.private, spectator.public) == (None, None, player.public)
    assert (player.seat, player.waiting_for, len(player.private.symptoms)) == (2, (1,), 2)


@pytest.mark.parametrize("duplicate", [gamenight.Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_is_independent_and_goes_on_alike(game, duplicate):
    twin, before = duplicate(game), gamenight.dumps(game)
    play_out(twin)
    assert gamenight.dumps(game) == before
    play_out(game)
    assert gamenight.dumps(game) == gamenight.dumps(twin)


def test_a_bot_must_say_how_it_chooses():
    class Undecided(gamenight.Bot):
        pass

    with pytest.raises(TypeError, match="choose"):
        Undecided(0, 0)


def test_a_bots_seed_repeats_its_choices(game):
    def picks(seed):
        bot = RandomBot(1, seed)
        return [bot.choose(game.view(1), game.legal_actions(1)) for _ in range(10)]

    assert picks(5) == picks(5) != picks(6)
