"""Each monster's figures and special rule. What it does to you is in test_bad_stuff.py."""

import pytest

from gamenight.games.munchkin import MUNCHKIN
from gamenight.games.munchkin.model import actions as act
from gamenight.games.munchkin.model.events import Caught, DieRolled, Escaped
from tests.games.munchkin.scenario import player, scenario
from tests.games.munchkin.scenario_shortcuts import (
    caught_by,
    fighting,
    fought,
    losing_to,
    ran_from,
    running_from,
)

PLUS_15 = [
    "battle-toupee", "mums-slippers", "dads-remote", "last-weeks-baguette", "yoga-trousers",
    "hi-vis-sash",
]  # fmt: skip
RACES, CLASSES = ["elf", "dwarf", "halfling"], ["warrior", "wizard", "thief", "cleric"]
FIGURES = [
    ("dust-bunny", 1, 1, 1, {}),
    ("skiving-imp", 1, 1, 1, {}),
    ("loose-thread", 1, 1, 1, {}),
    ("feral-chewing-gum", 1, 1, 1, {"elf": 4}),
    ("sermon-mosquito", 1, 1, 1, {"cleric": 3}),
    ("narrow-doorway", 2, 1, 1, {}),
    ("foreman-beaver", 2, 1, 1, {}),
    ("goose-with-a-grudge", 2, 1, 1, {}),
    ("long-goodbye-ghost", 2, 1, 1, {}),
    ("surly-snowman", 2, 1, 1, {}),
    ("zombie-barber", 4, 2, 1, {"dwarf": 5}),
    ("chip-shop-gulls", 4, 2, 1, {}),
    ("bog-auditor", 4, 2, 1, {"elf": 5}),
    ("spellcheck-worm", 4, 2, 1, {"wizard": 5}),
    ("paperwork-hydra", 6, 2, 1, {"warrior": 6}),
    ("exam-owl", 6, 2, 1, {"wizard": 6}),
    ("playground-kangaroo", 6, 2, 1, {}),
    ("pawnshop-raccoon", 6, 2, 1, {}),
    ("girls-night-bouncer", 8, 2, 1, {}),
    ("interview-minotaur", 8, 2, 1, {}),
    ("bathhouse-troll", 8, 2, 1, {}),
    ("nesting-magpie", 8, 2, 1, {"elf": 6}),
    ("car-park-ogre", 10, 3, 1, {}),
    ("demolition-mole", 10, 3, 1, {"dwarf": 6}),
    ("cyclops-next-door", 10, 3, 1, {}),
    ("claw-machine", 12, 3, 1, {"dwarf": 3, "halfling": 3}),
    ("overstaying-demon", 12, 3, 1, {}),
    ("security-gargoyle", 12, 3, 1, {"cleric": 4}),
    ("dieting-giant", 14, 4, 1, {}),
    ("snobbish-sphinx", 14, 4, 1, {}),
    ("magnet-colossus", 14, 4, 1, {"warrior": 4}),
    ("bargain-stampede", 16, 4, 2, {}),
    ("lich-landlord", 16, 4, 2, {}),
    ("unsaved-game-reaper", 16, 4, 2, {}),
    ("sawmill-behemoth", 18, 4, 2, {}),
    ("walking-volcano", 18, 5, 2, {}),
    ("pay-to-win-leviathan", 20, 5, 2, {}),
]


def test_every_monster_is_in_the_table_of_figures():
    monsters = {card.id for card in MUNCHKIN.cards if card.kind == "monster"}
    assert {row[0] for row in FIGURES} == monsters


@pytest.mark.parametrize(("monster", "level", "treasures", "levels", "hates"), FIGURES)
def test_a_monsters_strength_and_rewards(monster, level, treasures, levels, hates):
    start = 9 if monster == "bathhouse-troll" else 6
    ann = player(level=start, items=PLUS_15, carried=["party-popper"])
    table = fighting(monster, ann=ann, options={"winning_level": 20})
    if monster == "security-gargoyle":
        table.ann.chooses("party-popper")
    assert table.fight.monsters == level
    table.everyone_passes()
    assert (table.ann.level - start, len(table.ann.hand)) == (levels, treasures)

    for role in RACES + CLASSES:
        ann = player(races=[role]) if role in RACES else player(classes=[role])
        if (monster, role) != ("pawnshop-raccoon", "thief"):
            assert fighting(monster, ann=ann).fight.monsters == level + hates.get(role, 0), role


