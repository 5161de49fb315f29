"""Bristol's table shows what a choice could lead to, and what the last players did."""

from playwright.sync_api import expect

from tests.browser.bristol.table import pick_dice, sit_down, use
from tests.browser.support.tables import rider
from tests.games.bristol.scenario import apples, pawn, rats, scenario


def row(device, kind):
    return device.page.locator(f".chance-of-{kind} td")


def test_a_reroll_a_chicken_and_arsenic_show_their_chances(seat):
    table = scenario(
        "ann bo | cy | di",
        spaces=(14, 11, 0),
        dice=rats("white", 2) + rats("red") + apples("purple", 3),
        throws=rats("white", 2),
        ann=pawn(remedies="chicken-whip arsenic-whip"),
    )
    (ann,) = sit_down(seat, table)
    expect(ann.page.locator(".gate-warning")).to_have_text(["Leaves now!", "Could leave"])
    expect(ann.page.locator(".half small")).to_have_text(
        ["reroll 3 more times", "cancel a move on you", "lock two dice", "cancel a move on you"]
    )
    pick_dice(ann, 0, 1)
    expect(row(ann, "outbreak")).to_have_text(["100→3%", "0→31%", "0→3%"])
    expect(row(ann, "leaves")).to_have_text(["100→11%", "0%", "0%"])
    expect(ann.page.locator(".plate")).to_contain_text(["moves 0–2", "moves 1–3", "moves 3–5"])
    ann.tap(ann.button("do-reroll"))
    expect(ann.button("do-end-turn")).to_be_visible()
    use(ann, "chicken")
    pick_dice(ann, 1)
    expect(row(ann, "outbreak")).to_have_text(["100→17%", "0→17%", "0%"])
    ann.tap(ann.button("cancel"))
    use(ann, "arsenic")
    pick_dice(ann, 0, 1)
    expect(row(ann, "outbreak")).to_have_text(["26→100%", "26→13%", "26→13%"])


def test_a_dash_marks_both_riders_where_they_would_land(seat):
    table = scenario("bo cy di | ann ed | flo")
    table.play_to("ann")
    (ann,) = sit_down(seat, table)
    rider(ann, "Ann").click()
    expect(ann.page.locator(".lane.white .moving .name")).to_have_text("Ann")
    expect(ann.page.locator(".lane.red .moving .name")).to_have_text("Knight")


def test_a_turn_that_went_on_a_whip_says_so_below_what_the_others_did(seat):
    table = scenario(
        "bo ann | cy | di", ann=pawn(remedies="whip arsenic"), di=pawn(remedies="chicken")
    )
    table.bo.pushes(table.ann)
    table.ann.whips()
    table.cy.dashes()
    table.play_to("di")
    table.di.rerolls(0, 1, getting=rats("red", 2))
    table.di.uses_chicken(1, getting=apples("purple"))
    table.play_to("ann")
    (ann,) = sit_down(seat, table)
    expect(ann.page.locator(".action-bar")).to_contain_text("Your main action went on your whip.")
    turns = ann.page.locator(".recap li")
    expect(turns).to_contain_text(
        [
            "Ann loses an action, to pay for a whip",
            "Knight rerolls",
            "Herbalist dashes onto white",
            "Friar tries to push Ann to the rear of the purple cart, but Ann whips",
        ]
    )
    expect(turns.get_by_role("img").last).to_have_accessible_name("red rat and purple apple")
