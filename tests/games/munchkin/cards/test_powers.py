"""Races, classes, and the cards that mix them."""

import pytest

from gamenight.games.munchkin.model import actions as act
from gamenight.games.munchkin.model.events import Caught, DieRolled
from tests.games.munchkin.scenario import player, scenario
from tests.games.munchkin.scenario_shortcuts import fighting, next_turn, ran_from, running_from

JUNK = ["dust-bunny", "skiving-imp", "loose-thread", "narrow-doorway"]


@pytest.mark.parametrize(
    ("kind", "old", "new"), [("races", "elf", "dwarf"), ("classes", "thief", "cleric")]
)
def test_a_new_race_or_class_discards_the_old(kind, old, new):
    table = scenario(ann=player(hand=[new], **{kind: [old]}))
    table.ann.lays_down(new)
    assert (getattr(table.ann, kind), table.discards) == ((new,), [old])


def test_a_race_may_be_laid_down_in_your_own_fight_and_given_up_at_any_time():
    ann, bo = player(hand=["elf"]), player(classes=["thief"], hand=["dwarf"])
    table = fighting("bog-auditor", ann=ann, bo=bo)
    table.ann.lays_down("elf")
    assert (table.fight.monsters, table.bo.can(act.LayDown)) == (9, False)
    table.ann.renounces("elf")
    table.bo.renounces("thief")
    assert (table.fight.monsters, table.bo.classes) == (4, ())


def test_an_elf_runs_on_four_and_gains_a_level_for_each_monster_killed_as_helper():
    assert not ran_from("zombie-barber", 4, ann=player(races=["elf"])).happened(Caught)
    assert ran_from("zombie-barber", 3, ann=player(races=["elf"])).happened(Caught)
    bo = player(level=17, races=["elf"], items=["heavy-metal-harp"])
    ann = player(level=12, hand=["two-for-one"])
    table = fighting("bargain-stampede", ann=ann, bo=bo, options={"winning_level": 20})
    table.ann.plays("two-for-one")
    table.bo.helps()
    table.everyone_passes()
    assert (table.ann.level, table.bo.level) == (16, 19)


def test_an_elf_helper_can_win_the_game_alone():
    table = fighting("exam-owl", bo=player(level=9, races=["elf"]), rules="publisher")
    table.bo.helps()
    table.everyone_passes()
    assert table.winners == [table.bo]


def test_a_dwarf_carries_any_number_of_big_items_and_keeps_six_cards():
    big = ["free-piano", "park-bench", "war-pig"]
    table = scenario(ann=player(races=["dwarf"], hand=big + JUNK[:3]), door=["elf"] * 3)
    for item in big:
        table.ann.lays_down(item)
    table.ann.kicks_door()
    next_turn(table)
    assert (table.ann.items, len(table.ann.hand), table.public.turn) == (big, 6, 1)


def test_once_a_turn_one_item_that_a_halfling_sells_counts_double():
    hand = ["park-bench", "yoga-trousers", "battle-toupee", "mums-slippers", "saucepan-helmet"]
    table = scenario(ann=player(races=["halfling"], hand=hand))
    table.ann.does(act.BeginSale)
    table.ann.picks("battle-toupee")
    assert not table.ann.can(act.Confirm)
    table.ann.chooses("saucepan-helmet")
    table.ann.does(act.BeginSale)
    table.ann.picks("park-bench")
    assert (table.ann.level, table.ann.can(act.Confirm)) == (2, False)


@pytest.mark.parametrize(("second", "level"), [(5, 3), (4, 1)])
def test_a_halfling_may_discard_a_card_for_one_more_roll_to_run(second, level):
    ann = player(level=3, races=["halfling"], hand=JUNK)
    table = running_from("zombie-barber", ann=ann, rolls=[1, second])
    table.ann.uses("halfling", paying=["dust-bunny"])
    assert (table.fight, table.ann.level, len(table.happened(DieRolled))) == (None, level, 2)


def test_skates_discarded_for_a_second_roll_do_not_help_it_but_a_wizards_bonus_does():
    ann = player(races=["halfling"], classes=["wizard"], items=["last-train-skates"], hand=JUNK)
    table = running_from("zombie-barber", ann=ann, rolls=[1, 3])
    table.ann.uses("wizard", paying=["dust-bunny"])
    table.ann.uses("halfling", paying=["last-train-skates"])
    assert [roll.total for roll in table.happened(DieRolled)] == [3, 4]


