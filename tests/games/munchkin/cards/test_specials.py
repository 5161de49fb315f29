"""Enhancers, the special doors, level cards, and the treasures that are not items."""

import pytest

from gamenight.games.munchkin.model import actions as act
from tests.games.munchkin.scenario import player, scenario
from tests.games.munchkin.scenario_shortcuts import cursed, fighting, fought, losing_to, next_turn

LOOT = ["saucepan-helmet", "grans-cardigan", "mums-slippers"]


@pytest.mark.parametrize(
    ("card", "strength", "treasures"),
    [("second-phase", 20, 5), ("its-mum-is-watching", 15, 4), ("down-with-a-cold", 5, 2)],
)
def test_an_enhancer_changes_a_monsters_strength_and_treasure(card, strength, treasures):
    ann = player(level=13, items=["battle-toupee", "yoga-trousers", "hi-vis-sash"])
    setting = {"ann": ann, "bo": player(hand=[card]), "options": {"winning_level": 20}}
    table = fighting("cyclops-next-door", **setting)
    table.bo.plays(card)
    assert table.fight.monsters == strength
    table.everyone_passes()
    assert (table.ann.level, len(table.ann.hand)) == (14, treasures)


def test_enhancers_add_up_and_never_take_the_last_treasure():
    table = fighting("dust-bunny", bo=player(hand=["down-with-a-cold", "second-phase"]))
    table.bo.plays("down-with-a-cold")
    assert (table.fight.monsters, table.fight.treasures) == (-4, 1)
    table.bo.plays("second-phase")
    assert (table.fight.monsters, table.fight.treasures) == (6, 2)


def test_a_wandering_monster_adds_one_from_your_hand_to_any_fight_your_own_too():
    ann = player(hand=["wandering-monster", "exam-owl"])
    table = fighting("bog-auditor", ann=ann, bo=player(hand=["wandering-monster"]))
    assert not table.bo.can_play("wandering-monster")
    table.ann.plays("wandering-monster")
    assert (table.strengths, table.fight.levels, table.fight.treasures) == ((1, 10), 2, 4)


def test_a_double_shares_enhancers_whenever_played_but_not_one_shots_and_leaves_separately():
    hand = ["two-for-one", "its-mum-is-watching", "second-phase"]
    bo = player(hand=hand, carried=["party-popper", "luxury-cruise-for-one"])
    table = fighting("bog-auditor", bo=bo)
    table.bo.plays("its-mum-is-watching")
    table.bo.plays("party-popper", side="monsters")
    table.bo.plays("two-for-one")
    table.bo.plays("second-phase", foe=1)
    assert [foe.strength for foe in table.fight.foes] == [21, 19]
    assert (table.fight.levels, table.fight.treasures) == (2, 10)
    table.bo.plays("luxury-cruise-for-one", foe=0)
    assert (table.fight.monsters, table.fight.levels) == (19, 1)


def test_a_substitute_replaces_a_monster_and_all_that_modified_it():
    bo = player(hand=["second-phase", "substitution", "dust-bunny"], carried=["party-popper"])
    table = fighting("bog-auditor", ann=player(level=2), bo=bo)
    table.bo.plays("second-phase")
    table.bo.plays("party-popper", side="monsters")
    table.bo.plays("substitution")
    assert table.strengths == (2, 1)
    table.everyone_passes()
    assert (table.ann.level, len(table.ann.hand)) == (3, 1)


def test_a_fire_drill_removes_every_monster_for_two_treasures_and_no_level():
    table = fighting("walking-volcano", bo=player(hand=["two-for-one", "fire-drill"]))
    table.bo.plays("two-for-one")
    table.bo.plays("fire-drill")
    table.everyone_passes()
    assert (table.ann.level, len(table.ann.hand), table.ann.can(act.LootRoom)) == (1, 2, False)


