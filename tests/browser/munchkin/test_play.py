"""Munchkin's table: whole games, bargains, interference, picking on the cards, and the gallery."""

from playwright.sync_api import expect

from gamenight.engine.game import relax_limits
from gamenight.games.munchkin.common import MAX_CANCELS, SPARE_CANCELS
from gamenight.games.munchkin.model.actions import BeginSale, Cancel
from tests.browser.munchkin.table import (
    MUNCHKIN,
    card,
    expect_level,
    expect_strengths,
    pick,
    press,
    seated,
    send,
)
from tests.browser.munchkin.taps import SHORT_GAME
from tests.browser.support.device import DESKTOP, TV, play
from tests.browser.support.inspection import flaws
from tests.games.munchkin.scenario import player, scenario


def test_two_people_and_a_bot_play_a_whole_game_and_read_its_story(device, rng):
    mei = device("munchkin", "zh-TW", coach=True).host("小美", seats=3, **SHORT_GAME)
    mei.field("timer").select_option(label=mei.say("timer-none"))
    bo = device("munchkin", "en", DESKTOP).join(mei.code, "Bo")
    tv = device("munchkin", "zh-CN", TV).go(f"{mei.code}/tv")
    mei.start()
    expect(tv.page.locator(".banner")).to_have_count(3)
    assert tv.page.locator(".hand, .mat, [data-action]").count() == 0
    play([mei, bo, tv], rng)
    for one in (mei, bo, tv):
        best = one.page.locator(".level-chart li").first
        expect(best).to_contain_text(one.say("story-level", level=4))

    bo.page.get_by_role("link", name=bo.say("results-replay")).click()
    expect(bo.page.locator(".open-hands .pip")).to_have_count(3 * 8)


def test_help_is_bargained_for_with_a_counter_offer_and_the_deal_is_paid(seat):
    table = scenario(
        ann=player(items=["saucepan-helmet"]),
        bo=player(level=5),
        door="bog-auditor",
        treasures=["park-bench", "mild-curry"],
    )
    ann, bo = seated(seat, table)
    ann.tap(ann.page.locator(".kick"))
    expect_strengths(ann, 2, 4)
    press(ann, "do-ask-for-help")
    ann.tap(ann.page.locator(".seat-chips button", has_text="Bo"))
    expect(ann.page.locator(".seat-chips [aria-pressed=true]")).to_contain_text("Bo")
    press(ann, "worth-treasures", treasures=0)
    send(ann)

    expect(bo.page.locator(".speech")).to_contain_text("Ann to Bo: Help me, for nothing!")
    press(bo, "do-counter")
    press(bo, "worth-treasures", treasures=1)
    bo.field("terms-first").check()
    pick(bo, "saucepan-helmet")
    send(bo)

    expect(ann.page.locator(".speech")).to_contain_text(
        ["Help me, for nothing!", "I’ll help, for 1 treasure (first pick) and Saucepan Helmet."]
    )
    assert flaws(ann) == []
    press(ann, "do-accept")
    expect_strengths(ann, 7, 4)  # The promised helmet counts until the fight is won.
    press(ann, "action-declare", outcome="win")
    press(bo, "action-pass")
    pick(bo, "park-bench")
    send(bo)
    expect(card(bo, "park-bench", ".hand")).to_be_visible()
    expect(card(bo, "saucepan-helmet", ".mat")).to_be_visible()
    expect(card(ann, "mild-curry", ".hand")).to_be_visible()
    expect_level(ann, 2)


def test_an_interference_cancels_the_claim_and_everyone_is_asked_again(seat):
    table = scenario(
        ann=player(level=5, hand=["training-montage"]),
        bo=player(hand=["its-mum-is-watching"]),
        door="bog-auditor",
    )
    ann, bo, cy = seated(seat, table, people=3)
    press(ann, "action-kick-door")
    press(ann, "action-declare", outcome="win")
    press(cy, "action-pass")
    expect(cy.page.locator(".your-move")).to_have_count(0)
    bo.tap(card(bo, "its-mum-is-watching", ".hand").and_(bo.page.locator(".playable")))
    bo.tap(bo.page.get_by_role("button", name="Use it on Bog Auditor"))

    expect_strengths(ann, 5, 9)
    ann.page.locator(".strength.monsters").click()
    expect(ann.page.locator("dialog .sum b")).to_have_text(["+4", "+5", "9"])
    ann.close_sheet()
    ann.tap(card(ann, "training-montage", ".hand"))
    ann.tap(ann.page.get_by_role("button", name="Help the players"))
    press(ann, "action-declare", outcome="win")
    press(bo, "action-pass")
    cy.wait_to_be_asked()
    expect_level(ann, 5)
    press(cy, "action-pass")
    expect_level(ann, 6)


