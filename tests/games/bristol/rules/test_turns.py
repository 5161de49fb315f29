from itertools import combinations

import pytest

from gamenight import IllegalAction
from gamenight.games.bristol.model import actions as act
from gamenight.games.bristol.model import events as ev
from tests.games.bristol.scenario import ALL_DICE, CALM, apples, pawn, rats, scenario


def turns_taken(table):
    return table.named(event.pawn for event in table.saw(ev.TurnBegan))


def test_the_front_rider_of_the_leading_cart_starts_and_play_goes_round_the_table():
    table = scenario("cy ann | ed bo | di")
    table.finish_round()
    assert turns_taken(table) == "cy di ed ann bo cy"


def test_an_empty_leading_cart_leaves_the_start_to_the_next():
    assert scenario("| di ann | bo cy").asked == "di"


def test_a_move_changes_the_order_only_from_the_next_round():
    table = scenario("ann cy | bo | di")
    table.play_to("cy")
    table.cy.elbows()
    table.finish_round()
    assert turns_taken(table) == "ann bo cy di cy"


def test_each_round_begins_with_all_six_dice_thrown():
    thrown = rats("purple") + apples("red", 5)
    table = scenario("ann bo | cy | di", throws=thrown)
    table.finish_round()
    assert table.dice == thrown


def test_only_the_player_in_turn_may_act():
    table = scenario("ann bo | cy | di", bo=pawn(remedies="arsenic"))
    assert table.bo.offered() == []
    with pytest.raises(IllegalAction):
        table.bo.draws()


def test_nobody_may_pass_or_use_a_remedy_before_the_main_action():
    table = scenario("ann bo | cy | di", ann=pawn(remedies="arsenic-leeches emerald-pomander"))
    assert {type(action) for action in table.ann.offered()} == {
        act.Reroll,
        act.DrawRemedy,
        act.Push,
    }
    assert not any(push.emerald for push in table.ann.offered(act.Push))


def test_there_is_one_main_action_a_turn():
    table = scenario("ann bo | cy | di", ann=pawn(remedies="leeches-whip"))
    table.ann.rerolls(0, 1)
    assert table.ann.offered() == [act.EndTurn(), act.UseLeeches("leeches-whip")]


def test_a_player_without_remedies_is_done_after_the_main_action():
    table = scenario("ann bo | cy | di")
    table.ann.rerolls(0, 1)
    assert table.asked == "bo"


def test_the_holder_of_a_remedy_ends_their_own_turn_even_if_it_is_no_use():
    table = scenario("ann bo | cy | di", ann=pawn(remedies="chicken-whip"))
    table.ann.pushes(table.bo)
    assert table.ann.offered() == [act.EndTurn()]
    table.ann.ends_turn()
    assert table.asked == "bo"


def test_a_reroll_changes_the_two_chosen_dice_and_no_others():
    table = scenario("ann bo | cy | di")
    table.ann.rerolls(0, 5, getting=rats("red") + rats("white"))
    assert table.dice == rats("red") + CALM[1:5] + rats("white")


def test_a_reroll_is_of_any_two_dice_and_never_one():
    rerolls = scenario("ann bo | cy | di").ann.offered(act.Reroll)
    assert [reroll.dice for reroll in rerolls] == list(combinations(ALL_DICE, 2))


def test_with_reroll_one_it_is_of_one_die_or_two():
    table = scenario("ann bo | cy | di", reroll_one=True)
    assert len(table.ann.offered(act.Reroll)) == 15 + 6
    table.ann.rerolls(5, getting=rats("red"))
    assert table.dice == CALM[:5] + rats("red")


def test_everyone_sees_that_a_remedy_is_drawn_and_only_its_holder_sees_which():
    table = scenario("ann bo | cy | di", remedy_deck=["emerald-whip"])
    table.ann.draws()
    assert table.ann.secrets.remedies == ("emerald-whip",)
    assert table.ann.shown.remedies == 1
    assert table.bo.saw(ev.RemedyDrawn)
    assert table.ann.saw(ev.RemedyReceived)
    assert not table.bo.saw(ev.RemedyReceived)


@pytest.mark.parametrize(("held", "may_draw"), [(2, True), (3, False)])
def test_nobody_draws_while_holding_three_remedies(held, may_draw):
    table = scenario("ann bo | cy | di", ann=pawn(remedies="whip " * held))
    assert bool(table.ann.offered(act.DrawRemedy)) is may_draw


def test_a_player_with_no_legal_main_action_goes_straight_to_remedies():
    table = scenario(
        "ann | bo cy di | ed flo gus", ann=pawn(remedies="leeches whip whip"), locked=ALL_DICE
    )
    assert table.saw(ev.NothingToDo) == [ev.NothingToDo(table.ann.seat)]
    assert table.ann.offered(act.EndTurn)
    assert table.ann.offered(act.UseLeeches)
