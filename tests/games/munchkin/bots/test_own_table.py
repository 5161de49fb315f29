"""How `casual` equips, sells and spends its turn."""

from gamenight.games.munchkin.model import actions as act
from tests.games.munchkin.bots.advice import advice, follows, follows_until
from tests.games.munchkin.scenario import player, scenario


def test_it_wears_the_best_of_each_slot_and_leaves_the_rest_in_hand():
    table = scenario(ann=player(hand=["saucepan-helmet", "battle-toupee", "lucky-underpants"]))
    assert follows_until(table.ann, "kick-door") == ["wear-item", "wear-item"]
    assert table.ann.equipped == ["battle-toupee", "lucky-underpants"]


def test_two_one_hand_items_replace_a_weaker_two_hand_one():
    ann = player(items=["free-piano"], hand=["last-weeks-baguette", "electric-fly-swatter"])
    table = scenario(ann=ann)
    follows_until(table.ann, "kick-door")
    assert table.ann.strength == 5


def test_it_does_not_swap_an_item_for_its_equal():
    table = scenario(ann=player(items=["bubble-wrap-vest"], carried=["grans-cardigan"]))
    assert advice(table.ann) == (act.KickDoor(), "kick-door")


def test_it_takes_the_class_that_its_items_need():
    table = scenario(ann=player(classes=["warrior"], hand=["wizard", "marshmallow-wand"]))
    assert follows_until(table.ann, "kick-door") == ["change-role", "wear-item"]
    assert table.ann.strength == 6


def test_it_stays_human_for_the_sake_of_its_items():
    table = scenario(ann=player(items=["battle-toupee", "patio-parasol"], hand=["dwarf"]))
    assert follows_until(table.ann, "kick-door") == []


def test_it_frees_the_item_that_gains_most():
    table = scenario(ann=player(hand=["doctors-note", "marshmallow-wand"]))
    assert follows(table.ann) == "free-item"
    assert table.ann.strength == 6


def test_it_sells_what_it_cannot_use_and_keeps_what_it_wears():
    table = scenario(ann=player(items=["dads-remote"], hand=["staff-lanyard", "spare-key"]))
    assert follows_until(table.ann, "kick-door") == ["sell-spares"]
    assert (table.ann.level, table.ann.equipped) == (2, ["dads-remote"])


def test_it_sells_its_best_gear_only_to_win():
    gear = ["dads-remote", "yoga-trousers"]
    assert follows_until(scenario(ann=player(level=3, items=gear)).ann, "kick-door") == []
    table = scenario(ann=player(level=9, items=gear))
    assert follows(table.ann) == "sell-to-win"
    table.everyone_passes()
    assert table.winners == [table.ann]


def test_a_halfling_sells_one_item_double():
    table = scenario(ann=player(races=["halfling"], hand=["staff-lanyard", "organic-leek"]))
    assert follows(table.ann) == "sell-spares"
    assert table.ann.level == 2
    assert len(table.ann.hand) == 1


def test_a_dwarf_wears_several_big_items():
    table = scenario(ann=player(races=["dwarf"], hand=["free-piano", "vending-machine-suit"]))
    follows_until(table.ann, "kick-door")
    assert table.ann.strength == 7


def test_it_looks_for_the_richest_trouble_that_it_can_beat():
    hand = ["skiving-imp", "exam-owl", "dieting-giant"]
    table = scenario(ann=player(level=7, hand=hand), door="half-breed")
    table.ann.kicks_door()
    assert advice(table.ann) == (act.LookForTrouble("exam-owl"), "easy-trouble")


def test_it_loots_when_its_monsters_are_too_strong():
    table = scenario(ann=player(hand=["dieting-giant"]), door="half-breed")
    table.ann.kicks_door()
    assert advice(table.ann) == (act.LootRoom(), "loot-room")


def test_it_walks_away_from_a_monster_that_it_cannot_beat():
    table = scenario(door="dieting-giant")
    table.ann.kicks_door()
    assert follows(table.ann) == "avoid-monster"


def test_a_cleric_takes_a_rich_monster_from_the_discards():
    ann = player(level=7, classes=["cleric"], hand=["dieting-giant"])
    table = scenario(ann=ann, discards=["exam-owl"])
    assert follows(table.ann) == "scavenge"
    assert table.fight.foes[0].card == "exam-owl"


def test_a_thief_with_no_level_to_lose_steals_once():
    ann = player(classes=["thief"], hand=["dieting-giant", "walking-volcano"])
    bo = player(items=["lucky-underpants", "yoga-trousers"])
    table = scenario(ann=ann, bo=bo, door=["half-breed", "exam-owl", "bog-auditor"], rolls=[6])
    table.ann.kicks_door()
    table.ann.loots_room()
    assert follows_until(table.ann, "end-turn") == ["steal", "take-best", "wear-item"]
    assert table.ann.equipped == ["yoga-trousers"]


def test_it_lays_items_down_before_charity_and_gives_its_worst_card():
    hand = ["fire-drill", "second-phase", "two-for-one", "spare-key"]
    doors = ["substitution", "walking-volcano", "wandering-monster"]
    table = scenario(ann=player(level=2, hand=hand), door=doors)
    table.ann.kicks_door()
    table.ann.loots_room()
    assert follows_until(table.ann, "end-turn") == ["dodge-charity"]
    table.ann.ends_turn()
    assert follows(table.ann) == "spare-card"
    assert table.bo.hand + table.cy.hand == ["walking-volcano"]


def test_it_takes_back_a_half_built_sale_that_does_not_pay():
    table = scenario(ann=player(items=["dads-remote"], hand=["staff-lanyard", "spare-key"]))
    table.ann.does(act.BeginSale)
    table.ann.picks("dads-remote")
    assert advice(table.ann) == (act.Cancel(), "start-over")


def test_it_finishes_a_half_built_sale_that_does():
    table = scenario(ann=player(hand=["staff-lanyard", "spare-key"]))
    table.ann.does(act.BeginSale)
    table.ann.picks("spare-key")
    follows(table.ann)
    assert table.ann.level == 2
