"""A hero's figure shows what its player is and wears."""

import re

from playwright.sync_api import expect

from gamenight.games.munchkin.common import CHARACTERS
from gamenight.server.app import STATIC
from tests.browser.munchkin.table import MUNCHKIN, seated
from tests.games.munchkin.scenario import player, scenario

PICTURES = STATIC / "pictures/munchkin"


def test_a_hero_wears_what_is_equipped_and_not_what_is_carried(seat):
    dwarf = player(races=["dwarf"], items=["saucepan-helmet"], carried=["park-bench"])
    table = scenario(ann=dwarf)
    (ann,) = seated(seat, table, people=1)
    hero = ann.page.locator(".door .hero")
    for card, picture in [
        ("dwarf", "figure-dwarf"),
        ("saucepan-helmet", "worn-saucepan-helmet"),
    ]:
        address = f"static/pictures/munchkin/{picture}.svg"
        expect(hero.locator(f"[data-worn='{card}']")).to_have_attribute("href", address)
    expect(hero.locator("[data-worn='park-bench']")).to_have_count(0)


def test_every_character_has_a_portrait_and_every_item_can_be_worn(request):
    wardrobe = request.config.rootpath / "web/games/munchkin/heroes/wardrobe.ts"
    reused = re.findall(r'"([\w-]+)": \[\d', wardrobe.read_text("utf-8"))
    cards = MUNCHKIN.with_packs([*MUNCHKIN.pack_format.shipped().values()]).cards
    gear = {card.id for card in cards if card.kind in ("item", "boon")}
    drawn = {path.stem.removeprefix("worn-") for path in PICTURES.glob("worn-*.svg")}
    assert drawn == gear - set(reused)
    assert {path.stem.removeprefix("hero-") for path in PICTURES.glob("hero-*.svg")} == {
        *CHARACTERS
    }
