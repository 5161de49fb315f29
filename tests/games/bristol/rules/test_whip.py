import pytest

from gamenight.games.bristol.model import actions as act
from gamenight.games.bristol.model import events as ev
from tests.games.bristol.scenario import NAMES, pawn, scenario

WHIP = pawn(remedies="whip")


def asked_about(seating, mover, move, **options):
    """Who is asked about a move when everyone holds a whip."""
    table = scenario(seating, **{name: WHIP for name in NAMES if name in seating}, **options)
    table.play_to(mover)
    getattr(table, mover).does(move)
    return table.asked if table.public.announced else ""


def test_a_whip_cancels_a_move_which_is_spent_all_the_same():
    table = scenario("ann cy | bo | di", cy=WHIP)
    table.ann.pushes(table.cy)
    table.cy.whips()
    assert (table.seating, table.asked) == ("ann cy | bo | di", "bo")
    assert table.cy.secrets.remedies == ()


def test_a_move_that_is_allowed_goes_ahead():
    table = scenario("ann cy | bo | di", cy=WHIP)
    table.ann.pushes(table.cy)
    assert table.seating == "ann cy | bo | di"
    table.cy.allows()
    assert (table.seating, table.cy.shown.remedies) == ("ann | bo | di cy", 1)


def test_a_whipped_move_wastes_the_emerald_that_paid_for_it():
    table = scenario("ann cy | bo | di", ann=pawn(remedies="emerald chicken-leeches"), cy=WHIP)
    table.ann.rerolls(0, 1)
    table.ann.pushes(table.cy, emerald=True)
    table.cy.whips()
    assert table.seating == "ann cy | bo | di"
    assert (table.asked, table.ann.secrets.remedies) == ("ann", ("chicken-leeches",))


def test_a_whip_costs_the_main_action_of_this_round_but_not_its_remedies():
    table = scenario("ann bo | cy | di", bo=pawn(remedies="emerald-whip leeches-pomander"))
    table.ann.pushes(table.bo)
    table.bo.whips()
    assert {type(action) for action in table.bo.offered()} == {
        act.EndTurn,
        act.UseLeeches,
        act.UsePomander,
    }
    table.finish_round()
    table.play_to("bo")
    assert table.bo.offered(act.Reroll)


def test_a_whip_after_your_turn_costs_the_main_action_of_the_next_round():
    table = scenario("ann di | bo | cy", ann=WHIP)
    table.play_to("di")
    table.di.elbows()
    table.ann.whips()
    assert (table.public.round, table.asked) == (2, "bo")
    assert table.saw(ev.ActionForfeited) == [ev.ActionForfeited(table.ann.seat)]


def test_nobody_whips_again_while_they_owe_an_action():
    table = scenario("ann bo di | cy |", di=pawn(remedies="whip whip"))
    table.ann.pushes(table.di)
    table.di.whips()
    assert table.di.shown.owes_action
    table.bo.pushes(table.di)
    assert table.seating == "ann bo | cy | di"


def test_once_the_action_is_paid_you_may_whip_again():
    table = scenario("ann bo di | cy |", bo=pawn(remedies="whip whip"))
    table.ann.pushes(table.bo)
    table.bo.whips()
    table.play_to("di")
    table.di.elbows()
    assert table.bo.offered(act.UseWhip)


def test_without_whip_costs_action_it_costs_only_the_card():
    table = scenario("ann bo di | cy |", di=pawn(remedies="whip whip"), whip_costs_action=False)
    table.ann.pushes(table.di)
    table.di.whips()
    table.bo.pushes(table.di)
    table.di.whips()
    table.play_to("di")
    assert table.seating == "ann bo di | cy |"
    assert table.di.offered(act.Reroll)


@pytest.mark.parametrize(
    ("seating", "mover", "move", "seat_change", "attack"),
    [
        ("ann bo cy | di | ed", "bo", act.Elbow(), "ann", "ann"),
        ("ann bo cy | di | ed", "cy", act.Elbow(), "ann bo", "ann bo"),
        ("ann bo cy | di | ed", "ann", act.Push(1), "bo cy", "bo"),
        ("ann bo cy | di | ed", "ann", act.Push(2), "cy", "cy"),
        ("ann bo cy | di | ed", "ann", act.Push(0), "bo cy", ""),
        ("ann bo | cy di | ed", "cy", act.Dash(), "di", "ann bo"),
        ("ann bo cy | di ed | flo", "di", act.Dash(), "cy", "ann bo cy"),
    ],
)
def test_whom_a_move_gives_the_right_to_whip(seating, mover, move, seat_change, attack):
    assert asked_about(seating, mover, move, whip_against="seat_change") == seat_change
    assert asked_about(seating, mover, move, whip_against="attack") == attack


def test_a_whip_saves_both_riders_from_a_deadly_push():
    table = scenario("cy | di | ann bo", rules="publisher", bo=WHIP)
    table.play_to("ann")
    table.ann.pushes(table.bo)
    table.bo.whips()
    assert (table.out, table.bo.shown.plagued) == ("", None)


def test_the_holder_of_any_remedy_is_asked_so_that_being_asked_tells_nothing():
    table = scenario("ann bo cy | di | ed", cy=pawn(remedies="arsenic-chicken"))
    table.ann.pushes(table.bo)
    assert table.asked == "cy"
    assert table.cy.offered() == [act.Allow()]


def test_a_move_waits_for_every_answer_and_none_shows_until_the_last():
    whipped, allowed = (scenario("ann bo cy | di | ed", bo=WHIP, cy=WHIP) for _ in range(2))
    for table in (whipped, allowed):
        table.ann.pushes(table.bo)
    whipped.bo.whips()
    allowed.bo.allows()
    assert whipped.asked == "cy"
    assert whipped.game.view(whipped.cy.seat) == allowed.game.view(allowed.cy.seat)
    assert whipped.events == allowed.events
    whipped.cy.allows()
    assert whipped.seating == "ann bo cy | di | ed"


@pytest.mark.parametrize("answering", [("ann", "ed"), ("ed", "ann")])
def test_of_two_whips_the_first_in_the_rounds_order_is_spent(answering):
    table = scenario("cy ann ed | bo | di", ann=WHIP, ed=WHIP)
    table.cy.pushes(table.ann)
    for name in answering:
        getattr(table, name).whips()
    assert (table.ed.shown.remedies, table.ed.shown.owes_action) == (0, True)
    assert (table.ann.shown.remedies, table.ann.shown.owes_action) == (1, False)
