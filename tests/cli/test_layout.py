"""Menus stay short, and text stays text."""

import io
import itertools
import random
from collections import Counter

import pytest
from rich.console import Console

import gamenight
from gamenight.cli.terminal import plain
from gamenight.cli.terminal_game.menu import Fold, build_menu
from gamenight.cli.terminal_game.screen import Screen
from gamenight.cli.wrapping import Prose
from gamenight.games import GAMES
from gamenight.games.bristol.model.actions import EndTurn, Push, UseArsenic
from tests.support.random_play import decisions
from tests.support.terminal import printed


def unfolded(menu):
    for entry in menu:
        yield from unfolded(entry.menu) if isinstance(entry, Fold) else [entry.action]


@pytest.mark.parametrize("definition", GAMES.values(), ids=GAMES)
def test_a_menu_reaches_every_action_once_by_the_same_numbers_in_any_language(definition):
    game = gamenight.new_game(definition.name, definition.usual_players, seed=2)
    english, chinese = (definition.words(language, "ABCDEFGHI") for language in ("en", "zh-TW"))
    for seat, action in itertools.islice(decisions(game, random.Random(2)), 200):
        actions = game.legal_actions(seat)
        reached = list(unfolded(build_menu(actions, english)))
        assert Counter(reached) == Counter(actions)
        assert list(unfolded(build_menu(actions, chinese))) == reached
        game.apply(seat, action)


def test_a_long_list_folds_by_type_and_then_by_card():
    definition = GAMES["bristol"]
    cards = [card.id for card in definition.cards if card.name["en"].startswith("Arsenic")][:2]
    locks = [UseArsenic(c, dice) for c in cards for dice in itertools.combinations(range(6), 2)]
    menu = build_menu([EndTurn(), *locks, Push(0), Push(1)], definition.words("en", ["Ann", "Bo"]))
    assert [entry.label for entry in menu] == [
        "End turn",
        "Arsenic: lock … (30 choices)",
        "Push Ann",
        "Push Bo",
    ]
    assert menu[1].menu[0].label == "Arsenic: lock … (Arsenic / Chicken) (15 choices)"


def test_a_name_is_never_read_as_markup_or_escapes():
    definition, game = GAMES["bristol"], gamenight.new_game("bristol", 1, seed=1)
    console = Console(file=io.StringIO(), width=100)
    screen = Screen(console, definition, definition.words("en", ["[/b]:smile:\x1b[2J\x9b"]), 0)
    shown = r"[/b]:smile:\x1b[2J\x9b"
    for show in (
        lambda: screen.welcome(1),
        lambda: screen.table(game.view(0)),
        lambda: screen.menu(build_menu([Push(0)], screen.words)),
        lambda: screen.log(game.apply(0, game.legal_actions(0)[0])),
    ):
        with console.capture() as captured:
            show()
        assert shown in captured.get()


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("算 1 點，兩張症狀卡合計", ["算 1 點，兩張", "症狀卡合計"]),
        ("一二三四五六七。八", ["一二三四五六", "七。八"]),
        ("一二三四五六（七）", ["一二三四五六", "（七）"]),
        ("#1 red  #2 red rat", ["#1 red", "#2 red rat"]),
        ("plain words wrap at spaces", ["plain words", "wrap at spaces"]),
        ("abcdefghijklmnop", ["abcdefghijklmn", "op"]),
    ],
)
def test_lines_break_where_a_reader_expects(text, lines):
    assert printed(Prose(plain(text)), width=14) == lines
