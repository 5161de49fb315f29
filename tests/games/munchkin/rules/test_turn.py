"""Set-up, and the phases of a turn."""

import gamenight
from gamenight.games.munchkin.model import actions as act
from tests.games.munchkin.scenario import Table, player, scenario

MONSTERS = ["dust-bunny", "skiving-imp", "loose-thread", "sermon-mosquito", "narrow-doorway"]


def test_all_set_up_at_once_and_nobodys_set_up_changes_anothers_question():
    table = Table(gamenight.new_game("munchkin", 3, seed=1), ["ann", "bo", "cy"])
    assert [len(seat.hand) for seat in table.seats] == [8, 8, 8]
    assert not table.ann.can(act.Ready)
    asked = table.prompt_of(table.cy)
    for seat in (table.ann, table.bo):
        seat.does(act.ChooseSex, sex="female")
        table.apply(seat.seat, seat.options(act.LayDown)[0])
        seat.does(act.Ready)
    assert (table.waiting_for, table.prompt_of(table.cy), table.window) == ([table.cy], asked, None)
    table.cy.does(act.ChooseSex, sex="male")
    table.cy.does(act.Ready)
    table.everyone_passes()
    assert table.public.phase == "door"


def test_a_door_that_is_no_monster_is_kept_and_looting_draws_two():
    table = scenario(door=["elf", "dwarf", "thief"])
    table.ann.kicks_door()
    table.ann.loots_room()
    assert table.ann.hand == ["elf", "dwarf", "thief"]


def test_by_the_publishers_rules_looting_draws_one():
    table = scenario(door=["elf", "dwarf", "thief"], rules="publisher")
    table.ann.kicks_door()
    table.ann.loots_room()
    assert table.ann.hand == ["elf", "dwarf"]


def test_a_curse_behind_the_door_strikes_and_the_turn_goes_on():
    table = scenario(ann=player(level=3, hand=["dust-bunny"]), door="slept-funny")
    table.ann.kicks_door()
    assert table.ann.level == 2
    table.ann.looks_for_trouble("dust-bunny")
    table.everyone_passes()
    assert table.ann.level == 3
    assert not table.ann.can(act.LootRoom)


def test_charity_is_split_as_evenly_as_possible_among_the_lowest():
    table = scenario(ann=player(level=2, hand=MONSTERS), door=["elf", "dwarf", "thief"])
    table.ann.kicks_door()
    table.ann.loots_room()
    table.ann.ends_turn()
    table.ann.picks("elf", "dwarf", target=table.bo)
    assert not table.ann.can(act.Pick, target=table.bo)
    assert table.bo.hand == []
    table.ann.chooses("thief", target=table.cy)
    assert (table.bo.hand, table.cy.hand) == (["elf", "dwarf"], ["thief"])


def test_the_lowest_player_discards_the_excess_and_a_dwarf_keeps_six():
    table = scenario(
        ann=player(races=["dwarf"], hand=MONSTERS[:4]), door=["elf", "wizard", "thief"]
    )
    table.ann.kicks_door()
    table.ann.loots_room()
    table.ann.ends_turn()
    table.ann.chooses("thief")
    assert (len(table.ann.hand), table.discards) == (6, ["thief"])


def test_a_card_is_just_received_until_the_next_door_is_kicked():
    table = scenario(
        ann=player(level=2, hand=MONSTERS[:3]),
        bo=player(level=2),
        door=["elf", "dwarf", "thief", "wizard"],
    )
    table.ann.kicks_door()
    table.ann.loots_room()
    table.ann.ends_turn()
    table.ann.chooses("elf", target=table.cy)
    assert (table.waiting_for, table.concerned) == ([table.bo, table.cy], [table.cy])
    table.everyone_passes()
    assert table.cy.can(act.LayDown, card="elf")
    table.bo.kicks_door()
    assert table.cy.why_not("elf") == "own_turn"


def test_a_sale_buys_a_level_for_each_full_thousand_and_is_private_until_confirmed():
    table = scenario(ann=player(items=["earthed-wellies"], hand=["luxury-cruise-for-one"]))
    seen = table.game.view(1)
    table.ann.does(act.BeginSale)
    table.ann.picks("earthed-wellies")
    assert (table.ann.private.picking.gold, table.ann.can(act.Confirm)) == (700, False)
    assert table.game.view(1) == seen
    table.ann.chooses("luxury-cruise-for-one")
    assert (table.ann.level, table.ann.items, table.ann.hand) == (3, [], [])


def test_traded_items_arrive_unequipped_and_cannot_be_sold_this_turn():
    table = scenario(
        ann=player(items=["saucepan-helmet"]), bo=player(carried=["luxury-cruise-for-one"])
    )
    table.ann.offers(table.bo, gives=["saucepan-helmet"], takes=["luxury-cruise-for-one"])
    assert table.waiting_for == table.concerned == [table.bo]
    table.bo.accepts()
    assert (table.bo.items, table.bo.equipped) == (["saucepan-helmet"], [])
    assert not table.ann.can(act.BeginSale)


def test_an_offer_lapses_when_one_of_its_items_moves():
    table = scenario(ann=player(items=["saucepan-helmet"]), cy=player(hand=["sudden-gust"]))
    table.ann.offers(table.bo, gives=["saucepan-helmet"])
    table.cy.plays("sudden-gust", target=table.ann)
    assert not table.bo.can(act.Accept)
    assert table.waiting_for == [table.ann]


def test_nobody_can_stall_by_changing_gear_or_cancelling_for_ever():
    table = scenario(ann=player(items=["saucepan-helmet"]))
    for _ in range(100):
        if stalling := table.ann.options((act.Equip, act.Unequip, act.BeginTrade, act.Cancel)):
            table.apply(0, stalling[0])
    assert table.game.legal_actions(0) == [act.KickDoor()]