@pytest.mark.parametrize("monster", [row[0] for row in FIGURES])
def test_the_face_that_outruns_each_monster(monster):
    unusual = {
        "dust-bunny": 1, "skiving-imp": 4, "narrow-doorway": 4, "goose-with-a-grudge": 6,
        "chip-shop-gulls": 7, "loose-thread": 7, "car-park-ogre": 7,
    }  # fmt: skip
    needed = unusual.get(monster, 5)
    if needed <= 6:
        assert not ran_from(monster, needed, ann=player(level=6)).happened(Caught)
    if needed > 1:
        assert ran_from(monster, needed - 1, ann=player(level=6)).happened(Caught)


@pytest.mark.parametrize(("face", "caught"), [(6, False), (5, True)])
def test_the_gulls_take_two_off_the_roll(face, caught):
    table = ran_from("chip-shop-gulls", face, ann=player(races=["elf"]))
    assert bool(table.happened(Caught)) == caught


@pytest.mark.parametrize(
    ("monster", "highest_spared"),
    [
        ("bargain-stampede", 3),
        ("lich-landlord", 3),
        ("unsaved-game-reaper", 3),
        ("sawmill-behemoth", 4),
        ("walking-volcano", 4),
        ("pay-to-win-leviathan", 5),
    ],
)
def test_the_biggest_monsters_do_not_pursue_low_levels(monster, highest_spared):
    table = caught_by(monster, ann=player(level=highest_spared))
    assert (table.happened(DieRolled), table.ann.level) == ([], highest_spared)
    assert caught_by(monster, ann=player(level=highest_spared + 1)).happened(Caught)


@pytest.mark.parametrize(
    ("monster", "cost"),
    [("long-goodbye-ghost", 1), ("lich-landlord", 2), ("unsaved-game-reaper", 2)],
)
def test_some_undead_cost_levels_even_when_you_escape(monster, cost):
    assert ran_from(monster, 6, ann=player(level=6)).ann.level == 6 - cost


def test_the_dust_bunny_has_a_treasure_more_for_an_elf_and_needs_no_roll():
    assert len(fought("dust-bunny", ann=player(level=2, races=["elf"])).ann.hand) == 2
    table = fought("dust-bunny")
    assert (len(table.happened(Escaped)), table.happened(DieRolled)) == (1, [])


def test_the_loose_thread_cannot_be_outrun_but_a_card_escapes_it():
    ann = player(items=["last-train-skates"], carried=["handy-trapdoor", "bumped-table"])
    table = running_from("loose-thread", ann=ann)
    assert not table.ann.can_play("bumped-table")
    table.ann.plays("handy-trapdoor")
    assert (table.happened(Caught), table.ann.equipped) == ([], ["last-train-skates"])


def test_the_beaver_lets_you_go_for_a_stick_from_your_table():
    ann = player(level=3, carried=["caretakers-mop", "saucepan-helmet"], hand=["patio-parasol"])
    table = losing_to("foreman-beaver", ann=ann)
    assert not table.ann.can_use("foreman-beaver")
    table.window_closes()
    table.ann.uses("foreman-beaver")
    assert table.ann.options(act.Choose) == [act.Choose("caretakers-mop", "table")]
    table.ann.chooses("caretakers-mop")
    assert (table.happened(DieRolled), table.ann.level, table.fight) == ([], 3, None)


