import pytest

from gamenight.games.bristol.model import actions as act
from gamenight.games.bristol.model import events as ev
from tests.games.bristol.scenario import NINE_RIDERS, apples, pawn, plagued, scenario


def pushable(player):
    return player.table.named(push.rider for push in player.offered(act.Push))


def test_an_elbow_goes_to_the_front_and_the_others_keep_their_order():
    table = scenario("ann bo cy | di | ed")
    table.play_to("cy")
    table.cy.elbows()
    assert table.seating == "cy ann bo | di | ed"


def test_the_front_rider_has_nobody_to_elbow():
    assert not scenario("ann bo | cy | di").ann.offered(act.Elbow)


def test_a_dash_reaches_the_rear_of_the_next_cart_however_far_ahead():
    table = scenario("ann | bo | cy di", spaces=(13, 12, 0))
    table.play_to("cy")
    table.cy.dashes()
    assert table.seating == "ann | bo cy | di"


def test_a_dash_may_board_an_empty_cart_and_never_skips_one():
    table = scenario("ann bo | | cy di")
    table.play_to("cy")
    table.cy.dashes()
    assert table.seating == "ann bo | cy | di"


def test_a_dash_onto_a_full_cart_sends_its_rear_rider_to_the_seat_left_free():
    table = scenario("ann bo cy | di ed | flo")
    table.play_to("di")
    table.di.dashes()
    assert table.seating == "ann bo di | cy ed | flo"


def test_only_a_front_rider_dashes():
    table = scenario("ann | cy bo | di")
    table.play_to("bo")
    assert not table.bo.offered(act.Dash)


def test_nobody_dashes_from_the_leading_cart():
    assert not scenario("ann bo | cy | di").ann.offered(act.Dash)


def test_ahead_means_ahead_in_the_race_whatever_the_colours():
    table = scenario("ann bo | cy | di", dice=apples("purple", 6))
    table.finish_round()
    table.play_to("ann")
    table.ann.dashes()
    assert table.seating == "di ann | bo | cy"


def test_nobody_dashes_onto_a_cart_that_has_left():
    table = scenario("| ann bo | cy di", spaces=(15, 1, 0))
    table.finish_round()
    assert table.asked == "ann"
    assert not table.ann.offered(act.Dash)


def test_a_rider_may_push_themself_or_anyone_behind_but_nobody_in_front():
    table = scenario("ann bo cy | di | ed")
    assert pushable(table.ann) == "ann bo cy"
    table.play_to("bo")
    assert pushable(table.bo) == "bo cy"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("ann bo cy | di | ed", "ann cy | di | ed bo"),
        ("ann bo cy | di |", "ann cy | di | bo"),
        ("ann bo cy | di | ed flo gus", "ann cy | di bo | ed flo gus"),
        (NINE_RIDERS, "ann cy bo | di ed flo | gus hal ivy"),
        ("| di | ann bo cy", "| di | ann cy bo"),
    ],
)
def test_a_pushed_rider_takes_the_rear_seat_of_the_rearmost_cart_with_room(before, after):
    table = scenario(before)
    table.play_to("ann")
    table.ann.pushes(table.bo)
    assert table.seating == after


def test_pushing_yourself_is_a_way_back_down_the_race():
    table = scenario("ann bo | cy | di")
    table.ann.pushes(table.ann)
    assert table.seating == "bo | cy | di ann"


def test_a_push_that_would_change_nothing_is_not_offered():
    assert pushable(scenario(NINE_RIDERS).ann) == "ann bo"


def test_a_deadly_push_is_an_ordinary_one_while_a_cart_behind_has_room():
    table = scenario("ann bo | cy | di ed flo", deadly_push=True)
    table.ann.pushes(table.bo)
    assert (table.seating, table.out) == ("ann | cy bo | di ed flo", "")


def test_a_plagued_rider_pushed_with_no_room_behind_is_out_and_reveals():
    table = scenario("cy | di | ann bo", bo=plagued(), deadly_push=True)
    table.play_to("ann")
    table.ann.pushes(table.bo)
    assert (table.seating, table.out) == ("cy | di | ann", "bo")
    assert table.bo.shown.plagued is True


def test_whoever_pushes_a_healthy_rider_into_the_street_is_out_too():
    table = scenario(NINE_RIDERS, ann=pawn(remedies="leeches"), deadly_push=True)
    table.ann.pushes(table.bo)
    assert (table.seating, table.out) == ("cy | di ed flo | gus hal ivy", "ann bo")
    assert table.bo.shown.plagued is False
    assert table.asked == "cy"


def test_an_expelled_pusher_does_not_reveal_until_the_end():
    table = scenario(NINE_RIDERS, spaces=(14, 1, 0), ann=plagued(), deadly_push=True)
    table.ann.pushes(table.bo)
    assert table.ann.shown.plagued is None
    table.finish_round()
    assert table.result == ("escape", "cy")
    assert table.ann.shown.plagued is True


def test_a_rider_may_jump_into_the_street_and_takes_nobody_along():
    table = scenario(NINE_RIDERS, deadly_push=True)
    table.ann.pushes(table.ann)
    assert (table.out, table.ann.shown.plagued) == ("ann", False)
    assert not table.saw(ev.PusherExpelled)


def test_the_game_ends_when_the_last_player_in_town_falls():
    table = scenario("ghost1 | ghost2 | ann bo", ann=plagued(), deadly_push=True, locked=range(6))
    table.ann.pushes(table.bo)
    assert table.result == ("no_escape", "ann")