def test_you_may_borrow_only_an_item_that_turns_the_fight_and_it_is_equipped_at_once():
    bo = player(items=["mums-slippers", "grans-cardigan"], carried=["organic-leek"])
    table = fighting("bog-auditor", ann=player(level=3, hand=["just-borrowing-it"]), bo=bo)
    assert [play.other for play in table.ann.options(act.Play)] == ["mums-slippers"]
    table.ann.plays("just-borrowing-it")
    assert (table.strengths, table.ann.equipped) == ((5, 4), ["mums-slippers"])
    winning = player(level=5, hand=["just-borrowing-it"])
    assert not fighting("bog-auditor", ann=winning, bo=bo).ann.can_play("just-borrowing-it")


def test_you_may_discard_an_item_to_make_room_for_the_borrowed_one():
    ann = player(level=2, hand=["just-borrowing-it"], items=["saucepan-helmet"])
    table = fighting("bog-auditor", ann=ann, bo=player(items=["battle-toupee"]))
    table.ann.plays("just-borrowing-it", discard="saucepan-helmet")
    assert (table.strengths, table.ann.items, table.bo.items) == ((5, 4), ["battle-toupee"], [])


@pytest.mark.parametrize(
    ("item", "bonus"), [("battle-toupee", 3), ("staff-lanyard", 4), ("park-bench", 3)]
)
def test_the_note_frees_an_item_from_slot_class_and_size_and_is_lost_with_it(item, bonus):
    table = scenario(
        ann=player(items=["saucepan-helmet", "free-piano"], hand=["doctors-note", item])
    )
    table.ann.attaches("doctors-note", item)
    assert table.ann.strength == 5 + bonus
    table.ann.offers(table.bo, gives=[item])
    table.bo.accepts()
    assert table.discards == ["doctors-note"]


def test_the_pay_rise_plays_itself_however_it_is_drawn_and_every_cleric_gains_a_level():
    cleric = player(level=3, classes=["cleric"])
    table = scenario(bo=cleric, cy=cleric, door=["elf", "clergy-pay-rise", "dwarf"])
    table.ann.kicks_door()
    table.ann.loots_room()
    assert ([seat.level for seat in table.seats], table.ann.hand) == ([1, 4, 4], ["elf", "dwarf"])


def test_a_level_card_gives_a_level_on_your_own_turn_even_in_a_fight():
    table = fighting("bog-auditor", ann=player(level=4, hand=["failed-upward"]))
    table.ann.plays("failed-upward")
    assert (table.ann.level, table.fight.winning) == (5, True)


@pytest.mark.parametrize("level", [2, 3, 4])
def test_most_improved_is_not_for_the_highest_or_one_tied_for_it(level):
    table = scenario(ann=player(level=level, hand=["most-improved"]), bo=player(level=3))
    assert table.ann.can_play("most-improved") == (level == 2)
    if level == 2:
        table.ann.plays("most-improved")
        assert table.ann.level == 3


def test_anyone_may_join_the_photo_from_the_end_of_any_fight_until_the_next_door():
    bo = player(hand=["in-the-victory-photo"])
    table = fighting("dust-bunny", "elf", bo=bo)
    assert not table.bo.can_play("in-the-victory-photo")
    table.everyone_passes()
    next_turn(table)
    assert table.bo.can_play("in-the-victory-photo")
    table.bo.kicks_door()
    assert not table.bo.can_play("in-the-victory-photo")

    table = fought("dust-bunny", bo=bo)
    table.bo.plays("in-the-victory-photo")
    assert table.bo.level == 2


def test_the_hater_needs_the_fan_on_any_table_and_discards_it():
    ann = player(hand=["your-first-hater"])
    assert not scenario(ann=ann).ann.can_play("your-first-hater")
    table = scenario(ann=ann, bo=player(boons=["number-one-fan"]))
    table.ann.plays("your-first-hater")
    assert (table.ann.level, table.bo.boons) == (2, ())


def test_confidence_adds_three_and_cannot_be_sold_traded_or_stolen():
    ann = player(hand=["baseless-confidence", "luxury-cruise-for-one"])
    table = scenario(ann=ann, bo=player(classes=["thief"], hand=["elf"]))
    table.ann.lays_down("baseless-confidence")
    assert table.ann.strength == 4
    assert (table.ann.can(act.BeginTrade), table.bo.can_use("thief")) == (False, False)
    table.ann.does(act.BeginSale)
    assert not table.ann.can(act.Pick, card="baseless-confidence")


