"""Munchkin's table: whole games, bargains, interference, picking on the cards, and the gallery."""

from playwright.sync_api import expect

from gamenight.games import BOXES
from gamenight.games.munchkin.actions import BeginSale, Cancel
from gamenight.games.munchkin.parts import MAX_CANCELS
from tests.browser.device import DESKTOP, PHONE, TV, play
from tests.browser.inspection import flaws
from tests.browser.munchkin_taps import SHORT_GAME
from tests.munchkin.scenario import player, scenario

MUNCHKIN = BOXES["munchkin"]
NAMES = ["Ann", "Bo", "Cy"]
CHARACTER_TOPS = """(title) => [...title.childNodes].flatMap((text) =>
    [...text.textContent].map((_, at) => {
        const range = new Range();
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        return range.getBoundingClientRect().top;
    }))"""


def seated(seat, table, people=2, **options):
    """Ann is to play. Bots take the seats that nobody does."""
    return seat(table.game, "munchkin", NAMES[:people], **options)


def press(device, message_id, **variables):
    device.tap(device.button(message_id, NAMES, **variables))


def card(device, card_id, within):
    name = MUNCHKIN.words(device.language).card(card_id)
    return device.page.locator(f"{within} .card-button", has_text=name)


def pick(device, *card_ids):
    for card_id in card_ids:
        device.tap(card(device, card_id, ".picker"))
        expect(card(device, card_id, ".picker")).to_have_attribute("aria-pressed", "true")


def send(device):
    device.tap(device.page.locator(".picker .primary:enabled"))


def expect_strengths(device, players, monsters):
    expect(device.page.locator(".strength")).to_have_text([str(players), str(monsters)])


def expect_level(device, level):
    expect(device.page.locator(".self .level")).to_have_text(f"LV{level}")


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


def test_the_story_says_which_kill_won_the_game(seat):
    ann, bo, cy = seated(seat, scenario(ann=player(level=9), door="bog-auditor"), people=3)
    press(ann, "action-kick-door")
    press(ann, "action-declare", outcome="win")
    press(bo, "action-pass")
    press(cy, "action-pass")
    expect(cy.page.locator(".story .ending")).to_have_text("Ann won by killing Bog Auditor.")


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
    expect_strengths(ann, 6, 4)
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
    bo.tap(bo.page.get_by_role("button", name="Play on Bog Auditor"))

    expect_strengths(ann, 5, 9)
    ann.page.locator(".strength.monsters").click()
    expect(ann.page.locator("dialog .sum b")).to_have_text(["+4", "+5", "9"])
    ann.close_sheet()
    ann.tap(card(ann, "training-montage", ".hand"))
    ann.tap(ann.page.get_by_role("button", name="Play for the players"))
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
    expect(ann.page.locator(".running-total")).to_have_text(
        ann.say("total-trade", gives=200, gets=400)
    )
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
    expect(total).to_have_text("1,000 / 1,000 gold: up 1 level")
    assert flaws(ann) == []
    send(ann)
    expect_level(ann, 2)
    expect(card(ann, "saucepan-helmet", ".mat")).to_be_visible()
    ann.page.locator(".treasure-pile").click()
    expect(ann.page.locator("dialog .card-button")).to_have_count(2)


def test_taking_picks_back_leaves_cancels_to_back_out_with_and_the_last_is_warned_of(seat):
    table = scenario(ann=player(items=["park-bench", "saucepan-helmet"], hand=["spare-key"]))
    for _ in range(MAX_CANCELS - 4):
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
    lines = ann.page.locator(".log li", has_text="Witch, Rogue and Monk")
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
    press(ann, "do-gear-up", count=3)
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
    expect(ann.page.locator(".tick")).to_contain_text(["Witch"] * 6 + ["Rogue"] * 6)
    send(ann)
    expect(ann.page.locator(".hand .card-button")).to_have_count(5)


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
    press(ann, "do-suffer")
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
    expect(monsters).to_contain_text(["Dust Bunny", "Exam Owl"])
    assert flaws(ann) == []
    ann.tap(monsters.first)
    press(ann, "action-declare", outcome="win")
    for rival in (bo, cy):
        press(rival, "action-pass")
    expect(card(bo, "dust-bunny", ".door")).to_contain_text(bo.say("stamp-fight-won"))


def test_a_chinese_name_is_broken_between_its_words(seat):
    hand = ["spare-key", "elf", "thief", "wizard", "dwarf"]
    (ann,) = seated(seat, scenario(ann=player(hand=hand)), people=1, language="zh-TW")
    tops = card(ann, "spare-key", ".hand").locator(".title > span").evaluate(CHARACTER_TOPS)
    assert [top > tops[0] for top in tops] == [False] * len("萬用備份") + [True] * len("鑰匙")


def test_the_gallery_is_searched_in_any_language_and_filtered_by_kind(device):
    ann = device("munchkin").go()
    ann.game_box.get_by_role("button", name=ann.say("rules")).click()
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
