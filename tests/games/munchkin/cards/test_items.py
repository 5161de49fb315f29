"""Each item that is worn or held, and the limits on items."""

import pytest

from gamenight.games.munchkin import MUNCHKIN
from gamenight.games.munchkin.model import actions as act
from gamenight.games.munchkin.model.events import Caught, DieRolled
from tests.games.munchkin.scenario import player, scenario
from tests.games.munchkin.scenario_shortcuts import (
    cursed,
    fighting,
    losing_to,
    ran_from,
    running_from,
)

PEOPLE = {
    "human": {},
    "female": {"sex": "female"},
    **{race: {"races": [race]} for race in ("elf", "dwarf", "halfling")},
    **{role: {"classes": [role]} for role in ("warrior", "wizard", "thief", "cleric")},
}
ANYONE = set(PEOPLE)
HUMANS = ANYONE - {"elf", "dwarf", "halfling"}
BIG, SMALL = True, False
GEAR = [
    ("saucepan-helmet", "head", 1, SMALL, 200, ANYONE),
    ("extra-long-earmuffs", "head", 1, SMALL, 600, ANYONE),
    ("battle-toupee", "head", 3, SMALL, 400, HUMANS),
    ("thinking-nightcap", "head", 3, SMALL, 400, {"wizard"}),
    ("bubble-wrap-vest", "armour", 1, SMALL, 200, ANYONE),
    ("grans-cardigan", "armour", 1, SMALL, 200, ANYONE),
    ("wearable-barbecue", "armour", 2, SMALL, 400, ANYONE),
    ("tucked-in-beard", "armour", 3, SMALL, 400, {"dwarf"}),
    ("vending-machine-suit", "armour", 3, BIG, 600, ANYONE - {"wizard"}),
    ("mums-slippers", "feet", 2, SMALL, 400, ANYONE),
    ("last-train-skates", "feet", 0, SMALL, 400, ANYONE),
    ("earthed-wellies", "feet", 0, SMALL, 700, ANYONE),
    ("fake-urgent-call", "one_hand", 1, SMALL, 0, ANYONE),
    ("last-weeks-baguette", "one_hand", 2, SMALL, 400, ANYONE),
    ("electric-fly-swatter", "one_hand", 2, SMALL, 400, ANYONE),
    ("dads-remote", "one_hand", 3, SMALL, 400, ANYONE - {"female"}),
    ("aunties-handbag", "one_hand", 3, SMALL, 400, {"female"}),
    ("spare-key", "one_hand", 3, SMALL, 400, {"thief"}),
    ("collection-plate", "one_hand", 3, SMALL, 400, {"cleric"}),
    ("organic-leek", "one_hand", 3, SMALL, 600, {"elf"}),
    ("hardback-sermons", "one_hand", 4, SMALL, 600, {"cleric"}),
    ("granite-tankard", "one_hand", 4, SMALL, 600, {"dwarf"}),
    ("the-door-itself", "one_hand", 4, BIG, 600, {"warrior"}),
    ("marshmallow-wand", "one_hand", 5, SMALL, 800, {"wizard"}),
    ("getaway-trolley", "one_hand", 0, BIG, 300, ANYONE),
    ("caretakers-mop", "two_hands", 1, SMALL, 200, ANYONE),
    ("free-piano", "two_hands", 3, BIG, 0, ANYONE),
    ("park-bench", "two_hands", 3, BIG, 600, ANYONE),
    ("heavy-metal-harp", "two_hands", 4, SMALL, 800, {"elf"}),
    ("patio-parasol", "two_hands", 4, BIG, 600, HUMANS),
    ("lucky-underpants", None, 1, SMALL, 200, ANYONE),
    ("hi-vis-sash", None, 2, SMALL, 400, ANYONE - {"thief"}),
    ("childs-ticket", None, 3, SMALL, 400, {"halfling"}),
    ("war-pig", None, 3, BIG, 400, {"halfling"}),
    ("yoga-trousers", None, 3, SMALL, 600, ANYONE - {"warrior"}),
    ("staff-lanyard", None, 4, SMALL, 600, {"thief"}),
    ("career-tow-rope", None, 0, SMALL, 600, ANYONE - {"cleric"}),
]
DUMMIES = "".join(
    f'[item.{slot}]\nname.en = "{slot}"\ngold = 0\nslot = "{slot}"\n'
    for slot in ("head", "armour", "feet", "one_hand")
)
DUMMIES += '[item.shield]\nname.en = "Shield"\ngold = 0\nslot = "one_hand"\n'
DUMMIES += '[item.anvil]\nname.en = "Anvil"\ngold = 0\nbig = true\n'
DISPLACES = {
    "head": [("head",)],
    "armour": [("armour",)],
    "feet": [("feet",)],
    "one_hand": [("one_hand",), ("shield",)],
    "two_hands": [("one_hand", "shield")],
    None: [()],
}


