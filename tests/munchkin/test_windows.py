"""Nobody wins by speed, and being asked gives no hand away."""

import pytest

from gamenight.games.munchkin import actions as act
from tests.munchkin.scenario import player, scenario


def test_a_win_stands_only_when_every_other_player_has_passed():
    table = scenario(ann=player(level=5), door="bog-auditor")
    table.ann.kicks_door()
    table.ann.declares()
    asked = table.prompt_of(table.cy)
    table.bo.passes()
    assert (table.ann.level, table.waiting_for) == (5, [table.cy])
    assert table.prompt_of(table.cy) == asked
    table.cy.passes()
    assert table.ann.level == 6


def test_a_change_of_strength_cancels_the_declaration_and_every_pass():
    table = scenario(
        ann=player(level=8), bo=player(), cy=player(carried=["party-popper"]), door="bog-auditor"
    )
    table.ann.kicks_door()
    table.ann.declares()
    table.bo.passes()
    table.cy.plays("party-popper", side="monsters")
    assert (table.fight.declared, table.waiting_for) == (None, [table.ann])
    table.ann.declares()
    assert table.waiting_for == [table.bo, table.cy]


def test_a_play_that_leaves_the_strengths_alone_keeps_the_declaration_but_asks_again():
    table = scenario(
        ann=player(level=5), bo=player(), cy=player(hand=["sudden-gust"]), door="bog-auditor"
    )
    table.ann.kicks_door()
    table.ann.declares()
    table.bo.passes()
    table.cy.plays("sudden-gust", target=table.ann)
    assert (table.fight.declared, table.waiting_for) == ("win", [table.bo, table.cy])


def test_an_offer_does_not_cancel_the_declaration():
    table = scenario(door="bog-auditor")
    table.ann.kicks_door()
    table.ann.declares()
    asked = table.prompt_of(table.cy)
    table.bo.offers_help(treasures=1)
    assert (table.fight.declared, table.window.bargaining) == ("run", True)
    assert (table.concerned, table.prompt_of(table.cy)) == ([table.ann], asked)


def test_removing_the_last_monster_gets_the_same_window():
    ann, bo = player(hand=["luxury-cruise-for-one"]), player(hand=["wandering-monster", "exam-owl"])
    table = scenario(ann=ann, bo=bo, door="bog-auditor")
    table.ann.kicks_door()
    table.ann.plays("luxury-cruise-for-one")
    assert table.waiting_for == [table.bo, table.cy]
    table.bo.plays("wandering-monster")
    assert (table.strengths, table.fight.treasures) == ((1, 6), 4)


@pytest.mark.parametrize(("level", "concerned"), [(8, 0), (9, 2)])
def test_a_fight_concerns_the_bystanders_only_if_it_would_win_the_game(level, concerned):
    table = scenario(ann=player(level=level), door="bog-auditor")
    table.ann.kicks_door()
    table.ann.declares()
    assert (len(table.concerned), table.window.episode) == (concerned, 1)


def test_a_winning_card_is_announced_and_can_be_foiled():
    table = scenario(ann=player(level=9, hand=["failed-upward"]), bo=player(hand=["slept-funny"]))
    table.ann.plays("failed-upward")
    assert table.concerned == [table.bo, table.cy]
    table.bo.plays("slept-funny", target=table.ann)
    table.everyone_passes()
    assert (table.ann.level, table.winners) == (9, [])


def test_a_winning_sale_is_announced_and_falls_through_if_an_item_is_lost():
    ann = player(level=9, items=["earthed-wellies", "battle-toupee"])
    table = scenario(ann=ann, bo=player(hand=["sudden-gust"]))
    table.ann.sells("earthed-wellies", "battle-toupee")
    table.bo.plays("sudden-gust", target=table.ann)
    table.everyone_passes()
    assert (table.ann.level, table.ann.items) == (9, ["earthed-wellies"])


def test_an_unopposed_sale_wins_unless_the_last_level_needs_a_kill():
    ann = player(level=9, hand=["luxury-cruise-for-one", "failed-upward"])
    table = scenario(ann=ann)
    table.ann.sells("luxury-cruise-for-one")
    table.everyone_passes()
    assert table.winners == [table.ann]

    table = scenario(ann=ann, rules="publisher")
    assert not table.ann.can(act.BeginSale)
    assert not table.ann.can_play("failed-upward", target=None)


@pytest.mark.parametrize("held", ["pinch-of-salt", "saucepan-helmet"])
def test_a_cursed_player_is_asked_whether_or_not_they_hold_the_answer(held):
    table = scenario(ann=player(hand=[held]), door="slept-funny")
    table.ann.kicks_door()
    assert (table.public.waiting.kind, table.concerned) == ("curse", [table.ann])


def test_nobody_is_asked_when_every_answer_is_in_plain_sight():
    ann = player(hand=["saucepan-helmet"])
    table = scenario(ann=ann, door="slept-funny", discards=["pinch-of-salt"] * 2)
    table.ann.kicks_door()
    assert table.public.waiting.kind == "trouble"


def test_a_curse_can_be_answered_and_nothing_else_cuts_in():
    table = scenario(
        ann=player(level=3, hand=["pinch-of-salt"], races=["elf"]), door="family-tree-pruned"
    )
    table.ann.kicks_door()
    assert not table.ann.can(act.Renounce)
    table.ann.plays("pinch-of-salt")
    assert (table.ann.races, table.discards) == (("elf",), ["family-tree-pruned", "pinch-of-salt"])


def test_a_trade_in_the_making_survives_a_standing_pass():
    table = scenario(ann=player(), bo=player(items=["saucepan-helmet"]), door="dust-bunny")
    table.bo.does(act.BeginTrade)
    table.bo.does(act.PickPartner, target=table.cy)
    table.bo.picks("saucepan-helmet")
    table.ann.kicks_door()
    table.everyone_passes()
    table.bo.does(act.Confirm)
    assert table.cy.can(act.Accept)
