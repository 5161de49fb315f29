"""Bristol's table: acting on the things themselves, secrets, talk and coaching."""

from playwright.sync_api import expect

from tests.browser.bristol.table import pick_dice, use
from tests.browser.support.device import play
from tests.browser.support.tables import NAMES, ann_and_bo, freeze_time, reroll, rider
from tests.games.bristol.scenario import apples, pawn, plagued, rats, scenario

WHITE_OUTBREAK = rats("white", 2) + apples("red", 2) + apples("purple", 2)


def test_a_push_is_previewed_where_it_lands_and_can_be_whipped(seat):
    ann, bo = ann_and_bo(seat, bo=pawn(remedies="whip"))
    rider(ann, "Bo").click()
    expect(ann.page.locator(".lane.purple")).to_contain_text("Bo")
    ann.button("close").click()
    expect(ann.page.locator(".lane.white")).to_contain_text("Bo")
    rider(ann, "Bo").click()
    assert ann.move == 0
    ann.button("do-push").click()
    expect(bo.page.locator(".action-bar")).to_contain_text("Ann is about to push Bo")
    bo.button("do-use-whip").click()
    expect(ann.page.locator(".lane.white")).to_contain_text("Bo")


def test_the_dice_are_grouped_by_cart_with_its_steps_and_a_warning(seat):
    ann, _ = ann_and_bo(seat, dice=rats("white", 2) + apples("white") + apples("red", 3))
    expect(ann.page.locator(".plate")).to_contain_text(["moves 3", "moves 3", "moves 0"])
    expect(ann.page.locator(".lane.white .die")).to_have_count(3)
    expect(ann.page.locator(".warning")).to_have_count(1)
    expect(ann.page.locator(".lane.white")).to_contain_text(ann.say("lane-outbreak"))


def test_the_plague_shows_only_while_the_cards_are_held(seat):
    ann, bo = ann_and_bo(seat, ann=plagued())
    assert ann.page.locator(".symptoms").inner_html() == bo.page.locator(".symptoms").inner_html()
    ann.page.locator(".symptoms > button").hover()
    ann.page.mouse.down()
    expect(ann.page.get_by_text(ann.say("diagnosis-true"))).to_be_visible()
    ann.page.mouse.up()
    expect(ann.page.locator(".symptom")).to_have_count(0)


def test_looking_at_a_remedy_plays_nothing_and_says_why_it_must_wait(seat):
    ann, _ = ann_and_bo(seat, ann=pawn(remedies="arsenic-whip"))
    ann.page.locator(".remedies > button").click()
    expect(ann.page.locator("dialog .note")).to_have_text(
        [ann.say("why-not-yet"), ann.say("why-not-whip")]
    )
    assert ann.move == 0


def test_the_chicken_arsenic_and_an_emerald_are_aimed_on_the_table(seat):
    hand = pawn(remedies="chicken-whip arsenic-whip emerald-whip")
    ann, bo = ann_and_bo(seat, ann=hand)
    reroll(ann)
    expect(ann.button("do-end-turn")).to_be_visible()
    use(ann, "chicken")
    ann.tap(ann.button("do-use-chicken"))
    ann.tap(ann.button("do-stop-throwing"))
    expect(ann.button("do-end-turn")).to_be_visible()
    use(ann, "arsenic")
    pick_dice(ann, 2, 5)
    ann.tap(ann.button("do-use-arsenic"))
    expect(bo.page.locator(".die .lock")).to_have_count(2)
    use(ann, "emerald")
    rider(ann, "Bo").click()
    ann.tap(ann.button("do-push"))
    expect(bo.page.locator(".lane.purple .you")).to_be_visible()


def test_a_pomander_and_leeches_are_chosen_on_the_cards(seat):
    hand = pawn(2, 3, remedies="pomander-whip leeches-whip")
    ann, bo = ann_and_bo(seat, ann=hand, symptom_deck=[1, 4, 4, 2])
    reroll(ann)
    expect(ann.button("do-end-turn")).to_be_visible()
    use(ann, "pomander")
    for name in ("Headache", "Chills"):
        ann.page.locator(".choice button", has_text=name).click()
    ann.tap(ann.button("do-keep-symptoms"))
    expect(ann.button("do-end-turn")).to_be_visible()
    use(ann, "leeches")
    ann.page.locator(".choice button", has_text="Buboes").click()
    ann.button("cart-red").click()
    ann.tap(ann.button("do-place-symptom"))
    expect(bo.page.locator(".lane.red .pile")).to_have_text("1")
    ann.button("symptoms-hold").press("Enter")
    expect(ann.page.locator(".diagnosis")).to_contain_text("Total 3")