def test_every_item_is_in_the_table_of_gear():
    items = {card.id for card in MUNCHKIN.cards if card.kind == "item"}
    assert {row[0] for row in GEAR} == items


@pytest.mark.parametrize(("item", "slot", "bonus", "big", "gold", "users"), GEAR)
def test_an_items_bonus_users_slot_size_and_price(item, slot, bonus, big, gold, users):
    for who, traits in PEOPLE.items():
        table = scenario(ann=player(hand=[item], **traits), door="dust-bunny")
        table.ann.lays_down(item)
        table.ann.kicks_door()
        expected = 3 if (item, who) == ("extra-long-earmuffs", "elf") else bonus
        assert table.ann.equipped == ([item] if who in users else []), who
        assert table.fight.players == 1 + (expected if who in users else 0), who

    dressed = ["head", "armour", "feet", "one_hand", "shield"]
    table = scenario(ann=player(items=dressed, carried=[item], **PEOPLE[max(users)]), pack=DUMMIES)
    assert [way.replaces for way in table.ann.options(act.Equip)] == DISPLACES[slot]

    ann = player(hand=[item, "luxury-cruise-for-one"], carried=["anvil"])
    table = scenario(ann=ann, pack=DUMMIES)
    assert table.ann.can(act.LayDown, card=item) != big
    table.ann.does(act.BeginSale)
    table.ann.picks(item)
    assert table.ann.private.picking.gold == gold


@pytest.mark.parametrize(("item", "needed"), [("last-train-skates", 3), ("getaway-trolley", 2)])
def test_it_helps_you_run_while_it_is_equipped(item, needed):
    assert not ran_from("zombie-barber", needed, ann=player(items=[item])).happened(Caught)
    assert ran_from("zombie-barber", needed - 1, ann=player(items=[item])).happened(Caught)
    assert ran_from("zombie-barber", 4, ann=player(carried=[item])).happened(Caught)


@pytest.mark.parametrize(("face", "drawn"), [(2, ["war-pig"]), (1, [])])
def test_the_trolley_draws_a_treasure_face_down_when_you_escape(face, drawn):
    ann = player(items=["getaway-trolley"])
    table = ran_from("zombie-barber", face, ann=ann, treasures=["war-pig"])
    assert table.ann.hand == drawn
    assert "war-pig" not in repr(table.game.events_for(1, table.events))


def test_the_wellies_stop_the_curse_behind_your_door_but_not_a_rivals():
    ann, bo = player(level=5, items=["earthed-wellies"]), player(hand=["slept-funny"])
    table = cursed("held-back-a-year", ann=ann, bo=bo)
    assert table.ann.level == 5
    table.bo.plays("slept-funny", target=table.ann)
    assert table.ann.level == 4


def test_the_call_escapes_a_monster_of_level_eight_once_the_fight_is_given_up():
    ann = player(level=5, carried=["fake-urgent-call"])
    table = losing_to("interview-minotaur", ann=ann)
    assert not table.ann.can_use("fake-urgent-call")
    table.window_closes()
    table.ann.uses("fake-urgent-call")
    assert (table.happened(DieRolled), table.ann.level, table.ann.items) == ([], 5, [])
    assert running_from("cyclops-next-door", ann=ann).happened(DieRolled)


