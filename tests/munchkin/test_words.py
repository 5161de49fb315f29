"""All that a view can say has words, which the conformance suite's games may not reach."""

from typing import get_args

import pytest

from gamenight.games.munchkin import MUNCHKIN, view
from gamenight.games.munchkin.cards.card import Kind
from gamenight.words import LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_wait_and_choice_has_words(language):
    words = MUNCHKIN.words(language, ["Ann", "Bo"])
    for prefix, values in [
        ("reason", view.Reason),
        ("picking", view.PickingPurpose),
        ("kind", Kind),
    ]:
        assert all(words.term(prefix, value) for value in get_args(values))
    for kind in get_args(view.WaitingKind):
        assert words.say(f"waiting-{kind}", seats=[0, 1], seat=0, cards=["dust-bunny"])


def test_rules_text_is_made_from_the_cards_data():
    card = next(card for card in MUNCHKIN.cards if card.id == "zombie-barber")
    assert card.text["en"] == (
        "Level 4, 2 treasures, Undead. +5 against Dwarf. Bad Stuff: Lose 2 levels."
    )
    assert card.special["zh-TW"] == "對上矮人時戰鬥力 +5。"


def test_there_are_94_doors_and_74_treasures():
    decks = [card.deck for card in MUNCHKIN.cards for _ in range(card.copies)]
    assert (decks.count("door"), decks.count("treasure")) == (94, 74)
