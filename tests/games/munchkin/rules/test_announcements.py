"""A win by a played card is announced where the level would change, however it is written."""

import pytest

from gamenight.games.munchkin.model import actions as act
from gamenight.games.munchkin.model import events as ev
from tests.games.munchkin.scenario import player, scenario

BOTH = pytest.mark.parametrize("rules", ["standard", "publisher"])
GAIN = "{ gain_levels = 1 }"


def holding(effects, level=9, kind="level", **setting):
    """Ann holds a card with these effects, and Bo a curse that costs a level."""
    pack = f'[{kind}.promotion]\nname = {{ en = "Promotion" }}\neffects = [{effects}]'
    ann, bo = player(level=level, hand=["promotion"]), player(hand=["slept-funny"])
    return scenario(ann=ann, bo=bo, pack=pack, **setting)


def is_announced(table):
    return (table.public.waiting.kind, table.winners) == ("announcement", [])


WAYS = [
    (f'{{ if = "human", then = {GAIN} }}', 9),
    (f'{{ if = "elf", then = [], otherwise = {GAIN} }}', 9),
    (f"{{ roll = {GAIN}, needs = 2 }}", 9),
    (f"{GAIN}, {GAIN}", 8),
]


@pytest.mark.parametrize(("effects", "level"), WAYS)
def test_a_winning_card_is_announced_and_wins_once_the_others_pass(effects, level):
    table = holding(effects, level, rolls=[6])
    table.ann.plays("promotion")
    assert is_announced(table)
    table.window_closes()
    assert table.winners == [table.ann]


@pytest.mark.parametrize(("effects", "level"), WAYS)
def test_a_curse_can_answer_it(effects, level):
    table = holding(effects, level, rolls=[6])
    table.ann.plays("promotion")
    table.bo.plays("slept-funny", target=table.ann)
    table.everyone_passes()
    assert (table.ann.level, table.winners) == (9, [])


def test_a_winning_choice_is_announced_once_it_is_made():
    table = holding(f"{{ either = [{GAIN}, {{ draw_treasures = 1 }}] }}")
    table.ann.plays("promotion")
    table.ann.does(act.ChooseFate, option=0)
    assert is_announced(table)


def test_a_curse_that_is_played_for_the_winning_level_is_announced():
    table = holding(GAIN, kind="curse")
    table.ann.plays("promotion", target=table.ann)
    assert is_announced(table)


def test_a_card_that_only_looks_as_if_it_would_win_is_not_announced():
    table = holding(f"{{ lose_levels = 1 }}, {GAIN}")
    table.ann.plays("promotion")
    assert (table.ann.level, table.happened(ev.WinAnnounced)) == (9, [])


def test_a_card_is_announced_only_once():
    table = holding(f'{GAIN}, {{ if = "human", then = {GAIN} }}')
    table.ann.plays("promotion")
    table.bo.plays("slept-funny", target=table.ann)
    table.everyone_passes()
    assert (table.winners, len(table.happened(ev.WinAnnounced))) == ([table.ann], 1)


def test_where_only_a_kill_wins_such_a_card_stops_one_short():
    table = holding(WAYS[0][0], rules="publisher")
    table.ann.plays("promotion")
    assert (table.ann.level, table.happened(ev.WinAnnounced)) == (9, [])


@BOTH
def test_a_blessing_that_is_played_by_choice_is_announced(rules):
    table = holding('{ if = "male", then = { bless = "human" } }', rules=rules)
    table.ann.plays("promotion")
    assert is_announced(table)


@BOTH
@pytest.mark.parametrize("doors", [["clergy-pay-rise"], ["elf", "clergy-pay-rise"]])
def test_the_pay_rise_wins_at_once_for_every_cleric_at_level_nine(rules, doors):
    cleric = player(level=9, classes=["cleric"])
    table = scenario(bo=cleric, cy=cleric, door=doors, rules=rules)
    table.ann.kicks_door()
    if len(doors) > 1:
        table.ann.loots_room()
    assert (table.winners, table.happened(ev.WinAnnounced)) == ([table.bo, table.cy], [])
