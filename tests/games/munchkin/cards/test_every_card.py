"""The make-up of the decks, and that no card goes untested."""

from collections import Counter

from gamenight.games.munchkin import MUNCHKIN
from tests.games.munchkin.cards import (
    test_bad_stuff,
    test_curses,
    test_items,
    test_monsters,
    test_one_shots,
    test_powers,
    test_specials,
)
from tests.games.munchkin.proofs import proved_in

MONSTERS = {card.id for card in MUNCHKIN.cards if card.kind == "monster"}


def test_every_card_has_a_test_of_its_effect():
    modules = test_curses, test_items, test_monsters, test_one_shots, test_powers, test_specials
    assert proved_in(*modules) == {card.id for card in MUNCHKIN.cards}


def test_every_monster_has_a_test_of_its_bad_stuff():
    assert proved_in(test_bad_stuff) == MONSTERS


def test_every_price_is_tested():
    priced = {row[0] for row in test_items.GEAR + test_one_shots.PRICES}
    assert priced == {card.id for card in MUNCHKIN.cards if card.gold is not None}


def test_the_decks_have_the_make_up_of_the_base_game():
    kinds = Counter()
    for card in MUNCHKIN.cards:
        kinds[card.deck, card.slot or card.kind] += card.copies
    assert {kind: n for (deck, kind), n in kinds.items() if deck == "door"} == {
        "monster": 37, "curse": 19, "race": 9, "class": 12, "mix": 4, "enhancer": 5, "special": 8,
    }  # fmt: skip
    assert {kind: n for (deck, kind), n in kinds.items() if deck == "treasure"} == {
        "head": 4, "armour": 5, "feet": 3, "one_hand": 13, "two_hands": 5, "item": 7,
        "one_shot": 24, "level": 9, "boon": 2, "special": 2,
    }  # fmt: skip


def test_only_these_cards_come_in_several_copies():
    threes = ["elf", "dwarf", "halfling", "warrior", "wizard", "thief", "cleric"]
    twos = [
        "slept-funny", "down-the-sofa", "second-phase", "its-mum-is-watching", "half-breed",
        "super-munchkin", "wandering-monster", "headhunters-letter", "pinch-of-salt",
    ]  # fmt: skip
    assert {card.id: card.copies for card in MUNCHKIN.cards if card.copies > 1} == {
        "failed-upward": 6,
        **dict.fromkeys(threes, 3),
        **dict.fromkeys(twos, 2),
    }


def test_only_these_cards_have_tags():
    tagged = {}
    for card in MUNCHKIN.cards:
        for tag in card.tags:
            tagged.setdefault(tag, set()).add(card.id)
    assert tagged == {
        "undead": {"long-goodbye-ghost", "zombie-barber", "lich-landlord", "unsaved-game-reaper"},
        "fire": {"wearable-barbecue", "marshmallow-wand", "mild-curry"},
        "stick": {"marshmallow-wand", "caretakers-mop", "patio-parasol", "skip-fishing-rod"},
        "low-body": {
            "mums-slippers", "last-train-skates", "earthed-wellies", "lucky-underpants",
            "yoga-trousers", "career-tow-rope",
        },
        "toll": {"car-park-ogre"},
        "follower": {"number-one-fan"},
    }  # fmt: skip