def test_the_snowman_is_worth_a_level_more_if_fire_is_among_the_bonuses():
    assert fought("surly-snowman", ann=player(items=["wearable-barbecue"])).ann.level == 3
    unworn = player(level=3, carried=["wearable-barbecue"])
    assert fought("surly-snowman", ann=unworn).ann.level == 4
    table = fighting("surly-snowman", bo=player(carried=["mild-curry"]), ann=player())
    table.bo.plays("mild-curry", side="players")
    table.everyone_passes()
    assert table.ann.level == 3


def test_the_kangaroo_is_worth_a_level_more_if_your_level_alone_beats_it():
    assert fought("playground-kangaroo", ann=player(level=7)).ann.level == 9
    assert fought("playground-kangaroo", ann=player(level=6, items=PLUS_15)).ann.level == 7
    table = fighting("playground-kangaroo", ann=player(level=4), bo=player(level=4))
    table.bo.helps()
    table.everyone_passes()
    assert table.ann.level == 5


def test_a_thief_does_not_fight_the_raccoon_but_may_swap_two_treasures():
    ann = player(classes=["thief"], hand=["party-popper", "elf"], items=["saucepan-helmet"])
    table = fighting("pawnshop-raccoon", ann=ann, treasures=["war-pig", "spare-key"])
    table.ann.uses("pawnshop-raccoon")
    assert not table.ann.can(act.Pick, card="elf")
    table.ann.chooses("party-popper", "saucepan-helmet")
    assert (table.ann.hand, table.ann.items) == (["elf", "war-pig", "spare-key"], [])

    table = fighting("pawnshop-raccoon", ann=ann)
    table.ann.declines()
    assert (table.fight, len(table.ann.hand), table.ann.can(act.LootRoom)) == (None, 2, False)


def test_the_bouncer_gives_a_female_one_treasure_and_no_fight():
    table = fighting("girls-night-bouncer", ann=player(sex="female"))
    assert (table.fight, len(table.ann.hand), table.ann.level) == (None, 1, 1)
    assert not table.ann.can(act.LootRoom)


def test_the_bouncer_leaves_a_fight_with_a_female_in_it_and_the_fighter_gets_its_gift():
    bo = player(level=4, sex="female")
    cy = player(hand=["wandering-monster", "girls-night-bouncer"])
    table = fighting("bog-auditor", ann=player(), bo=bo, cy=cy)
    table.bo.helps()
    table.cy.plays("wandering-monster")
    assert table.strengths == (5, 4)
    table.everyone_passes()
    assert (table.ann.level, len(table.ann.hand), table.bo.hand) == (2, 3, [])


def test_nobody_may_help_against_the_minotaur():
    table = fighting("interview-minotaur")
    assert (table.ann.can(act.AskForHelp), table.bo.can(act.OfferHelp)) == (False, False)


def test_the_minotaur_joining_dismisses_the_helper_and_the_deal_lapses():
    ann = player(level=4, hand=["training-montage", "unsolicited-advice"], carried=["war-pig"])
    cy = player(hand=["wandering-monster", "interview-minotaur"])
    table = fighting("bog-auditor", ann=ann, bo=player(), cy=cy)
    table.bo.helps(treasures=2, items=["war-pig"])
    table.cy.plays("wandering-monster")
    table.ann.plays("training-montage", side="players")
    table.ann.plays("unsolicited-advice", side="players")
    assert (table.fight.helper, table.strengths) == (None, (14, 12))
    table.everyone_passes()
    assert (len(table.ann.hand), table.bo.hand, table.ann.items) == (4, [], ["war-pig"])


def test_against_the_troll_only_levels_count_and_no_bonus_or_penalty():
    ann = player(level=5, items=PLUS_15, hand=["party-popper"], curses=["ticked-the-wrong-box"])
    table = fighting("bathhouse-troll", ann=ann, bo=player(level=2, boons=["baseless-confidence"]))
    table.ann.plays("party-popper", side="players")
    table.bo.helps()
    assert table.strengths == (7, 8)


def test_against_the_sphinx_only_bonuses_count_and_with_the_troll_nothing_does():
    ann = player(level=9, items=["battle-toupee"], hand=["wandering-monster", "bathhouse-troll"])
    table = fighting("snobbish-sphinx", ann=ann)
    assert table.strengths == (3, 14)
    table.ann.plays("wandering-monster")
    assert table.strengths == (0, 22)


