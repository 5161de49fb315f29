import pytest

from gamenight.games.bristol.model import actions as act
from gamenight.games.bristol.model import events as ev
from tests.games.bristol.scenario import CALM, apples, pawn, plagued, rats, scenario


def ann_has_acted(remedies, symptoms=(), **layout):
    """Ann has rerolled the first two dice, to the faces that they had."""
    table = scenario("ann bo | cy | di", ann=pawn(*symptoms, remedies=remedies), **layout)
    table.ann.rerolls(0, 1, getting=CALM[:2])
    return table


def dice_of(actions):
    return [action.dice for action in actions]


def leave_symptoms(table, cards, discards):
    """Parks the rest of the deck in a pile, where no draw can reach it."""
    deck = table.state.symptom_deck
    for card in cards + discards:
        deck.cards.remove(card)
    table.state.carts[-1].pile += deck.cards
    table.state.carts[-1].hiders += [table.ann.seat] * len(deck.cards)
    deck.cards, deck.discards = cards, discards


def test_a_card_offers_both_its_remedies_and_is_discarded_for_one():
    table = ann_has_acted("arsenic-leeches")
    assert table.ann.offered(act.UseArsenic)
    assert table.ann.offered(act.UseLeeches)
    table.ann.locks(0, 1)
    assert table.ann.secrets.remedies == ()
    assert table.public.remedy_deck.discards == 1


def test_a_used_card_is_shown_to_everyone():
    table = ann_has_acted("arsenic-whip")
    table.ann.locks(0, 1)
    assert table.saw(ev.RemedyUsed) == [ev.RemedyUsed(table.ann.seat, "arsenic-whip", "arsenic")]


def test_any_number_of_remedies_may_follow_even_one_just_drawn():
    table = scenario(
        "ann bo | cy | di", ann=pawn(remedies="arsenic arsenic"), remedy_deck=["arsenic-whip"]
    )
    table.ann.draws()
    table.ann.locks(0, 1)
    table.ann.locks(2, 3)
    table.ann.locks(4, 5)
    assert table.public.locked == (0, 1, 2, 3, 4, 5)


def test_an_empty_remedy_deck_is_refilled_from_its_discards():
    table = scenario("ann bo | cy | di")
    deck = table.state.remedy_deck
    deck.cards, deck.discards = [], deck.cards
    table.ann.draws()
    assert (table.ann.shown.remedies, table.public.remedy_deck.cards) == (1, 26)


def test_arsenic_keeps_two_dice_from_being_rerolled_or_locked_again():
    table = ann_has_acted("arsenic", bo=pawn(remedies="arsenic"))
    table.ann.locks(1, 4)
    assert {die for dice in dice_of(table.bo.offered(act.Reroll)) for die in dice} == {0, 2, 3, 5}
    table.bo.draws()
    assert {die for lock in table.bo.offered(act.UseArsenic) for die in lock.dice} == {0, 2, 3, 5}


def test_arsenic_wears_off_with_the_round():
    table = ann_has_acted("arsenic")
    table.ann.locks(0, 1)
    table.finish_round()
    assert (table.public.round, table.public.locked) == (2, ())


def test_a_chicken_throws_the_rerolled_dice_up_to_three_more_times():
    table = ann_has_acted("chicken")
    table.ann.uses_chicken(0, 1)
    table.ann.throws_again(0, 1)
    table.ann.throws_again(0, 1, getting=rats("red") + rats("purple"))
    assert table.dice == rats("red") + rats("purple") + CALM[2:]
    assert table.asked == "bo"


def test_a_chicken_may_be_stopped_early():
    table = ann_has_acted("chicken")
    table.ann.uses_chicken(0, 1, getting=apples("red", 2))
    table.ann.does(act.StopThrowing())
    assert (table.dice[:2], table.asked) == (apples("red", 2), "bo")


def test_a_die_kept_from_a_chickens_throw_stays_kept():
    table = ann_has_acted("chicken")
    table.ann.uses_chicken(0, 1)
    table.ann.throws_again(1)
    assert table.ann.offered() == [act.StopThrowing(), act.ThrowAgain((1,))]


def test_one_die_may_be_kept_from_a_chickens_first_throw():
    table = ann_has_acted("chicken")
    assert dice_of(table.ann.offered(act.UseChicken)) == [(0, 1), (0,), (1,)]
    table.ann.uses_chicken(0)
    assert dice_of(table.ann.offered(act.ThrowAgain)) == [(0,)]


def test_a_chicken_cannot_throw_a_locked_die():
    table = ann_has_acted("arsenic-leeches chicken-whip")
    table.ann.locks(0, 5)
    assert dice_of(table.ann.offered(act.UseChicken)) == [(1,)]


