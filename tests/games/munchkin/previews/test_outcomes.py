"""A button says what it will do, and what is gone says why."""

from gamenight.engine.game import preview_for
from gamenight.games.munchkin.model import actions as act
from gamenight.games.munchkin.model.previews import Choice, Proceeds
from tests.games.munchkin.scenario import player, scenario
from tests.games.munchkin.scenario_shortcuts import caught_by, fighting, joined_by, losing_to


def preview(who):
    return preview_for(who.table.game, who.seat)


def outcome(who, kind, **fields):
    [action] = who.options(kind, **fields)
    return next(one for one in preview(who).outcomes if one.action == action)


def result(who, kind, **fields):
    return outcome(who, kind, **fields).result


def score(result):
    return result.fight.players, result.fight.monsters, result.fight.winning


def test_a_card_shows_the_fight_after_it_for_either_side():
    ann = fighting("bog-auditor", ann=player(level=2, hand=["mild-curry"])).ann
    assert score(result(ann, act.Play, side="players")) == (5, 4, True)
    assert score(result(ann, act.Play, side="monsters")) == (2, 7, False)
    assert result(ann, act.Play, side="players").changes == ()


def test_a_helper_is_worth_what_this_monster_counts():
    bo = player(level=2, items=["patio-parasol", "battle-toupee", "lucky-underpants"])
    table = fighting("bathhouse-troll", bo=bo)
    assert table.bo.strength == 10
    assert score(result(table.ann, act.AskForHelp, target=table.bo)) == (3, 8, False)
    assert score(result(table.bo, act.OfferHelp)) == (3, 8, False)
    table.ann.does(act.AskForHelp, target=None)
    worth = {o.action: o.result.fight for o in preview(table.ann).outcomes}
    assert [worth[act.AskForHelp(seat)].players for seat in (1, 2)] == [3, 2]


def test_a_deal_that_would_hand_an_elf_the_game_says_so():
    table = fighting("zombie-barber", bo=player(level=9, races=["elf"]))
    table.bo.offers_help()
    fight = result(table.ann, act.Accept).fight
    assert (fight.helper_levels, fight.would_win) == (1, (table.bo.seat,))


def test_a_curse_on_races_is_harmless_to_a_human():
    bo = player(races=["elf"], items=["organic-leek"])
    table = scenario(ann=player(hand=["family-tree-pruned"]), bo=bo)
    [change] = result(table.ann, act.Play, target=table.bo).changes
    assert (change.lost, change.takes_off, change.strength) == (("elf",), ("organic-leek",), 1)
    assert result(table.ann, act.Play, target=table.cy).harmless


def test_each_choice_of_bad_stuff_says_what_it_costs():
    ann = caught_by("exam-owl", ann=player(level=5, hand=["elf", "thief", "spare-key"])).ann
    [cards] = result(ann, act.ChooseFate, loses="cards").changes
    [levels] = result(ann, act.ChooseFate, loses="levels").changes
    assert (cards.loses_hand, cards.hand, cards.levels) == (True, -3, 0)
    assert (levels.loses_hand, levels.hand, levels.levels) == (False, 0, -2)


def test_a_wandering_monster_shows_the_fight_with_each_monster():
    bo = player(hand=["wandering-monster", "exam-owl", "dust-bunny"])
    table = fighting("bog-auditor", ann=player(level=8), bo=bo)
    assert score(result(table.bo, act.Play, other="exam-owl")) == (8, 10, False)
    assert score(result(table.bo, act.Play, other="dust-bunny")) == (8, 5, True)


def test_replacing_dwarf_says_that_big_items_go():
    big = ("free-piano", "vending-machine-suit")
    table = scenario(ann=player(races=["dwarf"], items=big, hand=["elf"]))
    assert result(table.ann, act.LayDown).choice == Choice("keep_big", (0,), cards=big)


def test_a_sale_shows_the_doubled_item_and_the_wasted_gold():
    items = ["marshmallow-wand", "earthed-wellies"]
    ann = scenario(ann=player(races=["halfling"], carried=items)).ann
    ann.does(act.BeginSale)
    ann.picks(*items)
    sold = result(ann, act.Confirm)
    assert (sold.changes[0].levels, sold.sale) == (2, Proceeds(2300, 300, "marshmallow-wand"))