def test_the_ogre_takes_an_item_worth_200_in_place_of_a_fight():
    table = scenario(ann=player(carried=["saucepan-helmet", "party-popper"]), door="car-park-ogre")
    table.ann.kicks_door()
    table.ann.uses("car-park-ogre")
    assert not table.ann.can(act.Choose, card="party-popper")
    table.ann.chooses("saucepan-helmet")
    assert (table.fight, table.ann.items) == (None, ["party-popper"])
    assert not table.ann.can(act.LootRoom)


def test_nothing_escapes_the_ogre():
    carried = ["waiting-moped", "handy-trapdoor", "bumped-table"]
    ann = player(level=5, classes=["wizard"], carried=carried, boons=["number-one-fan"])
    table = running_from("car-park-ogre", ann=ann)
    assert (table.fight, table.ann.level) == (None, 2)


def test_a_cleric_may_dismiss_the_demon_for_its_treasure_and_no_level():
    table = scenario(ann=player(classes=["cleric"]), door="overstaying-demon")
    table.ann.kicks_door()
    table.ann.uses("overstaying-demon")
    assert (table.fight, len(table.ann.hand), table.ann.level) == (None, 3, 1)
    table = scenario(door="overstaying-demon")
    table.ann.kicks_door()
    assert table.fight


def test_the_gargoyle_takes_an_item_of_your_choice_first():
    ann = player(items=["battle-toupee", "grans-cardigan"])
    table = fighting("security-gargoyle", ann=ann)
    table.ann.chooses("grans-cardigan")
    assert table.strengths == (4, 12)


def test_anyone_but_a_halfling_may_decline_the_giant_for_no_reward():
    table = scenario(door="dieting-giant")
    table.ann.kicks_door()
    table.ann.uses("dieting-giant")
    assert (table.fight, table.ann.hand, table.ann.can(act.LootRoom)) == (None, [], False)
    table = scenario(ann=player(races=["halfling"]), door="dieting-giant")
    table.ann.kicks_door()
    assert table.fight


@pytest.mark.parametrize("monster", ["car-park-ogre", "overstaying-demon"])
def test_a_monster_that_joins_a_fight_cannot_be_bribed_or_dismissed(monster):
    ann = player(classes=["cleric", "thief"], mixes=["super-munchkin"], items=PLUS_15[:2])
    table = fighting("dust-bunny", ann=ann, bo=player(hand=["wandering-monster", monster]))
    table.bo.plays("wandering-monster")
    assert (len(table.fight.foes), table.ann.can_use(monster)) == (2, False)


def test_the_behemoth_takes_four_from_each_elf_and_pursues_them_at_any_level():
    elf = player(level=2, races=["elf"])
    table = fighting("sawmill-behemoth", ann=elf, bo=elf)
    assert table.strengths == (-2, 18)
    table.bo.helps()
    assert table.strengths == (-4, 18)
    assert caught_by("sawmill-behemoth", ann=elf).ann.dead


def test_the_bouncer_leaves_when_forwarded_to_a_female_but_only_spares_a_female_helper():
    ann, bo = player(level=2, hand=["forwarded-with-thanks"]), player(level=4, sex="female")
    table = fighting("girls-night-bouncer", ann=ann, bo=bo)
    table.ann.plays("forwarded-with-thanks", target=table.bo)
    table.everyone_passes()
    assert (table.bo.level, len(table.bo.hand)) == (4, 1)

    table = fighting("girls-night-bouncer", ann=ann, bo=bo, rolls=[1])
    table.bo.helps()
    table.everyone_passes()
    assert (table.ann.level, table.bo.level) == (1, 4)


def test_a_letter_removes_the_ogre_that_nothing_escapes():
    ann = player(level=5, carried=["headhunters-letter"])
    table = running_from("car-park-ogre", ann=ann)
    table.ann.plays("headhunters-letter")
    assert (table.fight, table.ann.level) == (None, 5)
