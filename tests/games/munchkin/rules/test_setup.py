"""The deal, getting ready, who starts, and the decks."""

from itertools import count

import pytest

import gamenight
from gamenight.games.munchkin.model import actions as act
from gamenight.games.munchkin.model.events import CardPlayed, OrderRolled
from tests.games.munchkin.scenario import Table, player, scenario
from tests.games.munchkin.scenario_shortcuts import fighting, next_turn


def dealt(seed, players=3):
    names = ["ann", "bo", "cy", "di", "ed", "flo"][:players]
    return Table(gamenight.new_game("munchkin", players, seed=seed), names)


def dealt_with(card):
    return next(table for table in map(dealt, count()) if card in table.ann.hand)


def all_get_ready(table):
    for seat in table.seats:
        seat.does(act.ChooseSex, sex="female")
        seat.does(act.Ready)


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_everyone_starts_as_a_classless_human_of_level_one_with_four_cards_of_each_deck(players):
    table = dealt(1, players)
    for seat in table.seats:
        assert (seat.level, seat.races, seat.classes) == (1, (), ())
        assert (len(seat.hand), seat.hand_doors) == (8, 4)
    decks = table.public.doors.cards, table.public.treasures.cards
    assert decks == (94 - 4 * players, 74 - 4 * players)


@pytest.mark.parametrize("players", [2, 7])
def test_the_game_is_for_three_to_six(players):
    with pytest.raises(ValueError, match=r"3.*6"):
        gamenight.new_game("munchkin", players)


@pytest.mark.parametrize(
    ("card", "allowed"),
    [
        ("elf", True),
        ("thief", True),
        ("war-pig", True),
        ("failed-upward", True),
        ("slept-funny", False),
    ],
)
def test_races_classes_items_and_level_cards_may_be_played_before_the_start(card, allowed):
    table = dealt_with(card)
    table.ann.does(act.ChooseSex, sex="male")
    assert table.ann.can((act.LayDown, act.Play), card=card) == allowed


@pytest.mark.parametrize("card", ["pinata", "clergy-pay-rise"])
def test_a_dealt_card_that_plays_itself_does_so_in_public_once_all_are_ready(card):
    table = dealt_with(card)
    all_get_ready(table)
    assert CardPlayed(0, card) in table.game.events_for(None, table.events)
    assert card in table.discards


def test_the_highest_roll_starts_and_ties_roll_again():
    ties = 0
    for seed in range(12):
        table = dealt(seed, 6)
        all_get_ready(table)
        table.everyone_passes()
        rolling = tuple(range(6))
        for roll in table.happened(OrderRolled):
            assert roll.seats == rolling
            faces = dict(zip(roll.seats, roll.faces, strict=True))
            rolling = tuple(seat for seat in faces if faces[seat] == max(roll.faces))
            ties += len(rolling) > 1
        assert rolling == (table.public.turn,)
    assert ties


def test_play_goes_clockwise():
    table, turns = scenario(door=["elf", "dwarf", "thief"] * 3), []
    for seat in table.seats:
        seat.kicks_door()
        next_turn(table)
        turns.append(table.public.turn)
    assert turns == [1, 2, 0]


def test_an_empty_deck_is_refilled_from_its_discards_and_with_none_there_is_no_draw():
    table = fighting("bog-auditor", ann=player(level=5), discards=["war-pig"])
    state = table.game._state
    state.players[1].hand, state.treasures.cards = state.treasures.cards, []
    table.everyone_passes()
    assert (table.ann.hand, table.public.treasures.discards) == (["war-pig"], ())