def test_a_warrior_wins_ties_and_may_discard_three_cards_a_fight_for_one_each():
    table = fighting("bog-auditor", ann=player(classes=["warrior"], hand=JUNK))
    table.ann.uses("warrior", paying=JUNK[:2])
    assert (table.strengths, table.fight.winning) == ((3, 4), False)
    table.ann.uses("warrior", paying=JUNK[2:3])
    assert (table.strengths, table.fight.winning) == ((4, 4), True)
    assert not table.ann.can_use("warrior")


def test_a_power_is_paid_from_hand_or_table_but_never_with_a_curse_and_outlasts_the_class():
    ann = player(classes=["warrior"], carried=["war-pig"], curses=["personal-raincloud"])
    table = fighting("bog-auditor", ann=ann)
    table.ann.uses("warrior")
    assert not table.ann.can(act.Pick, card="personal-raincloud")
    table.ann.chooses("war-pig")
    table.ann.renounces("warrior")
    assert (table.strengths, table.ann.classes) == ((2, 4), ())


@pytest.mark.parametrize(("face", "level"), [(2, 3), (1, 1)])
def test_a_wizard_may_discard_up_to_three_cards_to_add_one_each_to_a_run_roll(face, level):
    ann = player(level=3, classes=["wizard"], hand=JUNK)
    table = running_from("zombie-barber", ann=ann, rolls=[face])
    table.ann.uses("wizard", paying=JUNK[:3])
    assert (table.fight, table.ann.level) == (None, level)


def test_a_wizard_charms_a_monster_with_a_whole_hand_of_three_or_more():
    short = player(classes=["wizard"], hand=JUNK[:2])
    assert not fighting("claw-machine", ann=short).ann.can_use("wizard")
    for hand in (JUNK[:3], JUNK):
        table = fighting("claw-machine", ann=player(classes=["wizard"], hand=hand))
        table.ann.uses("wizard")
        assert table.ann.hand == []
        table.everyone_passes()
        assert (table.ann.level, len(table.ann.hand)) == (1, 3)


def test_a_thief_may_backstab_each_other_fighter_once_for_two():
    ann = player(classes=["thief"], hand=["elf"])
    table = fighting("exam-owl", ann=ann, cy=player(classes=["thief"], hand=JUNK))
    assert not table.ann.can_use("thief")
    table.bo.helps()
    table.cy.uses("thief", paying=JUNK[:1], target=table.ann)
    assert not table.cy.can_use("thief", target=table.ann)
    table.cy.uses("thief", paying=JUNK[1:2], target=table.bo)
    assert table.strengths == (-2, 6)


@pytest.mark.parametrize(
    ("level", "face", "after", "loot"),
    [(3, 4, 3, ["saucepan-helmet"]), (3, 3, 2, []), (1, 3, 1, [])],
)
def test_a_thief_steals_a_small_item_on_four_or_else_loses_a_level(level, face, after, loot):
    bo = player(level=level, classes=["thief"], hand=["elf"])
    table = scenario(ann=player(items=["saucepan-helmet", "free-piano"]), bo=bo, rolls=[face])
    table.bo.uses("thief", paying=["elf"], target=table.ann)
    assert (table.bo.level, table.bo.items, table.bo.equipped) == (after, loot, [])


def test_a_theft_needs_both_players_out_of_the_fight():
    ann = player(classes=["thief"], items=["saucepan-helmet"])
    bo, cy = player(classes=["thief"], items=["grans-cardigan"]), player(items=["mums-slippers"])
    table = fighting("exam-owl", ann=ann, bo=bo, cy=cy)
    assert not table.ann.can_use("thief", effect="steal")
    assert [use.target for use in table.bo.options(act.UsePower, effect="steal")] == [2]


def test_a_cleric_may_discard_three_cards_a_fight_for_three_each_against_undead():
    ann = player(classes=["cleric"], hand=JUNK)
    assert not fighting("bog-auditor", ann=ann).ann.can_use("cleric")
    table = fighting("lich-landlord", ann=ann)
    table.ann.uses("cleric", paying=JUNK[:3])
    assert (table.strengths, table.ann.can_use("cleric")) == ((10, 16), False)