def test_the_rope_makes_a_player_of_strictly_higher_level_help_unpaid():
    ann = player(level=3, items=["career-tow-rope"])
    table = fighting("exam-owl", ann=ann, bo=player(level=4), cy=player(level=3))
    assert not table.ann.can_use("career-tow-rope", target=table.cy)
    table.ann.uses("career-tow-rope", target=table.bo)
    table.everyone_passes()
    assert (table.ann.level, len(table.ann.hand), table.bo.hand) == (4, 2, [])


def test_a_forced_helper_leaves_unharmed_when_the_fight_becomes_one_for_the_winning_level():
    ann, cy = player(level=8, items=["career-tow-rope"]), player(hand=["two-for-one"])
    table = fighting("interview-minotaur", ann=ann, bo=player(level=9))
    assert not table.ann.can_use("career-tow-rope")
    table = fighting("nesting-magpie", ann=ann, bo=player(level=9), cy=cy)
    table.ann.uses("career-tow-rope")
    table.cy.plays("two-for-one")
    assert (table.fight.helper, table.strengths, table.bo.level) == (None, (8, 16), 9)
    assert not table.ann.can_use("career-tow-rope")


def test_an_item_whose_slot_is_taken_lies_unequipped_until_it_is_swapped_in():
    table = scenario(ann=player(items=["saucepan-helmet"], hand=["battle-toupee"]))
    table.ann.lays_down("battle-toupee")
    assert table.ann.strength == 2
    table.ann.equips("battle-toupee")
    assert (table.ann.equipped, table.ann.strength) == (["battle-toupee"], 4)


def test_you_have_two_hands():
    hand = ["last-weeks-baguette", "electric-fly-swatter", "dads-remote", "free-piano"]
    table = scenario(ann=player(hand=hand))
    for item in hand:
        table.ann.lays_down(item)
    assert table.ann.equipped == hand[:2]
    table.ann.equips("free-piano")
    assert table.ann.equipped == ["free-piano"]
    table.ann.equips("dads-remote")
    assert table.ann.equipped == ["dads-remote"]


def test_gear_may_be_changed_on_anyones_turn_but_not_while_fighting_running_or_being_cursed():
    ann = player(items=["saucepan-helmet"], carried=["waiting-moped", "pinch-of-salt"])
    bo = player(items=["grans-cardigan"])
    table = fighting("exam-owl", ann=ann, bo=bo)
    assert (table.ann.can(act.Unequip), table.bo.can(act.Unequip)) == (False, True)
    table.bo.helps()
    assert not table.bo.can(act.Unequip)
    table.window_closes()
    assert (table.public.waiting.kind, table.ann.can(act.Unequip)) == ("run", False)

    table = scenario(ann=ann, door="sudden-gust")
    table.ann.kicks_door()
    assert (table.public.waiting.kind, table.ann.can(act.Unequip)) == ("curse", False)


def test_losing_a_race_unequips_what_needed_it():
    table = scenario(ann=player(races=["elf"], items=["organic-leek"]))
    table.ann.renounces("elf")
    assert (table.ann.items, table.ann.equipped) == (["organic-leek"], [])


def test_a_former_dwarf_keeps_one_big_item_and_sells_the_rest_if_they_fetch_a_thousand():
    table = scenario(
        ann=player(races=["dwarf"], carried=["free-piano", "park-bench", "patio-parasol"])
    )
    table.ann.renounces("dwarf")
    table.ann.chooses("free-piano")
    assert (table.ann.level, table.ann.items) == (2, ["free-piano"])


def test_big_items_that_cannot_be_sold_go_to_the_lowest_who_can_carry_them_or_are_discarded():
    big = ["free-piano", "park-bench", "patio-parasol"]
    ann, bo = player(level=5), player(races=["dwarf"], carried=big)
    table = scenario(ann=ann, bo=bo, cy=player(carried=["war-pig"]))
    table.bo.renounces("dwarf")
    table.bo.chooses("free-piano")
    assert [seat.items for seat in table.seats] == [["park-bench"], ["free-piano"], ["war-pig"]]
    assert (table.bo.level, table.discards) == (1, ["dwarf", "patio-parasol"])

    table = scenario(ann=ann, bo=player(races=["dwarf"], carried=big[:2]), cy=player(level=6))
    table.bo.renounces("dwarf")
    table.bo.chooses("free-piano")
    assert (table.ann.items, table.cy.items) == (["park-bench"], [])
