import pytest

from tests.games.bristol.scenario import apples, rats, scenario


def race_after(dice, **layout):
    table = scenario("ann bo | cy | di", dice=dice, **layout)
    table.finish_round()
    return table.race


def order_after(dice, **layout):
    return " ".join(colour for colour, _ in race_after(dice, **layout))


def test_a_cart_moves_one_space_for_each_die_of_its_colour_rat_or_apple():
    dice = rats("white") + apples("white") + rats("purple") + apples("purple", 3)
    assert race_after(dice, spaces=(5, 1, 0)) == [("white", 7), ("purple", 4), ("red", 1)]


def test_a_cart_moves_in_the_round_of_its_outbreak():
    assert race_after(rats("red", 6)) == [("red", 7), ("white", 2), ("purple", 0)]


@pytest.mark.parametrize(
    ("spaces", "steps", "overtaker"),
    [
        pytest.param((2, 1, 0), (2, 3, 1), "red white purple", id="two tie"),
        pytest.param((2, 1, 0), (1, 2, 3), "purple red white", id="three tie"),
        pytest.param((3, 1, 1), (6, 0, 0), "white purple red", id="neither moved"),
    ],
)
def test_on_one_space_the_cart_from_behind_is_ahead_unless_the_leader_keeps_ties(
    spaces, steps, overtaker
):
    dice = apples("white", steps[0]) + apples("red", steps[1]) + apples("purple", steps[2])
    assert order_after(dice, spaces=spaces, tie="overtaker") == overtaker
    assert order_after(dice, spaces=spaces, tie="leader") == "white red purple"


@pytest.mark.parametrize(("tie", "leader"), [("overtaker", "white"), ("leader", "red")])
def test_a_tie_goes_by_the_order_before_the_move_and_not_by_colour(tie, leader):
    table = scenario("ann bo | cy | di", dice=apples("red", 6), throws=apples("white", 5), tie=tie)
    table.load_dice(apples("purple"))
    table.finish_round()
    table.finish_round()
    assert [space for _, space in table.race] == [7, 7, 1]
    assert table.race[0][0] == leader
