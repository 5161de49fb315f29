"""The hand says what its cards do, and looking at them plays none."""

import pytest
from playwright.sync_api import expect

from tests.browser.munchkin.table import MUNCHKIN, card, seated
from tests.browser.support.device import DESKTOP
from tests.browser.support.inspection import flaws
from tests.games.munchkin.scenario import player, scenario

CARDS = {one.id: one for one in MUNCHKIN.cards}
SORTED = ["elf", "saucepan-helmet", "mild-curry", "exam-owl", "sudden-gust"]
WORDIEST = [
    "thief", "wizard", "loose-thread", "girls-night-bouncer", "demolition-mole",
    "bargain-stampede", "headhunters-letter", "free-parking-pass",
]  # fmt: skip
UNREADABLE = """(selector) => [...document.querySelectorAll(".hand .card")].flatMap((card) => {
    const box = card.getBoundingClientRect();
    const isOnScreen = box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
    return [...card.querySelectorAll(selector)].filter((part) => {
        const { width, right, bottom } = part.getBoundingClientRect();
        const isLegible = width > 0 && parseFloat(getComputedStyle(part).fontSize) >= 11;
        return !(isOnScreen && isLegible && right <= box.right && bottom <= box.bottom + 1);
    }).map((part) => `${card.dataset.card}: ${part.className}`);
})"""


def holding(seat, hand, **options):
    (ann,) = seated(seat, scenario(ann=player(hand=hand)), people=1, **options)
    expect(ann.page.locator(".hand .card")).to_have_count(len(hand))
    return ann


def middle(target):
    box = target.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def finger(device):
    """Puts a finger down, moves it or lifts it, as a touch screen would."""
    session = device.context.new_cdp_session(device.page)
    return lambda phase, *points: session.send(
        "Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points}
    )


def expect_shown(device, within, card_id):
    expect(device.page.locator(f"{within} .card.full h3")).to_have_text(CARDS[card_id].name["en"])


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_the_eight_wordiest_cards_say_what_they_do_on_a_small_phone(seat, language):
    ann = holding(seat, WORDIEST, language=language)
    for card_id in WORDIEST:
        brief = CARDS[card_id].brief[language]
        expect(card(ann, card_id, ".hand").locator(".brief")).to_have_text(brief)
        assert brief in card(ann, card_id, ".hand").aria_snapshot()
    assert ann.page.evaluate(UNREADABLE, ".title, .kind, .figure, .brief") == []
    assert flaws(ann) == []


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_eight_cards_keep_their_kind_and_brief_above_gear_and_two_buttons(seat, language):
    hand = [*SORTED, "thief", "marshmallow-wand", "lich-landlord"]
    table = scenario(ann=player(hand=hand, items=["park-bench"]))
    (ann,) = seated(seat, table, people=1, language=language)
    expect(ann.page.locator(".gear-up")).to_be_visible()
    expect(ann.page.locator(".hand .kind").first).to_be_visible()
    assert ann.page.evaluate(UNREADABLE, ".title, .kind, .figure, .brief") == []


def test_fifteen_cards_can_all_be_seen_and_touched(seat):
    ann = holding(seat, [*WORDIEST, *SORTED, "free-piano", "second-phase"])
    assert ann.page.evaluate(UNREADABLE, ".title, .figure") == []
    assert flaws(ann) == []


def test_a_finger_enlarges_each_card_and_turns_the_sheet_and_plays_nothing(seat):
    ann = holding(seat, SORTED[::-1])
    touch, prompt = finger(ann), ann.prompt
    for at, card_id in enumerate(SORTED):
        touch("Move" if at else "Start", middle(ann.page.locator(".hand .card-button").nth(at)))
        expect_shown(ann, ".enlarged-card", card_id)
        expect(ann.page.locator(".enlarged-card")).to_be_in_viewport(ratio=0.99)
    touch("End")
    expect(ann.page.locator(".enlarged-card, dialog")).to_have_count(0)

    ann.tap(card(ann, "elf", ".hand"))
    ann.tap(ann.button("card-next"))
    expect_shown(ann, "dialog", "saucepan-helmet")
    start = middle(ann.page.locator("dialog .art"))
    touch("Start", start)
    touch("Move", {**start, "x": start["x"] - 90})
    touch("End")
    expect_shown(ann, "dialog", "mild-curry")
    assert flaws(ann) == []
    assert ann.prompt == prompt


def test_a_desktop_shows_full_text_and_enlarges_for_a_mouse_or_the_keyboard(seat):
    ann = holding(seat, SORTED, size=DESKTOP)
    keyboard = ann.page.keyboard
    assert ann.page.evaluate(UNREADABLE, ".in-full") == []
    card(ann, "exam-owl", ".hand").hover()
    expect(ann.page.locator(".enlarged-card")).to_contain_text(CARDS["exam-owl"].flavour["en"])
    ann.page.mouse.move(0, 0)
    expect(ann.page.locator(".enlarged-card")).to_have_count(0)

    card(ann, "elf", ".hand").focus()
    keyboard.press("Tab")
    expect_shown(ann, ".enlarged-card", "saucepan-helmet")
    keyboard.press("Enter")
    for key, card_id in [("Left", "elf"), ("Left", "sudden-gust"), ("Right", "elf")]:
        keyboard.press(f"Arrow{key}")
        expect_shown(ann, "dialog", card_id)
    ann.tap(ann.page.locator("dialog [data-action]"))
    expect(card(ann, "elf", ".hand")).to_have_count(0)
    expect(card(ann, "saucepan-helmet", ".hand")).to_be_visible()