def test_a_lie_is_heard_in_each_language_and_exposed_by_the_story(seat, rng):
    ann, bo = ann_and_bo(seat, ann=plagued(), spaces=(7, 7, 7), track_length=8)
    bo.open_menu()
    bo.field("language").select_option(label="繁體中文")
    bo.language = "zh-TW"
    bo.close_sheet()
    ann.button("tab-talk").click()
    ann.button("remark-claim-healthy").click()
    for one in (ann, bo):
        expect(one.page.locator(".bubble")).to_have_text(one.say("remark-claim-healthy"))
    play([ann, bo], rng)
    expect(ann.page.locator(".story")).to_contain_text("Round 1: Ann said “I am healthy”")


def test_an_outbreak_is_noted_and_the_story_says_whose_card_it_was(seat, rng):
    ann, bo = ann_and_bo(
        seat,
        ann=pawn(3, 2, remedies="arsenic-whip"),
        bo=pawn(4, 4),
        symptom_deck=[4],
        dice=WHITE_OUTBREAK,
        locked=(0, 1),
        spaces=(4, 1, 0),
        track_length=8,
    )
    reroll(ann)
    ann.tap(ann.button("do-end-turn"))
    bo.wait_to_be_asked()
    reroll(bo)
    play([ann, bo], rng, until=lambda: ann.page.locator(".badge.outbreaks").count())
    ann.button("notes").click()
    entry = ann.page.locator(".notes li", has_text="Round 1, white cart")
    expect(entry).to_contain_text("Ann")
    assert "put in" not in entry.inner_text()
    entry.get_by_role("button").press("Enter")
    expect(entry).to_contain_text("and got")
    ann.close_sheet()
    play([ann, bo], rng)
    expect(ann.page.get_by_text(ann.say("story-plague"))).to_be_visible()


def test_one_tap_starts_a_coached_game_with_a_hint_that_says_why(device):
    mei = device("bristol", "zh-TW", coach=True).play_bots()
    expect(mei.button("tip-done")).to_be_visible()
    mei.wait_to_be_asked()
    move = mei.move
    mei.button("hint").click()
    expect(mei.page.locator(".hint")).to_contain_text(mei.say("hint-says", action=""))
    expect(mei.page.locator(".hinted").first).to_be_visible()
    assert mei.move == move
    mei.button("hint-follow").click()
    expect(mei.page.locator(".game-screen")).not_to_have_attribute("data-move", str(move))


def test_tips_come_as_they_are_needed_and_go_once_they_are_learnt(seat):
    ann, bo = seat(scenario("ann bo | cy | di").game, "bristol", NAMES[:2], coach=True)
    for tip in ("goal", "turn"):
        expect(ann.page.locator(".coach p")).to_have_text(ann.say(f"tip-{tip}"))
        ann.tap(ann.button("tip-done"))
    expect(ann.page.locator(".coach p")).to_have_text(ann.say("tip-health"))
    ann.page.locator(".symptoms > button").click(delay=200)
    expect(ann.page.locator(".coach")).to_be_hidden()
    ann.page.reload()
    ann.wait_to_be_asked()
    expect(ann.page.locator(".coach")).to_be_hidden()

    bo.page.clock.install()
    bo.page.reload()
    expect(bo.page.locator(".coach p")).to_have_text(bo.say("tip-goal"))
    bo.page.clock.run_for(100)
    bo.page.clock.fast_forward(5500)
    reroll(ann)
    expect(bo.page.locator(".coach p")).to_have_text(bo.say("tip-turn"))


def test_events_play_in_order_and_can_be_skipped(seat, local_server):
    local_server.restart(pace="slow")
    ann, bo = ann_and_bo(seat)
    bo.page.clock.install()
    freeze_time(bo)
    reroll(ann)
    expect(bo.page.locator(".die.thrown")).to_have_count(2)
    expect(bo.page.locator(".status")).to_have_text(bo.say("status-turn", NAMES, pawn=0))
    bo.button("skip").click()
    bo.wait_to_be_asked()


def test_a_turn_can_be_played_by_keyboard_alone(seat):
    ann, bo = ann_and_bo(seat)
    ann.button("menu").focus()
    for target in (".die[aria-pressed=false]", ".die[aria-pressed=false]", ".action-bar .primary"):
        for _ in range(30):
            ann.page.keyboard.press("Tab")
            if ann.page.locator(f"{target}:focus").count():
                break
        ann.page.keyboard.press("Enter")
    bo.wait_to_be_asked()
    expect(bo.page.locator(".unseen[role=log]")).to_contain_text("Ann rerolls")
