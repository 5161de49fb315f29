"""All that a view can say has words, which the conformance suite's games may not reach."""

from typing import get_args

import pytest

from gamenight.games.munchkin import MUNCHKIN
from gamenight.games.munchkin.cards.card_set import card_set, newest_edition
from gamenight.games.munchkin.cards.definition import Kind
from gamenight.games.munchkin.model import views
from gamenight.games.munchkin.model.events import PowerUsed
from gamenight.games.packs import read_pack
from gamenight.tables.lobby.packs import cards_in
from gamenight.words import LANGUAGES
from tests.games.munchkin.scenario import player
from tests.games.munchkin.scenario_shortcuts import fighting


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_wait_and_choice_has_words(language):
    words = MUNCHKIN.words(language, ["Ann", "Bo"])
    for prefix, values in [
        ("reason", views.Reason),
        ("picking", views.PickingPurpose),
        ("kind", Kind),
    ]:
        assert all(words.term(prefix, value) for value in get_args(values))
    for kind in get_args(views.WaitingKind):
        assert words.say(f"waiting-{kind}", seats=[0, 1], seat=0, cards=["dust-bunny"])


def test_rules_text_is_made_from_the_cards_data():
    card = next(card for card in MUNCHKIN.cards if card.id == "zombie-barber")
    assert card.text["en"] == (
        "Level 4, 2 treasures, Undead. +5 against a Dwarf. Bad Stuff: Lose 2 levels."
    )
    assert card.special["zh-TW"] == "對上矮人時戰鬥力 +5。"


def test_an_enhancer_that_brings_no_treasure_speaks_of_none():
    (card,) = cards_in([read_pack(MUNCHKIN, b"kind,name,strength\nenhancer,Cross,3").pack])
    assert card.text["en"] == "In any fight: one monster gets +3 strength."
    assert "寶藏" not in card.text["zh-TW"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_power_can_be_told(language):
    words = MUNCHKIN.words(language, ["Ann", "Bo"])
    powers = [(card, use) for card in card_set(newest_edition()).values() for use in card.powers]
    told = {
        words.event(PowerUsed(0, card.id, use.label, 1, "foreman-beaver")) for card, use in powers
    }
    assert len(told) == len(powers)


def test_the_terminal_shows_what_a_fight_turns_on():
    ann = player(
        races=["elf"],
        items=["organic-leek"],
        carried=["party-popper", "spare-key"],
        hand=["exam-owl"],
    )
    view = fighting("bog-auditor", ann=ann).game.view(0)
    lines = MUNCHKIN.describe(view, MUNCHKIN.words("en", ["Ann", "Bo", "Cy"]))
    assert "  Items: Organic Leek +3, Party Popper (one-shot), Spare Key (cannot use)" in lines
    assert "  Monster: Bog Auditor 4, +5 against Elf" in lines
    assert "  Exam Owl: Monster, level 6" in lines
    assert any("Bad Stuff: Each neighbour" in line for line in lines)