def test_a_laid_item_is_worn_only_if_it_beats_what_is_in_its_slot():
    hand = ["vending-machine-suit", "grans-cardigan"]
    ann = scenario(ann=player(items=["wearable-barbecue"], hand=hand)).ann
    better = outcome(ann, act.LayDown, card="vending-machine-suit")
    assert better.then == act.Equip("vending-machine-suit", ("wearable-barbecue",))
    assert better.result.changes[0].strength == 4
    assert [one.action.card for one in preview(ann).outcomes if one.then] == [hand[0]]


def test_running_is_a_chance_with_the_bad_stuff_as_it_would_strike():
    ann = player(races=["elf"], classes=["warrior"], items=["the-door-itself"])
    [roll] = outcome(losing_to("paperwork-hydra", ann=ann).ann, act.Declare).rolls
    caught, away = roll.branches
    assert (caught.faces, away.faces, away.succeeds) == ((1, 2, 3), (4, 5, 6), True)
    [change] = caught.result.changes
    assert (change.lost, change.takes_off) == (("elf", "warrior"), ("the-door-itself",))


def test_with_two_monsters_each_has_its_chance():
    rolls = outcome(joined_by("loose-thread", first="goose-with-a-grudge").ann, act.Declare).rolls
    chances = {r.card: sum(len(b.faces) for b in r.branches if b.succeeds) for r in rolls}
    assert chances == {"goose-with-a-grudge": 1, "loose-thread": 0}


def test_a_power_shows_its_effect_before_it_is_paid_for_and_then_what_paying_costs():
    ann = player(classes=["warrior"], items=["mums-slippers"], hand=["elf"])
    ann = fighting("bog-auditor", ann=ann).ann
    power = outcome(ann, act.UsePower)
    assert (power.discards, score(power.result)) == (1, (4, 4, True))
    ann.uses("warrior")
    assert score(result(ann, act.Pick, card="mums-slippers")) == (2, 4, False)


def test_a_packs_card_is_previewed_and_stops_at_a_rivals_hidden_cards():
    pack = """
    [curse.toll]
    name = { en = "Toll" }
    effects = [{ lose_levels = 3 }, { lose = { what = "item", zone = "hand" } }]
    """
    table = scenario(ann=player(hand=["toll"]), bo=player(level=5, hand=["spare-key"]), pack=pack)
    toll = result(table.ann, act.Play, target=table.bo)
    assert (toll.changes[0].levels, toll.changes[0].hand, toll.unfinished) == (-3, 0, True)


def test_ending_a_turn_names_who_gets_the_charity():
    for level, recipients in [(3, (2,)), (1, ())]:
        ann = player(level=level, hand=["elf", "elf", "dwarf", "thief"])
        table = scenario(ann=ann, bo=player(level=2), door="cleric")
        table.ann.kicks_door()
        table.ann.loots_room()
        assert result(table.ann, act.EndTurn).choice == Choice(
            "charity", (0,), 2, recipients=recipients
        )


def test_declining_a_late_monster_shows_the_fight_that_goes_on():
    assert score(result(joined_by("dieting-giant").ann, act.UsePower)) == (1, 1, False)


def test_a_used_up_power_says_its_limit():
    hand = ["elf", "elf", "dwarf", "thief"]
    ann = fighting("walking-volcano", ann=player(classes=["warrior"], hand=hand)).ann
    assert preview(ann).used_up == ()
    ann.uses("warrior", paying=hand[:3])
    [power] = preview(ann).used_up
    assert (power.action.card, power.limit, power.per) == ("warrior", 3, "fight")


def test_an_offer_of_a_second_big_item_says_who_cannot_carry_it():
    table = scenario(ann=player(items=["free-piano"]), bo=player(items=["park-bench"]))
    table.ann.does(act.BeginTrade)
    table.ann.does(act.PickPartner, target=table.bo)
    table.ann.picks("free-piano")
    assert (table.ann.can(act.Confirm), preview(table.ann).overloaded) == (False, (1,))
    table.ann.picks("park-bench")
    assert (table.ann.can(act.Confirm), preview(table.ann).overloaded) == (True, ())
