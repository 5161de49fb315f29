"""Who is paid when a fight is won: earlier killers, and a helper who was promised items."""

import pytest

from gamenight.games.munchkin.analysis.deeds import tell_deeds
from tests.games.munchkin.scenario import player
from tests.games.munchkin.scenario_shortcuts import fighting

pytestmark = pytest.mark.parametrize("rules", ["standard", "publisher"])


def forwarded(rules, ann=1, bo=8, cy=(), enhance=False):
    """Ann kills the Ogre outright. Bo takes the fight over, with the Doorway left in it."""
    table = fighting(
        "car-park-ogre",
        ann=player(level=ann, hand=["free-parking-pass"]),
        bo=player(level=bo, carried=["forwarded-with-thanks"]),
        cy=player(hand=["wandering-monster", "narrow-doorway", "second-phase"], carried=cy),
        rules=rules,
        rolls=[6],
    )
    if enhance:
        table.cy.plays("second-phase")
    table.cy.plays("wandering-monster")
    table.ann.plays("free-parking-pass", effect="slay")
    table.bo.plays("forwarded-with-thanks", target=table.bo)
    return table


def test_a_monster_killed_before_the_fight_is_handed_over_pays_its_killer(rules):
    table = forwarded(rules)
    table.everyone_passes()
    assert (table.ann.level, table.bo.level, table.winners) == (2, 9, [])
    assert (len(table.ann.hand), len(table.bo.hand)) == (3, 1)


def test_the_killer_also_gets_the_treasure_that_enhancers_added(rules):
    table = forwarded(rules, enhance=True)
    table.everyone_passes()
    assert (len(table.ann.hand), len(table.bo.hand)) == (5, 1)


def test_an_earlier_kill_can_win_the_game_and_everyone_is_warned(rules):
    table = forwarded(rules, ann=9)
    assert table.fight.would_win == (table.ann.seat,)
    table.everyone_passes()
    assert table.winners == [table.ann]


def test_an_earlier_kill_counts_for_its_killers_honours(rules):
    table = forwarded(rules, ann=9)
    table.everyone_passes()
    honours = tell_deeds(table.events, table.game).ordinary
    assert {one.seat: one.count for one in honours if one.title == "hunter"} == {0: 1, 1: 1}


def test_a_killer_who_comes_back_as_helper_is_paid_for_the_kill(rules):
    table = forwarded(rules, ann=3, bo=1)
    table.ann.helps()
    table.everyone_passes()
    assert (table.ann.level, table.bo.level, len(table.ann.hand)) == (4, 2, 3)


def test_an_earlier_kill_pays_nothing_if_the_new_fighter_runs(rules):
    table = forwarded(rules, bo=1)
    table.everyone_passes()
    assert (table.fight, table.ann.level, table.ann.hand) == (None, 1, [])


def test_a_snow_day_cancels_an_earlier_kill(rules):
    table = forwarded(rules, cy=["snow-day"])
    table.cy.plays("snow-day")
    table.everyone_passes()
    assert (table.fight, table.ann.level, table.ann.hand) == (None, 1, [])


def promised(rules, item="saucepan-helmet", bo=None, cy=None):
    """Ann wears the item, and promises it to Bo for help against a level 4."""
    ann = player(items=[item])
    table = fighting(
        "bog-auditor", ann=ann, bo=bo or player(level=3), cy=cy or player(), rules=rules
    )
    table.bo.helps(items=[item])
    return table


def test_a_promised_item_counts_until_the_win_and_then_changes_hands(rules):
    table = promised(rules)
    assert (table.strengths, table.bo.items) == ((5, 4), [])
    table.everyone_passes()
    assert (table.ann.level, table.ann.items) == (2, [])
    assert (table.bo.items, table.bo.equipped) == (["saucepan-helmet"], [])


def test_an_item_that_the_helper_asked_for_also_waits_for_the_win(rules):
    ann = player(items=["saucepan-helmet"])
    table = fighting("bog-auditor", ann=ann, bo=player(level=3), rules=rules)
    table.bo.offers_help(items=["saucepan-helmet"])
    table.ann.accepts()
    assert table.strengths == (5, 4)
    table.everyone_passes()
    assert table.bo.items == ["saucepan-helmet"]


def test_a_promised_item_stays_if_the_fight_is_lost(rules):
    table = promised(rules, bo=player())
    table.will_roll(6, 6)
    table.everyone_passes()
    assert (table.fight, table.ann.equipped, table.bo.items) == (None, ["saucepan-helmet"], [])


@pytest.mark.parametrize("card", ["snow-day", "forwarded-with-thanks"])
def test_a_promised_item_stays_if_the_fight_is_called_off_or_handed_over(rules, card):
    table = promised(rules, cy=player(level=5, carried=[card]))
    table.cy.plays(card, target=None if card == "snow-day" else table.cy)
    table.everyone_passes()
    assert (table.fight, table.ann.items, table.bo.items) == (None, ["saucepan-helmet"], [])


def test_a_promised_item_that_is_lost_before_the_win_is_not_paid(rules):
    table = promised(rules, bo=player(level=5), cy=player(hand=["sudden-gust"]))
    table.cy.plays("sudden-gust", target=table.ann)
    table.everyone_passes()
    assert (table.ann.level, table.ann.items, table.bo.items) == (2, [], [])


def test_a_promised_big_item_stays_if_the_helper_can_no_longer_carry_it(rules):
    bo = player(level=3, races=["dwarf"], carried=["war-pig"])
    table = promised(rules, "park-bench", bo=bo)
    table.bo.renounces("dwarf")
    table.everyone_passes()
    assert (table.ann.level, table.ann.items, table.bo.items) == (2, ["park-bench"], ["war-pig"])
