import pytest

from gamenight.games.bristol.model import events as ev
from tests.games.bristol.scenario import apples, pawn, plagued, rats, scenario


def after_a_round(seating, spaces, **layout):
    """Unless the dice are given, every cart moves two."""
    table = scenario(seating, spaces=spaces, **layout)
    table.finish_round()
    return table


def test_the_riders_of_a_healthy_cart_win_together():
    table = after_a_round("cy ann | bo | di", (14, 1, 0), ann=pawn(2, 3))
    assert table.game.is_over
    assert table.result == ("escape", "ann cy")


@pytest.mark.parametrize(("options", "gate"), [({}, 16), ({"track_length": 8}, 8)])
def test_a_cart_leaves_on_reaching_the_gate_and_not_a_space_sooner(options, gate):
    assert not after_a_round("ann bo | cy | di", (gate - 3, 1, 0), **options).game.is_over
    assert after_a_round("ann bo | cy | di", (gate - 2, 1, 0), **options).game.is_over


def test_one_plagued_rider_puts_the_whole_cart_out_and_play_goes_on():
    table = after_a_round("ann bo | cy | di", (14, 1, 0), bo=plagued())
    assert (table.out, table.named(table.public.order)) == ("ann bo", "cy di")
    assert [pawn.plagued for pawn in table.public.pawns] == [False, True, None, None]


def test_those_who_are_out_discard_their_cards_and_their_carts_pile():
    table = after_a_round("ann bo | cy | di", (14, 1, 0), bo=plagued("whip"), piles=([4], [], []))
    assert (table.bo.secrets.symptoms, table.bo.secrets.remedies) == ((), ())
    assert (table.public.symptom_deck.discards, table.public.remedy_deck.discards) == (5, 1)


def test_an_outbreak_at_the_gate_comes_before_the_reveal():
    layout = {"ann": pawn(2, 3), "symptom_deck": [3], "dice": rats("white", 6)}
    tables = [after_a_round("ann | bo cy | di", (14, 1, 0), seed=n, **layout) for n in range(20)]
    assert {(table.ann.secrets.plagued, table.result[1]) for table in tables} == {
        (False, "ann"),
        (True, ""),
    }


def test_an_empty_cart_just_leaves():
    table = after_a_round("| ann bo | cy di", (14, 1, 0))
    assert (table.seating, table.out, table.asked) == ("ann bo | cy di", "", "ann")


def test_of_two_carts_at_the_gate_the_one_that_went_further_leaves_first():
    dice = apples("white") + apples("red", 5)
    assert after_a_round("ann bo | cy | di", (15, 14, 0), dice=dice).result == ("escape", "cy")


@pytest.mark.parametrize(("rules", "winners"), [("standard", "cy"), ("publisher", "ann bo")])
def test_the_tie_rule_decides_between_carts_level_at_the_gate(rules, winners):
    table = after_a_round("ann bo | cy | di", (14, 14, 0), rules=rules)
    assert table.result == ("escape", winners)


def test_a_healthy_cart_wins_right_behind_a_plagued_one():
    table = after_a_round("ann bo | cy | di", (15, 14, 0), bo=plagued())
    assert table.result == ("escape", "cy")


@pytest.mark.parametrize(("plagued_win", "winners"), [(True, "bo cy di"), (False, "")])
def test_when_no_cart_escapes_the_plagued_win_and_their_healthy_companions_do_not(
    plagued_win, winners
):
    sick = {"bo": plagued(), "cy": plagued(), "di": plagued()}
    table = after_a_round("ann bo | cy | di", (15, 14, 12), plagued_win=plagued_win, **sick)
    assert not table.game.is_over
    table.finish_round()
    assert table.result == ("no_escape", winners)


def test_at_the_end_everyone_shows_whether_they_had_the_plague_but_not_their_cards():
    table = after_a_round("ann bo | cy | di", (14, 1, 0), di=plagued())
    assert [pawn.plagued for pawn in table.public.pawns] == [False, False, False, True]
    twin = after_a_round("ann bo | cy | di", (14, 1, 0), di=pawn(4, 4), cy=pawn(2, 3))
    assert twin.game.view(0) == table.game.view(0)
    assert twin.ann.saw(object) == table.ann.saw(object)


def test_the_gates_stay_open_in_the_standard_rules():
    table = after_a_round("ann bo | cy | di", (14, 1, 0), bo=plagued())
    table.finish_round()
    assert (table.public.round, table.out) == (3, "ann bo")


def test_closing_gates_shut_in_everyone_one_round_after_the_first_riders_leave():
    table = after_a_round(
        "ann bo | cy | di", (14, 1, 0), bo=plagued(), di=plagued(), gates_close=True
    )
    assert (table.out, table.public.last_round) == ("ann bo", 2)
    table.finish_round()
    assert (table.out, table.result) == ("ann bo cy di", ("no_escape", "bo di"))


def test_a_healthy_cart_can_still_win_in_the_last_round():
    table = after_a_round("ann bo | cy | di", (14, 12, 0), bo=plagued(), gates_close=True)
    table.finish_round()
    assert table.result == ("escape", "cy")


def test_a_second_plagued_cart_does_not_hold_the_gates_open():
    sick = {"bo": plagued(), "cy": plagued()}
    table = after_a_round("ann bo | cy | di", (14, 12, 0), gates_close=True, **sick)
    table.finish_round()
    assert table.result == ("no_escape", "bo cy")


def test_an_empty_cart_does_not_start_the_gates_closing():
    table = after_a_round("| ann bo | cy di", (14, 1, 0), gates_close=True)
    table.finish_round()
    assert (table.public.round, table.saw(ev.GatesClosing)) == (3, [])