def test_one_reroll_feeds_one_chicken():
    table = ann_has_acted("chicken chicken")
    table.ann.uses_chicken(0, 1)
    table.ann.does(act.StopThrowing())
    assert table.ann.offered(act.EndTurn)
    assert not table.ann.offered(act.UseChicken)


def test_a_chicken_needs_your_own_reroll_of_this_turn():
    table = ann_has_acted("chicken", bo=pawn(remedies="chicken"))
    table.ann.ends_turn()
    table.bo.draws()
    assert not table.bo.offered(act.UseChicken)
    table.finish_round()
    table.ann.draws()
    assert not table.ann.offered(act.UseChicken)


def test_a_chicken_needs_two_dice_rerolled_even_where_one_is_allowed():
    table = scenario("ann bo | cy | di", ann=pawn(remedies="chicken"), reroll_one=True)
    table.ann.rerolls(0)
    assert table.ann.offered(act.EndTurn)
    assert not table.ann.offered(act.UseChicken)


def test_an_emerald_buys_a_move_after_a_reroll():
    table = ann_has_acted("emerald")
    table.ann.pushes(table.bo, emerald=True)
    assert (table.seating, table.ann.shown.remedies) == ("ann | cy | di bo", 0)


def test_each_emerald_buys_one_more_move_after_a_move():
    table = scenario("ann | bo | cy di", cy=pawn(remedies="emerald emerald"))
    table.play_to("cy")
    table.cy.dashes()
    table.cy.elbows(emerald=True)
    table.cy.dashes(emerald=True)
    assert (table.seating, table.asked) == ("ann cy | bo | di", "di")


def test_leeches_hide_one_of_two_symptoms_on_any_cart_and_discard_the_other():
    table = ann_has_acted("leeches", symptom_deck=[4, 1])
    table.ann.uses_leeches()
    assert set(table.ann.offered()) == {
        act.PlaceSymptom(symptom, cart) for symptom in (1, 4) for cart in ("white", "red", "purple")
    }
    table.ann.places(4, "red")
    assert [cart.pile for cart in table.state.carts] == [[], [4], []]
    assert table.state.symptom_deck.discards == [1]


def test_others_see_which_pile_the_leeches_fed_but_not_with_what():
    table = ann_has_acted("leeches", symptom_deck=[4, 1])
    table.ann.uses_leeches()
    assert (table.ann.secrets.drawn, table.cy.secrets.drawn) == ((4, 1), ())
    table.ann.places(4, "red")
    assert [cart.pile for cart in table.public.carts] == [0, 1, 0]
    assert not table.cy.saw(ev.SymptomsDrawn | ev.SymptomPlaced)


def test_leeches_cannot_reach_a_cart_that_has_left():
    table = scenario("| ann bo | cy di", spaces=(15, 1, 0), ann=pawn(remedies="leeches"))
    table.finish_round()
    table.ann.draws()
    table.ann.uses_leeches()
    assert {placing.cart for placing in table.ann.offered()} == {"red", "purple"}


def test_a_pomander_keeps_any_two_of_four_and_discards_the_rest():
    table = ann_has_acted("pomander", (2, 3), symptom_deck=[1, 4])
    table.ann.uses_pomander()
    kept = [keep.symptoms for keep in table.ann.offered()]
    assert kept == [(1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)]
    table.ann.keeps(1, 2)
    assert table.ann.secrets.symptoms == (1, 2)
    assert sorted(table.state.symptom_deck.discards) == [3, 4]


@pytest.mark.parametrize(("kept", "catches"), [((2, 3), False), ((1, 4), False), ((2, 4), True)])
def test_only_the_two_kept_from_a_pomander_count_towards_six(kept, catches):
    table = ann_has_acted("pomander", (2, 3), symptom_deck=[1, 4])
    table.ann.uses_pomander()
    assert not table.ann.secrets.plagued
    table.ann.keeps(*kept)
    assert table.ann.secrets.plagued is catches


def test_a_pomander_never_cures():
    table = scenario("ann bo | cy | di", ann=plagued("pomander"), symptom_deck=[1, 1])
    table.ann.draws()
    table.ann.uses_pomander()
    table.ann.keeps(1, 1)
    assert (table.ann.secrets.symptoms, table.ann.secrets.plagued) == ((1, 1), True)


@pytest.mark.parametrize(
    ("cards", "discards", "drawn"), [([4], [3], (4, 3)), ([4], [], (4,)), ([], [], ())]
)
def test_a_short_symptom_deck_is_refilled_or_else_gives_what_there_is(cards, discards, drawn):
    table = ann_has_acted("pomander whip")
    leave_symptoms(table, list(cards), list(discards))
    table.ann.uses_pomander()
    assert table.ann.secrets.drawn == drawn
    assert table.ann.offered(act.KeepSymptoms if drawn else act.EndTurn)
