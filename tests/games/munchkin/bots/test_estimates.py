"""Where a bot keeps a quick copy of a rule, the rule itself gives the same answer."""

import random
from itertools import combinations

import pytest
from msgspec.structs import replace

import gamenight
from gamenight.games.munchkin.bots.decide.selling import best_sale, can_buy_the_win
from gamenight.games.munchkin.bots.evaluate.best_equipment import best_outfit, merit
from gamenight.games.munchkin.bots.evaluate.fight_swings import swing_of
from gamenight.games.munchkin.bots.evaluate.turn_memory import TurnMemory
from gamenight.games.munchkin.bots.evaluate.values import Evaluator
from gamenight.games.munchkin.model.actions import Play
from gamenight.games.munchkin.model.state import Item
from gamenight.games.munchkin.rules.core.item_limits import can_carry, fits
from gamenight.games.munchkin.rules.items.best_equipment import total
from tests.games.munchkin.scenario import player, scenario
from tests.games.munchkin.scenario_shortcuts import fighting

CARDS = gamenight.new_game("munchkin", 3, 0)._state.cards
ITEMS = [card.id for card in CARDS.values() if card.kind == "item"]
SWINGS = ("boost", "double_strength", "enhance", "duplicate")


def evaluator(game, seat):
    return Evaluator(game.view(seat), game.legal_actions(seat), TurnMemory())


@pytest.mark.parametrize("monster", ["dust-bunny", "car-park-ogre", "narrow-doorway"])
def test_a_card_swings_a_fight_as_far_as_the_bot_expects(monster):
    tried = set()
    for card in CARDS.values():
        if any(use.label in SWINGS and not use.cost for use in card.uses):
            game = fighting(monster, ann=player(level=9, races=["elf"], hand=[card.id])).game
            at = evaluator(game, 0)
            for action, effect in at.uses:
                if isinstance(action, Play) and action.effect in SWINGS:
                    played = game.copy()
                    played.apply(0, action)
                    after = evaluator(played, 0)
                    assert after.lead - at.lead == swing_of(at, action, effect), action
                    assert (after.lead > 0) == after.fight.winning
                    tried.add(action.effect)
    assert tried == set(SWINGS)


def can_wear(state, wearer, cards):
    wearer = replace(wearer, items=[])
    for card in cards:
        if not (can_carry(state, wearer, [card]) and fits(state, wearer, CARDS[card])):
            return False
        wearer.items.append(Item(card, equipped=True))
    return True


@pytest.mark.parametrize("race", ["elf", "dwarf"])
def test_the_best_outfit_is_the_best_of_all_that_the_rules_allow(race):
    state, rng = scenario(ann=player(races=[race])).game._state, random.Random(0)
    ann = state.players[0]
    for _ in range(30):
        hand = rng.sample(ITEMS, 7)
        outfit = best_outfit(state, ann, hand)
        assert can_wear(state, ann, [card for _, card in outfit])
        sets = (cards for count in range(len(hand) + 1) for cards in combinations(hand, count))
        allowed = (cards for cards in sets if can_wear(state, ann, cards))
        best = max(sum(merit(state, ann, card) for card in cards) for cards in allowed)
        assert total(outfit) == pytest.approx(best)


@pytest.mark.parametrize("races", [[], ["halfling"]])
def test_a_sale_that_is_planned_to_win_buys_as_many_levels_as_selling_everything(races):
    rng, planned = random.Random(0), 0
    for _ in range(20):
        hand = rng.sample(ITEMS, 5)
        ann = player(level=9, races=races, hand=hand)
        at = evaluator(scenario(ann=ann, options={"win_by_kill_only": False}).game, 0)
        if can_buy_the_win(at):
            planned += 1
            sold = [pick.card for pick in best_sale(at)]
            assert at.levels_for(at.me, sold) == at.levels_for(at.me, hand)
    assert planned > 10
