"""The bots over whole games."""

import random
import re
import statistics
from collections import Counter
from pathlib import Path

import pytest

import gamenight
from gamenight.games.munchkin import MUNCHKIN, bots
from gamenight.games.munchkin.bots.casual import CasualBot
from gamenight.games.munchkin.model import events as ev
from gamenight.games.munchkin.model.remarks import Quip
from gamenight.lab.loop import play_out
from gamenight.words import catalogue_source
from tests.games.munchkin.bots.advice import played
from tests.support.random_play import decisions

both_rule_sets = pytest.mark.parametrize("rules", ["standard", "publisher"])


class Listener(CasualBot):
    def __init__(self, seat, seed):
        super().__init__(seat, seed)
        self.heard = []

    def observe(self, events):
        super().observe(events)
        self.heard += events


def test_casual_beats_three_random_bots():
    wins = 0
    for seed in range(4):
        levels = ["casual" if seat == seed % 4 else "random" for seat in range(4)]
        wins += seed % 4 in played(levels, seed).winners
    assert wins == 4


@both_rule_sets
def test_four_casual_bots_play_a_brisk_game_with_little_fuss(rules):
    heard, lengths = Counter(), []
    for seed in range(4):
        game = gamenight.new_game("munchkin", 4, seed, rules)
        table = [Listener(seat, seed + seat) for seat in range(4)]
        play_out(game, table, limit=3000)
        assert game.winners
        lengths.append(game.view(None).public.turns)
        heard.update(map(type, table[0].heard))
    assert statistics.median(lengths) < 60
    assert 0 < heard[Quip] < heard[ev.TurnBegan] / 2
    assert 0 < heard[ev.OfferMade] < heard[ev.TurnBegan] / 2
    assert heard[ev.ItemEquipped] < 2 * heard[ev.TurnBegan]


@both_rule_sets
@pytest.mark.parametrize("level", [level for level in MUNCHKIN.bots if level != "random"])
def test_a_fresh_bot_has_advice_wherever_random_play_leaves_it(level, rules):
    game, rng = gamenight.new_game("munchkin", 4, 1, rules, {"winning_level": 4}), random.Random(1)
    story, words = list(game.opening_events), MUNCHKIN.words("en")
    for decision in decisions(game, rng):
        if rng.random() < 0.2:
            seat = rng.choice(game.waiting_for)
            bot, view = MUNCHKIN.bots[level](seat, 0), game.view(seat)
            bot.observe(game.events_for(seat, story))
            action = bot.choose(view, game.legal_actions(seat))
            assert action in game.legal_actions(seat)
            assert words.say(f"why-{bot.reason(view, action)}")
        story += game.apply(*decision)


def bot_source():
    return "".join(file.read_text("utf-8") for file in Path(bots.__file__).parent.rglob("*.py"))


def test_every_reason_that_a_bot_can_give_has_a_sentence_and_none_is_idle():
    sentences = set(re.findall(r"^why-(\S+)", catalogue_source(MUNCHKIN.package, "en"), re.M))
    assert set(re.findall(r'"([a-z]+(?:-[a-z]+)+)"', bot_source())) <= sentences
    assert sentences <= set(re.findall(r'"([a-z-]+)"', bot_source()))


def test_no_bot_knows_a_card_by_its_id():
    source = bot_source()
    assert [card.id for card in MUNCHKIN.cards if f'"{card.id}"' in source] == []
