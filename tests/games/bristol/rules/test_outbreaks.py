import pytest

from gamenight.games.bristol.model import events as ev
from tests.games.bristol.scenario import apples, pawn, plagued, rats, scenario

WHITE_OUTBREAK = rats("white", 2) + apples("red", 4)


def after_outbreak(seating, dice=WHITE_OUTBREAK, **layout):
    table = scenario(seating, dice=dice, **layout)
    table.finish_round()
    return table


def hands_of_ann(seating, **layout):
    """Every hand that the outbreak can leave her."""
    tables = (after_outbreak(seating, seed=seed, **layout) for seed in range(60))
    return {table.ann.secrets.symptoms for table in tables}


@pytest.mark.parametrize(
    ("dice", "struck"),
    [
        (rats("white") + apples("white", 5), []),
        (rats("white") + rats("red") + rats("purple") + apples("red", 3), []),
        (rats("red", 2) + apples("white", 4), ["red"]),
        (rats("purple", 6), ["purple"]),
    ],
)
def test_two_or_more_rats_of_its_own_colour_give_a_cart_one_outbreak(dice, struck):
    table = after_outbreak("ann bo | cy | di", dice)
    assert [outbreak.cart for outbreak in table.saw(ev.Outbreak)] == struck


def test_only_the_dice_at_the_end_of_the_round_count():
    table = scenario("ann bo | cy | di", dice=WHITE_OUTBREAK)
    table.play_to("di")
    table.di.rerolls(0, 2, getting=apples("red", 2))
    assert (table.public.round, table.saw(ev.Outbreak)) == (2, [])


def test_outbreaks_happen_in_race_order_before_the_carts_move():
    everywhere = rats("white", 2) + rats("red", 2) + rats("purple", 2)
    table = after_outbreak("ann bo | cy | di", apples("purple", 6), throws=everywhere)
    table.finish_round()
    assert [outbreak.cart for outbreak in table.saw(ev.Outbreak)] == ["purple", "white", "red"]
    assert isinstance(table.saw(ev.Outbreak | ev.CartsMoved)[-1], ev.CartsMoved)


def test_a_lone_rider_is_dealt_two_of_their_own_cards_and_the_decks():
    hands = hands_of_ann("ann | bo cy | di", ann=pawn(1, 2), symptom_deck=[4, 3])
    assert hands == {(1, 2), (1, 4), (2, 4)}


def test_riders_are_dealt_each_others_cards():
    hands = hands_of_ann("ann bo | cy | di", ann=pawn(1, 1), bo=plagued(), symptom_deck=[1])
    assert hands == {(1, 1), (1, 3), (1, 4), (3, 4)}


def test_the_card_left_over_is_discarded_and_other_carts_are_untouched():
    table = after_outbreak("ann bo | cy | di", cy=pawn(2, 3), symptom_deck=[4])
    cards = table.ann.secrets.symptoms + table.bo.secrets.symptoms
    assert sorted([*cards, *table.state.symptom_deck.discards]) == [1, 1, 2, 2, 4]
    assert table.cy.secrets.symptoms == (2, 3)


def test_the_pile_joins_the_decks_card():
    layout = {"ann": pawn(1, 1), "piles": ([3, 4], [], []), "symptom_deck": [2]}
    hands = hands_of_ann("ann | bo cy | di", **layout)
    assert hands == {(1, 1), (1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)}


def test_when_leeches_replace_one_card_of_the_pile_stands_in_for_the_decks():
    layout = {"ann": pawn(1, 1), "piles": ([3, 4], [], []), "symptom_deck": [2]}
    assert hands_of_ann("ann | bo cy | di", leeches="replace", **layout) == {(1, 1), (1, 3), (1, 4)}


def test_when_leeches_replace_a_cart_without_a_pile_still_takes_the_decks_card():
    hands = hands_of_ann("ann | bo cy | di", ann=pawn(1, 1), symptom_deck=[2], leeches="replace")
    assert hands == {(1, 1), (1, 2)}


@pytest.mark.parametrize("leeches", ["add", "replace"])
def test_a_pile_lasts_until_its_own_carts_outbreak(leeches):
    table = after_outbreak("ann bo | cy | di", piles=([3, 4], [4], []), leeches=leeches)
    assert {cart.colour: cart.pile for cart in table.public.carts} == {
        "white": 0,
        "red": 1,
        "purple": 0,
    }


def test_an_empty_cart_only_discards_its_pile():
    table = after_outbreak("| ann bo | cy di", piles=([4], [], []))
    assert table.state.symptom_deck.discards == [4]
    assert table.public.symptom_deck.cards == 32 - 8 - 1


def test_a_cart_that_has_left_has_no_outbreak():
    table = after_outbreak(
        "| ann bo | cy di", apples("white", 6), spaces=(15, 1, 0), throws=rats("white", 6)
    )
    table.finish_round()
    assert (table.public.round, table.saw(ev.Outbreak)) == (3, [])


def test_a_total_of_six_brings_the_plague_and_only_its_holder_knows():
    caught = set()
    for seed in range(20):
        table = after_outbreak("ann | bo cy | di", ann=pawn(2, 3), symptom_deck=[3], seed=seed)
        caught.add((sum(table.ann.secrets.symptoms), table.ann.secrets.plagued))
        assert bool(table.ann.saw(ev.PlagueCaught)) is table.ann.secrets.plagued
        assert table.ann.shown.plagued is None
        assert not table.bo.saw(ev.PlagueCaught | ev.SymptomsHeld)
    assert caught == {(5, False), (6, True)}


def test_the_plague_stays_whatever_cards_come_later():
    tables = [after_outbreak("ann bo cy | di |", ann=plagued(), seed=seed) for seed in range(10)]
    assert any(sum(table.ann.secrets.symptoms) < 6 for table in tables)
    assert all(table.ann.secrets.plagued for table in tables)
