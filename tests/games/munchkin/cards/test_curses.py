"""Each curse, and how curses are played."""

import pytest

from gamenight.games.munchkin.model import actions as act
from gamenight.games.munchkin.model.events import Caught, HandCardsPassed
from tests.games.munchkin.scenario import player, scenario
from tests.games.munchkin.scenario_shortcuts import cursed, fighting, ran_from, running_from

DRESSED = ["saucepan-helmet", "grans-cardigan", "mums-slippers"]
SPARES = ["battle-toupee", "bubble-wrap-vest", "last-train-skates"]


def test_a_curse_may_be_played_on_anyone_on_anyones_turn_and_is_then_discarded():
    table = scenario(ann=player(), bo=player(hand=["slept-funny"]), cy=player(level=3))
    assert [play.target for play in table.bo.options(act.Play)] == [0, 1, 2]
    table.bo.plays("slept-funny", target=table.cy)
    assert (table.cy.level, table.discards) == (2, ["slept-funny"])


def test_a_curse_with_nothing_on_the_table_to_hit_does_nothing():
    table = cursed("down-the-sofa", ann=player(level=3, hand=["saucepan-helmet"]))
    assert (table.ann.level, table.ann.hand) == (3, ["saucepan-helmet"])
    assert table.discards == ["down-the-sofa"]


@pytest.mark.parametrize(("curse", "lost"), [("slept-funny", 1), ("held-back-a-year", 2)])
def test_it_costs_levels_but_never_the_first(curse, lost):
    assert cursed(curse, ann=player(level=5)).ann.level == 5 - lost
    assert cursed(curse).ann.level == 1


@pytest.mark.parametrize(
    ("curse", "lost"),
    [
        ("sudden-gust", "saucepan-helmet"),
        ("shrunk-in-the-wash", "grans-cardigan"),
        ("wet-cement", "mums-slippers"),
    ],
)
def test_it_takes_what_is_worn_and_leaves_the_spare(curse, lost):
    table = cursed(curse, ann=player(items=DRESSED, carried=SPARES))
    assert table.ann.items == [item for item in DRESSED + SPARES if item != lost]


@pytest.mark.parametrize(
    ("curse", "choices"),
    [
        ("down-the-sofa", ["saucepan-helmet", "party-popper"]),
        ("sixth-floor-no-lift", ["free-piano", "war-pig"]),
    ],
)
def test_it_takes_one_item_of_a_size_equipped_or_not_as_the_victim_chooses(curse, choices):
    items, carried = ["saucepan-helmet", "free-piano"], ["party-popper", "war-pig"]
    table = cursed(curse, ann=player(races=["dwarf"], items=items, carried=carried))
    assert [choice.card for choice in table.ann.options(act.Choose)] == choices
    table.ann.chooses(choices[1])
    assert table.ann.items == [item for item in items + carried if item != choices[1]]


def test_the_warranty_takes_the_item_that_gives_the_largest_bonus():
    ann = player(items=DRESSED, carried=["battle-toupee"], boons=["baseless-confidence"])
    assert cursed("warranty-expired", ann=ann).ann.items == [*DRESSED[:2], "battle-toupee"]
    elf = player(races=["elf"], items=["extra-long-earmuffs", "mums-slippers", "organic-leek"])
    tied = cursed("warranty-expired", ann=elf).ann.options(act.Choose)
    assert [choice.card for choice in tied] == ["extra-long-earmuffs", "organic-leek"]


def test_restructuring_takes_one_class_or_else_a_level():
    ann = player(level=3, classes=["thief", "cleric"], mixes=["super-munchkin"])
    table = cursed("restructured", ann=ann)
    table.ann.chooses("thief")
    assert (table.ann.level, table.ann.classes) == (3, ("cleric",))
    assert cursed("restructured", ann=player(level=3)).ann.level == 2


def test_pruning_takes_every_race():
    ann = player(races=["elf", "dwarf"], mixes=["half-breed"], classes=["thief"])
    ann = cursed("family-tree-pruned", ann=ann).ann
    assert (ann.races, ann.mixes, ann.classes) == ((), (), ("thief",))


@pytest.mark.parametrize(
    ("curse", "kind", "mix", "held", "discarded"),
    [
        ("internal-transfer", "classes", "super-munchkin", ["thief", "wizard"], "cleric"),
        ("storks-apology", "races", "half-breed", ["elf", "dwarf"], "halfling"),
    ],
)
def test_it_swaps_all_of_yours_for_the_topmost_in_the_discards(curse, kind, mix, held, discarded):
    ann, pile = player(mixes=[mix], **{kind: held}), [held[0], discarded, "dust-bunny"]
    assert getattr(cursed(curse, ann=ann, discards=pile).ann, kind) == (discarded,)
    assert getattr(cursed(curse, ann=ann).ann, kind) == ()
    assert getattr(cursed(curse, discards=pile).ann, kind) == ()