def test_the_fan_adds_one_and_carries_one_item_whatever_the_limits():
    ann = player(items=["free-piano"], hand=["number-one-fan", "park-bench", "war-pig"])
    table = scenario(ann=ann)
    table.ann.lays_down("number-one-fan")
    table.ann.attaches("number-one-fan", "park-bench")
    assert table.ann.strength == 1 + 3 + 1 + 3


def test_the_fan_may_be_given_up_to_escape_and_takes_its_item_along():
    ann = player(level=3, boons=["number-one-fan"], hand=["war-pig"])
    table = scenario(ann=ann, door="interview-minotaur")
    table.ann.attaches("number-one-fan", "war-pig")
    table.ann.kicks_door()
    table.window_closes()
    table.ann.uses("number-one-fan")
    assert (table.fight, table.ann.level, table.ann.items, table.ann.boons) == (None, 3, [], ())


def test_the_fan_covers_one_monster_even_after_a_failed_roll():
    ann = player(level=5, boons=["number-one-fan"], hand=["two-for-one"])
    table = losing_to("zombie-barber", ann=ann, rolls=[1, 1])
    table.ann.plays("two-for-one")
    table.window_closes()
    table.ann.runs_from("zombie-barber", foe=0)
    table.ann.uses("number-one-fan")
    assert (table.fight, table.ann.level) == (None, 3)


def test_the_pinata_draws_three_more_facing_the_way_that_it_was_drawn():
    table = fought("dust-bunny", ann=player(level=2), treasures=["pinata", *LOOT])
    assert (table.ann.hand, table.public.treasures.discards) == (LOOT, ("pinata",))
    assert LOOT[0] not in repr(table.game.events_for(1, table.events))

    table = fighting("dust-bunny", treasures=["pinata", *LOOT])
    table.bo.helps(treasures=1)
    table.everyone_passes()
    assert table.public.pool == tuple(LOOT)


def test_taking_the_credit_moves_a_level_from_a_player_above_the_first():
    table = scenario(ann=player(hand=["took-the-credit"]), bo=player(level=2))
    assert not table.ann.can_play("took-the-credit", target=table.cy)
    table.ann.plays("took-the-credit")
    assert (table.ann.level, table.bo.level) == (2, 1)


@pytest.mark.parametrize(
    "card",
    [
        "doctors-note",
        "baseless-confidence",
        "number-one-fan",
        "took-the-credit",
        "skip-fishing-rod",
    ],
)
def test_these_are_played_on_your_own_turn_or_when_just_received_and_outside_combat(card):
    def can_use(seat):
        uses = seat.options((act.Play, act.Attach, act.LayDown), card=card)
        return any(not isinstance(use, act.LayDown) or card != "skip-fishing-rod" for use in uses)

    holder = player(hand=[card], carried=["war-pig"])
    rest = {"cy": player(level=2), "discards": ["elf"]}
    assert can_use(scenario(ann=holder, **rest).ann)
    assert not can_use(scenario(bo=holder, **rest).bo)
    is_one_shot = card == "skip-fishing-rod"
    assert can_use(fighting("exam-owl", ann=holder, **rest).ann) == is_one_shot
    bo = player(carried=["war-pig"])
    assert can_use(cursed("visiting-cousins", ann=player(hand=[card]), bo=bo, **rest).bo)


def test_a_deal_covers_the_treasure_of_a_fire_drill():
    table = fighting("claw-machine", cy=player(hand=["fire-drill"]))
    table.bo.helps(treasures=3)
    table.cy.plays("fire-drill")
    table.everyone_passes()
    assert (len(table.ann.hand), len(table.bo.hand)) == (0, 2)


def test_confidence_and_the_fan_are_not_items_but_are_looted():
    ann = player(level=5, boons=["baseless-confidence", "number-one-fan"])
    assert cursed("down-the-sofa", ann=ann).ann.strength == 9
    assert sorted(fought("walking-volcano", ann=ann, rolls=[1]).public.pool) == ann.boons
