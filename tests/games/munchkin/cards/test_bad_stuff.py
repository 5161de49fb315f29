"""What each monster does to a runner whom it catches."""

import pytest

from gamenight.games.munchkin.model import actions as act
from gamenight.games.munchkin.model.events import Caught, HandCardsPassed
from tests.games.munchkin.scenario import player
from tests.games.munchkin.scenario_shortcuts import caught_by, running_from

HAND = ["elf", "thief", "wizard"]
DRESSED = ["saucepan-helmet", "grans-cardigan", "mums-slippers"]


@pytest.mark.parametrize(
    ("monster", "lost"),
    [
        ("skiving-imp", 1),
        ("sermon-mosquito", 1),
        ("foreman-beaver", 2),
        ("goose-with-a-grudge", 2),
        ("long-goodbye-ghost", 1 + 2),
        ("surly-snowman", 1),
        ("zombie-barber", 2),
        ("spellcheck-worm", 2),
        ("interview-minotaur", 3),
        ("car-park-ogre", 3),
        ("overstaying-demon", 3),
        ("unsaved-game-reaper", 7),
    ],
)
def test_it_costs_levels_and_nothing_else(monster, lost):
    table = caught_by(monster, ann=player(level=8, items=DRESSED, hand=HAND))
    assert (table.ann.level, table.ann.items, table.ann.hand) == (8 - lost, DRESSED, HAND)


@pytest.mark.parametrize(
    ("monster", "level"),
    [
        ("dieting-giant", 1),
        ("magnet-colossus", 1),
        ("sawmill-behemoth", 5),
        ("walking-volcano", 5),
        ("pay-to-win-leviathan", 6),
    ],
)
def test_it_kills_you(monster, level):
    table = caught_by(monster, ann=player(level=level))
    assert (table.ann.dead, table.ann.level) == (True, level)


def test_the_dust_bunny_does_nothing():
    ann, bo = player(level=3, items=DRESSED), player(carried=["forgot-your-keys"])
    table = running_from("dust-bunny", ann=ann, bo=bo, rolls=[1])
    table.bo.plays("forgot-your-keys")
    assert (len(table.happened(Caught)), table.ann.level, table.ann.items) == (1, 3, DRESSED)


def test_the_loose_thread_takes_armour_and_all_that_is_worn_below_the_waist():
    ann = player(items=[*DRESSED, "lucky-underpants"], carried=["yoga-trousers"])
    assert caught_by("loose-thread", ann=ann).ann.items == ["saucepan-helmet", "yoga-trousers"]


def test_the_gum_takes_your_footgear_or_else_a_level():
    shod = caught_by("feral-chewing-gum", ann=player(level=3, items=DRESSED)).ann
    assert (shod.level, shod.items) == (3, ["saucepan-helmet", "grans-cardigan"])
    barefoot = caught_by("feral-chewing-gum", ann=player(level=3, carried=DRESSED)).ann
    assert (barefoot.level, barefoot.items) == (2, DRESSED)


def test_the_doorway_takes_every_big_item():
    ann = player(races=["dwarf"], items=["free-piano", "saucepan-helmet"], carried=["war-pig"])
    assert caught_by("narrow-doorway", ann=ann).ann.items == ["saucepan-helmet"]


def test_the_gulls_take_a_roll_of_items_or_hand_cards_of_your_choice():
    table = caught_by("chip-shop-gulls", ann=player(items=DRESSED, hand=HAND), then=[3])
    table.ann.picks("elf", "thief")
    assert not table.ann.can(act.Confirm)
    table.ann.chooses("mums-slippers")
    assert (table.ann.hand, table.ann.items) == (["wizard"], DRESSED[:2])


def test_each_neighbour_picks_an_item_for_the_auditor():
    table = caught_by("bog-auditor", ann=player(items=DRESSED), cy=player(), di=player())
    table.bo.chooses("mums-slippers")
    table.di.chooses("saucepan-helmet")
    assert (table.ann.items, table.bo.items, table.di.items) == (["grans-cardigan"], [], [])


def test_the_hydra_takes_every_race_and_class():
    ann = player(races=["elf", "dwarf"], mixes=["half-breed"], classes=["warrior"])
    ann = caught_by("paperwork-hydra", ann=ann).ann
    assert (ann.races, ann.classes, ann.mixes) == ((), (), ())


@pytest.mark.parametrize(("loses", "left"), [("cards", (5, [])), ("levels", (3, HAND))])
def test_the_owl_takes_your_hand_or_two_levels_as_you_choose(loses, left):
    table = caught_by("exam-owl", ann=player(level=5, hand=HAND))
    table.ann.does(act.ChooseFate, loses=loses)
    assert (table.ann.level, table.ann.hand) == left


