"""When the player is asked in a response window, and when they pass unasked."""

import io
import sys

import pytest
from rich.console import Console

import gamenight
from gamenight.cli.terminal_game import person
from gamenight.cli.terminal_game.screen import Screen
from gamenight.engine import Window
from gamenight.games import GAMES
from gamenight.games.bristol.model.actions import Allow, DrawRemedy

PASS, PLAY = Allow(), DrawRemedy()
ME, OTHERS = (0,), (1,)


@pytest.fixture
def meet(monkeypatch):
    """Puts a window to the player. Gives their answer, and what they were shown."""
    definition, game = GAMES["bristol"], gamenight.new_game("bristol", 4, seed=1)
    console = Console(file=io.StringIO(), width=80)
    player = person.Person(0, game, Screen(console, definition, definition.words("en", "ABCD"), 0))

    def meet(concerns, episode=None, typed="", actions=(PLAY, PASS)):
        monkeypatch.setattr(person, "open_window", lambda game: Window(1, PASS, concerns, episode))
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with console.capture() as shown:
            action = player.choose(game.view(0), actions)
        return action, shown.get()

    return meet


def test_outside_a_fight_a_bystander_passes_unasked_whatever_they_hold(meet):
    assert meet(OTHERS) == (PASS, "")


def test_outside_a_fight_a_player_whom_it_concerns_is_asked(meet):
    action, shown = meet(ME, typed="2\n")
    assert action == PLAY
    assert "rest of this fight" not in shown


@pytest.mark.parametrize(("concerns", "episode"), [(ME, None), (OTHERS, 0)])
def test_a_player_with_nothing_to_play_is_still_asked(meet, concerns, episode):
    action, shown = meet(concerns, episode, typed="\n", actions=[PASS])
    assert action == PASS
    assert "1. Let it happen" in shown


def test_a_plain_pass_lasts_for_one_window(meet):
    assert meet(OTHERS, episode=0, typed="1\n")[0] == PASS
    assert meet(OTHERS, episode=0, typed="3\n")[0] == PLAY


@pytest.mark.parametrize("concerns", [ME, OTHERS])
def test_a_standing_pass_lasts_for_that_fight_alone(meet, concerns):
    action, shown = meet(concerns, episode=0, typed="2\n")
    assert action == PASS
    assert "2. Pass for the rest of this fight" in shown
    assert meet(concerns, episode=0) == (PASS, "")
    assert meet(concerns, episode=1, typed="3\n")[0] == PLAY


def test_a_bystanders_standing_pass_ends_when_the_fight_concerns_them(meet):
    meet(OTHERS, episode=0, typed="2\n")
    assert meet(ME, episode=0, typed="3\n")[0] == PLAY
