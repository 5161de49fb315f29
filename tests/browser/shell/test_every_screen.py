"""Accessibility, fit and weight, for every game."""

import pytest
from playwright.sync_api import expect

from gamenight.games import GAMES
from tests.browser.support.device import DESKTOP, PHONE, TV, play
from tests.browser.support.inspection import flaws
from tests.browser.support.tables import short_game


def assert_sound(device):
    expect(device.page.locator(".spinner")).to_have_count(0)
    assert flaws(device) == []


def inspect_sheet(device, opener):
    """With each of its tabs."""
    opener.click()
    assert_sound(device)
    for tab in device.page.locator("dialog .tabs").first.locator("button").all()[1:]:
        tab.click()
        assert_sound(device)
    device.close_sheet()


def test_the_inspection_finds_each_kind_of_flaw(device):
    ann = device().go()
    expect(ann.game_tile).to_be_visible()
    ann.page.evaluate(
        """() => {
            const button = document.body.appendChild(document.createElement("button"));
            Object.assign(button.style, { width: "400px", height: "20px" });
        }"""
    )
    assert [flaw.partition(":")[0] for flaw in flaws(ann)] == [
        "button-name",
        "400x20",
        "wider than the screen",
    ]


@pytest.mark.parametrize("game", GAMES)
def test_every_screen_is_accessible_and_fits_with_a_full_table(device, rng, game):
    mei, bo = device(game, "zh-TW", PHONE, coach=True).go(), device(game, "en", DESKTOP)
    expect(mei.game_tile).to_be_visible()
    assert_sound(mei)
    mei.host("小美", seats=GAMES[game].rules.player_counts[-1], **short_game(game))
    assert_sound(mei)
    inspect_sheet(mei, mei.button("seat-edit", number=2))
    expect(bo.go(mei.code).field("your-name")).to_be_visible()
    assert_sound(bo)
    bo.join(mei.code, "Bartholomew Featherstone")
    mei.field("timer").select_option(label=mei.say("timer-none"))
    tv = device(game, "zh-CN", TV).go(f"{mei.code}/tv")
    expect(tv.page.locator(".qr")).to_be_visible()
    assert_sound(tv)

    mei.start()
    play([bo], rng, until=lambda: mei.is_asked)
    for opener in ("menu", "rules", "side"):
        inspect_sheet(mei, mei.button(opener))
    assert_sound(tv)
    tv.page.goto("about:blank")
    seen = set()

    def inspect_each_new_question(one):
        question = (one.language, one.page.locator(".status").inner_text()[:12])
        if question not in seen and len(seen) < 10:
            seen.add(question)
            assert_sound(one)

    play([mei, bo], rng, before_each_step=inspect_each_new_question)
    assert_sound(mei)
    mei.page.get_by_role("link", name=mei.say("results-replay")).click()
    mei.field("replay-position").fill("20")
    assert_sound(mei)


@pytest.mark.parametrize(
    ("locale", "language"),
    [("zh-HK", "zh-TW"), ("zh-Hans-HK", "zh-CN"), ("zh", "zh-CN"), ("fr-FR", "en")],
)
def test_the_language_comes_from_the_browser(device, locale, language):
    visitor = device("bristol", locale).go()
    visitor.language = language
    expect(visitor.button("home-join")).to_be_visible()
    expect(visitor.page.locator("html")).to_have_attribute("lang", language)