def test_a_trade_is_picked_on_both_tables_and_needs_consent(seat):
    table = scenario(ann=player(items=["saucepan-helmet"]), bo=player(items=["mums-slippers"]))
    ann, bo = seated(seat, table)
    ann.page.locator(".rivals button", has_text="Bo").click()
    press(ann, "action-pick-partner", target=1)
    pick(ann, "saucepan-helmet", "mums-slippers")
    total = ann.page.locator(".running-total")
    expect(total).to_contain_text(ann.say("total-trade", gives=200, gets=400))
    expect(total.locator(".outcome")).to_contain_text("strength 2 → 1")
    send(ann)
    expect(bo.page.locator(".speech")).to_contain_text("My Saucepan Helmet for your Mum")
    expect(card(bo, "mums-slippers", ".mat")).to_be_visible()
    press(bo, "do-accept")
    expect(card(bo, "saucepan-helmet", ".mat")).to_be_visible()
    expect(card(ann, "mums-slippers", ".mat")).to_be_visible()


def test_a_sale_keeps_a_running_total_and_a_pick_can_be_taken_back(seat):
    wares = player(items=["park-bench", "saucepan-helmet"], hand=["spare-key"])
    (ann,) = seated(seat, scenario(ann=wares), people=1)
    total, sell = ann.page.locator(".running-total"), ann.page.locator(".picker .primary")
    ann.tap(card(ann, "park-bench", ".mat"))
    press(ann, "do-sell-this")
    expect(total).to_have_text("600 / 1,000 gold")
    pick(ann, "saucepan-helmet")
    expect(total).to_have_text("800 / 1,000 gold")
    expect(sell).to_be_disabled()
    pick(ann, "spare-key")
    ann.tap(card(ann, "saucepan-helmet", ".picker"))
    expect(total).to_contain_text("1,000 / 1,000 gold")
    expect(total.locator(".outcome")).to_have_text("up 1 level, strength 5 → 3, no gold wasted")
    assert flaws(ann) == []
    send(ann)
    expect_level(ann, 2)
    expect(card(ann, "saucepan-helmet", ".mat")).to_be_visible()
    ann.page.locator(".treasure-pile").click()
    expect(ann.page.locator("dialog .card-button")).to_have_count(2)


def test_taking_picks_back_leaves_cancels_to_back_out_with_and_the_last_is_warned_of(seat):
    table = scenario(ann=player(items=["park-bench", "saucepan-helmet"], hand=["spare-key"]))
    relax_limits(table.game)
    for _ in range(SPARE_CANCELS + MAX_CANCELS - 4):
        table.game.apply(0, BeginSale())
        table.game.apply(0, Cancel())
    (ann,) = seated(seat, table, people=1)
    bench = card(ann, "park-bench", ".picker")
    press(ann, "do-sell")
    pick(ann, "park-bench")
    ann.tap(bench)
    expect(bench).to_have_attribute("aria-pressed", "false")
    pick(ann, "park-bench")
    ann.tap(bench)
    expect(ann.page.locator(".reading")).to_have_text(ann.say("pick-stays", can_cancel=True))
    expect(bench).to_have_attribute("aria-pressed", "true")
    for _ in range(2):
        press(ann, "action-cancel")
        expect(bench).to_have_count(0)  # The picker has a "Sell" button of its own.
        press(ann, "do-sell")
    press(ann, "action-cancel")
    expect(ann.page.get_by_text(ann.say("warn-last-cancel"))).to_be_visible()
    ann.tap(ann.page.locator("dialog .danger"))
    expect(bench).to_have_count(0)
    press(ann, "do-sell")
    expect(ann.page.get_by_text(ann.say("warn-no-cancel"))).to_be_visible()
    assert ann.page.locator(".picker").count() == 0


