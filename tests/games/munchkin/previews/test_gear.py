"""The best outfit."""

import random

import pytest

from gamenight import new_game
from gamenight.engine.game import preview_for
from gamenight.games.munchkin.cards.card_set import Edition, card_set
from gamenight.games.munchkin.common import MAX_REFITS
from gamenight.games.munchkin.model import actions as act
from gamenight.games.munchkin.previews import gear as gear_preview
from tests.games.munchkin.scenario import player, scenario
from tests.games.munchkin.scenario_shortcuts import fighting
from tests.support.random_play import decisions


def outfit_of(game, seat=0):
    return gear_preview.best_outfit(game._state, seat, game.legal_actions(seat))


def strength(game, seat=0):
    return game.view(None).public.players[seat].strength


def dressed(game, seat=0):
    game, outfit = game.copy(), outfit_of(game, seat)
    for step in outfit.steps if outfit else ():
        game.apply(seat, step)
    return game


def test_a_race_that_would_cost_strength_and_a_big_item_of_no_use_stay_in_the_hand():
    hand = ["elf", "the-door-itself", "free-piano", "battle-toupee"]
    game = scenario(ann=player(hand=hand)).game
    assert set(outfit_of(game).puts_on) == {"free-piano", "battle-toupee"}
    assert outfit_of(game).strength == strength(dressed(game)) == 7


def test_a_race_and_class_that_would_take_gear_off_are_not_suggested_but_warned_of():
    worn = ["battle-toupee", "patio-parasol", "yoga-trousers"]
    game = scenario(ann=player(level=3, hand=["elf", "warrior"], items=worn)).game
    assert preview_for(game, 0).outfit is None
    laid = [one for one in preview_for(game, 0).outcomes if type(one.action) is act.LayDown]
    changes = {one.action.card: one.result.changes[0] for one in laid}
    assert [(card, one.strength, one.takes_off) for card, one in changes.items()] == [
        ("elf", 6, ("battle-toupee", "patio-parasol")),
        ("warrior", 10, ("yoga-trousers",)),
    ]


def test_a_better_item_is_worn_in_place_of_a_worse_one():
    game = scenario(ann=player(hand=["battle-toupee"], items=["saucepan-helmet"])).game
    outfit = outfit_of(game)
    assert (outfit.puts_on, outfit.takes_off) == (("battle-toupee",), ("saucepan-helmet",))
    assert strength(dressed(game)) == 4


def test_a_dwarf_is_laid_to_carry_a_second_big_item():
    game = scenario(ann=player(hand=["elf", "dwarf", "free-piano", "vending-machine-suit"])).game
    assert strength(dressed(game)) == 7


@pytest.mark.parametrize(("hand", "laid"), [(["elf"], ("elf",)), (["elf", "dwarf"], None)])
def test_a_role_that_adds_no_strength_is_laid_only_if_there_is_no_other_to_choose(hand, laid):
    outfit = outfit_of(scenario(ann=player(hand=hand)).game)
    assert (outfit and outfit.puts_on) == laid


def test_a_fighter_is_offered_no_outfit():
    table = fighting("bog-auditor", ann=player(hand=["elf"]))
    assert table.ann.can(act.LayDown)
    assert outfit_of(table.game) is None


def test_with_one_refit_left_no_swap_is_begun_that_could_not_be_finished():
    hand = ["battle-toupee", "wearable-barbecue"]
    game = scenario(ann=player(hand=hand, items=["saucepan-helmet", "grans-cardigan"])).game
    game._state.players[0].refits = MAX_REFITS - 1
    assert outfit_of(game).strength == strength(dressed(game)) == 5


def strongest_by_trying_everything(game):
    best, seen, games = 0, set(), [game]
    while games:
        game = games.pop()
        me = game.view(None).public.players[0]
        key = frozenset([*me.races, *me.classes, *me.mixes, *me.boons, *me.items])
        if key not in seen:
            seen.add(key)
            best, game._state.players[0].refits = max(best, me.strength), 0
            for action in game.legal_actions(0):
                if type(action) is act.Equip or (
                    type(action) is act.LayDown and not action.replaces
                ):
                    games.append(game.copy())
                    games[-1].apply(0, action)
    return best


def test_no_order_of_laying_and_equipping_beats_the_outfit():
    cards, rng = card_set(Edition()), random.Random(1)
    deck = sorted({*cards.deck("door"), *cards.deck("treasure")})
    roles = [card for card in deck if cards[card].kind in ("race", "class", "mix")]
    gear = [card for card in deck if cards[card].kind in ("item", "boon")]
    for _ in range(40):
        hand = rng.sample(roles, 2) + rng.sample(gear, 5)
        table = scenario(ann=player(hand=hand))
        for card in hand[-2:]:
            if table.ann.can(act.LayDown, card=card):
                table.ann.lays_down(card)
        assert strength(dressed(table.game)) == strongest_by_trying_everything(table.game), hand


def test_in_random_games_an_outfit_is_legal_as_strong_as_it_says_and_final():
    outfits = 0
    for seed in range(3):
        game = new_game("munchkin", 3, seed, options={"winning_level": 4})
        for seat, action in decisions(game, random.Random(seed)):
            if outfit := outfit_of(game, seat):
                after, outfits = dressed(game, seat), outfits + 1
                assert strength(game, seat) <= outfit.strength == strength(after, seat)
                again = outfit_of(after, seat)
                assert not again or again.strength == outfit.strength
            game.apply(seat, action)
    assert outfits > 20


def test_views_never_work_it_out_and_a_preview_does_so_once(monkeypatch):
    calls = []
    monkeypatch.setattr(gear_preview, "BestOutfit", lambda *_: calls.append(1))
    table = scenario(ann=player(hand=["elf"], items=["saucepan-helmet"]))
    table.game.view(0)
    assert not calls
    preview_for(table.game, 0)
    table.bo.offers(table.ann, takes=["saucepan-helmet"])
    preview_for(table.game, 0)
    assert calls == [1]
