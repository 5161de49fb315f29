"""A monster that joins a fight under way."""

import pytest

from gamenight.games.munchkin.model import actions as act
from tests.games.munchkin.scenario import player
from tests.games.munchkin.scenario_shortcuts import fighting, joined_by

pytestmark = pytest.mark.parametrize("rules", ["standard", "publisher"])

DRESSED = ["battle-toupee", "grans-cardigan"]


def monsters(table):
    return [foe.card for foe in table.fight.foes]


@pytest.mark.parametrize("card", ["wandering-monster", "substitution"])
def test_the_gargoyle_takes_no_toll_when_it_comes_late(rules, card):
    bo = player(hand=[card, "security-gargoyle"])
    table = fighting("dust-bunny", ann=player(items=DRESSED), bo=bo, rules=rules)
    table.bo.plays(card)
    assert (table.public.waiting.kind, table.ann.items) == ("fight", DRESSED)


def test_the_gargoyles_double_takes_no_second_toll(rules):
    ann = player(items=DRESSED, hand=["two-for-one"])
    table = fighting("security-gargoyle", ann=ann, rules=rules)
    table.ann.chooses("grans-cardigan")
    table.ann.plays("two-for-one")
    assert table.ann.items == ["battle-toupee"]


def test_a_late_giant_may_be_declined_for_no_reward_and_the_fight_goes_on(rules):
    table = joined_by("dieting-giant", ann=player(level=2), rules=rules)
    assert table.waiting_for == [table.ann]
    table.ann.uses("dieting-giant")
    assert (monsters(table), table.strengths) == (["dust-bunny"], (2, 1))
    table.everyone_passes()
    assert (table.ann.level, len(table.ann.hand)) == (3, 1)
    assert "dieting-giant" in table.discards


def test_a_late_giant_that_is_taken_on_cannot_be_declined_afterwards(rules):
    table = joined_by("dieting-giant", rules=rules)
    table.ann.does(act.StandAndFight)
    assert (table.strengths, table.ann.can_use("dieting-giant")) == ((1, 15), False)


def test_a_halfling_must_fight_a_late_giant(rules):
    table = joined_by("dieting-giant", ann=player(races=["halfling"]), rules=rules)
    assert (table.public.waiting.kind, table.ann.can_use("dieting-giant")) == ("fight", False)


def test_declining_a_giant_that_replaced_the_only_monster_ends_the_fight_with_nothing(rules):
    table = fighting("dust-bunny", bo=player(hand=["substitution", "dieting-giant"]), rules=rules)
    table.bo.plays("substitution")
    table.ann.uses("dieting-giant")
    table.everyone_passes()
    assert (table.fight, table.ann.level, table.ann.hand) == (None, 1, [])
    assert not table.ann.can(act.LootRoom)


def test_the_giants_double_may_be_declined_and_the_giant_stays(rules):
    table = fighting("dieting-giant", bo=player(hand=["two-for-one"]), rules=rules)
    table.bo.plays("two-for-one")
    table.ann.uses("dieting-giant")
    assert [foe.foe for foe in table.fight.foes] == [0]


def test_a_win_claimed_before_the_giant_came_is_claimed_again(rules):
    bo = player(hand=["wandering-monster", "dieting-giant"])
    table = fighting("dust-bunny", ann=player(level=2), bo=bo, rules=rules)
    table.ann.declares()
    table.cy.passes()
    table.bo.plays("wandering-monster")
    table.ann.uses("dieting-giant")
    table.ann.declares()
    assert table.waiting_for == [table.bo, table.cy]


def test_a_monster_that_forbids_help_and_is_declined_leaves_the_helper_in(rules):
    pack = """
    [monster.shy-duellist]
    name = { en = "Shy Duellist" }
    level = 5
    modifiers = ["no_helper"]
    powers = [{ when = "meeting" }]
    """
    for declines in (True, False):
        cy = player(hand=["wandering-monster", "shy-duellist"])
        table = fighting("bog-auditor", cy=cy, pack=pack, rules=rules)
        table.bo.helps()
        table.cy.plays("wandering-monster")
        table.ann.does(act.UsePower if declines else act.StandAndFight)
        assert table.fight.helper == (table.bo.seat if declines else None)


def test_a_late_raccoon_leaves_a_thief_alone_with_no_reward_and_no_swap(rules):
    ann = player(level=2, classes=["thief"], carried=DRESSED)
    table = joined_by("pawnshop-raccoon", ann=ann, rules=rules)
    assert (monsters(table), table.fight.treasures) == (["dust-bunny"], 1)
    assert not table.ann.can_use("pawnshop-raccoon")


def test_the_raccoon_leaves_a_fight_that_is_forwarded_to_a_thief(rules):
    bo = player(classes=["thief"], carried=["forwarded-with-thanks"])
    table = joined_by("pawnshop-raccoon", bo=bo, rules=rules)
    table.bo.plays("forwarded-with-thanks", target=table.bo)
    assert monsters(table) == ["dust-bunny"]


def test_a_late_raccoon_stays_if_only_the_helper_is_a_thief(rules):
    cy = player(hand=["wandering-monster", "pawnshop-raccoon"])
    table = fighting("dust-bunny", bo=player(classes=["thief"]), cy=cy, rules=rules)
    table.bo.helps()
    table.cy.plays("wandering-monster")
    assert monsters(table) == ["dust-bunny", "pawnshop-raccoon"]