def test_looking_never_plays_a_card_and_it_says_why_it_cannot_be_played(seat):
    hand = ["second-phase", "failed-upward"]
    table = scenario(ann=player(hand=hand, classes=["wizard"]))
    (ann,) = seated(seat, table, people=1)
    expect(ann.page.locator(".hand .playable")).to_have_count(1)
    ann.tap(card(ann, "second-phase", ".hand"))
    expect(ann.page.get_by_role("dialog")).to_contain_text(ann.say("reason-fight"))
    assert ann.page.locator("dialog [data-action]").count() == 0
    ann.close_sheet()

    # The second half of a double tap lands on the button of the card that the first has opened.
    ann.page.evaluate(
        """async () => {
            const [first, second] = [0, 1].map(() => new MouseEvent("click", { bubbles: true }));
            document.querySelector(".hand .playable").dispatchEvent(first);
            await new Promise(setTimeout);
            document.querySelector("dialog [data-action]").dispatchEvent(second);
        }"""
    )
    ann.close_sheet()

    ann.tap(card(ann, "wizard", ".mat"))
    press(ann, "do-renounce")
    expect(ann.page.get_by_text(ann.say("warn-renounce", card="wizard"))).to_be_visible()
    assert ann.move == 0
    press(ann, "action-confirm")
    expect(ann.page.locator(".self")).to_contain_text(ann.say("trait-no-class"))
    expect_level(ann, 1)


def test_one_tap_lays_down_all_gear_and_one_makes_a_remark(seat):
    hand = ["thief", "spare-key", "saucepan-helmet", "slept-funny"]
    ann, bo = seated(seat, scenario(ann=player(hand=hand)))
    ann.tap(ann.page.locator(".gear-up"))
    expect(ann.page.locator(".hand .card-button")).to_have_count(1)
    expect(ann.page.locator(".self button").first).to_contain_text("strength 5")
    press(ann, "tab-talk")
    press(ann, "remark-quip", line="too_easy")
    expect(bo.page.locator(".bubble").first).to_have_text(bo.say("remark-quip", line="too_easy"))


def test_the_dead_are_looted_from_the_highest_level_down(seat):
    table = scenario(
        ann=player(level=6, items=["park-bench", "mums-slippers"], hand=["wizard"]),
        bo=player(level=3),
        door="walking-volcano",
        rolls=[1],
    )
    ann, bo = seated(seat, table)
    press(ann, "action-kick-door")
    press(ann, "action-declare", outcome="run")
    press(bo, "action-pass")
    expect(bo.page.locator(".status")).to_have_text("Loot the body")
    expect(ann.page.locator(".self .dead")).to_be_visible()
    expect(ann.page.locator(".laid-out .card-button")).to_have_count(3)
    pick(bo, "park-bench")
    send(bo)
    expect(card(bo, "park-bench", ".hand")).to_be_visible()
    expect(ann.page.locator(".hand .card-button, .slots .card-button")).to_have_count(0)
    expect(ann.page.locator(".hand")).to_have_text(ann.say("hand-dead"))


def test_six_players_and_fifteen_cards_fit_a_phone_and_charity_is_shared_out(seat):
    hand = [one.id for one in MUNCHKIN.cards if one.kind == "monster"][:15]
    rivals = {name: player(level=1 if name in "bc" else 2) for name in "bcdef"}
    table = scenario(ann=player(level=3, hand=hand), **rivals, door="wet-cement")
    table.ann.kicks_door()
    table.ann.loots_room()
    (ann,) = seated(seat, table, people=1)
    assert flaws(ann) == []
    assert ann.page.locator(".dungeon").evaluate("one => one.scrollWidth <= one.clientWidth")
    expect(ann.page.locator(".status")).to_have_text(ann.say("hand-excess", excess=12))
    press(ann, "action-end-turn")
    pick(ann, *hand[:12])
    expect(ann.page.locator(".tick")).to_contain_text(["Hexie"] * 6 + ["Sneaks"] * 6)
    send(ann)
    expect(ann.page.locator(".hand .card-button")).to_have_count(5)


def test_the_gallery_is_searched_in_any_language_and_filtered_by_kind(device):
    ann = device("munchkin").go()
    ann.game_tile.get_by_role("button", name=ann.say("rules")).click()
    ann.button("tab-cards").click()
    titles = ann.page.locator(".gallery h3")
    for query in ("bog AUDITOR", "沼澤查帳員", MUNCHKIN.words("zh-CN").card("bog-auditor")):
        ann.field("gallery-search").fill("no such card at all")
        expect(titles).to_have_count(0)
        ann.field("gallery-search").fill(query)
        expect(titles).to_have_text(["Bog Auditor"])
    ann.field("gallery-search").fill("")
    ann.button("kind-race").click()
    expect(titles).to_have_text(["Elf", "Dwarf", "Halfling"])
    ann.button("kind-race").click()
    ann.button("gallery-more").click()
    expect(titles).to_have_count(len(MUNCHKIN.cards))
