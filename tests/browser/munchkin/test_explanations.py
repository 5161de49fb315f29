"""Munchkin's table says what has happened, and why."""

from playwright.sync_api import expect

from tests.browser.munchkin.table import (
    MUNCHKIN,
    NAMES,
    card,
    expect_strengths,
    pick,
    press,
    seated,
    send,
)
from tests.browser.support.device import DESKTOP, PHONE
from tests.browser.support.inspection import flaws
from tests.games.munchkin.scenario import player, scenario

CHARACTER_TOPS = """(title) => [...title.childNodes].flatMap((text) =>
    [...text.textContent].map((_, at) => {
        const range = new Range();
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        return range.getBoundingClientRect().top;
    }))"""


def test_the_story_says_which_kill_won_the_game(seat):
    ann, bo, cy = seated(seat, scenario(ann=player(level=9), door="bog-auditor"), people=3)
    press(ann, "action-kick-door")
    press(ann, "action-declare", outcome="win")
    press(bo, "action-pass")
    press(cy, "action-pass")
    expect(cy.page.locator(".story .ending")).to_have_text("Ann won by killing Bog Auditor.")


def test_a_tip_covers_nothing_and_asking_everyone_for_help_is_one_line_of_the_log(seat):
    table = scenario(ann=player(), bo=player(), cy=player(), di=player(), door="walking-volcano")
    table.ann.kicks_door()
    (ann,) = seated(seat, table, people=1, coach=True)
    for size in (PHONE, DESKTOP):
        ann.page.set_viewport_size(size)
        expect(ann.page.locator(".sidebar")).to_have_count(int(size is DESKTOP))
        expect(ann.page.locator(".coach")).to_contain_text(ann.say("tip-losing"))
        tip, stage = (ann.page.locator(part).bounding_box() for part in (".coach", ".stage"))
        assert tip["y"] + tip["height"] <= stage["y"] or tip["x"] >= stage["x"] + stage["width"]
    press(ann, "do-ask-for-help")
    send(ann)
    lines = ann.page.locator(".log li", has_text="Hexie, Sneaks and Noodle")
    expect(lines).to_contain_text(["Ann proposes to", "turn Ann down"])
    expect(ann.page.locator(".log li", has_text="proposes")).to_have_count(1)


def test_the_coach_points_to_a_power_that_can_be_used(seat):
    ann = player(classes=["warrior"], hand=["loose-thread"])
    table = scenario(ann=ann, door="walking-volcano")
    table.ann.kicks_door()
    (ann,) = seated(seat, table, people=1, coach=True)
    expect(ann.page.locator(".coach")).to_contain_text(ann.say("tip-losing"))
    ann.page.locator(".coach").get_by_role("button").last.click()
    expect(ann.page.locator(".coach")).to_contain_text(ann.say("tip-power"))


def test_a_crowded_phone_still_shows_the_rule_that_changes_your_strength(seat):
    hand = [one.id for one in MUNCHKIN.cards if one.kind == "curse"][:15]
    gear = {"items": ["saucepan-helmet", "hi-vis-sash"], "carried": ["free-piano", "party-popper"]}
    rivals = {name: player() for name in "bcdef"}
    table = scenario(ann=player(level=4, hand=hand, **gear), **rivals, door="bathhouse-troll")
    table.ann.kicks_door()
    (ann,) = seated(seat, table, people=1, coach=True)
    expect(ann.page.locator(".coach")).to_be_visible()
    expect_strengths(ann, 4, 8)
    rule = ann.page.locator(".stakes .special")
    expect(rule).to_contain_text("Only your level counts")
    expect(rule).to_be_in_viewport(ratio=0.9)
    expect(ann.page.locator(".hand")).to_be_in_viewport(ratio=0.99)


def test_an_announced_sale_shows_what_a_curse_has_left_of_it(seat):
    ann = player(level=9, items=["earthed-wellies", "battle-toupee"])
    table = scenario(ann=ann, bo=player(hand=["sudden-gust"]))
    ann, bo, cy = seated(seat, table, people=3)
    ann.tap(card(ann, "earthed-wellies", ".mat"))
    press(ann, "do-sell-this")
    pick(ann, "battle-toupee")
    send(ann)
    expect(cy.page.locator(".announced .card-button")).to_have_count(2)
    expect(cy.page.locator(".announced .hit")).to_have_count(0)
    bo.tap(card(bo, "sudden-gust", ".hand").and_(bo.page.locator(".playable")))
    bo.tap(bo.page.get_by_role("dialog").get_by_role("button", name="Ann"))
    expect(cy.page.locator(".announced .card-button")).to_contain_text(["Earthed Wellies"])
    expect(cy.page.locator(".announced .card-button")).to_have_count(1)
    expect(cy.page.locator(".announced .hit")).to_be_visible()
    assert flaws(cy) == []


def test_a_curse_is_shown_with_its_victim_and_then_with_what_it_did(seat):
    table = scenario(ann=player(level=3, hand=["mild-curry"]), door="slept-funny")
    (ann,) = seated(seat, table, people=1)
    expect(ann.page.locator(".door .hero")).to_contain_text("Ann")
    press(ann, "action-kick-door")
    expect(ann.page.locator(".omen .hero")).to_have_text("Ann")
    assert flaws(ann) == []
    press(ann, "do-suffer", harm="curse")
    cause = ann.say("event-curse-struck", NAMES, seat=0, card="slept-funny")
    effect = ann.say("event-level-changed", NAMES, seat=0, up=False, steps=1, level=2)
    expect(ann.page.locator(".news")).to_have_text(f"{cause} {effect}")


def test_a_curse_with_nothing_to_take_is_said_to_have_done_no_harm(seat):
    table = scenario(ann=player(), door="sixth-floor-no-lift")
    (ann,) = seated(seat, table, people=1)
    press(ann, "action-kick-door")
    expect(ann.page.locator(".news")).to_contain_text(ann.say("news-harmless"))


def test_trouble_is_chosen_from_the_bar_and_the_doorway_shows_how_it_ended(seat):
    table = scenario(ann=player(level=3, hand=["exam-owl", "dust-bunny"]), door="thief")
    table.ann.kicks_door()
    ann, bo, cy = seated(seat, table, people=3)
    press(ann, "do-trouble")
    monsters = ann.page.locator("dialog .quarry")
    expect(monsters).to_contain_text(["Under-Bed Squatter", "Exam Owl"])
    assert flaws(ann) == []
    ann.tap(monsters.first)
    press(ann, "action-declare", outcome="win")
    for rival in (bo, cy):
        press(rival, "action-pass")
    expect(card(bo, "dust-bunny", ".door")).to_contain_text(bo.say("stamp-fight-won"))


def test_a_chinese_name_is_broken_between_its_words(seat):
    # So many cards that the name needs two lines.
    hand = ["spare-key", *(one.id for one in MUNCHKIN.cards if one.kind == "monster")][:20]
    (ann,) = seated(seat, scenario(ann=player(hand=hand)), people=1, language="zh-TW")
    tops = card(ann, "spare-key", ".hand").locator(".title > span").evaluate(CHARACTER_TOPS)
    assert [top > tops[0] for top in tops] == [False] * len("萬用備份") + [True] * len("鑰匙")
