"""Everyone sees who could win by a kill, or by selling their table."""

import pytest

from gamenight.games.munchkin import MUNCHKIN
from tests.games.munchkin.scenario import player, scenario
from tests.games.munchkin.scenario_shortcuts import fighting

WORTH_2000 = ["marshmallow-wand", "heavy-metal-harp", "spare-key"]


@pytest.mark.parametrize(
    ("bo", "standard", "publisher"),
    [
        (player(level=8), (), ()),
        (player(level=9), ("kill",), ("kill",)),
        (player(level=9, dead=True), ("kill",), ("kill",)),
        (player(level=9, carried=WORTH_2000), ("kill", "sale"), ("kill",)),
        (player(level=8, carried=WORTH_2000), ("sale",), ("kill",)),
        (player(level=7, carried=WORTH_2000), ("kill",), ("kill",)),
        (player(level=6, carried=WORTH_2000), (), ()),
        (player(level=8, hand=WORTH_2000), (), ()),
        (player(level=8, carried=WORTH_2000[:2], races=["halfling"]), ("sale",), ("kill",)),
    ],
)
def test_the_ways_to_win_follow_from_the_table_and_the_rule_set(bo, standard, publisher):
    assert scenario(bo=bo).bo.could_win == standard
    assert scenario(bo=bo, rules="publisher").bo.could_win == publisher


def test_the_winning_level_is_the_tables_own():
    assert scenario(bo=player(level=4), options={"winning_level": 5}).bo.could_win == ("kill",)


def test_a_monster_worth_two_levels_brings_the_win_within_reach():
    assert fighting("walking-volcano", ann=player(level=8)).ann.could_win == ("kill",)


def test_a_sale_that_was_foreseen_does_win_and_the_danger_is_then_over():
    table = scenario(ann=player(level=8, carried=WORTH_2000), bo=player(level=9))
    table.ann.sells(*WORTH_2000)
    table.everyone_passes()
    assert table.winners == [table.ann]
    assert table.bo.could_win == ()


def test_the_terminal_names_the_danger():
    view = scenario(bo=player(level=8, carried=WORTH_2000)).game.view(None)
    lines = MUNCHKIN.describe(view, MUNCHKIN.words("en", ["Ann", "Bo", "Cy"]))
    assert "  ! Could win by selling their items" in lines
