"""Running away, Bad Stuff, and death."""

import pytest

from gamenight.games.munchkin.model import actions as act
from gamenight.games.munchkin.model.events import Caught, Died, DieRolled
from tests.games.munchkin.scenario import player, scenario
from tests.games.munchkin.scenario_shortcuts import fighting


def fled(**setting):
    table = scenario(**setting)
    table.ann.kicks_door()
    table.everyone_passes()
    return table


@pytest.mark.parametrize(("face", "level"), [(5, 4), (4, 2)])
def test_you_escape_on_five_or_more_and_get_nothing(face, level):
    table = fled(ann=player(level=4), door="spellcheck-worm", rolls=[face])
    assert (table.ann.level, table.ann.hand) == (level, [])
    assert not table.ann.can(act.LootRoom)


def test_each_fighter_runs_from_each_monster_in_the_order_they_choose():
    cy = player(hand=["wandering-monster", "interview-minotaur", "two-for-one"])
    table = scenario(ann=player(level=4), bo=player(level=3), cy=cy, door="spellcheck-worm")
    table.ann.kicks_door()
    table.bo.helps()
    table.cy.plays("two-for-one")
    table.everyone_passes()
    table.will_roll(1, 6, 6, 1)
    for runner in (table.ann, table.bo):
        runner.runs_from("spellcheck-worm", foe=1)
    assert [roll.seat for roll in table.happened(DieRolled)] == [0, 0, 1, 1]
    assert (table.ann.level, table.bo.level) == (2, 1)


def test_a_monster_that_will_not_pursue_needs_no_roll():
    table = fled(ann=player(level=3), door="lich-landlord")
    assert (table.happened(DieRolled), table.ann.level) == ([], 3)


def test_a_failed_roll_can_be_mended_before_the_bad_stuff():
    ann = player(level=3, classes=["wizard"], hand=["dust-bunny", "skiving-imp"])
    table = scenario(ann=ann, door="zombie-barber", rolls=[3])
    table.ann.kicks_door()
    table.window_closes()
    assert table.public.roll.total == 3
    table.ann.uses("wizard", paying=["dust-bunny", "skiving-imp"])
    assert (table.fight, table.ann.level) == (None, 3)


def test_an_escape_can_be_undone_by_a_rival():
    bo = player(carried=["forgot-your-keys"])
    table = scenario(ann=player(level=3), bo=bo, door="zombie-barber", rolls=[6, 1])
    table.ann.kicks_door()
    table.window_closes()
    table.bo.plays("forgot-your-keys")
    assert table.ann.level == 1


def dead_ann(**setting):
    ann = player(level=6, races=["dwarf"], items=["saucepan-helmet"], hand=["thief", "wizard"])
    bo, cy = player(level=2), player(level=3)
    doors = ["pay-to-win-leviathan", "bog-auditor", "spellcheck-worm"]
    return fled(ann=ann, bo=bo, cy=cy, door=doors, rolls=[1], **setting)


def after_the_looting(**setting):
    table = dead_ann(**setting)
    table.cy.chooses("saucepan-helmet")
    table.bo.chooses("thief")
    table.everyone_passes()
    return table


def test_the_body_is_looted_from_the_highest_level_down_and_the_rest_discarded():
    assert [seat.name for seat in dead_ann().waiting_for] == ["cy"]
    table = after_the_looting()
    assert (table.cy.hand, table.bo.hand) == (["saucepan-helmet"], ["thief"])
    assert "wizard" in table.discards
    assert (table.ann.level, table.ann.races, table.ann.dead) == (6, ("dwarf",), True)


def test_looters_of_equal_level_roll_for_it():
    ann = player(level=6, hand=["thief", "wizard"])
    table = fled(ann=ann, door="pay-to-win-leviathan", rolls=[1, 3, 3, 2, 5])
    assert table.waiting_for == [table.cy]


def test_the_dead_may_help_but_take_no_payment():
    table = after_the_looting()
    table.bo.kicks_door()
    table.bo.does(act.AskForHelp, target=table.ann)
    assert table.bo.options(act.Propose) == [act.Propose(0)]
    table.bo.does(act.Propose)
    table.ann.accepts()
    table.everyone_passes()
    assert (table.bo.level, table.ann.hand) == (3, [])


