"""Saves of the first release, stopped where a rule has since changed.

Each function in `POSITIONS` was played by that release to make its save. Never make them again
with a later one.
"""

import json
import lzma
from pathlib import Path

import gamenight
from gamenight.games.munchkin.model import actions as act
from gamenight.games.munchkin.model import events as ev
from tests.games.munchkin.scenario import Table, player, scenario
from tests.games.munchkin.scenario_shortcuts import fighting, next_turn

SAVES = Path(__file__).with_name("munchkin-rulings-saves.json.xz")


def announced_card():
    table = scenario(ann=player(level=9, hand=["failed-upward"]), bo=player(hand=["slept-funny"]))
    table.ann.plays("failed-upward")
    table.cy.passes()
    return table


def announced_pay_rise():
    table = scenario(bo=player(level=9, classes=["cleric"]), door="clergy-pay-rise")
    table.ann.kicks_door()
    return table


def deal_with_items_handed_over():
    ann = player(carried=["party-popper", "saucepan-helmet"])
    table = fighting("bog-auditor", ann=ann, bo=player(level=4))
    table.bo.helps(treasures=2, items=["party-popper"])
    return table


def kill_before_a_hand_over():
    ann = player(hand=["free-parking-pass", "wandering-monster", "narrow-doorway"])
    table = fighting(
        "car-park-ogre", ann=ann, bo=player(level=8, carried=["forwarded-with-thanks"])
    )
    table.ann.plays("wandering-monster")
    table.ann.plays("free-parking-pass", effect="slay")
    return table


def half_breed_in_a_toupee():
    ann = player(races=["elf"], mixes=["half-breed"], hand=["battle-toupee"])
    table = scenario(ann=ann, door="dwarf")
    table.ann.lays_down("battle-toupee")
    table.ann.kicks_door()
    return table


def warrior_with_only_the_class_to_pay_and_no_cancel_left():
    table = fighting("bog-auditor", ann=player(classes=["warrior"]))
    for _ in range(table.ann.private.cancels_left):
        table.ann.uses("warrior")
        table.ann.does(act.Cancel)
    table.ann.uses("warrior")
    return table


POSITIONS = [
    announced_card,
    announced_pay_rise,
    deal_with_items_handed_over,
    kill_before_a_hand_over,
    half_breed_in_a_toupee,
    warrior_with_only_the_class_to_pay_and_no_cancel_left,
]


def loaded(position):
    save = json.loads(lzma.decompress(SAVES.read_bytes()))[position.__name__]
    return Table(gamenight.loads(save), ["ann", "bo", "cy"])


def test_an_announced_card_wins_without_being_announced_again():
    table = loaded(announced_card)
    table.bo.passes()
    assert (table.winners, table.happened(ev.WinAnnounced)) == ([table.ann], [])


def test_an_announced_card_can_still_be_stopped():
    table = loaded(announced_card)
    table.bo.plays("slept-funny", target=table.ann)
    table.everyone_passes()
    assert (table.ann.level, table.winners) == (9, [])


def test_an_announced_pay_rise_wins_when_its_window_closes():
    table = loaded(announced_pay_rise)
    table.window_closes()
    assert table.winners == [table.bo]


def test_items_that_were_paid_at_once_are_not_paid_again_and_the_treasure_still_is():
    table = loaded(deal_with_items_handed_over)
    table.everyone_passes()
    assert (table.ann.items, table.bo.items) == (["saucepan-helmet"], ["party-popper"])
    assert (table.ann.level, len(table.bo.hand)) == (2, 2)


def test_a_kill_made_before_the_save_pays_its_killer():
    table = loaded(kill_before_a_hand_over)
    table.bo.plays("forwarded-with-thanks", target=table.bo)
    table.everyone_passes()
    assert (table.ann.level, len(table.ann.hand), table.bo.level) == (2, 3, 9)


def test_a_half_breed_takes_an_item_for_humans_off_when_the_next_turn_begins():
    table = loaded(half_breed_in_a_toupee)
    assert table.ann.strength == 4
    next_turn(table)
    assert (table.ann.strength, table.ann.items) == (1, ["battle-toupee"])


def test_a_payment_that_can_no_longer_be_made_can_be_cancelled():
    table = loaded(warrior_with_only_the_class_to_pay_and_no_cancel_left)
    table.ann.does(act.Cancel)
    assert (table.ann.can(act.Declare), table.ann.private.cancels_left) == (True, 0)
