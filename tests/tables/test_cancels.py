"""A person who keeps changing their mind does not run out of cancels."""

from gamenight import dumps, loads
from gamenight.games.munchkin.common import MAX_CANCELS, SPARE_CANCELS
from gamenight.games.munchkin.model import actions as act
from gamenight.tables.match.match import Match
from tests.games.munchkin.scenario import player, scenario
from tests.games.munchkin.scenario_shortcuts import next_turn


def test_a_table_allows_far_more_cancels_than_a_library_game_but_not_for_ever():
    table = scenario(ann=player(items=["park-bench"]), door="elf")
    assert table.ann.private.cancels_left == MAX_CANCELS
    Match.begin("id", table.game)
    cancels = 0
    while table.ann.can(act.BeginTrade) and cancels < 1000:
        table.ann.does(act.BeginTrade)
        table.ann.does(act.Cancel)
        cancels += 1
    assert cancels == MAX_CANCELS + SPARE_CANCELS == 200
    table.ann.kicks_door()
    table.game = loads(dumps(table.game))
    next_turn(table)
    assert table.ann.private.cancels_left == 200
