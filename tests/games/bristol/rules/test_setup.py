from collections import Counter
from itertools import combinations

import pytest

import gamenight
from gamenight.games.bristol import BRISTOL
from gamenight.games.bristol.model.events import PlagueCaught

REMEDIES = ("arsenic", "chicken", "emerald", "leeches", "pomander", "whip")


def deals(players, count=150, **settings):
    return [gamenight.new_game("bristol", players, seed, **settings) for seed in range(count)]


def hands(games, seats):
    return {tuple(sorted(game._state.pawns[seat].symptoms)) for game in games for seat in seats}


def copies(deck):
    return {card.id: card.copies for card in BRISTOL.cards if card.deck == deck}


def test_there_are_nine_ones_nine_twos_six_threes_and_eight_fours():
    assert copies("symptom") == {"symptom-1": 9, "symptom-2": 9, "symptom-3": 6, "symptom-4": 8}


def test_every_pair_of_remedies_is_on_two_cards_but_for_three_pairs():
    pairs = {f"{first}-{second}": 2 for first, second in combinations(REMEDIES, 2)}
    singles = {"arsenic-chicken": 1, "emerald-whip": 1, "leeches-pomander": 1}
    assert copies("remedy") == pairs | singles


def test_there_is_a_character_for_each_of_nine_players():
    assert len(set(BRISTOL.characters)) == 9


def test_the_dice_have_a_rat_and_an_apple_in_each_colour_equally_often():
    faces = Counter(die for game in deals(4, 500) for die in game.view(None).public.dice)
    assert {(die.colour, die.is_rat) for die in faces} == {
        (colour, is_rat) for colour in ("white", "red", "purple") for is_rat in (False, True)
    }
    assert faces.total() == 6 * 500
    assert all(430 < count < 570 for count in faces.values())


def test_white_starts_on_two_red_on_one_and_purple_on_nought():
    carts = gamenight.new_game("bristol", 6, seed=0).view(None).public.carts
    assert [(cart.colour, cart.space) for cart in carts] == [
        ("white", 2),
        ("red", 1),
        ("purple", 0),
    ]


@pytest.mark.parametrize(
    ("players", "riders"),
    [
        (4, [2, 1, 1]),
        (5, [2, 2, 1]),
        (6, [2, 2, 2]),
        (7, [3, 2, 2]),
        (8, [3, 3, 2]),
        (9, [3, 3, 3]),
    ],
)
def test_the_foremost_carts_take_the_extra_riders(players, riders):
    carts = gamenight.new_game("bristol", players, seed=0).view(None).public.carts
    assert [len(cart.riders) for cart in carts] == riders


def test_any_pawn_may_be_drawn_for_the_best_seat():
    assert {game.view(None).public.carts[0].riders[0] for game in deals(9)} == set(range(9))


@pytest.mark.parametrize("players", [1, 2, 3])
def test_ghosts_make_up_four_pawns_and_hold_no_remedies(players):
    table = gamenight.new_game("bristol", players, seed=0).view(None).public
    assert [pawn.remedies for pawn in table.pawns] == [2] * players + [0] * (4 - players)


@pytest.mark.parametrize(("players", "remedies"), [(3, 2), (4, 1), (5, 1), (6, 0), (9, 0)])
def test_smaller_tables_start_with_more_remedies(players, remedies):
    game = gamenight.new_game("bristol", players, seed=0)
    assert {len(game.view(seat).private.remedies) for seat in range(players)} == {remedies}


def test_the_remedies_are_shuffled():
    assert len({game.view(0).private.remedies for game in deals(4)}) == 15


@pytest.mark.parametrize(
    ("players", "rules"), [(2, "standard"), (9, "standard"), (4, "publisher"), (9, "publisher")]
)
def test_nobody_starts_with_a_four_or_with_two_threes(players, rules):
    # A ghost may act before the first decision, but no outbreak comes before it.
    dealt = hands(deals(players, rules=rules), range(max(players, 4)))
    assert dealt == {(1, 1), (1, 2), (1, 3), (2, 2), (2, 3)}


def test_the_fours_are_shuffled_in_after_the_deal():
    assert {game._state.symptom_deck.cards[-1] for game in deals(6)} == {1, 2, 3, 4}


@pytest.mark.parametrize(
    "settings", [{"rules": "publisher"}, {"options": {"redeal_with_ghosts": False}}]
)
def test_without_the_redeal_a_player_among_ghosts_may_start_with_the_plague(settings):
    unlucky = [game for game in deals(3, **settings) if game.view(0).private.symptoms == (3, 3)]
    assert unlucky
    for game in unlucky:
        assert game.view(0).private.plagued
        assert PlagueCaught(0) in game.events_for(0, game.opening_events)


def test_a_solo_players_two_threes_are_always_redealt_but_a_ghosts_are_not():
    games = deals(1, options={"redeal_with_ghosts": False})
    assert (3, 3) not in hands(games, [0])
    assert (3, 3) in hands(games, [1, 2, 3])