def test_a_cleric_may_pay_a_hand_card_for_the_top_discard_as_the_door_and_a_curse_then_strikes():
    ann = player(level=3, classes=["cleric"], hand=["elf"], carried=["war-pig"])
    table = scenario(ann=ann, discards=["dwarf", "slept-funny"])
    table.ann.uses("cleric")
    assert table.ann.options(act.Choose) == [act.Choose("elf", "hand")]
    table.ann.chooses("elf")
    assert (table.ann.level, table.public.phase) == (2, "trouble")
    assert table.discards == ["dwarf", "elf", "slept-funny"]


def test_a_cleric_may_take_face_up_treasure_from_the_discards_but_not_what_paid_for_it():
    ann = player(level=4, classes=["cleric"], hand=["party-popper", "mild-curry"])
    table = fighting("bog-auditor", ann=ann, discards=["war-pig", "spare-key"])
    table.bo.helps()
    table.everyone_passes()
    table.ann.uses("cleric", paying=["party-popper"])
    table.ann.uses("cleric", paying=["mild-curry"])
    assert (table.ann.hand, table.ann.level) == (["spare-key", "war-pig"], 5)


def test_a_cleric_has_no_say_in_a_face_down_draw():
    ann = player(level=2, classes=["cleric"], hand=["elf"])
    table = fighting("dust-bunny", ann=ann, discards=["war-pig"], treasures=["spare-key"])
    table.everyone_passes()
    assert table.ann.hand == ["elf", "spare-key"]


MIXES = pytest.mark.parametrize(
    ("mix", "kind", "roles"),
    [
        ("half-breed", "races", ["elf", "dwarf", "halfling"]),
        ("super-munchkin", "classes", ["thief", "wizard", "cleric"]),
    ],
)


@MIXES
def test_a_mix_needs_one_allows_a_different_second_and_goes_with_the_last(mix, kind, roles):
    first, second, third = roles
    table = scenario(ann=player(hand=[mix, mix, first, *roles]))
    assert not table.ann.can(act.LayDown, card=mix)
    table.ann.lays_down(first)
    table.ann.lays_down(mix)
    assert not table.ann.can(act.LayDown, card=mix)
    assert not table.ann.can(act.LayDown, card=first)
    table.ann.lays_down(second)
    table.ann.lays_down(third, replaces=first)
    assert getattr(table.ann, kind) == (second, third)
    table.ann.renounces(second)
    assert table.ann.mixes == (mix,)
    table.ann.renounces(third)
    assert table.ann.mixes == ()


def test_a_half_breed_of_one_race_has_no_drawbacks():
    hand = ["organic-leek", "dwarf"]
    table = scenario(ann=player(races=["elf"], mixes=["half-breed"], hand=hand), door="bog-auditor")
    table.ann.lays_down("organic-leek")
    table.ann.kicks_door()
    assert table.strengths == (4, 4)
    table.ann.lays_down("dwarf")
    assert table.strengths == (4, 9)


def test_a_super_munchkin_of_one_class_has_its_powers_and_no_drawbacks():
    ann = player(
        level=3, classes=["warrior"], mixes=["super-munchkin"], hand=["yoga-trousers", "thief"]
    )
    table = scenario(ann=ann, door="paperwork-hydra")
    table.ann.lays_down("yoga-trousers")
    table.ann.kicks_door()
    assert (table.strengths, table.fight.winning) == ((6, 6), True)
    table.ann.lays_down("thief")
    assert table.strengths == (3, 12)


def test_a_halflings_double_is_saved_until_it_buys_a_level():
    table = scenario(
        ann=player(
            races=["halfling"],
            hand=["battle-toupee", "mums-slippers", "saucepan-helmet", "park-bench"],
        )
    )
    table.ann.sells("battle-toupee", "mums-slippers", "saucepan-helmet")
    table.ann.sells("park-bench")
    assert table.ann.level == 3


def test_a_cleric_who_only_helps_takes_no_discards():
    bo = player(level=4, classes=["cleric"], hand=["elf"])
    table = fighting("bog-auditor", bo=bo, discards=["war-pig"])
    table.bo.helps(treasures=2)
    table.everyone_passes()
    assert (len(table.bo.hand), table.public.treasures.discards) == (3, ("war-pig",))
