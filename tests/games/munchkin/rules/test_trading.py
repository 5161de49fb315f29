"""Selling, trading, gifts and charity."""

import pytest

from gamenight.games.munchkin.model import actions as act
from gamenight.games.munchkin.model.events import OfferEnded
from tests.games.munchkin.scenario import player, scenario
from tests.games.munchkin.scenario_shortcuts import fighting, fought

MONSTERS = ["dust-bunny", "skiving-imp", "loose-thread", "sermon-mosquito", "narrow-doorway"]


def test_a_sale_gives_no_change():
    table = scenario(ann=player(hand=["luxury-cruise-for-one", "earthed-wellies", "park-bench"]))
    table.ann.sells("luxury-cruise-for-one", "park-bench")
    assert (table.ann.level, table.ann.can(act.BeginSale)) == (2, False)


def test_you_sell_only_on_your_own_turn_and_outside_combat():
    seller = player(level=2, hand=["luxury-cruise-for-one"])
    assert not scenario(bo=seller).bo.can(act.BeginSale)
    assert not fighting("dust-bunny", ann=seller).ann.can(act.BeginSale)
    assert fought("dust-bunny", ann=seller).ann.can(act.BeginSale)


def test_an_item_on_the_table_is_neither_taken_back_nor_discarded_at_will():
    table = scenario(ann=player(carried=["organic-leek"]))
    assert table.game.legal_actions(0) == [act.KickDoor(), act.BeginTrade()]


def test_any_two_players_may_trade_any_number_of_items_from_their_tables():
    bo = player(items=["saucepan-helmet"], carried=["party-popper"], hand=["war-pig"])
    table = scenario(bo=bo, cy=player(items=["grans-cardigan"]))
    table.bo.does(act.BeginTrade)
    table.bo.does(act.PickPartner, target=table.cy)
    assert not table.bo.can(act.Pick, card="war-pig")
    table.bo.chooses("saucepan-helmet", "party-popper", "grans-cardigan")
    assert table.cy.items == ["grans-cardigan"]
    table.cy.accepts()
    assert table.cy.items == ["saucepan-helmet", "party-popper"]
    assert table.bo.items == ["grans-cardigan"]


def test_even_a_gift_needs_consent_and_may_be_withdrawn():
    table = scenario(ann=player(carried=["free-piano"]))
    table.ann.offers(table.bo, gives=["free-piano"])
    table.bo.passes()
    table.ann.offers(table.cy, gives=["free-piano"])
    table.ann.does(act.Withdraw)
    assert [end.how for end in table.happened(OfferEnded)] == ["declined", "withdrawn"]
    assert (table.ann.items, table.waiting_for) == (["free-piano"], [table.ann])


def test_a_counter_offer_replaces_the_offer():
    table = scenario(ann=player(items=["saucepan-helmet"]), bo=player(items=["grans-cardigan"]))
    table.ann.offers(table.bo, takes=["grans-cardigan"])
    table.bo.does(act.BeginTrade, target=table.ann)
    table.bo.chooses("grans-cardigan", "saucepan-helmet")
    assert (table.bo.can(act.Accept), table.waiting_for) == (False, [table.ann])


@pytest.mark.parametrize("how", ["sold", "stolen", "traded"])
def test_an_offer_lapses_however_its_item_moves(how):
    ann, cy = player(carried=["skip-fishing-rod"]), player(classes=["thief"], hand=["elf"])
    table = scenario(ann=ann, cy=cy, rolls=[6])
    table.ann.offers(table.bo, gives=["skip-fishing-rod"])
    if how == "sold":
        table.ann.sells("skip-fishing-rod")
    elif how == "stolen":
        table.cy.uses("thief", paying=["elf"])
    else:
        table.ann.offers(table.cy, gives=["skip-fishing-rod"])
        table.cy.accepts()
    assert table.happened(OfferEnded)[-1] == OfferEnded(0, 1, "lapsed")
    assert not table.bo.can(act.Accept)


def test_an_offer_to_trade_lapses_when_a_fight_begins():
    table = scenario(bo=player(items=["saucepan-helmet"]), door="exam-owl")
    table.bo.offers(table.cy, gives=["saucepan-helmet"])
    table.ann.kicks_door()
    assert not table.cy.can(act.Accept)


def test_no_trade_puts_a_second_big_item_on_a_table_that_cannot_carry_it():
    table = scenario(ann=player(items=["free-piano"]), bo=player(carried=["war-pig"]))
    table.ann.does(act.BeginTrade)
    table.ann.does(act.PickPartner, target=table.bo)
    table.ann.picks("free-piano")
    assert not table.ann.can(act.Confirm)
    table.ann.chooses("war-pig")
    table.bo.accepts()
    assert (table.ann.items, table.bo.items) == (["war-pig"], ["free-piano"])


def test_nor_does_a_deal_for_help():
    ann, bo = player(items=["free-piano"]), player(carried=["war-pig"])
    table = fighting("exam-owl", ann=ann, bo=bo)
    table.ann.asks_for_help(items=["free-piano"])
    assert table.waiting_for == [table.cy]


def over_the_limit(**setting):
    table = scenario(door=["elf", "dwarf", "thief"], **setting)
    table.ann.kicks_door()
    table.ann.loots_room()
    return table


def test_you_may_play_cards_to_get_out_of_charity():
    table = over_the_limit(ann=player(level=2, hand=MONSTERS[:3]))
    table.ann.lays_down("elf")
    table.ann.ends_turn()
    assert (len(table.ann.hand), table.public.waiting.kind) == (5, "between")


@pytest.mark.parametrize(
    ("bo", "cy", "receivers"),
    [
        (player(level=2), player(level=1), {2}),
        (player(level=2), player(level=1, dead=True), {1}),
        (player(level=3), player(level=4), {None}),
        (player(level=4), player(level=1, dead=True), {None}),
        (player(dead=True), player(dead=True), {None}),
    ],
)
def test_charity_goes_to_the_lowest_living_player_if_they_are_below_you(bo, cy, receivers):
    table = over_the_limit(ann=player(level=3, hand=MONSTERS[:3]), bo=bo, cy=cy)
    table.ann.ends_turn()
    assert {choice.target for choice in table.ann.options(act.Choose)} == receivers


def test_only_giver_and_receiver_see_charity_and_it_may_be_laid_down_between_turns():
    table = over_the_limit(ann=player(level=3, hand=MONSTERS[:3]), bo=player(level=2))
    table.ann.ends_turn()
    table.ann.chooses("thief")
    assert "thief" not in repr(table.game.events_for(1, table.events))
    table.cy.lays_down("thief")
    assert (table.cy.classes, table.public.phase) == (("thief",), "between")


def test_between_turns_the_others_are_asked_together_and_may_curse_steal_or_trade():
    bo = player(classes=["thief"], hand=["slept-funny"])
    table = over_the_limit(bo=bo, cy=player(items=["saucepan-helmet"]))
    table.ann.ends_turn()
    assert table.waiting_for == [table.bo, table.cy]
    assert table.bo.can_play("slept-funny")
    assert table.bo.can_use("thief", effect="steal")
    assert table.bo.can(act.BeginTrade)


def test_a_player_may_make_eight_offers_in_a_turn():
    table = scenario(ann=player(carried=["free-piano"]))
    for _ in range(8):
        table.ann.offers(table.bo, gives=["free-piano"])
        table.bo.passes()
    assert not table.ann.can(act.BeginTrade)