@pytest.mark.parametrize(
    ("rules", "dead_meanwhile", "cards"), [("standard", True, 4), ("publisher", False, 8)]
)
def test_the_dead_draw_anew_as_their_own_turn_begins(rules, dead_meanwhile, cards):
    table = after_the_looting(rules=rules)
    assert table.ann.dead == dead_meanwhile
    table.will_roll(6, 6)
    for seat in (table.bo, table.cy):
        assert table.ann.hand == []
        seat.kicks_door()
        table.everyone_passes()
        seat.ends_turn()
        table.everyone_passes()
    assert (table.ann.dead, len(table.ann.hand)) == (False, cards)


def test_a_bystander_may_shelter_both_runners_and_is_not_asked_again():
    cy = player(carried=["waiting-moped"])
    table = scenario(ann=player(level=6), bo=player(level=6), cy=cy, door="walking-volcano")
    table.ann.kicks_door()
    table.bo.helps()
    table.window_closes()
    table.cy.plays("waiting-moped", target=None)
    assert (table.fight, table.happened(DieRolled)) == (None, [])


def test_you_need_not_spend_cards_to_win():
    table = fled(ann=player(hand=["training-montage"]), door="bog-auditor", rolls=[5])
    assert (table.fight, table.ann.level, table.ann.hand) == (None, 1, ["training-montage"])


def test_bad_stuff_happens_at_once_and_may_put_you_beneath_the_next_monsters_notice():
    bo = player(hand=["wandering-monster", "walking-volcano"])
    table = fighting("zombie-barber", ann=player(level=5), bo=bo, rolls=[1])
    table.bo.plays("wandering-monster")
    table.everyone_passes()
    table.ann.runs_from("zombie-barber")
    assert (table.fight, table.ann.level, len(table.happened(DieRolled))) == (None, 3, 1)


def test_whoever_dies_rolls_no_more_but_their_helper_still_must():
    cy = player(hand=["wandering-monster", "zombie-barber"])
    setting = {"ann": player(level=6), "bo": player(level=3), "cy": cy, "rolls": [1, 1]}
    table = fighting("walking-volcano", **setting)
    table.bo.helps()
    table.cy.plays("wandering-monster")
    table.everyone_passes()
    table.ann.runs_from("walking-volcano")
    assert [roll.seat for roll in table.happened(DieRolled)] == [0, 1]
    assert (table.ann.level, table.bo.level) == (6, 1)


def test_death_leaves_your_level_races_classes_mixes_and_lasting_curses():
    roles = {"races": ["elf"], "classes": ["thief"], "mixes": ["half-breed", "super-munchkin"]}
    ann = player(level=6, curses=["personal-raincloud"], items=["saucepan-helmet"], **roles)
    ann = fled(ann=ann, door="walking-volcano", rolls=[1]).ann
    assert (ann.dead, ann.level, ann.items, ann.curses) == (True, 6, [], ("personal-raincloud",))
    assert [*ann.races, *ann.classes, *ann.mixes] == ["elf", "thief", *roles["mixes"]]


def test_a_dead_elf_gains_no_level_for_helping():
    table = fighting("exam-owl", bo=player(level=6, races=["elf"], dead=True))
    table.bo.helps()
    table.everyone_passes()
    assert (table.ann.level, table.bo.level) == (2, 6)


@pytest.mark.parametrize(("monster", "level"), [("overstaying-demon", 3), ("walking-volcano", 6)])
def test_a_dead_helper_rolls_and_suffers_but_a_second_death_does_nothing(monster, level):
    table = fighting(monster, bo=player(level=6, dead=True), rolls=[1, 1])
    table.bo.helps()
    table.everyone_passes()
    assert (table.happened(Caught)[-1].seat, table.bo.level, table.happened(Died)) == (1, level, [])


def test_the_dead_get_no_trade_no_forwarded_fight_and_nothing_from_a_body():
    ann = player(level=6, carried=["forwarded-with-thanks"])
    table = scenario(ann=ann, bo=player(level=9, dead=True), door="walking-volcano", rolls=[1])
    table.ann.does(act.BeginTrade)
    assert table.ann.options(act.PickPartner) == [act.PickPartner(2)]
    table.ann.does(act.Cancel)
    table.ann.kicks_door()
    assert [play.target for play in table.ann.options(act.Play)] == [2]
    table.window_closes()
    assert (table.bo.hand, table.cy.hand) == ([], ["forwarded-with-thanks"])