def test_the_kangaroo_takes_your_hand():
    ann = caught_by("playground-kangaroo", ann=player(hand=HAND, items=DRESSED)).ann
    assert (ann.hand, ann.items) == ([], DRESSED)


def test_the_raccoon_lets_each_rival_draw_from_your_hand_and_discards_the_rest():
    table = caught_by("pawnshop-raccoon", ann=player(hand=HAND))
    assert [event.target for event in table.happened(HandCardsPassed)] == [1, 2]
    rest = [card for card in table.discards if card in HAND]
    assert (table.ann.hand, sorted(table.bo.hand + table.cy.hand + rest)) == ([], HAND)


def test_the_bouncer_takes_every_class_or_else_three_levels():
    ann = player(level=5, classes=["warrior", "cleric"], mixes=["super-munchkin"])
    ann = caught_by("girls-night-bouncer", ann=ann).ann
    assert (ann.level, ann.classes) == (5, ())
    assert caught_by("girls-night-bouncer", ann=player(level=5)).ann.level == 2


@pytest.mark.parametrize(("level", "left"), [(7, 3), (2, 2)])
def test_the_troll_drops_you_to_the_lowest_level_at_the_table(level, left):
    setting = {"ann": player(level=level), "bo": player(level=5), "cy": player(level=3)}
    assert caught_by("bathhouse-troll", **setting).ann.level == left


def test_the_magpie_takes_your_headgear_and_a_level():
    ann = caught_by("nesting-magpie", ann=player(level=3, items=DRESSED)).ann
    assert (ann.level, ann.items) == (2, DRESSED[1:])


@pytest.mark.parametrize(("face", "level", "dead"), [(2, 8, True), (3, 5, False), (6, 2, False)])
def test_the_mole_kills_on_one_or_two_and_else_takes_that_many_levels(face, level, dead):
    ann = caught_by("demolition-mole", ann=player(level=8), then=[face]).ann
    assert (ann.level, ann.dead) == (level, dead)


def test_the_cyclops_gives_an_item_to_each_rival_of_the_highest_level():
    rivals = {"bo": player(level=4), "cy": player(level=3), "di": player(level=4)}
    table = caught_by("cyclops-next-door", ann=player(level=6, items=DRESSED), **rivals)
    table.bo.chooses("mums-slippers")
    table.di.chooses("saucepan-helmet")
    assert [seat.items for seat in table.seats] == [DRESSED[1:2], DRESSED[2:], [], DRESSED[:1]]


def test_the_claw_machine_takes_your_headgear():
    ann = caught_by("claw-machine", ann=player(level=3, items=DRESSED)).ann
    assert (ann.level, ann.items) == (3, DRESSED[1:])


@pytest.mark.parametrize(
    ("races", "mixes", "lost"), [([], [], 2), (["elf"], [], 3), (["elf"], ["half-breed"], 2)]
)
def test_the_gargoyle_takes_two_levels_and_three_from_an_elf(races, mixes, lost):
    ann = player(level=6, races=races, mixes=mixes)
    assert caught_by("security-gargoyle", ann=ann).ann.level == 6 - lost


def test_the_sphinx_takes_items_worth_a_thousand_or_all_if_they_fall_short():
    assert caught_by("snobbish-sphinx", ann=player(items=DRESSED)).ann.items == []
    table = caught_by("snobbish-sphinx", ann=player(items=[*DRESSED, "yoga-trousers"]))
    table.ann.picks("yoga-trousers", "saucepan-helmet")
    assert not table.ann.can(act.Confirm)
    table.ann.chooses("grans-cardigan")
    assert table.ann.items == ["mums-slippers"]


def test_the_colossus_takes_a_wizards_class_and_not_their_life():
    ann = player(classes=["wizard", "thief"], mixes=["super-munchkin"])
    ann = caught_by("magnet-colossus", ann=ann).ann
    assert (ann.dead, ann.classes) == (False, ("thief",))


def test_the_stampede_lets_each_rival_from_the_right_take_a_treasure():
    ann = player(level=4, items=DRESSED, hand=["elf", "war-pig"], boons=["baseless-confidence"])
    table = caught_by("bargain-stampede", ann=ann, cy=player(), di=player())
    assert {choice.card for choice in table.di.options(act.Choose)} == set(DRESSED)
    table.di.chooses("mums-slippers")
    table.cy.does(act.TakeBlind)
    table.bo.declines()
    assert (table.di.items, table.cy.hand) == (["mums-slippers"], ["war-pig"])
    assert (table.ann.items, table.ann.hand) == (DRESSED[:2], ["elf"])


def test_the_landlord_takes_every_item_and_your_hand():
    ann = player(level=4, items=DRESSED, carried=["war-pig"], hand=HAND, races=["dwarf"])
    ann = caught_by("lich-landlord", ann=ann).ann
    assert (ann.level, ann.items, ann.hand, ann.races) == (2, [], [], ("dwarf",))