def test_the_wrong_box_changes_your_sex_for_good_and_takes_five_from_one_fight():
    ann = player(level=7, items=["dads-remote"], hand=["dust-bunny"])
    table = cursed("ticked-the-wrong-box", ann=ann)
    table.ann.looks_for_trouble("dust-bunny")
    assert (table.strengths, table.ann.equipped) == ((2, 1), [])
    table.everyone_passes()
    assert (table.ann.sex, table.ann.curses, table.ann.strength) == ("female", (), 8)


def test_a_next_fight_curse_played_in_a_fight_counts_for_that_fight():
    table = fighting("dust-bunny", ann=player(level=3), bo=player(hand=["ticked-the-wrong-box"]))
    table.bo.plays("ticked-the-wrong-box", target=table.ann)
    assert table.strengths == (-2, 1)
    table.everyone_passes()
    assert table.ann.curses == ()


def test_a_next_fight_curse_played_on_a_runner_waits_for_the_next():
    ann, cy = player(carried=["waiting-moped"]), player(hand=["buttered-fingers"])
    table = running_from("zombie-barber", ann=ann, cy=cy, rolls=[6])
    table.cy.plays("buttered-fingers", target=table.ann)
    table.everyone_passes()
    assert (table.fight, table.ann.curses) == (None, ("buttered-fingers",))


def test_the_raincloud_takes_one_from_your_rolls():
    ann = player(curses=cursed("personal-raincloud").ann.curses)
    assert ran_from("zombie-barber", 5, ann=ann).happened(Caught)
    assert not ran_from("zombie-barber", 6, ann=ann).happened(Caught)
    assert ran_from("demolition-mole", 1, then=[3], ann=ann).ann.dead


def test_the_raincloud_ends_only_when_a_curse_or_bad_stuff_takes_headgear():
    hatless = player(curses=["personal-raincloud"])
    ann = player(curses=["personal-raincloud"], items=["extra-long-earmuffs", "mums-slippers"])
    assert cursed("sudden-gust", ann=ann).ann.curses == ()
    assert ran_from("claw-machine", 1, ann=ann).ann.curses == ()
    assert cursed("sudden-gust", ann=hatless).ann.curses
    assert cursed("wet-cement", ann=ann).ann.curses
    table = scenario(ann=ann)
    table.ann.sells("extra-long-earmuffs", "mums-slippers")
    assert table.ann.curses


def test_buttered_fingers_leave_only_your_armour_for_one_fight():
    hand = ["dust-bunny", "party-popper"]
    ann = player(items=DRESSED, boons=["baseless-confidence"], hand=hand)
    table = cursed("buttered-fingers", ann=ann)
    table.ann.looks_for_trouble("dust-bunny")
    table.ann.plays("party-popper", side="players")
    assert table.strengths == (1 + 1 + 3 + 2, 1)
    table.everyone_passes()
    assert table.ann.strength == 2 + 4 + 3


def test_the_cousins_left_then_right_each_keep_a_card_drawn_blind():
    hand = ["elf", "thief", "wizard"]
    table = cursed("visiting-cousins", ann=player(hand=hand), bo=player(), cy=player(), di=player())
    assert [event.target for event in table.happened(HandCardsPassed)] == [1, 3]
    assert [len(seat.hand) for seat in table.seats] == [1, 1, 0, 1]
    assert table.bo.hand[0] not in repr(table.game.events_for(2, table.events))


def test_every_rival_matches_the_bill_or_loses_all_items_and_a_level():
    bo, cy = player(level=3, items=["bubble-wrap-vest"]), player(level=3, items=DRESSED)
    table = cursed(
        "splitting-the-bill", ann=player(items=["battle-toupee", "war-pig"]), bo=bo, cy=cy
    )
    table.ann.chooses("battle-toupee")
    assert (table.bo.level, table.bo.items) == (2, [])
    table.cy.picks("saucepan-helmet")
    assert not table.cy.can(act.Confirm)
    table.cy.chooses("grans-cardigan")
    assert (table.ann.items, table.cy.items, table.cy.level) == (["war-pig"], DRESSED[2:], 3)


@pytest.mark.parametrize("items", [[], ["free-piano"]])
def test_a_bill_for_nothing_costs_the_rivals_nothing(items):
    table = cursed("splitting-the-bill", ann=player(level=3, items=items), bo=player(level=3))
    assert (table.ann.items, table.ann.level, table.bo.level) == ([], 3, 3)
